"""The reveal, the replay, the Designer, tables and games at one screen, each screen in turn."""

import re

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.lesson_steps import in_the_seat_of
from tests.browser.pages import ANSWERS, hand_in, joined, open_book
from tests.browser.site_tour import PHONE, visit
from tests.games import PATTERN
from tests.network.devices import Device, teach

LONGEST_RULE = p2.puzzle(13)
RECORD_MOTION = """() => {
  const { animate } = Element.prototype;
  window.moved = [];
  Element.prototype.animate = function (...how) {
    moved.push(this.parentElement?.dataset.cell);
    return animate.apply(this, how);
  };
}"""


def use_brush(designer, name):
    designer.press("Brush")
    designer.press(name)


def at_table(card, panel):
    """Turns to "My sheet", "My pattern" or "Our table", unless that is already on show."""
    card.shows(re.compile(r"^Table \d"))
    card.press("Lab book")
    book = card.el.get_by_role("dialog")
    entry = book.get_by_role("button", name=panel, exact=True)
    (entry if entry.count() else book.get_by_role("button", name="Close")).click()


def heard(card, key):
    """Presses a key on the board, and returns the live region that answers it."""
    card.page.keyboard.press(key)
    return card.el.get_by_role("dialog").get_by_role("grid").locator("[aria-live]")


def after_the_reveal(device):
    room = p2.host("Period 3")
    room.start_round(LONGEST_RULE)
    ada, truth = joined(device(room.address, PHONE), "Ada"), {**LONGEST_RULE.pattern}
    seat = in_the_seat_of(room, "Ada")
    seat.ask("/seat")
    ada.says("A1", "blank")
    ada.page.emulate_media(reduced_motion="no-preference")
    ada.page.evaluate(RECORD_MOTION)
    seat.move("query", cells=["A1", "B1", "A2"])
    ada.says("A1", "observed circle")
    assert ada.page.evaluate("moved.splice(0)") == ["A1", "B1", "A2"]
    seat.move("suppose", text="It is all one symbol", grid=dict.fromkeys(p2.CELLS, truth["A1"]))
    seat.move("query", cells=["B2", "D1", "E4", "A3"])
    expect(ada.el.locator(".p2-unexpected")).to_have_count(3)
    assert set(ada.page.evaluate("moved")) == {"B2", "D1", "E4", "A3"}
    seat.move("suppose", text="Blocks of four", grid=truth, parent=1, why="It only fits a corner")
    seat.move("query", cells=["F6", "C5"])
    seat.move("guess", strokes={**truth, "F1": "dots", "C6": "plus"})
    seat.move("hand in")
    room.reveal()
    ada.shows("A good game, with 25 right and 2 wrong!")
    yield "a good game, with a long rule", ada.el
    open_book(ada, "The whole rule")
    ada.shows("The choice of symbols is ours.")
    ada.press("Back")
    ada.press("My score")
    ada.shows("9 observed")
    yield "the sum", ada.el
    ada.press("Close")
    yield from _replay(ada)

    teach(room, "deal puzzle", puzzle=3, shared=True)
    ada.cell("B2").tap()
    ada.shows("You voted for B2")
    yield "a vote on the shared sheet", ada.el


def _replay(ada):
    ada.press(re.compile("^Replay"))
    replay = ada.el.get_by_role("dialog")
    replay.locator("[data-cell=B1]").focus()
    expect(heard(ada, "r")).to_have_text(
        re.compile(r"^Row 1: (observed \w+; ){2}(blank[;.] ?){4}$")
    )
    expect(heard(ada, "c")).to_have_text(re.compile(r"^Column B: observed \w+(; blank){5}\.$"))
    replay.get_by_role("rowheader", name="Row 6").dispatch_event("click")
    expect(replay.get_by_role("grid").locator("[aria-live]")).to_contain_text("Row 6: blank")
    for words in ("Your first idea", "It failed at D1", "It only fits a corner"):
        ada.press("Next")
        expect(replay).to_contain_text(words)
        yield f"replay, {words}", ada.el
    replay.get_by_role("slider").press("End")
    expect(replay).to_contain_text("You ended with idea 2")
    yield "replay, the end", ada.el
    ada.press("The computer's view")
    expect(replay).to_contain_text("The computer on your guesses")
    yield "replay, the computer on her guesses", ada.el
    replay.get_by_role("slider").press("End")
    yield "replay, the computer's advice", ada.el
    while "Its belief at the end" not in replay.inner_text():
        ada.press("Back")
    yield "replay, the computer's belief", ada.el
    ada.press("Close")


