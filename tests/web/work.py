"""Saving, links and reloads."""

from browser import BrowserTest, wait_for


class WorkTest(BrowserTest):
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
        browser.hears("unsaved work")
        browser.click(-170, -90)  # Restore it.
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
