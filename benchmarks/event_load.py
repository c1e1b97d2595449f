"""A stream of simulated visitors at an event: the server's memory and speed as they pile up.

.venv/bin/python -m benchmarks.event_load [--visitors 200]

The baseline is the same server when it has had its first twenty.
"""

import argparse
import os
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from secrets import token_hex
from statistics import median

import psutil

import patterns2_edu as p2
from patterns2_edu.classroom.saved_classes import class_path
from patterns2_edu.network import process
from patterns2_edu.network.connection import Connection, Reply, call
from tests.network.servers import ON_LOOPBACK

AT_ONCE, BASELINE = 10, 20


def visit(address: str, dice: random.Random) -> list[float]:
    """Play one visitor's stay of up to three puzzles, and return each move's time."""
    door, token, times = "/api/rooms/".join(address.rsplit("/", 1)), token_hex(16), list[float]()

    def send(kind: str, **fields: object) -> Reply:
        start = time.perf_counter()
        view: Reply = call(f"{door}/seat", {"type": kind, **fields}, key=token, tab=token)["view"]
        times.append(time.perf_counter() - start)
        return view

    name = call(door, tab=token)["aliases"][0]
    call(door, {"type": "new seat", "name": name, "token": token}, tab=token)
    for _ in range(dice.randint(1, 3)):
        number = send("next puzzle", choice="harder")["sheet"]["round"]
        cells = dice.sample(p2.CELLS, dice.randint(8, 18))
        for start in range(0, len(cells), 3):
            seen = send("query", round=number, cells=cells[start : start + 3])["sheet"][
                "observations"
            ]
        if dice.random() < 0.15:
            break
        for cell, symbol in p2.infer(seen).guesses.items():
            send("guess", round=number, strokes={cell: symbol})
        send("hand in", round=number)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=200)
    visitors = parser.parse_args().visitors
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(AT_ONCE) as pool:
        os.environ.update(ON_LOOPBACK, PATTERNS2_HOME=home, OPENBLAS_NUM_THREADS="1")
        event = p2.event("Benchmark")
        screens = [
            event.connection,
            Connection(event.connection.url.replace("/teacher", "/projector"), ""),
        ]
        try:
            for each in screens:
                each.follow()
            address, server = event.address, psutil.Process(process.ServerRecord.load().pid)
            marks, first = sorted({0, BASELINE, visitors // 2, visitors}), None
            for start, end in pairwise(marks):
                stays = pool.map(lambda n: visit(address, random.Random(n)), range(start, end))
                now = median(t for stay in stays for t in stay), server.memory_info().rss
                first = first or now
                print(
                    f"{end:5} visitors: a move takes {1000 * now[0]:.1f} ms "
                    f"({now[0] / first[0]:.2f}×), in {now[1] / 1e6:.0f} MB "
                    f"({now[1] / first[1]:.2f}×), with "
                    f"{class_path('Benchmark').stat().st_size / 1e6:.1f} MB saved",
                    flush=True,
                )
            print(event.close())
        finally:
            for each in screens:
                each.hang_up()
            event.stop()


if __name__ == "__main__":
    main()
