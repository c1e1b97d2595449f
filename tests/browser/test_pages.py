"""The pages of a class: phones, the dashboard and the projector."""

import re
import socket

import psutil
import pytest
from playwright.sync_api import expect

import patterns2_edu as p2
from patterns2_edu.network import process
from tests.browser.pages import (
    ANSWERS,
    LAPTOP,
    add_note,
    by_code,
    dashboard,
    fits,
    go_to,
    hand_in,
    joined,
    manage,
    my_seat,
    observe,
    open_book,
    screen,
    seat_code,
    use_tool,
)
from tests.browser.play_tour import at_table
from tests.games import PATTERN
from tests.network.devices import Device, doing, teach
from tests.waiting import wait_for

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
}"""


@pytest.fixture
def room():
    room = p2.host("Period 3")
    room.start_round(PATTERN)
    return room


def on_the_wall(room):
    return room.connection.ask(None, {"wall": 1})["view"]["wall"]["sheets"]


def test_a_seat_and_its_draft_outlast_a_lost_connection_a_reload_and_a_closed_tab(room, device):
    ada = joined(device(room.address), "Ada")
    context = ada.page.context
    ada.cell("F6").click()
    open_book(ada, "Log and notes")
    ada.fill("Note", "Half a thou")
    ada.page.reload()
    ada.says("F6", "blank, marked")
    open_book(ada, "Log and notes")
    expect(ada.el.get_by_label("Note", exact=True)).to_have_value("Half a thou")
    ada.press("Close")

    context.set_offline(True)
    ada.shows("Connection lost")
    ada.type("A1", "44")
    ada.says("B1", "pencilled star")
    room.pause()  # what was drawn before the pause must not be thrown away by it
    context.set_offline(False)
    ada.shows("Paused")
    ada.page.close()
    (page := context.new_page()).goto(room.address)
    ada = screen(page)
    ada.shows("Paused")
    room.resume()
    ada.says("B1", "pencilled star")
    wait_for(lambda: [sheet["guesses"] for sheet in on_the_wall(room)] == ["**" + "." * 34])


def test_an_answer_that_is_lost_on_the_way_back_counts_once(room, device):
    page, lost = device(room.address), set()

    def lose_each_first_answer(route):
        sent = route.request.post_data
        if sent and sent not in lost:
            lost.add(sent)
            route.fetch()
            route.abort()
        else:
            route.continue_()

    page.route("**/api/**", lose_each_first_answer)
    ada = screen(page)
    ada.fill("Your name", "Ada")
    ada.press("Join")
    ada.shows("does not answer")
    ada.press("Join")
    ada.type("A1", "44")
    use_tool(ada, "Undo")
    observe(ada, "F6")
    ada.says("F6", "observed circle")
    assert [sheet["guesses"] for sheet in on_the_wall(room)] == ["*" + "." * 35]


def test_a_seat_code_brings_a_pair_to_one_seat_and_they_stay_in_step(room, device):
    one = joined(device(room.address), "Ada")
    my_seat(one)
    code = one.el.locator(".p2-code").inner_text()
    one.press("Close")
    teach(room, "lock", locked=True)
    server, room_code = room.address.rsplit("/", 1)
    two = screen(device(server))
    two.fill("Room code", "XXXXX")
    two.press("Next")
    two.shows("No room with that code")
    two.fill("Room code", f" {room_code.lower()} ")
    two.press("Next")
    two.fill("Your name", "Ada")
    two.press("Join")
    two.shows("has locked this room")
    two.fill("Seat code", code.lower())
    two.press("Go back in")
    observe(two, "A1")
    one.says("A1", "observed circle")
    one.type("B2", "4")
    two.says("B2", "pencilled star")
    my_seat(two)
    two.press("Not me: leave")
    two.page.reload()
    two.shows("Your name")


def test_pages_work_under_a_prefix_with_no_secure_context_and_no_storage(device, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("PATTERNS2_PORT", str(port))
    monkeypatch.setenv("PATTERNS2_PUBLIC_URL", f"http://school.test:{port}/science/p2")
    room = p2.host("Period 3")
    room.start_round(PATTERN)
    page, asked = device(f"{room.address}/", before=NO_STORAGE), []
    page.on("request", lambda request: asked.append(request.url))
    assert not page.evaluate("isSecureContext")
    ada = joined(page, "Ada")
    observe(ada, "A1")
    ada.says("A1", "observed circle")
    page.reload()
    ada.says("A1", "observed circle")
    assert all(url.startswith(f"http://school.test:{port}/science/p2/") for url in asked)
    screen(device(room.projector, LAPTOP)).shows("1 observation so far")
    teacher = screen(device(f"{room.address}/teacher#{room.connection.key}", LAPTOP, NO_STORAGE))
    teacher.shows("working · 1 seen")
    teacher.page.reload()
    teacher.shows("working · 1 seen")


def test_the_teacher_keeps_order(room, device):
    teacher, ada = dashboard(device, room), joined(device(room.address), "Rude")
    projector = screen(device(room.projector, LAPTOP))
    go_to(teacher, "In play")
    manage(teacher, "Rude")
    teacher.fill("Name", "Ada")
    teacher.press("Rename")
    expect(ada.page).to_have_title(re.compile("^Ada"))
    hand_in(ada)
    teacher.shows("1 of 1 finished")
    for label, seen in [
        ("Reopen the sheet", "Query"),
        ("Remove", "out of the room"),
        ("Readmit", "Query"),
    ]:
        manage(teacher, "Ada")
        teacher.press(label)
        ada.shows(seen)
    ada.says("F6", "pencilled circle")
    teacher.fill("Minutes", "soon")
    teacher.press("Set")
    teacher.shows("The timer takes a number")
    teacher.fill("Minutes", "0,02")
    teacher.press("Set")
    for each in (ada, projector):
        each.shows("Time is up")
    ada.shows("Hand in your sheet as it is")
    teacher.press("+1 minute")
    ada.shows("Query")
    teacher.press("Pause")
    for each in (ada, projector):
        each.shows("Paused")
    teacher.press("Resume")
    teacher.press("Lock joining")
    teacher.shows("Joining is locked")
    teacher.press("Void this round")
    teacher.press("Yes, void it")
    ada.shows("Round void")

    teacher.choose("One shared sheet")
    teacher.choose("Puzzle by number")
    teacher.fill("Number", "3")
    teacher.press("Start the shared sheet")
    ada.shows("Which cell should the class query")
    ada.cell("B2").tap()
    for each in (teacher, projector):
        each.says("B2", "blank, 1 vote")
    observe(teacher, "B2")
    for each in (ada, projector):
        each.says("B2", "observed star")
    screen(device(f"{room.address}/teacher", LAPTOP)).shows("needs the teacher's key")


def test_students_play_at_a_table_past_a_veto_and_an_absence(device):
    room = p2.host("Period 3")
    teacher = dashboard(device, room)
    ada, grace, emmy = (joined(device(room.address), name) for name in ("Ada", "Grace", "Emmy"))
    go_to(teacher, "New game")
    teacher.choose("Tables")
    teacher.press("Split into tables")
    ada.shows("Design a pattern in secret")
    ada.type("A1", "4444")
    go_to(teacher, "Wall")
    teacher.press("Uncover the wall")
    expect(teacher.el.locator(".p2-mini-tiles")).to_have_attribute("d", re.compile("^(M[^M]+){4}$"))
    teacher.press("Veto")
    teacher.press("Yes, veto it")
    ada.shows("asks for a different pattern")
    emmy.type("A1", "11")
    ada.type("A1", ANSWERS)
    ada.press("Start my round")
    ada.press("Yes, start")
    grace.shows("find Ada's pattern")
    emmy.page.close()
    hand_in(grace)
    grace.press("Reveal anyway")
    grace.press("Yes, reveal")
    grace.shows("36 points")
    assert doing(room)["Emmy"] == "offline"
    grace.press("Design my pattern")
    grace.press("Fill gaps")
    grace.shows("A Designer needs two scientists")
    grace.press("Start my round")
    grace.shows("you keep your turn")
    grace.press("Yes, start")
    ada.shows("find Grace's pattern")
    hand_in(ada, "1" * 35 + "2")
    ada.press("Reveal the pattern")
    ada.shows("The match is not over. Waiting for Emmy.")
    grace.press("End the match")
    grace.press("Yes, end it")
    grace.shows("The match is over. Grace wins.")
    ada.press("Play another match")
    ada.press("Yes, start")
    grace.shows("Design a pattern in secret")
    at_table(grace, "Our table")
    go_to(teacher, "In play")
    for each in (grace, teacher):
        each.shows("Last match: Grace 36")
    assert fits(grace.page)


def test_a_second_tap_on_a_tables_last_reveal_leaves_the_result(device):
    room = p2.host("Period 3")
    players = [Device(room.address).join(name) for name in ("Ada", "Grace", "Emmy")]
    ada = by_code(device(room.address, tap_guard=True), seat_code(room, "Ada"))
    for each in players:
        each.ask("/seat")
    teach(room, "form tables")
    for turn, designer in enumerate(players, 1):
        designer.move("paint", strokes={**PATTERN})
        designer.ask("/seat", {"type": "take turn", "match": 1, "turn": turn})
        number = designer.reply["view"]["table"]["round"]["round"]
        for each in set(players) - {designer}:
            each.move("guess", number, strokes={**PATTERN})
            each.move("hand in", number)
        if turn < len(players):
            designer.move("reveal at table", number)
    ada.shows("Everyone has finished")
    ada.button("Reveal the pattern").tap()
    expect(again := ada.button("Play another match")).to_be_visible()
    box = again.bounding_box()
    ada.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert players[1].ask("/seat")["view"]["table"]["played_out"]
    ada.shows("The match is over")


def test_a_button_that_comes_under_the_finger_takes_no_tap_for_a_moment(room, device):
    page = device(f"{room.address}/teacher#{room.connection.key}", LAPTOP, tap_guard=True)
    go_to(teacher := screen(page), "In play")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    teacher.button("Pause").tap()
    expect(teacher.button("Resume")).to_have_css("pointer-events", "none")
    page.clock.resume()
    teacher.button("Resume").tap()
    expect(teacher.button("Pause")).to_be_visible()


def test_names_and_notes_stay_text_on_every_screen(device):
    markup = '<img src=x onerror="window.hit=1"><b>$x$'
    room = p2.host(markup)
    room.start_round(PATTERN, "mosaic")
    teacher, ada = dashboard(device, room), joined(device(room.address), markup)
    projector = screen(device(room.projector, LAPTOP))
    add_note(ada, markup)
    ada.type("A1", "4")
    observe(ada, "A1")
    hand_in(ada, "")
    room.reveal()
    teacher.choose("Names")
    expect(projector.el.locator(".p2-slide")).to_contain_text(markup)
    teacher.el.get_by_text("Choose failed predictions").click()
    teacher.el.get_by_role("checkbox").check()
    projector.shows(f"“{markup}”")
    go_to(teacher, "Wall")
    teacher.press("Uncover the wall")
    teacher.el.locator(".p2-pinned").click()
    teacher.shows(f"{markup}'s sheet")
    for each in (teacher, ada, projector):
        assert each.page.evaluate("!window.hit && !document.querySelector('img')")
        assert fits(each.page)


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a limit on file size")
def test_a_full_disk_is_on_both_screens_and_the_move_is_not_lost(room, device):
    teacher, ada = dashboard(device, room), joined(device(room.address), "Ada")
    server = psutil.Process(process.find().pid)
    limits = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    ada.type("A1", "4")
    ada.shows("disk may be full")
    teacher.shows("could not be saved")
    server.rlimit(psutil.RLIMIT_FSIZE, limits)
    wait_for(lambda: on_the_wall(room)[0]["guesses"].startswith("*"))
    expect(ada.el.locator(".p2-banner")).to_be_empty()


@pytest.mark.parametrize(("students", "picks"), [(7, 2), (20, 3), (40, 4)])
def test_every_slide_fits_the_projector(room, device, students, picks):
    for n in range(students):
        phone = Device(room.address).join(f"Student with a long name {n}")
        phone.move("note", text="A long and rambling hypothesis. " * 20)
        phone.move("guess", strokes=dict.fromkeys(p2.CELLS, "star"))
        phone.move("query", cells=p2.CELLS[: n % 30 + 1])
        phone.move("note", text="Second thoughts. " * 20)
        phone.move("hand in")
    Device(room.address).join("Unfinished")
    room.reveal(force=True)
    for seat in range(1, 1 + picks):
        teach(room, "pick", round=1, seat=seat, cell="A1", shown=True)
    teach(room, "project", ranking="names")
    projector = screen(device(room.projector, (1024, 576)))
    for slide in ("Scores", "Observations", "Cells", "Predictions"):
        projector.choose(slide)
        overflows = "all => all.filter((el) => el.scrollHeight > el.clientHeight + 1).length"
        assert projector.el.locator(".p2-slide, .p2-failure").evaluate_all(overflows) == 0, slide


def test_next_week_the_teacher_is_led_to_the_network_and_a_student_to_her_seat_code(room, device):
    Device(room.address).join("Maya").move("drop out")
    room.stop()
    teacher = dashboard(device, room := p2.host("Period 3"))
    expect(teacher.button("Open to the network")).to_be_visible()
    go_to(teacher, "In play")
    teacher.shows("Phones cannot get in")
    maya = screen(device(room.address))
    maya.fill("Your name", "maya")
    maya.press("Join")
    maya.shows("already has a seat")
    maya.shows("Use your seat code")
    maya.press("Join")
    my_seat(maya)
    maya.shows("maya (2)")
