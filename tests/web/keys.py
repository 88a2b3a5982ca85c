"""Typing, completion, the clipboard and dialogs, which must work as on the desktop."""

import subprocess

from browser import BrowserTest, wait_for


def xdotool(words):
    subprocess.run(["xdotool", *words.split()], check=True)


class KeysTest(BrowserTest):
    def edit(self):
        self.browser.open("?lesson=gravity")
        self.browser.press("ctrl+e ctrl+End Return")

    def assert_code_ends(self, text):
        script = self.saved()["script"]
        self.assertEqual(script.rstrip("\n")[-len(text):], text)

    def wait_for_windows(self, count):
        wait_for(lambda: len(self.browser.windows()) == count)
        return self.browser.windows()

    def use_layout(self, layout):
        subprocess.run(["setxkbmap", layout], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)

    def test_enter_indents_and_end_goes_back(self):
        self.edit()
        self.browser.type("if x then\nx = 1\nend\nx = 2")
        self.browser.press("ctrl+comma")  # No command has this key, and it types nothing.
        self.assert_code_ends("\nif x then\n  x = 1\nend\nx = 2")

    def test_names_are_completed_and_calls_get_a_tip(self):
        browser = self.browser
        self.edit()
        browser.type("a = math.flo")
        left, top, _, _ = self.wait_for_windows(2)[1]
        browser.click(left + 20, top + 10, times=2)
        self.wait_for_windows(1)
        browser.type("(")
        browser.hears("Lua cannot read this")  # The message moves the panes.
        self.wait_for_windows(2)
        browser.type("2) + math.cei\t(1)")
        self.assert_code_ends("a = math.floor(2) + math.ceil(1)")

    def test_the_clipboard_works_after_a_list_and_after_a_menu(self):
        browser = self.browser
        self.edit()
        for number, keys in enumerate(("ctrl+space", "alt+f")):
            browser.press(keys)
            self.wait_for_windows(2)
            browser.press("Escape" if number == 0 else "Escape Escape")
            self.wait_for_windows(1)
            browser.set_clipboard(f'name = "Zoë" -- {number}')
            browser.press("ctrl+v BackSpace shift+Home ctrl+x")
            wait_for(lambda: browser.clipboard() == 'name = "Zoë" -- ')
        browser.press("shift+Insert")
        self.assert_code_ends('\nname = "Zoë" -- ')

    def test_pasted_lines_lose_their_carriage_returns(self):
        self.edit()
        self.browser.set_clipboard("if x then\r\n  a = 1\rend\r\nb = = 2")
        self.browser.press("ctrl+v")
        self.assert_code_ends("\nif x then\n  a = 1\nend\nb = = 2")

    def test_accents_dead_keys_and_altgr_type(self):
        self.use_layout("de")
        self.edit()
        self.browser.press("t equal braceleft quotedbl odiaeresis ssharp dead_acute e dead_circumflex O at EuroSign "
                           "quotedbl comma 2 dead_circumflex space 3 braceright")
        self.assert_code_ends('\nt={"ößéÔ@€",2^3}')

    def test_a_menu_takes_letters_while_code_is_edited(self):
        self.edit()
        self.browser.type("a = 1")
        self.browser.press("alt+f")
        self.wait_for_windows(2)
        self.browser.press("9 Escape Escape")
        self.wait_for_windows(1)
        self.browser.type("2")
        self.assert_code_ends("\na = 12")

    def test_a_dialog_takes_typing_at_once_and_gives_the_keys_back(self):
        browser = self.browser
        browser.open("?lesson=gravity")
        browser.press("ctrl+g")
        self.wait_for_windows(2)
        browser.set_clipboard("* 2")
        browser.type("vy ")
        browser.press("ctrl+v ctrl+a ctrl+c")
        wait_for(lambda: browser.clipboard() == "vy * 2")
        browser.press("Return")
        self.wait_for_windows(1)
        browser.press("Right")
        browser.hears("Frame 1. ")

    def test_the_page_stays_in_place_after_typing_at_its_edge(self):
        browser = self.browser
        browser.open("?lesson=gravity")
        page = browser.windows()
        browser.click(395, -175, times=2)  # The box of gravity's slider.
        browser.type("2\n")
        browser.press("ctrl+g")
        self.wait_for_windows(2)
        browser.press("Escape")
        self.assertEqual(self.wait_for_windows(1), page)
        self.assertIn("gravity = 2", self.saved()["script"])

    def play_game(self):
        game = self.browser.folder / "game" / "keys.lua"
        game.parent.mkdir()
        game.write_text("""heard = ""
            function love.keypressed(key) heard = heard .. "<" .. key .. ">" end
            function love.textinput(text) heard = heard .. text end
            function love.keyreleased(key) if key == "z" then error("Heard " .. heard .. ".") end end
            function love.draw() love.graphics.print(heard) end""")
        self.browser.open("?lesson=gravity")
        self.browser.drop(game)
        wait_for(lambda: "keys" in self.browser.driver.title)
        self.browser.press("ctrl+Return")

    def test_a_game_gets_the_right_shift_plain_keys_and_typed_text(self):
        self.play_game()
        self.browser.press("62 shift+1 A space z")  # The X server's number for the right Shift.
        self.browser.hears("Heard <rshift><lshift><1>!<lshift><a>A<space> <z>z.")

    def test_a_game_gets_accents(self):
        self.use_layout("de")
        self.play_game()
        self.browser.press("odiaeresis dead_acute e 108+24 z")  # The numbers are AltGr's and Q's.
        self.browser.hears("Heard")
        self.assertRegex(self.browser.announced(), r"Heard <\w+>ö<\w+>é<q>@<z>z\.")

    def test_a_key_is_let_go_when_the_page_loses_the_focus(self):
        self.play_game()
        self.addCleanup(xdotool, "keyup z")
        xdotool("keydown z")
        self.browser.settle()
        self.browser.value("dispatchEvent(new Event('blur'))")
        self.browser.hears("Heard <z>z")
