"""What the screens say and keep when the Wi-Fi, the server or the kernel goes."""

import re

import pytest
from playwright.sync_api import expect

import patterns2_edu as p2
from patterns2_edu.network import process
from tests.browser.card import Card
from tests.browser.pages import (
    ANSWERS,
    LAPTOP,
    all_sent,
    arrive,
    by_code,
    cut_off,
    dashboard,
    finish_puzzle,
    go_to,
    hand_in,
    joined,
    leave_in_note_box,
    manage,
    my_seat,
    open_book,
    press_hand_in,
    reconnect,
    screen,
    seat_code,
    start_drawing,
    use_tool,
)
from tests.browser.play_tour import at_table
from tests.games import PATTERN
from tests.network.devices import teach
from tests.network.servers import kill_server
from tests.waiting import wait_for


@pytest.fixture
def room():
    room = p2.host("Period 3")
    room.start_round(PATTERN, "mosaic")
    return room


def test_a_hand_in_made_offline_shows_and_outlasts_a_reload_with_its_note(room, device):
    ada = joined(device(room.address), "Ada")
    cut_off(ada)
    ada.type("A1", "1")
    leave_in_note_box(ada, "Stripes")
    press_hand_in(ada)
    ada.press("Yes, hand in")
    ada.shows("Sending…")
    ada.shows("Waiting to send: your drawing, a note and your hand-in.")
    ada.page.reload()
    reconnect(ada)
    ada.shows("Handed in")
    open_book(ada, "Log and notes")
    ada.shows("“Stripes”")
    assert room.reveal().scores == {"Ada": 1}


def reload_with_moves_stuck(card, act):
    """Views still arrive, as they do when the page loads before its outbox has drained."""
    card.page.route("**/api/**", lambda r: r.abort() if r.request.post_data else r.continue_())
    act()
    card.page.reload()
    card.shows("Waiting to send")


def test_after_a_reload_unsent_strokes_are_on_the_sheet_and_in_her_hypothesis(room, device):
    ada = joined(device(room.address), "Ada")
    reload_with_moves_stuck(ada, lambda: (ada.type("A1", "****"), use_tool(ada, "Undo")))
    ada.says("C1", "pencilled star")
    ada.says("D1", "blank")
    start_drawing(ada)
    ada.press("Name my idea")
    ada.press("Save my idea")
    reconnect(ada)
    all_sent(ada)
    sheet = room.connection.ask(None, {"wall": 1, "seat": 1})["view"]["wall"]["opened"]
    assert sheet["hypotheses"][0]["grid"] == "***" + "." * 33


def test_after_a_reload_an_unsent_hand_in_still_closes_the_sheet(room, device):
    ada = joined(device(room.address), "Ada")
    reload_with_moves_stuck(ada, lambda: (press_hand_in(ada), ada.press("Yes, hand in")))
    ada.shows("Sending…")
    reconnect(ada)
    ada.shows("Handed in")


@pytest.mark.parametrize(
    ("lesson", "kind", "says"), [(6, "design", "star"), (4, "twins", "pencilled star")]
)
def test_after_a_reload_unsent_paint_is_on_a_lessons_board(device, lesson, kind, says):
    room = p2.host("Period 4")
    room.teach(lesson, paced=True)
    ada = joined(device(room.address), "Ada")
    if kind == "twins":
        room.step(next(each.id for each in p2.lesson(lesson).steps if each.kind == "board"))
        room.reveal(force=True)
    room.step(next(each.id for each in p2.lesson(lesson).steps if each.kind == kind))
    expect(ada.el.locator(".p2-designer, [data-use=paint]").first).to_be_visible()
    reload_with_moves_stuck(ada, lambda: ada.cell("F6").last.press("4"))
    expect(ada.cell("F6").last).to_have_accessible_name(re.compile(says))


