"""The life of the server process."""

import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from http.client import HTTPException
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner
from jupyter_client.manager import start_new_kernel

import patterns2_edu as p2
from patterns2_edu.classroom.saved_classes import class_path
from patterns2_edu.cli.commands import main
from patterns2_edu.network import process
from tests.games import PATTERN
from tests.installing import succeed
from tests.network.devices import Device, needs_lan, teach
from tests.network.servers import LAN
from tests.waiting import wait_for


def server():
    return psutil.Process(process.ServerRecord.load().pid)


def kill_server():
    server().kill()
    wait_for(lambda: not process.is_running())


def notes(device):
    return [record["text"] for record in device.ask("/seat")["view"]["sheet"]["history"]]


@pytest.mark.cold_start
def test_the_server_outlives_an_interrupt_a_restart_and_the_end_of_its_kernel():
    manager, kernel = start_new_kernel()
    try:
        kernel.execute_interactive("import patterns2_edu as p2; p2.host('A');", timeout=60)
        pid = process.find().pid
        manager.interrupt_kernel()
        manager.restart_kernel()
    finally:
        kernel.stop_channels()
        manager.shutdown_kernel(now=True)
    assert p2.join(p2.host("A").address, "Ada").name == "Ada"
    assert process.find().pid == pid


def test_kernels_that_host_at_once_share_one_server_which_ends_with_its_last_room():
    def host(name):
        return succeed(sys.executable, "-m", "patterns2_edu", "host", name)

    with ThreadPoolExecutor() as pool:
        list(pool.map(host, "ABC"))
    assert sorted(process.find().ask()["rooms"]) == ["A", "B", "C"]
    for name in "ABC":
        assert process.is_running()
        p2.host(name).stop()
    assert not process.is_running()


def test_callers_at_once_launch_one_server_so_that_no_spare_one_takes_over_later(monkeypatch):
    launches, start = [], process._start
    monkeypatch.setattr(process, "_start", lambda: launches.append(1) or start())
    with ThreadPoolExecutor(4) as pool:
        found = [pool.submit(process.ensure) for _ in range(4)]
    assert len({each.result().pid for each in found}) == len(launches) == 1


@needs_lan
def test_an_older_server_is_replaced_unnoticed_and_a_newer_one_is_kept():
    other = p2.host("Other", network=True)
    other.start_round(PATTERN)
    address, sheet = other.address, p2.join(other.address, "Ada").sheet()
    old = process.find()
    replace(old, version=(99,)).save()
    p2.host("Period 3")
    assert process.find().pid == old.pid
    replace(old, version=(0, 0, 1)).save()
    p2.host("Period 3")
    assert process.find().pid != old.pid
    assert (other.address, sheet.query("A1")) == (address, {"A1": "circle"})
    assert LAN in address


def test_the_port_is_kept_unless_something_else_has_taken_it(room):
    port = process.find().port
    room.stop()
    assert f":{port}/" in p2.host("Period 3").address
    room.stop()
    with socket.create_server(("127.0.0.1", port)):
        assert f":{port}/" not in p2.host("Period 3").address


@pytest.mark.cold_start
def test_a_restart_empties_the_log_in_place_while_the_last_server_may_still_hold_it(room):
    log = process.folder() / "server.log"
    with log.open("ab", buffering=0) as held:
        held.write(b"Traceback of last week")
        room.stop()
        p2.host("Period 3")
        assert os.path.samestat(os.fstat(held.fileno()), log.stat())
    assert log.read_bytes() == b""


@pytest.mark.cold_start
def test_the_server_does_not_sit_in_the_folder_of_saves_which_windows_would_then_lock(room, home):
    assert not Path(server().cwd()).is_relative_to(home.resolve())


def test_an_idle_server_pauses_its_rooms_and_ends_though_a_tab_is_open(monkeypatch):
    monkeypatch.setenv("PATTERNS2_IDLE_HOURS", "0.0005")
    room = p2.host("Period 3")
    room.start_round(PATTERN)
    p2.join(room.address, "Ada")
    wait_for(lambda: not process.is_running())
    monkeypatch.delenv("PATTERNS2_IDLE_HOURS")
    assert teach(p2.host("Period 3"))["view"]["stage"]["paused"]


