import os
import secrets

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.lab import running_lab


# A module's scope, because Playwright holds the event loop that nbclient wants.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not chromium.works(playwright):
            (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(
                chromium.MISSING
            )
        yield chromium.launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab à l'école")) as lab:
        yield lab


@pytest.fixture
def lab(browser, server):
    """JupyterLab, with no saved games."""
    if server.saves.exists():
        server.saves.rename(server.folder / secrets.token_hex(4))
    return server


@pytest.fixture
def page(browser, lab):
    """A laptop's window. An error in our scripts, or a request to another host, fails the test."""
    page = browser.new_page(viewport={"width": 1366, "height": 768}, has_touch=True)
    faults = []

    def is_local(url):
        return url.removeprefix("blob:").startswith((lab.url, "data:"))

    page.on("pageerror", lambda error: "blob:" in str(error.stack) and faults.append(error))
    page.on("request", lambda r: is_local(r.url) or faults.append(r.url))
    yield page
    page.evaluate("async () => { await window.jupyterapp?.serviceManager.sessions.shutdownAll(); }")
    page.close()
    assert faults == []