@pytest.mark.parametrize("reloads", [True, False])
def test_a_move_that_came_too_late_is_not_dropped_in_silence(room, device, reloads):
    ada = joined(device(room.address), "Ada")
    cut_off(ada)
    ada.type("A1", "1")
    if reloads:
        ada.page.reload()
    room.reveal(force=True)
    room.start_round()
    reconnect(ada)
    ada.shows("was not used. This round has ended")


def test_a_slow_move_that_the_next_round_overtook_is_not_dropped_in_silence(room, device):
    ada, held = joined(device(room.address), "Ada"), []
    ada.page.route(
        "**/api/**",
        lambda route: held.append(route) if route.request.post_data else route.continue_(),
    )
    ada.type("A1", "1")
    room.reveal(force=True)
    room.start_round()
    ada.says("A1", "blank")  # the new round's sheet
    held[0].continue_()
    ada.shows("was not used. This round has ended")


def test_a_reflection_written_on_two_devices_is_never_overwritten_unasked(device):
    room = p2.host("Period 3")
    phone = joined(device(room.address), "Ada")
    laptop = by_code(device(room.address), seat_code(room, "Ada"))
    room.start_lesson(4)
    room.reveal(force=True)
    for each in (phone, laptop):
        each.el.get_by_text("Look back").click()
    box, other = (each.el.get_by_label("Your reflection") for each in (phone, laptop))
    box.fill("Old ")
    phone.shows("Saved.")
    expect(box).to_have_value("Old ")  # the room has trimmed it, and she is still typing
    other.fill("New")
    expect(box).to_have_value("New")  # though it has the focus
    cut_off(phone)
    box.fill("Offline")
    phone.shows("Waiting to send: your writing")
    other.fill("Newest")
    wait_for(lambda: "Newest" in repr(p2.debrief().reflections()))
    # The news gets through first, and her words only after the box has lost the focus.
    phone.page.route(
        "**/api/**", lambda route: route.abort() if route.request.post_data else route.continue_()
    )
    expect(phone.el.locator("[data-connection=lost]")).to_have_count(0)
    box.blur()
    reconnect(phone)
    phone.press("Keep the other device's work")
    expect(box).to_have_value("Newest")


def test_a_table_of_two_is_warned_and_can_end_its_match(device):
    room = p2.host("Period 3")
    ada, grace, _ = (joined(device(room.address), name) for name in ("Ada", "Grace", "Emmy"))
    teach(room, "form tables")
    teach(room, "remove", seat=3)
    for designer, scientist in ((ada, grace), (grace, ada)):
        at_table(designer, "My pattern")
        designer.type("A1", ANSWERS)
        designer.shows("Your table is small")
        designer.press("Start my round")
        designer.press("Yes, start")
        scientist.shows("'s pattern")
        hand_in(scientist)
        scientist.press("Reveal the pattern")
        scientist.shows("36 points")
    ada.press("End the match")
    ada.press("Yes, end it")
    grace.shows("The match is over")


def test_moves_wait_while_a_hub_has_logged_her_out(room, device):
    ada = joined(device(room.address), "Ada")
    refusal = {"refusal": {"text": "Log in again.", "cells": [], "status": 401}}
    ada.page.route("**/api/**", lambda route: route.fulfill(status=401, json=refusal))
    ada.type("A1", "4")
    ada.shows("Log in again. Waiting to send: your drawing.")
    ada.page.reload()
    reconnect(ada)
    ada.says("A1", "pencilled star")


def test_a_stop_stops_every_clock_and_says_how_to_get_the_records(room, device):
    teach(room, "timer", round=1, minutes=10)
    teacher, ada = dashboard(device, room), joined(device(room.address), "Ada")
    ada.page.clock.install()
    ada.page.reload()
    projector = screen(device(room.projector, LAPTOP))
    for each in (ada, projector):
        expect(each.el.get_by_role("timer")).to_contain_text(":")
    teacher.press("Stop for today")
    teacher.press("Yes, stop")
    teacher.el.get_by_text("Get the records without reopening").click()
    teacher.shows('patterns2 export "Period 3" scores.xlsx')
    for each in (teacher, projector):
        each.shows("Stopped for today")
        expect(each.el.locator("button, [role=timer]")).to_have_count(0)
    ada.shows("closed for now")
    ada.page.clock.run_for(300)
    clock = ada.el.get_by_role("timer", include_hidden=True)
    before = clock.text_content()
    ada.page.clock.run_for(3_000)
    assert clock.text_content() == before
    p2.host("Period 3")
    teacher.press("Resume")
    expect(clock).not_to_have_text(before)


