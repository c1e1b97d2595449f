"""A teacher and her students, in cells, through a real server."""

import socket
from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex
from threading import Thread

import pytest

import patterns2_edu as p2
from patterns2_edu.network import process
from tests.games import PATTERN, finish
from tests.network.devices import Device, doing, needs_lan, request, teach
from tests.network.servers import LAN, hang_up
from tests.notebook.widget_driver import Remote
from tests.waiting import wait_for


def test_two_rounds_with_the_same_cells_as_solo_play(room):
    ada, grace = p2.join(room.address, "Ada"), p2.join(room.address, "Grace")
    with pytest.raises(p2.RuleError, match="Wait for a round"):
        ada.sheet()
    room.start_round(PATTERN)
    first, local = ada.sheet(), p2.Round(PATTERN).join("Ada")
    for sheet in (first, local):
        sheet.guess("B1", "star")
        sheet.note("Stars?")
        assert sheet.query("A1:B1") == {"A1": "circle", "B1": "plus"}
        sheet.guess(PATTERN)
        with pytest.raises(p2.RuleError, match="already observed") as refusal:
            sheet.guess("A1", "star")
        assert refusal.value.cells == ("A1",)
        sheet.hand_in()
    assert (first.history, repr(first)) == (local.history, repr(local))
    with pytest.raises(p2.RuleError, match="1 open sheet: Grace"):
        room.reveal()
    finish(grace.sheet(), 10)
    result = room.reveal()
    assert (result.scores, result.designer_score) == ({"Ada": 34, "Grace": 10}, 48)

    for _ in range(2):
        room.start_round(p2.puzzle(2), "mosaic", number=2)
        assert room.reveal(number=1) == result
    assert ada.playing
    with pytest.raises(p2.RuleError, match=r"handed in.*seat.sheet\(\) again"):
        first.query("F6")  # a late request from round 1
    assert (first.score, ada.sheet(1), ada.sheet().observations) == (34, first, {})
    assert room.reveal(force=True).provisional == {"Ada": 0, "Grace": 0}


def test_a_surprise_is_a_generated_puzzle_that_the_class_has_not_had(room):
    masters = []
    for _ in range(30):
        teach(room, "deal puzzle", level=1)
        room.reveal()
        masters.append(teach(room)["view"]["result"]["reveal"]["master"])
    assert len({str(master["pattern"]) for master in masters}) == 30
    easiest = {p2.puzzle(level=1, seed=seed).title for seed in range(50)}
    assert {master["title"] for master in masters} <= easiest


def test_a_seat_survives_a_restart_and_a_name_alone_never_finds_it(room):
    address = room.address
    room.start_round(PATTERN)
    seat = p2.join(address, "Sam")
    seat.sheet().query("A1")
    assert p2.join(address, "Sam") is seat
    hang_up()
    assert p2.join(address.lower(), " sam").sheet().observations == {"A1": "circle"}
    hang_up()
    assert p2.join().sheet().observations == {"A1": "circle"}
    for _ in range(2):
        other = p2.join(address, "Sam", remember=False)
        assert (other.name, other.sheet().observations) == ("Sam (2)", {})
    assert Device(address).join("Sam").reply["name"] == "Sam (3)"


def test_the_join_form_takes_a_link_then_a_name_or_a_seat_code(room, home):
    room.start_round(PATTERN)
    phone = Device(room.address).join("Ada")
    code = phone.move("query", cells=["A1"])["view"]["code"]
    seat = p2.join(remember=False)
    form = Remote(seat)
    assert not seat.playing
    assert "not a join link" in form.do("find", text="Period 3")["refusal"]["text"]
    assert form.do("find", text=room.address)["view"]["entrance"]["room"] == "Period 3"
    assert "No seat" in form.do("old seat", code="XXXXXX")["refusal"]["text"]
    form.do("old seat", code=f" {code[:3].lower()}-{code[3:]} ")
    assert seat.sheet().observations == {"A1": "circle"}
    form.do("leave")
    assert form.do("new seat", name="Ada")["view"]["view"]["name"] == "Ada (2)"
    assert not (home / "seats").exists()


def test_a_retry_counts_once_even_across_a_restart_of_the_server(room):
    room.start_round(PATTERN)
    phone = Device(room.address)
    for _ in range(2):
        phone.key = phone.ask("", {"type": "new seat", "name": "Sam", "token": "t" * 20})["token"]
    for cell in ("A1", "B1"):
        phone.move("guess", strokes={cell: "star"})
    phone.move("undo", id="once")
    room.stop()
    p2.host("Period 3").resume()
    assert phone.move("undo", id="once")["view"]["sheet"]["guesses"] == {"A1": "star"}
    assert list(doing(room)) == ["Sam"]


def test_two_tabs_on_one_seat_stay_in_step_and_others_are_not_woken(room):
    room.start_round(PATTERN)
    one, other = Device(room.address).join("Pair"), Device(room.address).join("Other")
    two = Device(room.address, one.key)
    stamps = [device.ask("/seat")["stamp"] for device in (two, other)]
    with ThreadPoolExecutor() as pool:
        polls = [
            pool.submit(device.ask, f"/seat?after={stamp}")
            for device, stamp in zip((two, other), stamps, strict=True)
        ]
        one.move("guess", strokes={"C3": "star"})
        assert polls[0].result()["view"]["sheet"]["guesses"] == {"C3": "star"}
        room.pause()
        assert polls[1].result()["view"]["paused"]


