"""Each guard, on a real server."""

import asyncio
import json
import os
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from random import Random

import pytest
from tornado.netutil import bind_sockets
from tornado.web import Application

import patterns2_edu as p2
from patterns2_edu.classroom.class_mode import A_CLASS
from patterns2_edu.classroom.saved_classes import class_path
from patterns2_edu.network import process
from patterns2_edu.network.server import guards
from patterns2_edu.network.server.http.listener import Listener
from patterns2_edu.network.server.runtime import feed
from patterns2_edu.service import messages
from patterns2_edu.service.attendance import Attendance
from tests.games import PATTERN, Clock
from tests.network.devices import Device, doing, needs_lan, request, teach
from tests.network.servers import LAN
from tests.waiting import wait_for


@pytest.fixture
def phone(room):
    room.start_round(PATTERN)
    return Device(room.address).join("Ada")


def test_teacher_actions_need_this_rooms_key_even_from_loopback(room, phone):
    saved = class_path("Period 3").read_bytes()
    for key in ("", "é", phone.key, p2.host("Period 4").connection.key, process.find().key):
        intruder = Device(room.address, key)
        for message in (None, {"type": "reveal", "round": 1, "force": True}, {"type": "stop"}):
            intruder.ask("/teacher", message)
            intruder.refused(403, "teacher's key")
    for kind in set(messages.from_the_teacher(A_CLASS)) - set(messages.from_a_seat(A_CLASS)):
        phone.move(kind, force=True, paused=True, seat=1)
        phone.refused(400, "cannot be done")
    assert class_path("Period 3").read_bytes() == saved


@needs_lan
def test_the_server_obeys_only_its_owner_and_only_on_loopback(home):
    room, server = p2.host("Period 3", network=True), process.find()
    for host, key in [("127.0.0.1", room.connection.key), ("127.0.0.1", ""), (LAN, server.key)]:
        headers = {"Patterns-Key": key, "Patterns-Tab": "t"}
        url = f"http://{host}:{server.port}/api/server"
        assert request(url, b'{"type": "quit"}', headers).status == 403
    p2.join(room.address, "Ada")
    for folder in ("server", "classes", "seats"):
        assert os.name == "nt" or (home / folder).stat().st_mode & 0o077 == 0


def test_a_student_cannot_say_that_her_table_is_absent(room):
    phones = [Device(room.address).join(name) for name in "ABC"]
    for phone in phones:
        phone.ask("/seat")
    teach(room, "form tables")
    phones[0].move("paint", strokes=dict.fromkeys(p2.CELLS, "star"))
    played = phones[0].move("take turn", match=1, turn=1, present=[1])["view"]["table"]["round"]
    phones[0].move("reveal at table", played["round"], present=[])
    phones[0].refused(409, "Wait for")


def test_other_sites_pages_cannot_act_on_a_room(room, phone):
    joining = json.dumps({"type": "new seat", "name": "Evil", "token": "t" * 20}).encode()
    own = {"Patterns-Tab": "t"}
    for headers in (
        {"Content-Type": "text/plain"},  # a form, which needs no permission
        {**own, "Origin": "http://elsewhere.test"},
        {**own, "Origin": "http://127.0.0.1:1"},
        {**own, "Origin": "http://localhost"},
        {**own, "Origin": "null"},
        {**own, "Host": "rebound.test", "Origin": "http://rebound.test"},
    ):
        assert request(phone.api, joining, headers).status == 403, headers
    preflight = request(phone.api, headers={"Origin": "http://elsewhere.test"}, method="OPTIONS")
    assert preflight.getheader("Access-Control-Allow-Origin") is None
    assert "frame-ancestors 'none'" in request(room.address).getheader("Content-Security-Policy")
    assert list(doing(room)) == ["Ada"]


def test_forty_join_from_one_address_while_one_child_guesses_codes(room, phone):
    child = Device(room.address)
    statuses = []
    for n in range(50):
        child.ask("", {"type": "old seat", "code": f"WRONG{n}"})
        statuses.append(child.status)
    assert statuses == [403] * 5 + [429] * 45
    child.refused(429, "half a minute")
    for n in range(8):  # and then reloads, to be a new tab each time
        assert Device(f"{room.address}{n}").ask()["refusal"]["status"] == 404
    with ThreadPoolExecutor(40) as pool:
        joined = list(pool.map(lambda n: Device(room.address).join(f"S{n}"), range(40)))
    assert {each.status for each in joined} == {200}
    assert not phone.move("query", cells=["A1"])["refusal"]


