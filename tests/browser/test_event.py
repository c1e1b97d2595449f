"""A drop-in table: a phone, the kiosk, the host and the projector. No page may leave the server."""

import re

from playwright.sync_api import expect

import patterns2_edu as p2
from patterns2_edu.game.grid import marks
from tests.browser.card import Card
from tests.browser.pages import (
    ANSWERS,
    LAPTOP,
    arrive,
    dashboard,
    finish_puzzle,
    fits,
    go_to,
    hand_in,
    screen,
)
from tests.classroom.drop_in.test_drop_in import hidden
from tests.games import PATTERN, TEXT


def test_a_visitor_plays_and_designs_and_the_kiosk_and_projector_follow(device):
    event = p2.event("Open day")
    host, projector = dashboard(device, event), screen(device(event.projector, (1280, 720)))
    projector.shows("A pattern is hidden")
    projector.shows(re.compile("Sackson.*Gardner"))
    ada = arrive(device(event.address))
    hand_in(ada, marks(hidden()[1]))
    ada.shows("35")
    ada.press("What next?")
    ada.shows("35 points")
    ada.shows("That is science")
    expect(ada.button("Harder")).to_be_in_viewport()
    expect(projector.el.get_by_role("listitem").filter(has_text=ada.name)).to_have_count(2)
    ada.press("Design your own")
    ada.type("A1", ANSWERS)
    ada.press("Give it to the host")
    ada.shows("with the host")
    assert fits(ada.page)

    host.press("1 design waiting")
    host.press("Uncover them")
    host.press("Approve")
    kiosk = arrive(device(event.kiosk, LAPTOP))
    assert event.address[-5:] not in kiosk.el.inner_text()
    for keys in (ANSWERS, ANSWERS[:6]):
        finish_puzzle(kiosk)
        kiosk.press("Play a visitor's pattern")
        kiosk.shows(f"{ada.name}'s pattern")
        finish_puzzle(kiosk, keys)
        kiosk.shows(f"{len(keys)} points")
        kiosk.press("Again")
        finish_puzzle(kiosk)
        kiosk.press("Next player")
        kiosk = arrive(kiosk.page)
    expect(projector.el.get_by_role("listitem").filter(has_text="2 plays")).to_contain_text("60")

    host.choose("Entries")
    host.press(re.compile(f"Remove {ada.name}'s score"))
    host.press("Yes, remove it")
    projector.shows("Nobody yet")
    host.press("Close the table")
    host.press("Yes, close it")
    projector.shows("Puzzles finished")
    screen(device(event.address)).shows("closed for today")
    finish_puzzle(kiosk)
    kiosk.shows("0 points")
    expect(kiosk.button("Again")).to_have_count(0)


def test_an_idle_kiosk_warns_and_then_starts_again(device):
    page = device(p2.event("Open day").kiosk, LAPTOP)
    page.clock.install()
    page.reload()
    kiosk = arrive(page)
    page.clock.fast_forward(95_000)
    kiosk.press("Yes, keep playing")
    page.clock.fast_forward(95_000)
    kiosk.shows("Still there?")
    page.clock.fast_forward(20_000)
    kiosk.shows("Choose your name")
    expect(kiosk.el.get_by_text("Still there?")).to_have_count(0)


def test_a_teacher_plays_for_a_paper_player_by_keyboard(device):
    room = p2.host("Period 3")
    room.start_round(PATTERN)
    teacher = dashboard(device, room)
    go_to(teacher, "Paper")
    teacher.fill("Paper player's name", "Ada")
    teacher.page.keyboard.press("Enter")
    expect(teacher.el.get_by_label("Cells to query")).to_be_focused()
    for typed, answer in [("a1", "A1 circle"), ("b1", "B1 plus")]:
        teacher.page.keyboard.type(f"{typed}\n")
        expect(teacher.el.locator(".p2-answers")).to_have_text(answer)
        expect(teacher.el.get_by_label("Cells to query")).to_have_value("")
    teacher.press("Enter the final grid")
    teacher.page.keyboard.type("\n ".join(TEXT.split("\n")).replace(" ", "").strip())
    teacher.press("Hand in")
    teacher.press("Yes, hand in")
    teacher.shows("Now wait for the reveal")
    assert room.reveal().scores == {"Ada": 34}


def test_one_cell_of_the_event_notebook_gives_the_hosts_screen(page, lab):
    host = Card(lab.open(page, "notebooks/event.ipynb").run(1), ".p2-dashboard")
    host.choose("Paper")
    host.press("Seat a paper player")
    host.fill("Cells to query", "A1:B1")
    host.press("Answer")
    expect(host.el.locator(".p2-answers .p2-chip")).to_have_count(2)
    expect(host.el.get_by_role("listitem").filter(has_text="Observations")).to_contain_text("2")