def test_stopping_reveals_nothing_and_next_week_all_comes_back_paused(room):
    room.start_round(PATTERN, p2.Rules(minutes=5))
    address, sheet = room.address, p2.join(room.address, "Ada").sheet()
    sheet.guess("A1:F1", "star")
    room.stop()
    room.stop()
    assert not process.is_running()
    assert (sheet.status, sheet.score, len(sheet.guesses)) == ("open", None, 6)
    with pytest.raises(p2.NetworkError, match=r"Run p2.host\('Period 3'\)"):
        room.reveal()
    assert p2.host("period 3").address == address
    with pytest.raises(p2.RuleError, match="paused"):
        sheet.query("A1")
    room.resume()
    assert sheet.query("A1") == {"A1": "circle"}


def test_the_dashboard_counts_who_is_doing_what(room):
    room.start_round(PATTERN)
    for name in ("Ada", "Grace"):
        p2.join(room.address, name)
    Device(room.address).join("Gone")
    p2.join(room.address, "Grace").sheet().drop_out()
    assert doing(room) == {"Ada": "working", "Grace": "dropped out", "Gone": "offline"}


def test_a_widget_follows_the_room_and_keeps_the_class_out_of_its_traits(room):
    seat = p2.join(room.address, "Ada")
    student, teacher = Remote(seat), Remote(room)
    room.start_round(PATTERN)
    wait_for(lambda: student.view["view"]["sheet"])
    pinned = Remote(seat.sheet())
    student.do("query", round=1, cells=["A1"])
    assert teacher.view["view"]["wall"] is None
    [on_the_wall] = teacher.do("look", wall=True)["view"]["view"]["wall"]["sheets"]
    assert on_the_wall["observations"] == "o" + "." * 35
    room.reveal(force=True)
    room.start_round(PATTERN)
    wait_for(lambda: student.view["view"]["stage"] == "Round 2")
    assert pinned.do("refresh")["view"]["view"]["sheet"]["round"] == 1
    assert [each.screen.view for each in (student, teacher, pinned)] == [{}, {}, {}]
    room.stop()
    wait_for(lambda: student.view["trouble"])
    assert student.do("undo", round=2)["refusal"]["status"] in (0, 404)


@needs_lan
def test_a_room_is_on_loopback_until_it_is_opened_and_each_room_is_opened_alone(room):
    local, other = room.address, p2.host("Period 4")
    lan, port = local.replace("127.0.0.1", LAN), process.ServerRecord.load().port
    assert local.startswith("http://127.0.0.1:")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LAN, port))
    assert p2.host("Period 3", network=True).address == lan
    assert p2.host("Period 3").address == lan
    assert Device(lan).ask()["name"] == "Period 3"
    assert Device(other.address.replace("127.0.0.1", LAN)).ask()["refusal"]["status"] == 404
    with pytest.raises(p2.RuleError, match=f"It has {LAN} and 127.0.0.4"):
        p2.host("Period 3", network="0.0.0.0")
    room.stop()
    assert p2.host("Period 3").address == local
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LAN, port))


@needs_lan
def test_a_notebook_finds_its_seat_at_a_new_address():
    room = p2.host("Period 3", network=LAN)
    room.start_round(PATTERN)
    sheet = p2.join(room.address, "Ada").sheet()
    sheet.query("A1")
    moved = p2.host("Period 3", network="127.0.0.4").address
    assert p2.join(moved, "Ada").sheet() == sheet
    hang_up()
    assert p2.join(moved, "Ada").sheet().observations == {"A1": "circle"}


@needs_lan
def test_the_connection_check_passes_only_for_a_second_device():
    room = p2.host("Period 3", network=True)
    for own in ("127.0.0.1", LAN, "127.0.0.4"):
        Device(room.address, source=own).ask()
    assert teach(room)["connection"]["visitors"] == 0
    Device(room.address, source="127.0.0.9").ask()
    assert teach(room)["connection"]["visitors"] == 1
    assert teach(room, "check again")["connection"]["visitors"] == 0


def test_a_schools_proxy_setting_is_ignored(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert p2.join(p2.host("Period 3").address, "Ada").name == "Ada"
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()


def test_pages_and_scripts_state_their_type_and_need_no_other_host(room):
    server = room.address.rsplit("/", 1)[0]
    for path, kind in [
        ("/", "html"),
        ("/static/page.js", "javascript"),
        ("/static/page.css", "css"),
    ]:
        response = request(server + path)
        assert response.getheader("Content-Type") == f"text/{kind}; charset=utf-8"
        assert "default-src 'self'" in response.getheader("Content-Security-Policy")
    assert request(room.address).body == request(f"{server}/XXXXX").body


def test_clicks_on_two_screens_of_one_seat_from_two_threads_do_not_deadlock(room):
    room.start_round(PATTERN)
    seat = p2.join(room.address, "Ada")
    screens = [p2.widget(seat), p2.widget(seat.sheet())]

    def click(screen):
        for n in range(30):
            screen._answer(
                {"type": "note", "round": 1, "text": f"{id(screen)} {n}", "id": token_hex()}
            )

    threads = [Thread(target=click, args=[screen], daemon=True) for screen in screens]
    for thread in threads:
        thread.start()
    wait_for(lambda: not any(thread.is_alive() for thread in threads))
    assert len(seat.sheet().history) == 60