@needs_lan
def test_a_room_left_by_a_crash_long_ago_is_not_opened_to_the_network_again():
    p2.host("Period 3", network=True)
    kill_server()
    os.utime(class_path("Period 3"), (0, 0))
    assert LAN not in p2.host("Period 3").address


@pytest.mark.skipif(os.name == "nt", reason="needs SIGSTOP")
def test_a_server_that_hangs_is_replaced(room, monkeypatch):
    monkeypatch.setattr(process, "_SILENCE_SECONDS", 1)
    address, hung = room.address, server()
    hung.suspend()
    assert p2.host("Period 3").address == address
    assert server().pid != hung.pid


def test_a_server_killed_in_the_middle_of_writes_has_every_acknowledged_action(room):
    room.start_round(PATTERN)
    phones = [Device(room.address).join(f"S{n}") for n in range(8)]
    acknowledged = {phone: [] for phone in phones}

    def write(phone, life):
        with suppress(OSError, HTTPException):
            for n in range(100):
                if not phone.move("note", text=(text := f"{life}.{n}"))["refusal"]:
                    acknowledged[phone].append(text)
            return "was not interrupted"

    for life in range(1, 4):
        with ThreadPoolExecutor(len(phones)) as pool:
            writers = [pool.submit(write, phone, life) for phone in phones]
            wait_for(lambda life=life: all(f"{life}.10" in done for done in acknowledged.values()))
            kill_server()
            assert [writer.result() for writer in writers] == [None] * len(phones)
        p2.host("Period 3")
        for phone, done in acknowledged.items():
            saved = notes(phone)
            assert [text for text in saved if text in done] == done
            assert len(saved) <= len(done) + life


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs a limit on file size")
def test_a_full_disk_refuses_moves_in_words_and_takes_them_once_there_is_room(room, home):
    room.start_round(PATTERN)
    phones = [Device(room.address).join(f"S{n}") for n in range(8)]

    def write(phone):
        return phone.move("note", text="kept", id=phone.key)

    limits = server().rlimit(psutil.RLIMIT_FSIZE)
    server().rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    with ThreadPoolExecutor(len(phones)) as pool:
        for _ in range(2):
            list(pool.map(write, phones))
            for phone in phones:
                phone.refused(507, "disk may be full")
                assert str(home) not in str(phone.reply)
                assert notes(phone) == []
        assert "has room" in teach(room)["connection"]["disk_trouble"]
        server().rlimit(psutil.RLIMIT_FSIZE, limits)
        list(pool.map(write, phones))
    assert teach(room)["connection"]["disk_trouble"] is None
    kill_server()
    p2.host("Period 3")
    assert [notes(phone) for phone in phones] == [["kept"]] * len(phones)


def test_a_damaged_room_is_refused_untouched_and_spares_the_others(room):
    room.stop()
    class_path("Period 3").write_bytes(damaged := b"not a database" * 100)
    with pytest.raises(p2.SaveError, match="damaged"):
        p2.host("Period 3")
    assert p2.host("Period 4").address
    assert "damaged" in CliRunner().invoke(main, ["rooms"]).output
    assert class_path("Period 3").read_bytes() == damaged


@pytest.mark.parametrize(
    "name",
    [pytest.param("PORT", marks=pytest.mark.cold_start), "IDLE_HOURS", "PUBLIC_URL", "ADDRESSES"],
)
def test_a_bad_setting_is_named(name, monkeypatch):
    monkeypatch.setenv(f"PATTERNS2_{name}", "9.99.9")
    with pytest.raises(p2.NetworkError, match=f"could not start: PATTERNS2_{name}"):
        p2.host("Period 3")


def test_the_commands_host_list_and_stop_on_a_windows_console():
    def run(*arguments):
        return succeed(sys.executable, "-m", "patterns2_edu", *arguments, PYTHONIOENCODING="cp1252")

    p2.host("Other")
    said = run("host", "教室", "3")
    room = p2.host("教室 3")
    assert f"{room.address}/teacher#{room.connection.key}" in said
    p2.join(room.address, "Ada")
    assert f"3: 1 student, 0 rounds, open at {room.address}" in run("rooms")
    assert CliRunner().invoke(main, ["stop", "Typo"]).exit_code == 1
    run("stop", "教室 3")
    assert list(process.find().ask()["rooms"]) == ["Other"]
    assert "has stopped" in CliRunner().invoke(main, ["stop"]).output
    assert not process.is_running()