def test_an_erasure_is_on_every_screen_and_leaves_nothing_on_them(room, device):
    teacher, projector = dashboard(device, room), screen(device(room.projector, LAPTOP))
    ada, grace = (joined(device(room.address), name) for name in ("Ada", "Grace"))
    for each in (teacher, projector, ada):
        each.page.clock.install()
    room.erase_student("Grace")
    grace.shows("may have erased it")
    leave_in_note_box(ada, "Half a thou")
    go_to(teacher, "Downloads")
    teacher.press("Erase this class")
    teacher.press("Yes, erase it")
    for each in (teacher, projector, ada):
        each.shows("has been erased")
    wait_for(lambda: not process.is_running())
    for each in (teacher, projector, ada):
        each.page.clock.run_for(3_000)  # time enough to notice that the server has ended
        assert not re.search("Ada|saved|lost", each.el.inner_text())
    assert ada.page.evaluate("localStorage.length + sessionStorage.length + document.cookie") == "0"


def test_a_seat_outlasts_safaris_weekly_clearing_but_not_leaving(room, device):
    ada = joined(device(room.address), "Ada")
    ada.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    ada.page.reload()
    my_seat(ada)
    cut_off(ada)
    ada.press("Not me: leave")
    reconnect(ada)
    ada.page.reload()
    ada.shows("Your name")


def test_with_a_class_list_the_form_asks_for_a_code_and_a_second_seat_can_be_merged(room, device):
    room.enrol("Zoë Müller\nGrace Hopper")
    teacher, zoe = dashboard(device, room), screen(device(room.address))
    expect(zoe.el.get_by_label("Seat code")).to_be_visible()
    expect(zoe.el.get_by_label("Your name")).to_be_hidden()
    zoe.el.get_by_text("Not on the class list?").click()
    zoe.fill("Your name", "zoe")
    zoe.press("Join")
    zoe.shows("zoe already has a seat")
    zoe.press("Join")
    zoe.type("A1", "1")
    teacher.shows("not on the list")
    manage(teacher, "zoe")
    teacher.el.get_by_text("Joined twice?").click()
    teacher.el.get_by_label("Same student as").select_option("Zoë Müller")
    teacher.press("Merge")
    teacher.press("Yes, merge them")
    expect(zoe.page).to_have_title("Zoë Müller · Patterns II")
    teacher.shows("2 students")
    by_code(device(room.address), seat_code(room, "Zoë Müller")).says("A1", "pencilled circle")


def test_the_teacher_is_warned_of_useless_seat_cards_and_of_a_pattern_dealt_again(device, tmp_path):
    room = p2.host("Period 3")
    teach(room, "paste", text=ANSWERS)
    room.enrol("Ada")
    teacher = dashboard(device, room)
    go_to(teacher, "Class list")
    teacher.press("Seat cards")
    teacher.shows("Phones cannot use these cards yet")
    teacher.press("Go back")
    with pytest.warns(UserWarning, match="only on this computer"):
        cards = room.export(tmp_path / "cards.html")
    printed = teacher.page.context.new_page()
    printed.set_content(cards.read_text(encoding="utf-8"))
    printed.emulate_media(media="print")
    expect(printed.get_by_text("only on this computer")).to_be_visible()
    printed.close()

    go_to(teacher, "New game")
    teacher.choose("My design")
    teacher.press("Start the round")
    teacher.shows("Round 1")
    room.reveal(force=True)
    teacher.press("Next round")
    teacher.press("Start the round")
    teacher.shows("has had that pattern before")
    teacher.press("Yes, deal it again")
    teacher.shows("Round 2")


