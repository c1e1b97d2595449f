"""Measures a move in one room while another room's disk takes 250 ms for each flush.

.venv/bin/python -m benchmarks.slow_disk

The baseline is the same moves while the other room is idle. The two take turns, on one server.
The slow disk is simulated: that room's SQLite connection sleeps as it commits.
All of it is on loopback.
"""

import argparse
import asyncio
import gc
import multiprocessing
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from secrets import token_hex
from statistics import median, quantiles
from typing import Any
from unittest import mock

from patterns2_edu.classroom.saved_classes import class_path
from patterns2_edu.network.connection import call
from patterns2_edu.network.process import ServerRecord
from patterns2_edu.network.server.__main__ import main as run_server
from patterns2_edu.service.messages import OpenRoom
from tests.waiting import wait_for

from .crowd import Screen, play
from .rooms import save_class

FLUSH_SECONDS = 0.25
FLUSHES_IN_A_COMMIT = 4
"""The journal twice, then the file, then its folder."""
QUICK_STUDENTS, SLOW_STUDENTS = 60, 30


class SlowConnection(sqlite3.Connection):
    """Waits for the disk as it commits, in the thread that asked and without Python's lock."""

    def __init__(self, path: Path, **options: Any) -> None:
        super().__init__(path, **options)
        self._is_slow = path == class_path("Slow")

    def commit(self) -> None:
        if self._is_slow:
            time.sleep(FLUSHES_IN_A_COMMIT * FLUSH_SECONDS)
        super().commit()


def serve() -> None:
    """Run the class server, with the room called Slow on a slow disk."""
    with mock.patch("sqlite3.connect", partial(sqlite3.connect, factory=SlowConnection)):
        run_server()


class Class:
    """An open room, with its students' screens and a dashboard and a projector that follow them."""

    def __init__(self, server: ServerRecord, name: str, code: str, students: int) -> None:
        tokens, api = [token_hex(16) for _ in range(students)], f"/api/rooms/{code}"
        save_class(name, tokens, 0, code)
        key = server.ask(OpenRoom(name))["key"]
        self._teach = partial(call, f"{server.url}{api[1:]}/teacher", key=key, seconds=60)
        self.seats = [Screen(server.port, f"{api}/seat?", token) for token in tokens]
        self.onlookers = [
            Screen(server.port, f"{api}/teacher?wall=1", key),
            Screen(server.port, f"{api}/projector?", ""),
        ]
        self.round = 0
        for token in tokens:
            call(f"{server.url}{api[1:]}/seat", key=token)

    def start_round(self) -> None:
        if self.round:
            self._teach({"type": "void", "round": self.round})
        self.round += 1
        self._teach({"type": "deal puzzle", "puzzle": 3})


def notes(seed: int, number: int) -> Iterator[dict[str, object]]:
    """Yield moves that are always saved, however long the round has gone on."""
    while True:
        yield {"type": "note", "round": number, "text": token_hex(8), "id": token_hex(8)}


async def measure(quick: Class, slow: Class | None, seconds: int) -> list[list[float]]:
    """Return the milliseconds of each move in the quick room, and then in the slow one."""
    rooms = [play(quick.seats, quick.onlookers, quick.round, seconds)]
    if slow:
        rooms.append(play(slow.seats, slow.onlookers, slow.round, seconds, pace=2, script=notes))
    return await asyncio.gather(*rooms)


def p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


def compare(server: ServerRecord, runs: int, seconds: int) -> None:
    quick = Class(server, "Quick", "BCDGH", QUICK_STUDENTS)
    (slow := Class(server, "Slow", "JLMNP", SLOW_STUDENTS)).start_round()
    alone, beside, in_slow = list[list[float]](), list[list[float]](), list[list[float]]()
    gc.disable()  # the crowd's own pauses would be counted against the server
    for _ in range(runs):
        quick.start_round()
        alone += asyncio.run(measure(quick, None, seconds))
        quick.start_round()
        of_quick, of_slow = asyncio.run(measure(quick, slow, seconds))
        beside.append(of_quick)
        in_slow.append(of_slow)
    for name, times in {"Alone": alone, "Beside the slow room": beside, "In it": in_slow}.items():
        middle, tails = median(map(median, times)), [p99(each) for each in times]
        each = ", ".join(f"{tail:.1f}" for tail in tails)
        print(f"{name:22} p50 {middle:6.1f} ms, p99 {median(tails):6.1f} ms ({each})")
    ratio = median(p99(each) / p99(usual) for each, usual in zip(beside, alone, strict=True))
    print(f"Beside the slow room, a move's p99 is {ratio:.2f} times the usual.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=8)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PATTERNS2_HOME=folder, PATTERNS2_PORT="0")
        (process := multiprocessing.get_context("spawn").Process(target=serve)).start()
        try:
            wait_for(lambda: ServerRecord.load().port)
            compare(ServerRecord.load(), options.runs, options.seconds)
        finally:
            process.kill()
            process.join()


if __name__ == "__main__":
    main()
