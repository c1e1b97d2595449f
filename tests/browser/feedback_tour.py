"""A student finds what was handed back, reads it and replies: on her phone, and in a notebook."""

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.card import Card
from tests.browser.pages import (
    all_sent,
    by_code,
    cut_off,
    joined,
    open_book,
    reconnect,
    seat_code,
)
from tests.classroom.marking.lesson_two import over_http
from tests.network.devices import teach
from tests.waiting import wait_for

PHONE = (360, 640)
LEVELS = {"Hypothesis": "secure", "Revision": "developing", "Reflection": "beginning"}
COMMENT = "You kept what worked, and said why. One test of the new rule is few. Where next?"
MARKUP = "<b>أحسنت</b> & <img src=x>\nשורה שנייה 🙂"
NEW, REPLY, SEND = "New feedback", "Your reply", "Send my reply"


def hand_back(room, lesson, **mark):
    room.mark("Ada", lesson, **mark)
    room.hand_back(lesson)


def reply_box(card):
    return card.el.get_by_label(REPLY, exact=True)


def on_a_phone(device):
    room = p2.host("Period 3")
    pupil = over_http(room, ["Ada"])["Ada"]

    def replies():
        return [each["reply"] for each in pupil.ask("/seat", {"type": "feedback"})["answer"]]

    ada, laptop = (by_code(device(room.address, PHONE), seat_code(room, "Ada")) for _ in range(2))
    room.mark("Ada", 2, levels=LEVELS, comment=COMMENT)
    ada.press("Lab book")
    expect(ada.el.get_by_text("feedback")).to_have_count(0)
    ada.press("Close")
    room.hand_back(2)
    expect(ada.button(NEW)).to_be_visible()
    yield "new feedback in a lesson", ada.el

    room.eyes_up()
    ada.press("Lab book")
    expect(ada.el.locator(".p2-entry")).to_have_text(["My seat", "Text and voice"])
    room.pause()
    ada.shows("Paused")
    yield "new feedback while paused", ada.el
    expect(laptop.button(NEW)).to_be_visible()
    ada.press(NEW)
    for words in (COMMENT, "Next level (Secure)", "It worked near the cells I had seen"):
        ada.shows(words)
    expect(laptop.button(NEW)).to_have_count(0)
    yield "feedback", ada.el

    ada.press(SEND)
    ada.shows("Type your reply first")
    ada.fill(REPLY, "I would try")
    room.resume()
    room.teach(3, paced=True, set=1)
    expect(ada.el.locator(".p2-sheet")).to_be_attached()
    ada.page.keyboard.type(" F1")
    ada.page.reload()
    open_book(ada, "Feedback")
    expect(reply_box(ada)).to_have_value("I would try F1")
    cut_off(ada)
    ada.press(SEND)
    ada.shows("Not sent yet")
    yield "a reply that is waiting", ada.el
    open_book(laptop, "Feedback")
    laptop.fill(REPLY, MARKUP)
    reconnect(ada)
    ada.shows("Sent to your teacher")
    assert replies() == ["I would try F1"]
    expect(reply_box(ada)).to_be_hidden()
    yield "a reply that was sent", ada.el
    laptop.shows("were not sent")
    expect(reply_box(laptop)).to_have_value(MARKUP)
    reply_box(laptop).scroll_into_view_if_needed()
    yield "a second reply", laptop.el

    ada.press("Close")
    all_sent(ada)
    place = ada.cell("F6").bounding_box()
    hand_back(room, 1, levels={"Hypothesis": "developing"})
    hand_back(room, "taster", comment=MARKUP)
    wait_for(lambda: laptop.el.locator("option").count() == 3)
    expect(ada.button(NEW)).to_be_visible()
    assert ada.cell("F6").bounding_box() == place
    yield "new feedback over a board", ada.el
    cut_off(ada)
    ada.press(NEW)
    ada.shows(COMMENT)  # what she had is still there
    ada.press("Close")
    reconnect(ada)
    expect(ada.el.get_by_text("Connection lost")).to_have_count(0)
    open_book(ada, NEW)
    expect(ada.el.locator(".p2-feedback-comment > [dir]")).to_have_js_property("innerText", MARKUP)
    yield "feedback on three lessons", ada.el
    ada.fill(REPLY, "Only mine")
    ada.press("More new feedback")
    ada.shows("States a rule that fits")
    yield "levels alone", ada.el
    all_sent(ada)
    ada.page.reload()
    open_book(ada, "Feedback")
    ada.shows("States a rule that fits")
    room.eyes_up()
    expect(reply_box(ada)).to_have_count(0)
    room.resume()

    room.teach(4, paced=True, set=1)
    room.step("play")
    assert pupil.sheet["hints_allowed"]
    room.start_round(p2.puzzle(1))
    ada.shows("Ada's sheet")
    open_book(ada, "My lesson")
    ada.press("Lab book")
    yield "a full Lab book", ada.el
    ada.press("More")
    yield "the rest of a full Lab book", ada.el
    ada.press("My seat")
    ada.press("Not me: leave")
    ben = joined(ada.page, "Ben")
    room.mark("Ben", "taster", comment="For Ben")
    room.hand_back("taster")
    expect(ben.button(NEW)).to_be_visible()
    yield "new feedback in a round", ben.el
    room.reveal(force=True)
    teach(room, "convene")
    expect(ben.el.locator(".p2-lab")).to_be_visible()
    expect(ben.button(NEW)).to_be_visible()
    yield "new feedback in a conference", ben.el
    ben.press(NEW)
    ben.shows("For Ben")
    expect(reply_box(ben)).to_have_value("")
    expect(ben.el.locator("option")).to_have_count(1)


def in_a_notebook(lab, page, room):
    room.start_lesson(2)
    start = f"import patterns2_edu as p2\nseat = p2.join({room.address!r}, 'Ada')\nseat"
    notebook = lab.new(page, start, "p2.lesson(2).card('forecast')")
    seat = Card(notebook.run(0), ".p2")
    seat.shows("Lab book")
    hand_back(room, 2, levels=LEVELS, comment=COMMENT)
    seat.press(NEW)
    seat.fill(REPLY, "Begun above")
    yield "feedback at a seat", seat.el
    seat.press("Close")

    card = Card(notebook.run(1), ".p2")
    room.pause()
    hand_back(room, 2, comment="Where next?")
    card.shows("Paused")
    expect(card.button(NEW)).to_be_visible()
    yield "new feedback on a paused card", card.el
    card.press(NEW)
    card.shows("Where next?")
    expect(reply_box(card)).to_have_value("Begun above")
    card.press(SEND)
    card.shows("Sent to your teacher")
    yield "feedback on a card", card.el
