"""Finds a browser for the tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.needs import NOT_RUN

MISSING = f"{NOT_RUN}NO BROWSER for the browser tests. Put Chromium or Chrome on PATH."
NAMES = [
    "chromium-headless-shell",  # the lightest
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
]


def find(playwright):
    """The browser named by PATTERNS2_BROWSER, else one on PATH, else Playwright's own."""
    if chosen := os.environ.get("PATTERNS2_BROWSER"):
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright, *options):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    # A page at this name is on loopback, yet gets none of the APIs that are kept for localhost.
    # No other name can be reached.
    hosts = "MAP *school.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.*, EXCLUDE localhost"
    school = [f"--host-resolver-rules={hosts}", "--no-proxy-server"]
    args = [*quiet, *school, *options]
    return playwright.chromium.launch(executable_path=find(playwright), args=args)


def works(playwright):
    """A downloaded browser may still lack the system's libraries."""
    try:
        return bool(find(playwright)) and launch(playwright).close() is None
    except Error as error:
        print(error, file=sys.stderr)
        return False


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not works(playwright):
            libraries = ["--with-deps"] if sys.platform == "linux" and os.geteuid() == 0 else []
            subprocess.call([sys.executable, "-m", "playwright", "install", *libraries, "chromium"])
            if not works(playwright):
                print("!" * 100, MISSING, "!" * 100, sep="\n", file=sys.stderr)
