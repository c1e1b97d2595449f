"""A student's way into a room, and her screen when the teacher or the Wi-Fi stops her work."""

import patterns2_edu as p2
from tests.browser.pages import all_sent, cut_off, hand_in, my_seat, reconnect, screen, state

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
    for stop, words in ((room.eyes_up, "Eyes up!"), (room.pause, "Paused")):
        stop()
        ada.shows(words)
        assert words == "Paused" or not ada.el.evaluate(COVERED)
        yield words, ada.el
        my_seat(ada)
        ada.shows("Your seat code is")
        ada.press("Close")
        room.resume()
    hand_in(ada)
    room.reveal()
    ada.press("Look back")
    ada.shows("Circles and stars take turns")
    yield "a reflection", ada.el
