"""The coach, the replay, the shelf and "Test it", in JupyterLab and on a phone."""

import re

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.card import Card
from tests.browser.pages import dashboard, fits, hand_in, joined, observe, open_book


def test_a_solo_player_takes_a_hint_replays_her_game_and_goes_on(page, lab):
    shelf = Card(lab.open(page, "notebooks/play-alone.ipynb").run(1))
    shelf.press("Next puzzle")
    observe(shelf, "A1", "B2", "C3")
    open_book(shelf, "Hint")
    shelf.shows("already ruled out")
    expect(shelf.el.locator(".p2-hinted")).to_have_count(2)
    shelf.press("Got it")
    shelf.type("A1", "1" * 36)
    shelf.press("Hand in")
    shelf.press("Yes, hand in")
    shelf.press("Replay")
    shelf.shows("You saw 3 new cells")
    shelf.press("The computer's view")
    replay = shelf.el.get_by_role("dialog")
    for words in (r"\d+ bad bets", "Its belief before query 1"):
        while not re.search(words, replay.inner_text()):
            shelf.press("Next")
    shelf.press("Close")
    open_book(shelf, "Play it again")
    shelf.shows("36 points left")
    expect(shelf.el.get_by_text("already ruled out")).to_have_count(0)
    open_book(shelf, "Rules")
    shelf.press("Drop out")
    shelf.press("Yes, drop out")
    shelf.press("Next puzzle")
    shelf.shows("Puzzle 2")
    shelf.press("All puzzles")
    shelf.shows("1 of 42 puzzles finished")


def test_a_teacher_tests_her_design_and_a_phone_has_the_coach(device):
    room = p2.host("Period 3")
    teacher, ada = dashboard(device, room), joined(device(room.address), "Ada")
    teacher.choose("Design")
    teacher.press("Fill gaps")
    teacher.press("Test it")
    teacher.shows("computer players averaged")
    teacher.press("Close")
    teacher.shows("Too easy")
    teacher.type("A1", "4")
    expect(teacher.el.get_by_text("Too easy")).to_be_hidden()
    teacher.press("Start the round")
    open_book(ada, "Hint")
    ada.shows("Hint 1 of 3")
    ada.press("Got it")
    hand_in(ada)
    room.reveal()
    ada.press("Replay")
    ada.shows("Your story")
    assert fits(ada.page)
    teacher.press("Next round")
    teacher.choose("Off")
    teacher.press("Start the round")
    teacher.press("Yes, deal it again")
    ada.shows("36 points left")
    open_book(ada, "Rules")
    ada.shows("no hints")
    ada.press("Back")
    expect(ada.button("Log and notes")).to_be_visible()
    expect(ada.button("Hint")).to_have_count(0)