def test_an_address_that_guesses_is_slowed_to_a_stated_rate_and_then_forgiven(monkeypatch):
    clock, waits, sleep = Clock(), [], asyncio.sleep
    gate = guards.GuessLimit(clock)
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))

    async def knock(address, times):
        waits.clear()
        knocks = (gate.wait(address, f"new {n}") for n in range(times))
        return (await asyncio.gather(*knocks, return_exceptions=True)).count(None), set(waits)

    for n in range(40):
        gate.note_wrong("school", f"phone {n}", "a room that has closed")
    assert asyncio.run(knock("school", 300)) == (300, set())
    for n in range(10):
        gate.note_wrong("school", f"tab {n}", f"guess {n}")
    assert asyncio.run(knock("school", 300)) == (100, {1})
    assert asyncio.run(knock("elsewhere", 300)) == (300, set())
    clock.now += 31
    gate.sweep()
    assert asyncio.run(knock("school", 300)) == (300, set())


def test_an_allowance_refills():
    clock = Clock()
    allowance = guards.RateLimit(burst=3, rate=2, clock=clock)
    for allowed, wait in [(3, 1), (2, 100), (3, 0)]:
        for _ in range(allowed):
            allowance.spend("Ada")
        with pytest.raises(p2.NetworkError, match="3 at once, then 2 a second"):
            allowance.spend("Ada")
        clock.now += wait
        allowance.sweep()


@pytest.mark.parametrize("route", ["/seat", "/projector"])
def test_a_flood_is_refused_and_spares_the_next_student(room, phone, route):
    sent = next(n for n in range(1, 5000) if phone.ask(route)["refusal"])
    phone.refused(429, "too many requests")
    assert sent > 300
    assert not Device(room.address).join("Grace").move("query", cells=["A1"])["refusal"]


def test_one_seat_cannot_hold_connections_without_end(room, phone):
    stamp = phone.ask("/seat")["stamp"]
    tabs = [Device(room.address, phone.key) for _ in range(feed.MAX_TABS + 1)]
    with ThreadPoolExecutor(len(tabs)) as pool:
        polls = [pool.submit(tab.ask, f"/seat?after={stamp}") for tab in tabs]
        assert "open in 20 places" in next(as_completed(polls)).result()["refusal"]["text"]
        room.pause()
    assert sorted(tab.status for tab in tabs) == [200] * feed.MAX_TABS + [429]


def test_oversized_and_malformed_requests_get_a_sentence(phone):
    for body, status, words in [
        (b"x" * 100_001, 413, "100,000 bytes"),
        (b"", 400, "not JSON"),
        (b'{"type": "note", "round": 1, "text": "\xff"}', 400, "not JSON"),
        (b"[" * 90_000, 400, "not JSON"),
        (b"[]", 400, "cannot be done"),
        ({"type": "query", "round": 1, "cells": ["H2"]}, 400, "Columns run from A to F"),
        ({"type": "query", "cells": ["A1"]}, 400, "round"),
        ({"type": "note", "round": 1, "text": "x" * 1001}, 400, "limit is 1,000"),
        ({"type": "undo", "round": 1, "id": "x" * 65}, 400, "at most 64"),
        ({"type": "undo", "round": 7}, 409, "Round 7 has not started"),
    ]:
        phone.ask("/seat", body)
        phone.refused(status, words)
    headers = {**phone.headers, "Patterns-Key": phone.key}
    huge = request(f"{phone.api}/seat", b"", {**headers, "Content-Length": "9" * 11})
    chunked = request(f"{phone.api}/seat", iter([b"x" * 60_000] * 2), headers)
    assert (huge.status, chunked.status) == (413, 413)
    for route in ("/seat?round=x", "/seat?round=%ff", "/nowhere", "/%ff/seat"):
        assert 400 <= phone.ask(route)["refusal"]["status"] < 500


