"""How long a move in one room waits, beside the slowest requests that another room can make.

.venv/bin/python -m benchmarks.stalls

The baseline is the same moves' p99 while nothing else happens. All of it is on loopback.
"""

import argparse
import asyncio
import gc
import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from secrets import token_hex
from statistics import median, quantiles

import patterns2_edu as p2
from patterns2_edu.network import process
from tests.network.servers import ON_LOOPBACK

from .crowd import KeepAliveConnection, Screen, moves
from .rooms import save_class
from .slow_requests import Work, slow_requests

STUDENTS, GAP_SECONDS, MAX_SECONDS = 20, 0.02, 600
Wait = tuple[float, float]
"""When a move was due, and when it was answered."""


def keep_moving(port: int, tokens: list[str], number: int, until: Path) -> list[Wait]:
    """Make a move every 20 ms until the file `until` appears. It runs in a process of its own."""
    waits: list[Wait] = []

    async def student(place: int, start: float) -> None:
        line = await KeepAliveConnection(
            Screen(port, "/api/rooms/BCDGH/seat?", tokens[place]), "t"
        ).open()
        turns = range(place, round(MAX_SECONDS / GAP_SECONDS), STUDENTS)
        for turn, move in zip(turns, moves(place, number), strict=False):
            if until.exists():
                return
            await asyncio.sleep((due := start + turn * GAP_SECONDS) - time.time())
            await line.ask(message=move)
            waits.append((due, time.time()))

    async def everyone() -> None:
        start = time.time() + 0.1
        await asyncio.gather(*(student(place, start) for place in range(STUDENTS)))

    gc.disable()
    asyncio.run(everyone())
    return waits


class QuietRoom:
    """The room whose moves are timed."""

    def __init__(self, pool: ProcessPoolExecutor, folder: str) -> None:
        self.tokens = [token_hex(16) for _ in range(STUDENTS)]
        save_class("Quiet", self.tokens, 0)
        self.room, self.pool, self.folder, self.round = p2.host("Quiet"), pool, folder, 0
        pool.submit(int).result()

    def waits_during(self, prepare: Callable[[], Work], times: int) -> list[list[float]]:
        """Do some work several times, and return the milliseconds of the moves during each."""
        self.round += 1
        self.room.start_round(p2.puzzle(3))
        until, spans = Path(self.folder, token_hex(4)), []
        moving = self.pool.submit(
            keep_moving, process.ServerRecord.load().port, self.tokens, self.round, until
        )
        try:
            for _ in range(times):
                work = prepare()
                time.sleep(0.6)
                start = time.time()
                work()
                spans.append((start, time.time() + 2 * GAP_SECONDS))
        finally:
            time.sleep(0.1)
            until.touch()
        waits = moving.result()
        self.room.void()
        return [
            [1000 * (done - due) for due, done in waits if due < end and done > start]
            for start, end in spans
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=3)
    parser.add_argument("--only", default="", help="class, year or event")
    options = parser.parse_args()
    spawn = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, spawn) as pool:
        os.environ.update(ON_LOOPBACK, PATTERNS2_HOME=folder)
        try:
            quiet = QuietRoom(pool, folder)
            time.sleep(10)  # for the disk to settle, or the baseline would be flattering
            alone = quiet.waits_during(lambda: partial(time.sleep, 10), 3)
            usual = median(quantiles(each, n=100)[-1] for each in alone)
            print(f"Alone, a move's p99 is {usual:.1f} ms. Its longest wait beside:", flush=True)
            for name, prepare in slow_requests(options.only):
                longest = [max(each) for each in quiet.waits_during(prepare, options.times)]
                each = ", ".join(f"{wait:.0f}" for wait in longest)
                middle = median(longest)
                print(f"  {name:62} {middle:5.0f} ms {middle / usual:5.1f}× ({each})", flush=True)
        finally:
            process.stop()


if __name__ == "__main__":
    main()
