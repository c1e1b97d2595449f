"""A class round in Firefox and in WebKit, Safari's engine, over plain HTTP as in a classroom."""

import shutil
from pathlib import Path

import pytest

import patterns2_edu as p2
from tests.browser import missing_values, other_browsers
from tests.browser.pages import ANSWERS
from tests.games import PATTERN

NOTE_ERRORS = """
const note = (what) => {
  sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\n`;
};
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (event) => note(event.message ?? event.reason ?? event.violatedDirective));
}
"""


@pytest.fixture
def room(tmp_path, monkeypatch):
    """Its server is a copy whose script first listens for errors, as WebKit's driver cannot."""
    copy = shutil.copytree(Path(p2.__file__).parent, tmp_path / "copy" / "patterns2_edu")
    first = copy / "web" / "ui" / "dom.js"
    first.write_bytes(
        (NOTE_ERRORS + missing_values.script("note(said)")).encode() + first.read_bytes()
    )
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))
    return p2.host("Period 3")


@pytest.fixture(params=[other_browsers.firefox, other_browsers.webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with request.param() as started:
        started.set_window_size(1100, 950)
        yield started


@pytest.mark.xdist_group("other browsers")
@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")
def test_a_class_plays_a_round_with_no_script_error(driver, room):
    room.start_round(PATTERN)
    link, page = (
        room.address.replace("127.0.0.1", other_browsers.INSECURE),
        other_browsers.Window(driver),
    )
    driver.get(link)
    assert driver.execute_script("return isSecureContext") is False
    page.find("//input").send_keys("Zoë")
    page.press("Join")

    page.cell("F6").click()
    page.says("F6", "blank, marked")
    page.drag("A1", "C1")
    page.press("Query 4 cells")
    page.says("B1", "observed plus")
    page.press("Draw an idea")
    page.press("Star")
    page.drag("A3", "C3")
    page.says("B3", "pencilled star")

    driver.refresh()
    page.says("B1", "observed plus")
    page.says("B3", "pencilled star")
    page.cell("A1").send_keys(ANSWERS)
    page.press("Hand in")
    page.press("Yes, hand in")
    page.shows("Handed in")

    driver.get(f"{link}/teacher#{room.connection.key}")
    page.shows("1 of 1 finished")
    page.press("Reveal")
    page.shows("Discuss")
    driver.get(f"{link}/projector")
    page.find("//*[@data-symbol='plus']")
    driver.get(link)
    page.says("B3", "star, guessed right, plus 1")
    assert room.reveal().scores == {"Zoë": 32}

    errors = "return sessionStorage.errors"
    assert driver.execute_script(errors) is None
    driver.execute_script("Element.prototype.replaceChildren = null")  # an error would be noted
    room.start_round(PATTERN)
    assert "replaceChildren" in page.until(lambda: driver.execute_script(errors), "an error")
