"""A real server is killed, loses its files for a while, or has them replaced."""

import shutil
import sqlite3
import time
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Student
from patterns2_edu.classroom.saved_classes import class_log, class_path
from patterns2_edu.network import process
from patterns2_edu.network.server.runtime.interfaces import Interfaces
from patterns2_edu.network.server.settings import Settings
from tests.games import PATTERN
from tests.network.devices import Device, teach
from tests.network.servers import kill_server

posix = pytest.mark.skipif(psutil.WINDOWS, reason="Windows lets nobody move a file that is open")


@pytest.fixture
def ada(room):
    room.start_round(PATTERN)
    return Device(room.address).join("Ada")


@pytest.mark.parametrize(
    "end", [kill_server, lambda: psutil.Process(process.find().pid).terminate()]
)
def test_a_timer_comes_back_paused_however_the_server_ended(room, ada, end):
    record = process.find()
    teach(room, "timer", round=1, minutes=0.05)
    end()
    process.await_end(record)
    time.sleep(3)
    p2.host("Period 3")
    view = ada.ask("/seat")["view"]
    assert view["paused"]
    assert view["sheet"]["seconds_left"] > 0


def test_the_bell_reaches_a_screen_that_is_waiting_and_is_not_taken_back(room, ada):
    teach(room, "timer", round=1, minutes=0.01)
    stamp = ada.ask("/seat")["stamp"]
    assert ada.ask(f"/seat?after={stamp}")["stamp"] != stamp
    kill_server()
    p2.host("Period 3")
    view = ada.ask("/seat")["view"]
    assert (view["paused"], view["sheet"]["seconds_left"]) == (False, 0)


@posix
@pytest.mark.parametrize("put_back", [shutil.move, shutil.copyfile])
def test_an_older_copy_in_the_files_place_is_named_and_reopening_cures_it(
    room, ada, put_back, tmp_path
):
    path = class_path("Period 3")
    shutil.copy(path, copy := tmp_path / "copy")
    ada.move("query", cells=["A1"])
    put_back(copy, path)
    ada.move("query", cells=["B1"])
    ada.refused(507, "replaced or removed")
    assert "restore or a sync tool" in teach(room)["connection"]["disk_trouble"]
    p2.host("Period 3")
    assert list(ada.move("query", cells=["B1"])["view"]["sheet"]["observations"]) == ["B1"]
    assert teach(room)["connection"]["disk_trouble"] is None


@posix
def test_an_exact_copy_in_the_files_place_is_simply_used(room, ada, tmp_path):
    shutil.move(shutil.copy(class_path("Period 3"), tmp_path / "copy"), class_path("Period 3"))
    ada.move("note", text="After the sync")
    assert "After the sync" in repr(class_log(class_path("Period 3")).entries())


@posix
def test_a_folder_that_goes_away_is_named_and_play_goes_on_when_it_is_back(room, ada, tmp_path):
    folder = class_path("Period 3").parent
    folder.rename(tmp_path / "away")
    ada.move("query", cells=["A1"])
    ada.refused(507, "Your teacher's screen says why")
    assert "its folder is not there" in teach(room)["connection"]["disk_trouble"]
    (tmp_path / "away").rename(folder)
    assert ada.move("query", cells=["A1"])["refusal"] is None
    assert teach(room)["connection"]["disk_trouble"] is None


def test_a_program_that_holds_one_rooms_file_delays_no_other_room(room, ada):
    (other := p2.host("Period 4")).start_round(PATTERN)
    grace = Device(other.address).join("Grace")
    with closing(sqlite3.connect(class_path("Period 3"))) as reader, ThreadPoolExecutor() as pool:
        reader.executescript("BEGIN; SELECT * FROM log")
        waiting = pool.submit(ada.move, "query", cells=["A1"])
        for cell in p2.CELLS[:20]:
            assert grace.move("query", cells=[cell])["refusal"] is None
        assert not waiting.done()
        reader.rollback()
        assert waiting.result()["view"]["sheet"]["observations"] == {"A1": "circle"}


@pytest.mark.cold_start
def test_moves_made_while_a_student_is_being_erased_are_kept(room, ada):
    grace = Device(room.address).join("Grace")
    with ThreadPoolExecutor() as pool:
        erasing, sent = pool.submit(room.erase_student, "Ada"), []
        while not erasing.done() and len(sent) < 400:
            sent.append(f"Note {len(sent)}")
            grace.move("note", text=sent[-1])
        erasing.result()
    kill_server()
    p2.host("Period 3")
    assert [each["text"] for each in grace.ask("/seat")["view"]["sheet"]["history"]] == sent
    assert ada.ask("/seat")["refusal"]["code"] == "no seat"


def test_a_phone_that_slept_through_an_erasure_is_told_of_it_until_the_room_returns(
    room, ada, tmp_path
):
    p2.host("Period 4")
    copy = room.export(tmp_path / "room.sqlite")
    room.erase()
    assert ada.ask("/seat")["refusal"]["code"] == "erased"
    p2.import_room(copy)
    p2.host("Period 3").stop()
    assert ada.ask("/seat")["refusal"]["code"] == ""


@posix
def test_a_folder_that_is_away_for_a_while_does_not_end_the_server(room, ada, home):
    home.rename(away := home.with_name("away"))
    time.sleep(2.5)
    away.rename(home)
    assert ada.move("query", cells=["A1"])["refusal"] is None


def test_an_adapter_that_cannot_be_listed_leaves_the_addresses_as_they_were(monkeypatch):
    def vanish():
        raise psutil.AccessDenied

    monkeypatch.delenv("PATTERNS2_ADDRESSES")
    monkeypatch.setattr(psutil, "net_if_addrs", vanish)
    monkeypatch.setattr(Interfaces, "_take_port", lambda *_: 0)
    assert Interfaces(Settings.from_environment(), None, 0).addresses == []


def test_a_room_is_copied_by_a_python_whose_sqlite_cannot_serialize(room, tmp_path, monkeypatch):
    class Plain(sqlite3.Connection):
        serialize = None

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Plain))
    copy = room.export(tmp_path / "room.sqlite")
    room.erase()
    assert p2.import_room(copy) == "Period 3"


def test_a_fetched_file_arrives_whole(room, ada):
    for n in range(300):
        ada.move("note", text=f"{n} {'long ' * 190}")
    content = b64decode(room.connection.ask({"type": "fetch", "kind": "csv"})["answer"]["content"])
    assert len(content) > 30_000
    assert len(ada.ask("/seat")["view"]["sheet"]["history"]) == 300


def test_only_a_class_list_may_be_long_and_no_list_may_be_endless(room, ada):
    teacher = Device(room.address, room.connection.key)
    teacher.ask("/teacher", {"type": "query", "round": 1, "cells": ["A1"] * 50_000})
    teacher.refused(413, "100,000 bytes")
    ada.move("query", cells=["A1"] * 5_001)
    ada.refused(400, "5,000 items")
    with pytest.raises(p2.InputError, match="50,000 students"):
        room.enrol([Student(f"Student {n}") for n in range(50_000)])
