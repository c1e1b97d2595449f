import os
import re
import secrets
import sys
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium, forked_kernels, missing_values
from tests.browser.jupyterlab import close_notebooks, running_lab
from tests.browser.pages import use_scheme
from tests.browser.web_host import hosted
from tests.installing import ROOT, call, installed
from tests.lessons.own_lesson import own_file
from tests.needs import cannot_run
from tests.network.servers import end_any_server
from tests.waiting import wait_for

# Pyodide lives for seconds in a test, too briefly to repay optimising much of it.
BRIEF_WEBASSEMBLY = "--js-flags=--wasm-tiering-budget=200000000 --wasm-lazy-validation"
LAB_CONFIG = f"""
import sys
sys.path.append({str(ROOT)!r})
from tests.browser import forked_kernels
forked_kernels.install()
"""
LAB_WINDOW = {"width": 1366, "height": 768}
# Tests press faster than a person, and would wait out the guard against a second tap every time.
NO_TAP_GUARD = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".p2-just-come { pointer-events: auto !important; }");
  document.adoptedStyleSheets = [sheet];
}"""


def is_at(url, server):
    return url.removeprefix("blob:").startswith((server, "data:"))


def is_ours(error):
    return re.search("blob:|patterns2/entries/", str(error.stack))


# Not the session's scope, because Playwright holds the event loop that nbclient wants.
@pytest.fixture(scope="package")
def launched():
    with sync_playwright() as playwright:
        if not chromium.works(playwright):
            (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(
                chromium.MISSING
            )
        browser = chromium.launch(playwright, BRIEF_WEBASSEMBLY)
        browser.missing_values = missing_values.Watch(browser)
        yield browser


@pytest.fixture
def browser(launched):
    """If any of its pages shows "undefined", "null" or "NaN", the test fails."""
    yield launched
    launched.missing_values.check()


@pytest.fixture(scope="session")
def jupyterlab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab à l'école")
    (config := folder / "config" / "jupyter_server_config.py").parent.mkdir()
    config.write_text(LAB_CONFIG, encoding="utf-8")
    with running_lab(folder) as lab:
        yield lab


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A site, built by an installed wheel with one lesson of a teacher's own, and served."""
    folder = tmp_path_factory.mktemp("site à l'école")
    arguments = ["site", str(folder / "site"), "--lesson", str(own_file(folder))]
    there = {"cwd": folder, "PYTHONPATH": installed("wheel", folder)}
    there["PATTERNS2_HOME"] = str(folder / "saves")
    built = call(sys.executable, "-m", "patterns2_edu", *arguments, **there)
    said = built.stderr.decode(errors="replace")
    if "could not be downloaded" in said:
        cannot_run(f"The site's tests need the internet once. {said}")
    assert built.returncode == 0, said
    with hosted(folder / "site") as host:
        host.folder = folder / "site"
        yield host


@pytest.fixture
def lab(browser, jupyterlab, request):
    """JupyterLab, with no saved games."""

    def moved():
        with suppress(PermissionError):  # on Windows, until the last class server has exited
            saves = jupyterlab.saves
            return not saves.exists() or saves.rename(jupyterlab.folder / secrets.token_hex(4))

    wait_for(moved)
    if sys.platform == "linux" and not request.node.get_closest_marker("cold_start"):
        (jupyterlab.folder / forked_kernels.SWITCH).touch()
    yield jupyterlab
    (jupyterlab.folder / forked_kernels.SWITCH).unlink(missing_ok=True)
    end_any_server(jupyterlab.saves)


def lab_window(browser):
    page = browser.new_page(viewport=LAB_WINDOW, has_touch=True)
    page.add_init_script(NO_TAP_GUARD)
    return page


@contextmanager
def watched(page, lab):
    """Fails if one of our scripts throws an error, or the page asks another host for anything."""
    faults = []
    listeners = {
        "pageerror": lambda error: is_ours(error) and faults.append(error),
        "request": lambda request: is_at(request.url, lab.url) or faults.append(request.url),
    }
    for event, listener in listeners.items():
        page.on(event, listener)
    yield page
    for event, listener in listeners.items():
        page.remove_listener(event, listener)
    close_notebooks(page)
    assert faults == []


@pytest.fixture(scope="package")
def kept_window(launched):
    with lab_window(launched) as page:
        yield page


@pytest.fixture
def page(kept_window, lab):
    """A laptop's window, in which JupyterLab stays loaded from one test to the next."""
    with watched(kept_window, lab):
        yield kept_window
        for other in set(kept_window.context.pages) - {kept_window}:
            other.close()
        kept_window.set_viewport_size(LAB_WINDOW)
        kept_window.emulate_media(reduced_motion="null")
        use_scheme(kept_window, "light")


@pytest.fixture
def new_page(browser, lab):
    """A laptop's window of the test's own: for a second person, or to change how it loads."""
    with lab_window(browser) as page, watched(page, lab):
        yield page


@pytest.fixture
def device(browser):
    """Opens an address on a new device: by default a phone. It is watched as `page` is."""
    contexts, faults = [], []

    def open_at(url, size=(360, 680), before=None, tap_guard=False):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(context := browser.new_context(viewport=viewport, has_touch=True))
        server = "/".join(url.split("/")[:3])
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda r: is_at(r.url, server) or faults.append(r.url))
        if not tap_guard:
            context.add_init_script(NO_TAP_GUARD)
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert faults == []
