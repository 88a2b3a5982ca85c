"""Starts each browser with an empty profile, and so that it connects to nothing but the tests' server."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service as ChromeService
from selenium.webdriver.firefox.service import Service as FirefoxService

# A name for this computer that browsers do not trust as they do 127.0.0.1, for a school with no HTTPS.
INSECURE_HOST = "school.test"


def chromium(folder, blocks_storage):
    options = webdriver.ChromeOptions()
    if os.geteuid() == 0:  # As root, Chromium does not start otherwise.
        options.add_argument("--no-sandbox")
    for flag in ("--start-maximized", "--lang=en", "--disable-component-update", "--disable-background-networking",
                 "--disable-sync", "--disable-quic", "--no-proxy-server", f"--user-data-dir={folder}/profile",
                 f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument(flag)
    options.add_experimental_option("excludeSwitches", ["enable-automation"])
    options.add_experimental_option("prefs", {
        "download.default_directory": str(folder),
        "download_bubble.partial_view_enabled": False,
        "profile.default_content_setting_values.automatic_downloads": 1,
        "profile.default_content_setting_values.cookies": 2 if blocks_storage else 1})
    return webdriver.Chrome(options=options, service=ChromeService(shutil.which("chromedriver")))


def firefox(folder, blocks_storage):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    for name, value in {
        "network.dns.disabled": True, "network.dns.localDomains": INSECURE_HOST, "network.trr.mode": 5,
        "network.proxy.type": 0, "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False, "dom.push.connection.enabled": False,
        "browser.region.network.url": "", "media.gmp-manager.updateEnabled": False,
        "services.settings.server": "data:,#remote-settings-dummy/v1", "dom.security.https_first": False,
        "intl.accept_languages": "en", "browser.download.folderList": 2, "browser.download.dir": str(folder),
        "browser.download.alwaysOpenPanel": False, "pdfjs.disabled": True,
        "dom.storageManager.prompt.testing": True, "dom.storageManager.prompt.testing.allow": True,
        "focusmanager.testmode": False,  # With the driver's pretended focus, dead keys do nothing.
        "network.cookie.cookieBehavior": 2 if blocks_storage else 5,
    }.items():
        options.set_preference(name, value)
    service = FirefoxService(shutil.which("geckodriver"), log_path=os.devnull,
                             env={**os.environ, "HOME": str(folder), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"})
    return webdriver.Firefox(options=options, service=service)


def webkit(folder, blocks_storage):
    """WebKitGTK's MiniBrowser, which has Safari's engine. Under a driver it keeps no profile, and calls no one."""
    assert not blocks_storage, "WebKit has no such setting."
    os.environ.update(WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1", XDG_CACHE_HOME=str(folder / "profile"))
    return webdriver.WebKitGTK(shutil.which("WebKitWebDriver"), desired_capabilities={}, service_log_path=os.devnull)
