"""A simulated class: computer scientists that take seats in a room, and play like students."""

import time
from contextlib import suppress
from hashlib import sha256
from threading import Event, Thread

from ..game import class_actions as cls
from ..game.actions import Paint
from ..game.errors import PatternsError
from ..game.grid import CELLS
from ..game.sheet import Sheet
from ..puzzles import puzzle
from ..science import scientists
from ..science.belief import infer
from .line import Line, Reply
from .protocol import NewSeat, message_for
from .seat import Door, RemoteLink

CAST = (
    scientists.bayesian,
    scientists.hasty,
    scientists.credulous,
    scientists.cautious,
    scientists.confirmer,
)
LOOK_SECONDS = 8.0
"""How long a computer leaves its table to look at a reveal, before it starts its own round."""


class Rehearsal:
    """It plays on one thread of the teacher's kernel, and prints nothing."""

    def __init__(self) -> None:
        self._lines: list[Line] = []
        self._news, self._ended = Event(), Event()
        self._ready_at: dict[tuple[int, int], float] = {}
        Thread(target=self._run, name="patterns2 rehearsal", daemon=True).start()

    def seat(self, door: Door, key: str, students: int) -> None:
        """The tokens follow from the room's key, so a new kernel finds the same seats."""
        for line in self._lines:
            line.url = f"{door.api}/seat"
        for n in range(len(self._lines), students):
            name = f"{CAST[n % len(CAST)].__name__.capitalize()} {n // len(CAST) + 1} (computer)"
            token, _ = door.knock(NewSeat(name, sha256(f"{key} {n}".encode()).hexdigest()))
            line = Line(f"{door.api}/seat", token)
            line.ask()
            line.watch(self._news.set)
            self._lines.append(line)
        self._news.set()

    def end(self) -> None:
        self._ended.set()
        for line in self._lines:
            line.hang_up()

    def _run(self) -> None:
        while not self._ended.is_set():
            self._news.wait(1)
            self._news.clear()
            for n, line in enumerate(list(self._lines)):
                view = line.latest["view"]
                if not (self._ended.is_set() or line.trouble or view["paused"]):
                    with suppress(PatternsError):  # as a student would, it tries again later
                        self._play(line, view, CAST[n % len(CAST)])

    def _play(self, line: Line, view: Reply, scientist: scientists.Scientist) -> None:
        sheet, table = view["sheet"], view["table"]
        if sheet and sheet["status"] == "open" and sheet["seconds_left"] != 0:
            if not view["shared"]:
                scientist(Sheet(RemoteLink(line, sheet["round"], {"view": view})))
            elif not view["suggestion"]:
                line.ask(
                    message_for(cls.Suggest(sheet["round"], infer(sheet["observations"]).next_cell))
                )
        elif table and table["open"]:
            self._at_table(line, table, view["name"])

    def _at_table(self, line: Line, table: Reply, name: str) -> None:
        played, match = table["round"], table["match"]
        if table["draft"] and table["draft"]["empty"]:
            pattern = puzzle(level=2).pattern
            line.ask(message_for(Paint({cell: pattern[cell] for cell in CELLS})))
        elif played and not played["reveal"]:
            if table["can_reveal"]:
                line.ask(message_for(cls.RevealAtTable(played["round"])))
        elif table["to_design"][:1] == [name]:
            turn = match["match"], match["dealt"] + 1
            if time.monotonic() >= self._ready_at.setdefault(turn, time.monotonic() + LOOK_SECONDS):
                line.ask(message_for(cls.TakeTurn(*turn)))
