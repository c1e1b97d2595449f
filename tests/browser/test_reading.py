"""Text size, spacing, and reading aloud."""

import json

import pytest
from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.budget import measure
from tests.browser.pages import joined, observe, open_book, state

# A browser without a desktop has no voices, so these stand in for its list and its loudspeaker.
VOICES = """{
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.assign(speechSynthesis, {
    getVoices: () => %s,
    speak: ({ text, voice }) => spoken.push([text, voice.name]),
    cancel: () => spoken.splice(0),
  });
  Object.defineProperty(speechSynthesis, "speaking", { get: () => spoken.length > 0 });
}"""
REMOTE = {"name": "remote", "lang": "en-US", "localService": False, "default": True}
FRENCH = {"name": "French", "lang": "fr-FR", "localService": True}
LOCAL = {"name": "local", "lang": "en-GB", "localService": True}


@pytest.fixture
def room():
    room = p2.host("Period 3")
    room.start_round(lambda row, column: column)
    return room


def with_voices(device, room, *voices):
    return joined(device(room.address, (360, 640), before=VOICES % json.dumps(voices)), "Ada")


def test_size_and_spacing_are_remembered_in_a_new_tab_and_she_can_still_play(room, device):
    ada = joined(device(room.address, (360, 640)), "Ada")
    open_book(ada, "Text and voice")
    ada.choose("200%")
    ada.choose("Wide")
    ada.press("Close")
    observe(ada, "A1")
    ada.type("B1", "1")
    state(ada, "Circles", "Repeat across")
    observe(ada, "F1")
    ada.shows("A surprise!")
    board, dock = (ada.el.locator(part).bounding_box() for part in (".p2-board", ".p2-dock"))
    assert board["y"] + board["height"] <= dock["y"]
    for fate in ("Keep", "Revise", "Abandon"):
        ada.button(fate).click(trial=True)
    assert (measure(ada.el).sideways, measure(ada.el).clipped) == (0, [])
    tab = ada.page.context.new_page()
    tab.goto(room.address)
    expect(tab.locator("main")).to_have_css("font-size", "32px")
    expect(tab.locator("main")).to_have_css("letter-spacing", "1.92px")


def test_a_screen_is_read_aloud_by_a_local_voice_until_the_next_press(room, device):
    ada = with_voices(device, room, REMOTE, FRENCH, LOCAL)
    expect(ada.button("Read aloud")).to_be_hidden()
    open_book(ada, "Text and voice")
    ada.el.get_by_label("Put a speaker button on every screen").check()
    ada.press("Read this screen aloud")
    lines = ["Nature has hidden a pattern. Tap a cell to ask about it.", "Query"]
    assert ada.page.evaluate("spoken") == [[line, "local"] for line in lines]
    observe(ada, "A1")
    assert ada.page.evaluate("spoken") == []
    ada.shows("35 points left")
    ada.page.reload()
    ada.press("Read aloud")
    assert ada.page.evaluate("spoken")[-1] == ["Draw an idea", "local"]
    ada.press("Read aloud")
    assert ada.page.evaluate("spoken") == []


def test_a_voice_that_would_send_her_words_away_is_not_offered(room, device):
    ada = with_voices(device, room, REMOTE)
    open_book(ada, "Text and voice")
    ada.shows("cannot read aloud")
    expect(ada.button("Read this screen aloud")).to_have_count(0)


def test_a_phone_on_its_side_shows_the_whole_board_beside_the_dock(room, device):
    ada = joined(device(room.address, (640, 360)), "Ada")
    ada.type("A1", "11")
    state(ada, "Circles")
    observe(ada, "B1")
    ada.shows("A surprise!")
    assert (measure(ada.el).scroll, measure(ada.el).smallTargets) == (0, [])