def test_a_table_has_a_clock_for_its_designer_and_the_teacher_can_add_time(device):
    room = p2.host("Period 3")
    teacher = dashboard(device, room)
    ada, grace, _ = (joined(device(room.address), name) for name in ("Ada", "Grace", "Emmy"))
    teach(room, "form tables", rules={"minutes": 0.04})
    ada.type("A1", ANSWERS)
    ada.press("Start my round")
    ada.press("Yes, start")
    ada.shows("Time is up. Not finished")
    teacher.shows("Time is up")
    teacher.press("+1 minute")
    for each in (teacher, ada, grace):
        each.shows(re.compile(r"0:5\d"))


def test_a_kiosk_offers_the_visitor_her_sheet_after_a_crash_and_a_closed_tab(device):
    event = p2.event("Open day")
    kiosk = arrive(device(event.kiosk, LAPTOP))
    context, name = kiosk.page.context, kiosk.name
    kill_server()
    kiosk.type("B1", "4")
    kiosk.page.close()
    (page := context.new_page()).goto(p2.event("Open day").kiosk)
    kiosk = screen(page)
    kiosk.press(f"Carry on as {name}")
    kiosk.says("B1", "pencilled star")
    open_book(kiosk, "Next player")
    kiosk.press("Yes, next player")
    kiosk.shows("Choose your name")
    expect(kiosk.button(re.compile("Carry on"))).to_have_count(0)


def test_a_removed_visitor_is_promised_nothing(device):
    event = p2.event("Open day")
    ada = arrive(device(event.address))
    finish_puzzle(ada)
    ada.press("Design your own")
    ada.type("A1", ANSWERS)
    ada.press("Give it to the host")
    ada.shows("with the host")
    teach(event, "remove", seat=1)
    ada.shows("The host has ended this turn")
    assert "design" not in ada.el.inner_text().lower()


def test_with_no_kernel_secrets_are_still_covered_and_a_note_is_still_in_its_box(lab, page):
    notebook = lab.new(
        page,
        "import patterns2_edu as p2\np2.Designer(start=p2.puzzle(6))",
        "party = p2.party('Ada, Grace, Emmy')\nparty.start_round(p2.puzzle(7))\nparty",
        "p2.play(5)",
    )
    designer, table, sheet = (Card(notebook.run(n)) for n in range(3))
    designer.press("Uncover")
    expect(designer.cell("A1")).to_be_visible()
    table.press(re.compile("I am Grace"))
    expect(table.cell("A1")).to_be_visible()
    leave_in_note_box(sheet, "Half a thou")
    notebook.restart()
    designer.press("Cover")
    table.press("Pass the laptop")
    designer.shows("Run All Cells")
    for each in (designer, table):
        expect(each.cell("A1")).to_have_count(0)
    notebook.run(0)
    open_book(sheet := Card(notebook.run(2)), "Log and notes")
    expect(sheet.el.get_by_label("Note", exact=True)).to_have_value("Half a thou")


def test_the_shelf_follows_a_game_in_another_cell_and_teams_can_be_changed(lab, page):
    notebook = lab.new(
        page,
        "import patterns2_edu as p2\np2.progress()",
        "p2.play(2).drop_out()",
        "game = p2.Round(p2.puzzle(6))\ngame.join('Red').drop_out()\ngame.join('Bleu')\ngame",
    )
    shelf = Card(notebook.run(0))
    notebook.run(1)
    shelf.shows("1 of 42 puzzles finished")
    table = Card(notebook.run(2))
    open_book(table, "Rename or remove")
    table.fill("Name of Bleu", "Blue")
    page.keyboard.press("Enter")
    table.shows("I am Blue")
    open_book(table, "Rename or remove")
    table.el.get_by_role("group", name="Blue").get_by_role("button", name="Remove").click()
    expect(table.button("Reveal the pattern")).to_be_visible()
