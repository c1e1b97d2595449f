import os
import re
import secrets
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium, missing_values
from tests.browser.jupyterlab import running_lab
from tests.browser.web_host import hosted
from tests.installing import call, installed
from tests.lessons.own_lesson import own_file
from tests.needs import cannot_run
from tests.network.servers import stop_server
from tests.waiting import wait_for


def is_at(url, server):
    return url.removeprefix("blob:").startswith((server, "data:"))


def is_ours(error):
    return re.search("blob:|patterns2/entries/", str(error.stack))


# A module's scope, because Playwright holds the event loop that nbclient wants.
@pytest.fixture(scope="module")
def launched():
    with sync_playwright() as playwright:
        if not chromium.works(playwright):
            (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(
                chromium.MISSING
            )
        browser = chromium.launch(playwright)
        browser.missing_values = missing_values.Watch(browser)
        yield browser


@pytest.fixture
def browser(launched):
    """If any of its pages shows "undefined", "null" or "NaN", the test fails."""
    yield launched
    launched.missing_values.check()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running_lab(tmp_path_factory.mktemp("lab à l'école")) as lab:
        yield lab


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A site, built by an installed wheel with one lesson of a teacher's own, and served."""
    folder = tmp_path_factory.mktemp("site à l'école")
    arguments = ["site", str(folder / "site"), "--lesson", str(own_file(folder))]
    there = {"cwd": folder, "PYTHONPATH": installed("wheel", folder)}
    built = call(sys.executable, "-m", "patterns2_edu", *arguments, **there)
    said = built.stderr.decode(errors="replace")
    if "could not be downloaded" in said:
        cannot_run(f"The site's tests need the internet once. {said}")
    assert built.returncode == 0, said
    with hosted(folder / "site") as host:
        host.folder = folder / "site"
        yield host


@pytest.fixture
def lab(browser, server):
    """JupyterLab, with no saved games."""

    def moved():
        with suppress(PermissionError):  # on Windows, until the last class server has exited
            saves = server.saves
            return not saves.exists() or saves.rename(server.folder / secrets.token_hex(4))

    wait_for(moved)
    yield server
    stop_server(server.saves)


@pytest.fixture
def page(browser, lab):
    """A laptop's window. An error in our scripts, or a request to another host, fails the test."""
    page = browser.new_page(viewport={"width": 1366, "height": 768}, has_touch=True)
    faults = []

    page.on("pageerror", lambda error: is_ours(error) and faults.append(error))
    page.on("request", lambda r: is_at(r.url, lab.url) or faults.append(r.url))
    yield page
    page.evaluate("async () => { await window.jupyterapp?.serviceManager.sessions.shutdownAll(); }")
    page.close()
    assert faults == []


@pytest.fixture
def device(browser):
    """Opens an address on a new device: by default a phone. It is watched as `page` is."""
    contexts, faults = [], []

    def open_at(url, size=(360, 680), before=None, blocking=False):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(context := browser.new_context(viewport=viewport, has_touch=True))
        server = "/".join(url.split("/")[:3])
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda r: is_at(r.url, server) or faults.append(r.url))
        if blocking:
            context.route(lambda url: not is_at(url, server), lambda route: route.abort())
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert faults == []
