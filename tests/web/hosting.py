"""Mocks of the servers that schools have, and browsers that keep nothing."""

import gzip
import pathlib

from browser import BrowserTest, only_in, wait_for
from drivers import INSECURE_HOST
from server import Reply

SIGN_IN = Reply(b"<!DOCTYPE html><title>Sign in</title>", headers={"Cache-Control": "max-age=3600"})
WARNING = "cannot keep your work"


def redirect(to):
    return Reply(status=301, headers={"Location": to})


class ServerTest(BrowserTest):
    def assert_runs(self, page=""):
        self.browser.open(page + "?lesson=gravity&frame=3")
        self.browser.press("Right")
        self.browser.hears("Frame 4. ")

    def wait_until_kept(self):
        wait_for(lambda: self.browser.value(
            "navigator.serviceWorker.getRegistration().then((one) => one?.active?.state === 'activated')"), 120)

    def assert_runs_again_offline(self, page=""):
        self.assert_runs(page)
        self.wait_until_kept()
        self.browser.stop_server()
        self.assert_runs(page)

    def test_iis_serves_only_the_endings_that_it_knows(self):
        known = ("", ".html", ".js", ".txt", ".bin")
        self.browser.server.habit = lambda name, reply: reply if pathlib.Path(name).suffix in known else Reply(status=404)
        self.assert_runs_again_offline()

    def test_the_page_redirects_to_the_folder(self):
        self.browser.server.habit = lambda name, reply: redirect("./") if name == "index.html" else reply
        self.assert_runs_again_offline()
        self.assert_runs("index.html")

    def test_the_folder_redirects_to_the_page(self):
        self.browser.server.habit = lambda name, reply: reply if name else redirect("index.html")
        self.assert_runs_again_offline("index.html")
        self.assert_runs()

    def test_the_folder_is_a_list_of_files(self):
        self.browser.server.habit = lambda name, reply: reply if name else Reply(b"<a href=index.html>index.html</a>")
        self.assert_runs_again_offline("index.html")

    def test_all_but_the_page_has_the_wrong_type(self):
        self.browser.server.habit = lambda name, reply: (
            Reply(reply.body, "text/plain", headers={"X-Content-Type-Options": "nosniff"}) if name else reply)
        self.assert_runs()

    def test_gzip_is_added_or_stripped(self):
        encoded = {"Content-Encoding": "gzip"}
        for what, change, headers in (
                ("labelled as encoded", bytes, encoded), ("unpacked", gzip.decompress, {}),
                ("packed again", gzip.compress, encoded), ("packed again, and the label lost", gzip.compress, {})):
            with self.subTest(what):
                def habit(name, reply):
                    if name == "framewise.bin":
                        return Reply(change(reply.body), reply.type, headers={"Cache-Control": "no-store", **headers})
                    return Reply(status=404) if name == "worker.js" else reply  # So that each visit asks the server.

                self.browser.server.habit = habit
                self.assert_runs()

    def test_a_sign_in_page_for_the_program_is_explained_and_forgotten(self):
        browser = self.browser
        browser.server.habit = lambda name, reply: SIGN_IN if name == "framewise.bin" else reply
        browser.driver.get(browser.site)
        wait_for(lambda: "wants you to sign in" in browser.value("loading.innerText"))
        browser.server.habit = lambda name, reply: reply
        self.assert_runs_again_offline()

    def test_a_sign_in_page_is_never_kept_for_offline_use(self):
        browser = self.browser
        for refused in (("", "index.html"), ("framewise.bin",)):
            browser.server.asked.clear()
            browser.server.habit = lambda name, reply: (
                SIGN_IN if name in refused and "/worker.js" in browser.server.asked else reply)
            browser.open(f"?lesson=gravity&visit={len(refused)}")
            wait_for(lambda: "/index.html" in browser.server.asked)
            wait_for(lambda: browser.value("navigator.serviceWorker.getRegistration().then((one) => !one?.installing)"))
            self.assertEqual(browser.value("caches.keys()"), [])
        browser.server.habit = lambda name, reply: reply
        self.assert_runs_again_offline()

    @only_in("chromium", "firefox")
    def test_the_clipboard_works_without_https(self):
        browser = self.browser
        browser.open(browser.site.replace("127.0.0.1", INSECURE_HOST) + "?lesson=gravity")
        self.assertFalse(browser.value("isSecureContext"))
        browser.set_clipboard("first = 1")
        browser.press("ctrl+e ctrl+End Return ctrl+v")
        browser.type("2")
        browser.press("shift+Home ctrl+c")
        wait_for(lambda: browser.clipboard() == "first = 12")
        browser.press("Escape ctrl+shift+y")
        wait_for(lambda: "#work=" in browser.clipboard())


@only_in("chromium", "firefox")
class BlockedStorageTest(BrowserTest):
    blocks_storage = True

    def test_it_starts_warns_and_saves(self):
        self.browser.open("?lesson=gravity")
        self.add_line("mine = 1")
        self.browser.hears(WARNING)
        self.assertIn("mine = 1", self.saved()["script"])


class StorageTest(BrowserTest):
    def keep_file(self, path):
        self.browser.value(f"""new Promise((done) => {{
            indexedDB.open("framewise").onsuccess = ({{ target }}) => {{
              const transaction = target.result.transaction("files", "readwrite");
              transaction.objectStore("files").put({{ path: "{path}", bytes: new Uint8Array([120]), time: Date.now() }});
              transaction.oncomplete = () => done(target.result.close());
            }};}})""")

    def kept_paths(self):
        return self.browser.value("""new Promise((done) => {
            indexedDB.open("framewise").onsuccess = ({ target }) => {
              target.result.transaction("files").objectStore("files").getAllKeys().onsuccess = (got) => done(got.target.result);
            };})""")

    def test_it_starts_where_settings_are_refused(self):
        self.browser.server.first_script = """
            Object.defineProperty(window, "localStorage", { configurable: true, get() { throw new Error("Denied"); } });"""
        self.browser.open("?lesson=gravity&frame=3")
        self.browser.press("ctrl+plus Right")  # The zoom is a setting.
        self.browser.hears("Frame 4. ")

    def test_a_closed_database_is_reported_and_opened_again(self):
        browser = self.browser
        browser.server.first_script = """
            const { transaction } = IDBDatabase.prototype;
            IDBDatabase.prototype.transaction = function (...all) { return transaction.apply(window.database = this, all); };"""
        browser.open("?lesson=gravity")
        browser.value("database.close()")
        self.add_line("mine = 1")
        browser.hears(WARNING)
        self.saved()
        wait_for(self.kept_paths)

    def test_nothing_is_removed_unasked_and_the_browser_is_asked_to_keep_it(self):
        browser = self.browser
        browser.server.first_script = """
            Object.defineProperty(navigator, "storage", { value: { persist: async () => (window.asked = true) } });"""
        browser.open("?lesson=gravity")
        paths = {f"/saved/{number}.lua" for number in range(12)}
        for path in paths:
            self.keep_file(path)
        browser.open("?lesson=gravity")
        self.assertLessEqual(paths, set(self.kept_paths()))
        self.assertIsNone(browser.value("window.asked"))
        self.add_line("mine = 1")
        wait_for(lambda: browser.value("window.asked"))
