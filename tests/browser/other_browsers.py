"""Firefox and WebKit, which Selenium drives."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.needs import cannot_run

# This is 127.0.0.1, yet a page there gets none of the APIs that are kept for localhost.
INSECURE = "[::ffff:7f00:1]"


@contextmanager
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (program and (driver := shutil.which("geckodriver"))):
        cannot_run("The Firefox test needs Firefox and geckodriver on PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(driver)
    with webdriver.Firefox(options=options, service=service) as browser:
        yield browser


@contextmanager
def webkit():
    program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (program and (driver := shutil.which("WebKitWebDriver")) and shutil.which("Xvfb")):
        cannot_run("The WebKit test needs Debian's packages webkit2gtk-driver and xvfb.")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    with _screen() as display:
        env = {**os.environ, "DISPLAY": display, "GDK_BACKEND": "x11", "no_proxy": "*"}
        service = webdriver.WebKitGTKService(driver, env=env)
        with webdriver.WebKitGTK(options=options, service=service) as browser:
            yield browser


@contextmanager
def _screen():
    """Runs a virtual screen, and yields its display name."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Window:
    """A page, worked as a person would. Each step waits for what it needs."""

    def __init__(self, browser):
        self.browser = browser

    def until(self, step, what):
        """Repeats `step` until it gives something, also if the screen is redrawn meanwhile."""
        patience = WebDriverWait(self.browser, 30, 0.05, [WebDriverException])
        return patience.until(lambda _: step(), f"gave up waiting for {what}")

    def _shown(self, path):
        found = self.browser.find_elements(By.XPATH, path)
        return next((each for each in found if each.is_displayed()), None)

    def find(self, path):
        return self.until(lambda: self._shown(path), path)

    def click(self, path):
        self.until(lambda: (found := self._shown(path)) and not found.click(), path)

    def press(self, words):
        self.click(f"//*[self::button or self::label][.='{words}'][not(@aria-disabled='true')]")

    def shows(self, words):
        self.find(f"//*[text()[contains(., '{words}')]]")

    def cell(self, name):
        return self.find(f"//*[@data-cell='{name}']")

    def says(self, name, words):
        self.find(f"//*[@aria-label='{name}, {words}']")

    def drag(self, first, last):
        moves = webdriver.ActionChains(self.browser, duration=50)
        moves.click_and_hold(self.cell(first)).move_to_element(self.cell(last)).release().perform()
