"""A whole school on one JupyterHub service, beside a tenth of it. It needs the hub extra.

.venv/bin/python -m benchmarks.hub_load

The service is real. The Hub is a stand-in, and there is no proxy. All of it is on loopback.
"""

import argparse
import asyncio
import gc
import json
import os
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median, quantiles
from typing import Any

import psutil

from patterns2_edu.game import events as ev
from patterns2_edu.network.line import exchange
from patterns2_edu.network.protocol import KEY_HEADER, TAB_HEADER, TurnedAway
from patterns2_edu.rooms.classes import class_log, class_path

from .class_load import peak_megabytes
from .crowd import Screen, play
from .stand_in_hub import SCOPE

CLASS, PACE, PREFIX = 30, 10, "/services/patterns2/"
MOVES = ev.Queried | ev.Pencilled | ev.Noted


@contextmanager
def service() -> Iterator[tuple[int, int]]:
    """Its port and its process id."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    module = [sys.executable, "-m"]
    with subprocess.Popen([*module, "benchmarks.stand_in_hub"], stdout=subprocess.PIPE) as hub:
        assert hub.stdout
        told = {
            "API_URL": f"http://127.0.0.1:{int(hub.stdout.readline())}/hub/api",
            "API_TOKEN": "service",
            "CLIENT_ID": "service-patterns2",
            "OAUTH_ACCESS_SCOPES": json.dumps([SCOPE]),
            "SERVICE_URL": f"http://127.0.0.1:{port}",
            "SERVICE_PREFIX": PREFIX,
            "PUBLIC_HUB_URL": f"http://127.0.0.1:{port}/",
        }
        env = os.environ | {f"JUPYTERHUB_{name}": value for name, value in told.items()}
        with subprocess.Popen([*module, "patterns2_edu", "hub-service"], env=env) as server:
            try:
                for _ in range(200):
                    time.sleep(0.1)
                    with suppress(TurnedAway):
                        ask(port, "server", "teacher")
                        break
                yield port, server.pid
            finally:
                server.kill()  # as a power cut would, so that only what was committed counts
                hub.kill()


def ask(port: int, route: str, user: str, message: object = None, key: str = "") -> Any:
    headers = {"Authorization": f"token {user}", TAB_HEADER: "setup", KEY_HEADER: key}
    status, reply = exchange(f"http://127.0.0.1:{port}{PREFIX}api/{route}", message, headers, 60)
    assert status == 200, reply
    return reply


def school(rooms: int, seconds: int) -> dict[str, float]:
    """Each room has thirty students, and a teacher with her wall uncovered."""
    students, teachers = [], [f"teacher{n}" for n in range(rooms)]
    with tempfile.TemporaryDirectory() as os.environ["PATTERNS2_HOME"]:
        with service() as (port, pid):
            server, walls = psutil.Process(pid), []
            empty = peak_megabytes(server)
            for teacher in teachers:
                room = (
                    "rooms/" + ask(port, "server", teacher, {"type": "open", "name": "8B"})["code"]
                )
                ask(port, f"{room}/teacher", teacher, {"type": "deal puzzle"})
                walls.append(Screen(port, f"{PREFIX}api/{room}/teacher?wall=1", "", teacher))
                for user in (f"student{n}.{teacher}" for n in range(CLASS)):
                    key = ask(port, room, user, {"type": "new seat", "name": "", "token": ""})[
                        "token"
                    ]
                    students.append(Screen(port, f"{PREFIX}api/{room}/seat?", key, user))
            before = sum(server.cpu_times()[:2])
            gc.disable()  # the crowd's own pauses would be counted against the server
            times = asyncio.run(play(students, walls, 1, seconds, PACE))
            gc.enable()
            cpu, peak = sum(server.cpu_times()[:2]) - before, peak_megabytes(server)
        logs = (class_log(class_path("8B", teacher)).entries() for teacher in teachers)
        saved = sum(isinstance(e, MOVES) for log in logs for entry in log for e in entry.events)
    return {
        "p50 ms": median(times),
        "p99 ms": quantiles(times, n=100)[-1],
        "CPU seconds": cpu,
        "peak MB": peak,
        "MB above an empty service": peak - empty,
        "moves acknowledged": len(times),
        "moves lost": len(times) - saved,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    seconds, (_, most) = parser.parse_args().seconds, resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    small, large = school(10, seconds), school(100, seconds)
    print(f"{'':26}{'300 students':>14}{'3,000':>10}{'ratio':>8}")
    for what, base in small.items():
        ratio = f"{large[what] / base:.1f}" if base else ""
        print(f"{what:26}{base:14.1f}{large[what]:10.1f}{ratio:>8}")


if __name__ == "__main__":
    main()