def at_a_table(device):
    room = p2.host("Period 3")
    ada = joined(device(room.address, PHONE), "Ada")
    others = [Device(room.address).join(name) for name in ("Grace", "Emmy", "Chien-Shiung")]
    for each in others:
        each.ask("/seat")
    teach(room, "form tables")
    ada.shows("Design a pattern in secret")
    expect(ada.el.get_by_role("radio", name="Star")).to_be_in_viewport(ratio=1)
    yield "designing", ada.el
    ada.type("A1", ANSWERS)
    ada.shows("Start my round")
    yield "designed", ada.el
    ada.press("Start my round")
    ada.press("Yes, start")
    ada.shows("You are the Designer")
    yield "the Designer waits", ada.el
    number = others[0].ask("/seat")["view"]["sheet"]["round"]
    for each in others:
        each.move("query", number, cells=["A1", "C3"])
        each.move("guess", number, strokes={**PATTERN})
    ada.press("Watch their sheets")
    expect(ada.el.locator(".p2-their-sheets .p2-mini-pencil")).to_have_count(12)
    yield "the Designer watches", ada.el
    for each in others:
        each.move("hand in", number)
    ada.press("Reveal the pattern")
    ada.shows("Designer Ada: 0 points")
    yield "the table's scores", ada.el
    others[0].move("paint", strokes={**PATTERN})
    others[0].ask("/seat", {"type": "take turn", "match": 1, "turn": 2})
    ada.shows("find Grace's pattern")
    yield "a sheet at a table", ada.el
    ada.press("Lab book")
    yield "the Lab book at a table", ada.el
    ada.press("Close")
    hand_in(ada)
    ada.shows("Waiting for")
    yield "handed in at a table", ada.el
    at_table(ada, "Our table")
    yield "waiting at a table", ada.el


def at_one_screen(device, site):
    ada = visit(device, site, "#design")
    ada.press("Brush")
    yield "brushes", ada.el
    ada.press("Both mirrors")
    ada.type("A1", "123")
    yield "half a design", ada.el
    open_book(ada, "Paste a grid")
    ada.press("Use it")
    expect(ada.el.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    yield "pasting", ada.el
    ada.press("Close")
    ada.press("Fill gaps")
    ada.press("Test it")
    ada.shows("four computer players")
    yield "a trial", ada.el
    ada.press("Close")
    yield "a whole design", ada.el
    ada.press("Cover")
    yield "a covered design", ada.el

    go(ada, "#puzzles")
    ada.shows("0 of 42 puzzles finished")
    yield "levels", ada.el
    for name in ("Level 1", "Make a new one"):
        ada.press(re.compile(f"^{name}"))
        yield f"puzzles, {name}", ada.el
        ada.press("Close")
    ada.press(re.compile("^Level 5"))
    ada.press(re.compile("^Puzzle 42"))
    hand_in(ada)
    yield "a hard puzzle's reveal", ada.el
    yield from _round(ada)


def go(card, place):
    card.page.evaluate("(place) => { location.hash = place }", place)


def _round(ada):
    go(ada, "#round")
    ada.shows("Who is playing?")
    yield "an empty lobby", ada.el
    for name in ("Ada", "Grace", "Emmy", "Rosalind"):
        ada.fill("Name", name)
        ada.press("Add a scientist")
        ada.shows(f"I am {name}")
    yield "a lobby", ada.el
    ada.press("End the round early")
    ada.press("Yes, reveal")
    ada.shows("This was the pattern")
    yield "the pattern", ada.el
    ada.press("See the scores")
    yield "the scores", ada.el

    go(ada, "#party")
    ada.fill("One name on each line", "Ada\nGrace\nEmmy\nRosalind")
    ada.press("Start the party")
    ada.shows("Pass the laptop to Ada")
    yield "a party's first turn", ada.el
    for name in ("I am Ada: start designing", "Fill gaps", "Start the round"):
        ada.press(name)
    ada.press(re.compile("^I am Grace"))
    ada.says("A1", "blank")
    yield "a sheet that is passed round", ada.el
    for name in ("Pass the laptop", "End the round early", "Yes, reveal", "See the scores"):
        ada.press(name)
    yield "a party's scores", ada.el
