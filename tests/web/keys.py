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
        self.browser.press("ctrl+semicolon")  # No command has this key, and it types nothing.
        self.assert_code_ends("\nif x then\n  x = 1\nend\nx = 2")

    def test_names_are_completed_and_calls_get_a_tip(self):
        browser = self.browser
        self.edit()
        browser.type("a = math.flo")
        self.wait_for_windows(2)
        browser.press("Tab")
        self.wait_for_windows(1)
        browser.type("(")
        self.wait_for_windows(2)
        browser.type("2.5) + math.cei")
        left, top, _, _ = self.wait_for_windows(2)[1]
        browser.click(left + 20, top + 10, times=2)
        self.wait_for_windows(1)
        browser.type("(1)")
        self.assert_code_ends("a = math.floor(2.5) + math.ceil(1)")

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
