"""A whole school on a real JupyterHub, beside a bare Tornado server behind the same proxy.

.venv/bin/python -m benchmarks.hub_load

It needs the hub extra, and configurable-http-proxy on PATH. All of it is on loopback.
"""

import argparse
import resource
import tempfile
from pathlib import Path
from typing import Any

import psutil

from patterns2_edu.classroom.saved_classes import class_log
from patterns2_edu.game import events as ev
from tests.browser.hub import free_ports, running_hub

from .class_load import Figures, bare_server
from .crowd import Screen

CLASS, PACE = 30, 10
MOVES = ev.Queried | ev.Pencilled | ev.Noted
MORE = """
c.JupyterHub.services.append({{"name": "bare", "url": "http://127.0.0.1:{bare}"}})
c.JupyterHub.load_groups = {groups}
"""


class School:
    """Rooms on a Hub. Each has thirty students, and a teacher whose wall is uncovered."""

    def __init__(self, hub: Any, port: int, teachers: dict[str, str]) -> None:
        """Open the rooms. `teachers` gives what follows `patterns2` in each one's service name."""
        self._hub, self.students, self.walls = hub, list[Screen](), list[Screen]()
        for teacher, ending in teachers.items():
            hers, api = hub.token(teacher), f"/services/patterns2{ending}/api"
            opened = self._ask(f"{api}/server", {"type": "open", "name": "8B"}, hers)
            room, users = f"{api}/rooms/{opened['code']}", [f"{teacher}-{n}" for n in range(CLASS)]
            self.walls.append(Screen(port, f"{room}/teacher?wall=1", "", hers))
            hub.ask("/hub/api/users", {"usernames": users})
            for token in map(hub.token, users):
                seat = self._ask(room, {"type": "new seat", "name": "", "token": ""}, token)
                self.students.append(Screen(port, f"{room}/seat?", seat["token"], token))

    def deal(self, last: int) -> None:
        for wall in self.walls:
            if last:
                self._ask(wall.path, {"type": "void", "round": last}, wall.hub_token)
            self._ask(wall.path, {"type": "deal puzzle"}, wall.hub_token)

    def _ask(self, path: str, message: object, token: str) -> Any:
        status, reply = self._hub.ask(path, message, token)
        assert status == 200, reply
        return reply


def compare(folder: Path, rooms: int, services: int, runs: int, seconds: int) -> None:
    ports, endings = free_ports(3 + services), ["", *(f"-{n}" for n in range(2, services + 1))]
    teachers = {f"teacher{n}": endings[n % services] for n in range(rooms)}
    groups = {f"teachers{e}": {"users": [t for t in teachers if teachers[t] == e]} for e in endings}
    ours, base = Figures(seconds, pace=PACE), Figures(seconds, pace=PACE)
    with (
        bare_server(folder / "bare.sqlite") as (bare_pid, direct),
        running_hub(folder, MORE.format(bare=direct.port, groups=groups), ports) as hub,
    ):
        school = School(hub, ports[0], teachers)
        proxied = Screen(ports[0], "/services/bare/seat?", direct.key, direct.key)
        children = psutil.Process(hub.process.pid).children()
        running = [each for each in children if "hub-service" in each.cmdline()]
        for run in range(runs):
            base.measure([bare_pid], [proxied] * len(school.students), [proxied] * rooms, 1)
            school.deal(run)
            ours.measure([each.pid for each in running], school.students, school.walls, run + 1)
        for each in running:
            each.kill()  # as a power cut would, so that only what was committed counts
    logs = (class_log(path).entries() for path in folder.glob("service*/classes/*/*.sqlite"))
    saved = sum(isinstance(e, MOVES) for log in logs for entry in log for e in entry.events)
    print(f"{rooms * CLASS:,} students\n  bare Tornado  {base}\n  ours          {ours}")
    print(f"  p99: {ours.against(base):.2f} times the baseline's, as the median of the pairs")
    print(f"  moves lost: {len(ours.times) - saved} of {len(ours.times):,}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--services", type=int, default=4)
    parser.add_argument("--rooms", type=int, default=100)
    options, (_, most) = parser.parse_args(), resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder), options.rooms, options.services, options.runs, options.seconds)


if __name__ == "__main__":
    main()