@pytest.mark.parametrize("tables", [False, True])
def test_no_message_of_any_shape_crashes_the_server_or_spoils_the_save(room, home, tables):
    dice = Random(3)
    phones = [Device(room.address).join(name) for name in "ABCD"]
    teacher = Device(room.address, room.connection.key)
    junk = [None, True, -1, 0, 10**30, 1e308, 0.5, "", "x", "\0", [], [[]], {}, {"A1": 5}]
    numbers = [1, 2, 3, 10_000, 10_001]
    good = {
        **dict.fromkeys(["round", "seat", "match", "turn", "table", "minutes", "puzzle"], numbers),
        **dict.fromkeys(["force", "shared", "shown", "add", "paused", "locked"], (False, True)),
        **dict.fromkeys(["text", "name", "symbols", "cell"], ("A1", "B2")),
        "number": [None, 2],
        "lesson": [2, 2, -1, 10_000],
        "levels": [{"Revision": "secure"}, {"Revision": None}, {"": ""}],
        "worths": [{"secure": 5}, {"secure": -1}, {"": 1}],
        "seats": [None, [1, 2], [10_000]],
        "work": [None, {"pattern 1": "x"}],
        **dict.fromkeys(["comment", "over"], (None, "Good", "Good\ntest")),
        **dict.fromkeys(["since", "start"], (None, 0, 10_000)),
        "size": [3],
        "cells": [["A1"]],
        "pattern": ["o" * 36],
        "rules": [{"scoring": "mosaic"}, *({"minutes": each} for each in junk)],
        "strokes": [dict.fromkeys(p2.CELLS, "star")],
    }
    for phone in phones:
        phone.ask("/seat")
    teach(room, "form tables" if tables else "deal puzzle")
    roles = [
        (
            [teacher],
            "/teacher",
            sorted(set(messages.from_the_teacher(A_CLASS)) - {"stop", "admit", "erase room"}),
        ),
        (phones, "/seat", sorted(messages.from_a_seat(A_CLASS))),
    ]
    statuses = set()
    for _ in range(900):
        devices, route, kinds = dice.choice(roles)
        fields = {k: dice.choice(junk if dice.random() < 0.1 else v) for k, v in good.items()}
        device, kind = dice.choice(devices), dice.choice(kinds)
        device.ask(f"{route}?wall=1&seat=1", {"type": kind, **fields})
        statuses.add(device.status)
        if kind == "erase seat":  # then she joins again
            for phone in phones:
                if phone.ask("/seat")["refusal"]:
                    teach(room, "lock", locked=False)
                    phone.join("Back again")
    assert {200, 400, 409} <= statuses <= {200, 400, 409, 423}
    assert not teacher.ask("/projector")["refusal"]
    assert (home / "server" / "server.log").read_text() == ""
    before = teach(room)["view"]["stage"]["title"]
    room.stop()
    assert teach(p2.host("Period 3"))["view"]["stage"]["title"] == before


def test_a_seat_goes_idle_then_offline_and_is_still_in_class_for_a_while():
    clock = Clock()
    attendance = Attendance(clock)
    for seat in (1, 2, 3):
        attendance.see(seat)
    clock.now += 100
    attendance.mark_active([1])
    assert attendance.sweep(lambda seat: seat != 3) == [2, 3]
    assert (attendance.presence, attendance.in_class()) == ({1: "working", 2: "idle"}, [1, 2, 3])
    clock.now += 850
    assert attendance.in_class() == [1, 2]


def test_a_good_token_is_not_called_wrong_because_its_room_opened_during_the_delay(room, phone):
    p2.host("Keeps the server up")
    room.stop()
    for n in range(10):
        Device(f"{room.address}{n}").ask()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(phone.ask, "/seat")
        wait_for(waiting.running)
        p2.host("Period 3")
        assert waiting.result()["view"]["name"] == "Ada"


def test_a_connection_over_the_limit_is_told_so_and_a_closed_one_makes_room(monkeypatch):
    monkeypatch.setattr(Listener, "max_connections", 2)

    async def scene():
        [listening] = bind_sockets(0, "127.0.0.1")
        (server := Listener(Application())).add_socket(listening)
        connect = partial(asyncio.open_connection, *listening.getsockname())
        (_, first), _second, (over, _third) = [await connect() for _ in range(3)]
        assert b"limit of 2 connections" in await over.read()
        first.close()
        for _ in range(500):
            if Listener._open < 2:
                break
            await asyncio.sleep(0.01)
        reader, writer = await connect()
        writer.write(b"GET / HTTP/1.0\r\n\r\n")
        assert b"404" in await reader.read()
        server.stop()
        await server.close_all_connections()

    asyncio.run(asyncio.wait_for(scene(), 30))
