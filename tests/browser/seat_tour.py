"""A student's phone: joining, being stopped or cut off, and comparing rivals in a class."""

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.pages import (
    all_sent,
    cut_off,
    hand_in,
    joined,
    my_seat,
    open_book,
    reconnect,
    screen,
    state,
)
from tests.classroom.led_lesson.students import Pupil
from tests.network.devices import teach

COVERED = """(el) => {
  const banner = el.querySelector(".p2-over-bar > p:not(:empty)").getBoundingClientRect();
  const isUnder = ({ left, right, top, bottom }) =>
    left < banner.right && right > banner.left && top < banner.bottom && bottom > banner.top;
  const targets = [...el.querySelectorAll("button, .p2-cell")];
  return targets.filter((each) => isUnder(each.getBoundingClientRect())).length;
}"""


def a_seat(device):
    room = p2.host("Period 3")
    ada = screen(device(room.address, (360, 640)))
    ada.shows("Your name")
    yield "joining, a first screen", ada.el
    ada.press("Played here before? Use your seat code")
    yield "joining by code", ada.el
    ada.press("New here? Join by name")
    ada.fill("Your name", "Ada")
    ada.press("Join")
    ada.shows("You are in, Ada")
    yield "waiting for a round", ada.el
    room.start_lesson(4)
    ada.type("A1", "1")
    ada.says("A1", "pencilled circle")
    place = ada.cell("F6").bounding_box()
    cut_off(ada)
    ada.type("B1", "4")
    ada.shows("Waiting to send")
    assert (ada.el.evaluate(COVERED), ada.cell("F6").bounding_box()) == (0, place)
    yield "cut off", ada.el
    reconnect(ada)
    all_sent(ada)
    state(ada, "Circles and stars take turns, all along the top row")
    open_book(ada, "Log and notes")
    for stop, words in ((room.eyes_up, "Eyes up!"), (room.pause, "Paused")):
        stop()
        ada.shows(words)
        expect(ada.button("Add note")).to_have_count(0)
        assert words == "Paused" or not ada.el.evaluate(COVERED)
        yield words, ada.el
        my_seat(ada)
        ada.shows("Your seat code is")
        ada.press("Back")
        expect(ada.el.locator(".p2-entry").filter(visible=True)).to_have_text(
            ["My seat", "Text and voice"]
        )
        ada.press("Close")
        room.resume()
        expect(ada.el.get_by_text(words)).to_have_count(0)
    hand_in(ada)
    room.reveal()
    ada.press("Look back")
    ada.shows("Circles and stars take turns")
    yield "a reflection", ada.el


def rivals_and_camps(device):
    room = p2.host("Period 3")
    room.teach(3, paced=True, set=1)
    ada = joined(device(room.address, (360, 640)), "Ada")
    for symbol in p2.SYMBOLS:
        pupil = Pupil(room.address).join(symbol)
        grid = dict.fromkeys(p2.CELLS, symbol) | pupil.sheet["observations"]
        pupil.suppose(f"All the rest is {symbol}", grid)
    for symbol in "123":
        ada.type("F6", symbol)
        state(ada, "The last cell is not like any of the others, and that is all that I know")
    ada.shows("Wait for your teacher")
    yield "done, and waiting", ada.el
    open_book(ada, "This lesson")
    yield "the steps so far", ada.el
    ada.press("Close")

    teach(room, "begin contest", sides=[[seat, 1] for seat in range(2, 6)], anyway=True)
    ada.says("D1", "Camp 1: circle, Camp 2: plus, Camp 3: dots, Camp 4: star")
    yield "four camps", ada.el
    ada.choose("All")
    ada.cell("D1").click()
    ada.shows("You voted for D1")
    yield "four camps together", ada.el
    teach(room, "choose cell")
    ada.choose("Camp 4")
    ada.press("star")
    ada.shows("You predict star")
    yield "a prediction", ada.el
    teach(room, "announce")
    ada.shows("Nature says")
    yield "Nature's answer", ada.el
    teach(room, "end contest")

    room.step("rivals")
    ada.says("A4", "Checks: star, Folded: circle")
    place = ada.cell("F6").bounding_box()
    ada.cell("C2").click()
    ada.shows("They would pass or fail together")
    assert ada.cell("F6").bounding_box() == place
    yield "rivals that agree", ada.el
    room.step("reflection")
    ada.shows("Idea 3")
    yield "writing about three ideas", ada.el
