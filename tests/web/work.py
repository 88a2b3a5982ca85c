"""Saving, links, reloads and kept work. FRAMEWISE_WORK_WALKS sets how many seeded walks look for lost work."""

import os
import random
import tomllib

from browser import SOURCE, BrowserTest, only_in, wait_for

HOMEWORK = (SOURCE / "tests/data/format-4-homework.toml").read_text().split("[saved]")[0]


class WorkTest(BrowserTest):
    def open_kept(self, name=""):
        """Opens the newest work whose name starts so, from File › My work."""
        self.browser.press("ctrl+shift+d")
        self.browser.type(name)
        self.browser.press("Return")

    def stored(self):
        """The text of every file that the browser keeps."""
        return self.browser.value("""new Promise((done) => {
            const opening = indexedDB.open("framewise");
            opening.onsuccess = () => {
              const all = opening.result.transaction("files").objectStore("files").getAll();
              all.onsuccess = () => done(all.result.map((file) => new TextDecoder().decode(file.bytes)).join());
            };
          })""")

    def open_file(self, name, text):
        path = self.browser.folder / "given" / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        self.browser.drop(path)

    def wait_for_title(self, text):
        wait_for(lambda: text in self.browser.driver.title, 20)

    def test_a_link_carries_an_edit(self):
        browser = self.browser
        browser.open("?lesson=gravity&frame=5")
        self.add_line("gravity = 3")
        browser.press("ctrl+shift+y")
        link = wait_for(browser.clipboard)
        browser.open(link)
        browser.press("Down")
        browser.hears("= 15 + 3. = 18")

    def test_a_damaged_link_says_so_and_leaves_the_work(self):
        browser = self.browser
        browser.open("?lesson=gravity")
        self.add_line("mine = 1")
        browser.open("?lesson=gravity#work=AAAA")
        browser.hears("The link is damaged")
        browser.press("Return")
        browser.hears("Work on this lesson is kept")
        self.open_kept()
        self.assertIn("mine = 1", self.saved()["script"])

    def test_a_reload_keeps_the_work_even_offline(self):
        browser = self.browser
        browser.open("?lesson=spring")
        browser.value("navigator.serviceWorker.ready.then(() => true)")
        self.assertEqual([path for path in browser.server.asked if "spring" in path], ["/?lesson=spring"])
        self.add_line("mine = 2")
        browser.stop_server()
        for _ in range(2):  # Unsaved, and then saved.
            browser.reload()
            self.assertIn("mine = 2", self.saved()["script"])

    def test_a_reload_returns_to_the_step_and_the_pinned_run(self):
        browser = self.browser
        browser.open("?lesson=walls")
        browser.press("ctrl+l")
        browser.type("gravity and\n")
        self.wait_for_title("Gravity")
        browser.press("Next")
        wait_for(lambda: "?lesson=gravity&step=" in browser.driver.current_url)
        address = browser.driver.current_url
        browser.reload()
        self.assertEqual(browser.driver.current_url, address)
        browser.press("F4 Home ctrl+k")
        self.add_line("gravity = 3")
        browser.reload()
        browser.press("ctrl+shift+k")
        browser.hears("vy = vy + gravity. = 0 + 3")
        browser.press("ctrl+shift+y")
        self.assertIn("?lesson=gravity&code=python#work=", wait_for(browser.clipboard))

    def test_a_reload_returns_to_an_opened_file(self):
        self.browser.open("?lesson=gravity")
        self.open_file("rocket.lua", "x = 7\nfunction update() x = x + 1 end\n")
        self.wait_for_title("rocket")
        self.assertNotIn("lesson=", self.browser.driver.current_url)
        self.browser.reload()
        self.wait_for_title("rocket")
        self.assertIn("x = 7", tomllib.loads(self.browser.saved_text())["script"])

    def test_new_scripts_are_named_and_replace_nothing(self):
        browser = self.browser
        browser.open("?lesson=gravity")
        for name in ("Rocket", "Snail"):
            browser.press("ctrl+shift+m Escape")
            self.add_line(f"{name} = 1")
            self.assertEqual(tomllib.loads(browser.saved_text(name))["title"], name)
        browser.open("?lesson=gravity")
        self.open_kept("Ro")
        self.wait_for_title("Rocket")
        self.assertIn("Rocket = 1", browser.saved_text())

    def test_a_reopened_link_offers_homework_by_name_until_it_is_deleted(self):
        browser = self.browser
        browser.open()
        self.open_file("homework.toml", HOMEWORK)
        self.wait_for_title("homework")
        browser.press("ctrl+shift+y")
        link = wait_for(browser.clipboard)
        for name in ("Ada", "Ben"):
            browser.open(link)
            browser.type(name + "\n")
            self.assertEqual(self.saved()["name"], name)
        browser.open(link)
        browser.hears("– Ben”")
        browser.press("ctrl+shift+d Down Down")
        browser.hears("– Ada")
        browser.press("Return")
        self.wait_for_title("Ada")
        browser.press("ctrl+shift+d ctrl+a Delete Tab space")
        wait_for(lambda: self.stored() == "", 20)

    def test_the_link_entered_again_in_the_same_tab_starts_a_new_visit(self):
        browser = self.browser
        browser.open()
        self.open_file("homework.toml", HOMEWORK)
        self.wait_for_title("homework")
        browser.press("ctrl+shift+y")
        link = wait_for(browser.clipboard)
        browser.open(link)
        browser.type("Dan\n")
        wait_for(lambda: browser.driver.current_url != link)
        self.wait_for_title("Dan")
        browser.driver.get(link)
        wait_for(lambda: "Dan" not in browser.driver.title)
        browser.wait_until_loaded()
        browser.hears("– Dan”")
        self.assertNotIn("name", self.saved())

    def test_a_game_has_its_whole_folder_after_a_reload(self):
        game = self.browser.folder / "cave"
        game.mkdir()
        (game / "main.lua").write_text("function love.draw() end\n")
        (game / "unnamed.txt").write_text("text")
        self.browser.open("?lesson=gravity")
        self.browser.drop(game)
        self.wait_for_title("cave")
        self.browser.reload()
        self.assertIn("unnamed.txt", tomllib.loads(self.browser.saved_text())["files"])

    @only_in("chromium", "firefox")
    def test_work_in_one_tab_is_found_from_another(self):
        browser = self.browser
        browser.open("?lesson=walls")
        first = browser.driver.current_window_handle
        browser.driver.switch_to.new_window("tab")
        browser.open("?lesson=gravity")
        browser.click(600, 12)  # A new tab has the focus in its address bar.
        self.add_line("mine = 4")
        wait_for(lambda: "mine = 4" in self.stored())
        browser.driver.close()
        browser.driver.switch_to.window(first)
        browser.click(600, 12)
        self.open_kept("Gr")
        self.wait_for_title("Gravity")
        self.assertIn("mine = 4", self.saved()["script"])

    def test_every_marker_outlives_a_random_walk(self):
        for seed in range(int(os.environ.get("FRAMEWISE_WORK_WALKS", 1))):
            self.walk(random.Random(seed), 770_000 + 100 * seed)

    def walk(self, chance, first):
        """Markers that are on screen must be in what Save gives, and all must stay in the browser."""
        browser = self.browser
        browser.open("?lesson=walls")
        shown, everything = [], []

        def leave(go):
            go()
            if "If you do not" in browser.announced():
                browser.value("announcer.textContent = ''")
                browser.press("alt+d")
            shown.clear()

        for number in range(first, first + 30):
            action = chance.choice(["type"] * 4 + ["title", "reload", "reload", "save", "link", "new", "game", "tab"])
            if action == "type":
                self.add_line(f"-- {number}")
            elif action == "title":
                browser.press("ctrl+shift+e ctrl+shift+a")
                browser.type(str(number))
                browser.press("ctrl+shift+e")
            elif action == "reload":
                browser.reload()
            elif action == "save":
                text = browser.saved_text()
                self.assertEqual([one for one in shown if one not in text], [], number)
            elif action == "link":
                leave(lambda: browser.open("?lesson=walls"))
            elif action == "new":
                leave(lambda: browser.press("ctrl+shift+m"))
                browser.press("Escape")
            elif action == "game":
                leave(lambda: self.open_file("main.lua", "function love.draw() love.graphics.print(1) end\n"))
            else:
                browser.value("dispatchEvent(new Event('pagehide'))")
            if action in ("type", "title"):
                shown.append(str(number))
                everything.append(str(number))
            if action in ("reload", "link", "new", "game", "tab"):
                with self.subTest(number=number, action=action):
                    wait_for(lambda: all(one in self.stored() for one in everything), 20)
        self.assertGreater(len(everything), 5)
        text = browser.saved_text()
        self.assertEqual([one for one in shown if one not in text], [])
