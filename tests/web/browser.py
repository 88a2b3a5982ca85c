"""Debian's Chromium on the site, served plainly from this computer, and worked by the X server's keys and mouse."""

import functools
import http.server
import os
import pathlib
import shutil
import subprocess
import tempfile
import threading
import time

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

SOURCE = pathlib.Path(__file__).parents[2]


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.05)
    return result


class Browser:
    def __init__(self):
        self.folder = pathlib.Path(tempfile.mkdtemp())
        self.server = http.server.ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(Handler, directory=os.environ["SITE"]))
        self.server.asked = []
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.site = f"http://127.0.0.1:{self.server.server_port}/"
        self.manager = subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        options = webdriver.ChromeOptions()
        if os.geteuid() == 0:  # As root, Chromium does not start otherwise.
            options.add_argument("--no-sandbox")
        for flag in ("--start-maximized", "--lang=en", "--disable-component-update",
                     "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", f"--user-data-dir={self.folder}/profile"):
            options.add_argument(flag)
        options.add_experimental_option("excludeSwitches", ["enable-automation"])
        options.add_experimental_option("prefs", {
            "download.default_directory": str(self.folder),
            "profile.default_content_setting_values.automatic_downloads": 1})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(options=options, service=Service("/usr/bin/chromedriver"))
        self.command("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])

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
        return self.driver.execute_cdp_cmd(name, arguments)

    def value(self, expression):
        return self.driver.execute_script("return " + expression)

    def open(self, address=""):
        self.driver.get("about:blank")
        self.driver.get(address if "://" in address else self.site + address)
        self.wait_until_loaded()

    def wait_until_loaded(self):
        wait_for(lambda: self.value("document.getElementById('loading')?.hidden"))
        self.value("""new MutationObserver(() => (window.heard ??= []).push(announcer.textContent))
                      .observe(announcer, {childList: true})""")
        self.settle()

    def settle(self):
        for _ in range(3):
            self.value("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 40)))")

    def press(self, keys):
        for key in keys.split():
            subprocess.run(["xdotool", "key", key], check=True)
            self.settle()

    def type(self, text):
        subprocess.run(["xdotool", "type", "--delay", "60", text], check=True)
        self.settle()

    def click(self, x, y):
        """In the page's pixels. Negative ones count from the right and the bottom."""
        left, top, width, height = self.value(
            "[screenX, screenY + outerHeight - innerHeight, innerWidth, innerHeight]")
        subprocess.run(["xdotool", "mousemove", str(left + x % width), str(top + y % height), "click", "1"], check=True)
        self.settle()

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
        file = wait_for(lambda: next((one for one in self.folder.glob(pattern) if one.stat().st_size), None), 30)
        data = file.read_bytes()
        file.unlink()
        return data

    def saved_text(self):
        self.press("ctrl+s")
        return self.downloaded("*.toml").decode()

    def drop(self, path):
        for kind in ("dragEnter", "dragOver", "drop"):
            self.command("Input.dispatchDragEvent", type=kind, x=300, y=300,
                         data={"items": [], "files": [str(path)], "dragOperationsMask": 1})
        self.settle()

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]
