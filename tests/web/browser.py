"""A browser on the site, worked by the X server's keys and mouse. FRAMEWISE_BROWSER says which browser."""

import os
import pathlib
import shutil
import subprocess
import tempfile
import time
import tomllib
import unittest

from selenium.common.exceptions import WebDriverException

import drivers
from server import Server

SOURCE = pathlib.Path(__file__).parents[2]
NAME = os.environ.get("FRAMEWISE_BROWSER", "chromium")
# WebKit's MiniBrowser keeps these keys for itself, so their commands are reached in another way.
OTHER_KEYS = {"F5": "shift+F5", "ctrl+l": "alt+f Return"} if NAME == "webkit" else {}


def only_in(*names):
    """Marks a test that needs something of a driver which the other browsers' lack."""
    return unittest.skipUnless(NAME in names, f"{NAME}'s driver cannot do this")


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.05)
    return result


class Browser:
    def __init__(self, blocks_storage=False):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.server = Server()
        self.site = f"http://127.0.0.1:{self.server.server_port}/"
        ready = self.folder / "ready"
        self.manager = subprocess.Popen(["openbox", "--startup", f"touch {ready}"],
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(ready.exists)
        self.driver = getattr(drivers, NAME)(self.folder, blocks_storage)
        self.driver.set_script_timeout(120)
        self.driver.maximize_window()
        # Firefox starts with the focus in its address bar.
        self.driver.get("about:blank")
        self.settle()
        subprocess.run("xdotool mousemove 300 300 click 1".split(), check=True)

    def close(self):
        self.driver.quit()
        self.manager.terminate()
        self.manager.wait()
        self.stop_server()
        shutil.rmtree(self.folder, ignore_errors=True)

    def stop_server(self):
        self.server.shutdown()
        self.server.server_close()

    def command(self, name, **arguments):
        """One of Chromium's DevTools commands."""
        return self.driver.execute_cdp_cmd(name, arguments)

    def value(self, expression):
        return self.driver.execute_script("return " + expression)

    def open(self, address=""):
        self.driver.get("about:blank")
        self.driver.get(address if "://" in address else self.site + address)
        self.wait_until_loaded()

    def reload(self):
        # The driver's own reload would bypass the worker in Firefox.
        self.value("void (window.isOld = true, setTimeout(() => location.reload()))")
        wait_for(self.has_reloaded)
        self.wait_until_loaded()

    def has_reloaded(self):
        try:
            return not self.value("window.isOld")
        except WebDriverException:  # The old page went while it was being asked.
            return False

    def wait_until_loaded(self):
        wait_for(lambda: self.value("document.getElementById('loading')?.hidden"), 180)
        self.settle()

    def settle(self):
        self.value("""(async () => {
            for (let turn = 0; turn < 3; ++turn)
              await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 40)));
            })()""")

    def press(self, keys):
        for key in " ".join(OTHER_KEYS.get(key, key) for key in keys.split()).split():
            subprocess.run(["xdotool", "key", key], check=True)
            self.settle()

    def type(self, text):
        subprocess.run(["xdotool", "type", "--delay", "60", "--", text.replace("\n", "\r")], check=True)  # \r is Return.
        self.settle()

    def point_at(self, x, y):
        """In the page's pixels. Negative ones count from the right and the bottom."""
        # Browsers disagree on where their page is on the screen, so the pointer finds out.
        subprocess.run("xdotool mousemove 601 401".split(), check=True)
        self.settle()
        self.value("window.pointer = null")
        subprocess.run("xdotool mousemove 600 400".split(), check=True)
        seen_x, seen_y, width, height = wait_for(lambda: self.value("pointer && [...pointer, innerWidth, innerHeight]"))
        subprocess.run(["xdotool", "mousemove", str(round(600 - seen_x + x % width)), str(round(400 - seen_y + y % height))],
                       check=True)

    def click(self, x, y, times=1):
        self.point_at(x, y)
        subprocess.run(["xdotool", "click", "--repeat", str(times), "--delay", "30", "1"], check=True)
        self.settle()

    def windows(self):
        """The left, top, width and height of each of Qt's windows that shows. Menus, lists and tips are windows too."""
        return self.value("""[...document.getElementById("screen").firstElementChild.shadowRoot.querySelectorAll(".qt-window")]
            .map((one) => one.getBoundingClientRect()).filter((box) => box.width > 0)
            .map((box) => [box.x, box.y, box.width, box.height].map(Math.round))""")

    def clipboard(self):
        return subprocess.run("xclip -selection clipboard -out".split(), capture_output=True, timeout=60).stdout.decode()

    def set_clipboard(self, text):
        subprocess.run("xclip -selection clipboard".split(), input=text.encode(), stderr=subprocess.DEVNULL, check=True)
        wait_for(lambda: self.clipboard() == text)

    def announced(self):
        """What a screen reader was last told."""
        return self.value("announcer.textContent").replace("\u00a0", " ").replace("\u2060", "")

    def hears(self, text, seconds=20):
        try:
            wait_for(lambda: text in self.announced() or any(text in one for one in self.value("window.heard ?? []")), seconds)
        except AssertionError:
            raise AssertionError(f"{text!r} is not in {self.announced()!r}") from None

    def downloaded(self, pattern):
        """The file's bytes. It is then removed, so that the next of its name can come."""
        def finished():
            for name, data in self.value("window.downloads?.splice(0) ?? []"):  # See probe.js.
                (self.folder / name).write_bytes(bytes(data))
            return next((one for one in self.folder.glob(pattern) if one.stat().st_size), None)

        file = wait_for(finished)
        data = file.read_bytes()
        file.unlink()
        return data

    def saved_text(self, name=""):
        """The first time, saving asks for a name. With none, the suggested one is taken."""
        self.press("ctrl+s")

        def is_asked():
            return len(self.windows()) > 1

        wait_for(lambda: is_asked() or self.value("window.downloads?.length") or any(self.folder.glob("*.toml")))
        if is_asked():
            self.settle()
            self.type(name + "\n")
        return self.downloaded("*.toml").decode()

    def pick(self, path):
        """Answers the dialog that the page has asked for with a file or a folder."""
        wait_for(lambda: self.driver.find_elements("id", "picker"))[0].send_keys(str(path))
        self.settle()

    def drop(self, path):
        def contents(one):
            return list(one.read_bytes()) if one.is_file() else {child.name: contents(child) for child in one.iterdir()}

        if NAME == "chromium":
            for kind in ("dragEnter", "dragOver", "drop"):
                self.command("Input.dispatchDragEvent", type=kind, x=300, y=300,
                             data={"items": [], "files": [str(path)], "dragOperationsMask": 1})
        else:
            self.driver.execute_script("dropOnPage(...arguments)", path.name, contents(path))
        self.settle()

    def errors(self):
        return sorted({*self.server.errors, *self.value("window.complaints ?? []")})


class BrowserTest(unittest.TestCase):
    """Each test has a browser of its own, and fails on any error in the page."""

    blocks_storage = False

    def setUp(self):
        self.browser = Browser(self.blocks_storage)
        self.addCleanup(self.browser.close)

    def tearDown(self):
        # WebKit's driver never answers a request for a picture.
        if (pictures := os.environ.get("FRAMEWISE_PICTURES")) and NAME != "webkit":
            self.browser.driver.save_screenshot(f"{pictures}/{NAME}-{self._testMethodName}.png")
        self.assertEqual(self.browser.errors(), [])

    def add_line(self, line):
        self.browser.press("ctrl+e ctrl+End Return")
        self.browser.type(line + " ")
        self.browser.press("Escape")

    def saved(self):
        return tomllib.loads(self.browser.saved_text())["saved"]
