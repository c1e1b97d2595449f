"""The class server under load, beside a bare Tornado server. All of it is on loopback.

.venv/bin/python -m benchmarks.class_load
"""

import argparse
import asyncio
import gc
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from secrets import token_hex
from statistics import median, quantiles

import psutil

import patterns2_edu as p2
from patterns2_edu.classroom.saved_classes import class_path
from patterns2_edu.network import process
from patterns2_edu.network.connection import call
from patterns2_edu.storage.home import home

from .crowd import Screen, Script, moves, play
from .rooms import save_class


@dataclass
class Figures:
    """The times and costs of one case, over all of its runs."""

    seconds: int
    script: Script = moves
    pace: int = 1
    times: list[float] = field(default_factory=list)
    p99s: list[float] = field(default_factory=list)
    cpu_seconds: float = 0
    megabytes: float = 0
    saved_megabytes: float = 0

    @property
    def p99(self) -> float:
        """The middle run's p99, so that one noisy minute does not decide it."""
        return median(self.p99s)

    def against(self, base: "Figures") -> float:
        """Return the median, over runs made in pairs, of this p99 over the baseline's."""
        return median(mine / theirs for mine, theirs in zip(self.p99s, base.p99s, strict=True))

    def measure(
        self, pids: list[int], students: list[Screen], others: list[Screen], number: int
    ) -> None:
        servers = [psutil.Process(pid) for pid in pids]
        before = sum(sum(each.cpu_times()[:2]) for each in servers)
        gc.disable()  # the crowd's own pauses would be counted against the server
        times = asyncio.run(play(students, others, number, self.seconds, self.pace, self.script))
        gc.enable()
        self.times += times
        self.p99s.append(quantiles(times, n=100)[-1])
        self.cpu_seconds += sum(sum(each.cpu_times()[:2]) for each in servers) - before
        self.megabytes = max(self.megabytes, sum(map(peak_megabytes, servers)))

    def __str__(self) -> str:
        each = ", ".join(f"{p99:.1f}" for p99 in self.p99s)
        return (
            f"p50 {median(self.times):4.1f} ms, p99 {self.p99:5.1f} ms ({each}), "
            f"CPU {self.cpu_seconds / len(self.times) * 1000:.2f} ms an action, "
            f"peak {self.megabytes:.0f} MB, file {self.saved_megabytes:.1f} MB"
        )


def peak_megabytes(server: psutil.Process) -> float:
    status = Path(f"/proc/{server.pid}/status")
    if status.exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return float(server.memory_info().rss / 1e6)


def ours(figures: Figures, students: int, saved_rounds: int = 0, lesson: int = 0) -> None:
    """Measure a new class server, with the dashboard open at its wall, and the projector."""
    name, tokens = token_hex(4), [token_hex(16) for _ in range(students)]
    save_class(name, tokens, saved_rounds)
    try:
        room, server = p2.host(name), process.ServerRecord.load()
        api = "/api/rooms/BCDGH"
        for token in tokens:
            call(f"{server.url}{api[1:]}/seat", key=token)
        if lesson:
            room.teach(lesson)
        else:
            room.start_round(p2.puzzle(3))
        seats = [Screen(server.port, f"{api}/seat?", token) for token in tokens]
        wall = Screen(server.port, f"{api}/teacher?wall=1", room.connection.key)
        projector = Screen(server.port, f"{api}/projector?", "")
        figures.measure([server.pid], seats, [wall, projector], saved_rounds + 1)
        figures.saved_megabytes = class_path(name).stat().st_size / 1e6
    finally:
        process.stop()


@contextmanager
def bare_server(file: Path) -> Iterator[tuple[int, Screen]]:
    """Run the baseline's server, and yield its process id and a student's screen."""
    command = [sys.executable, "-m", "benchmarks.bare_server", str(file)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline())
            yield server.pid, Screen(port, "/api/rooms/BCDGH/seat?", token_hex(16))
        finally:
            server.kill()


def bare(figures: Figures, students: int) -> None:
    file = home() / f"{token_hex(4)}.sqlite"
    with bare_server(file) as (pid, screen):
        figures.measure([pid], [screen] * students, [screen] * 2, 1)
        figures.saved_megabytes = file.stat().st_size / 1e6


def main() -> None:
    cases = {
        "bare Tornado, 300 students": lambda figures: bare(figures, 300),
        "ours, 300 students": lambda figures: ours(figures, 300),
        "bare Tornado, 30 students": lambda figures: bare(figures, 30),
        "ours, 30 students": lambda figures: ours(figures, 30),
        "ours, 30 students, 10 saved rounds": lambda figures: ours(figures, 30, 10),
        "ours, 30 students, 100 saved rounds": lambda figures: ours(figures, 30, 100),
    }
    results = {name: Figures(options.seconds) for name in cases if options.only in name}
    for _ in range(options.runs):  # in turns, so that a noisy minute falls on all alike
        for name, figures in results.items():
            cases[name](figures)
    for name, figures in results.items():
        print(f"{name:36} {figures}")
    base, full = results.get("bare Tornado, 300 students"), results.get("ours, 300 students")
    if base and full:
        print(f"With 300 students, our p99 is {full.against(base):.2f} times the baseline's.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", default="", help="run the cases that have this in their name")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PATTERNS2_HOME=folder, PATTERNS2_PORT="0")
        main()
