"""Where a learner's work on a lesson is kept: on her own computer, or in her class's room."""

import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from ..game.actions import Deal, GiveAnswer
from ..game.errors import PatternsError, RuleError
from ..game.room import Room
from ..game.sheet import LocalLink, Sheet
from ..game.work import Work, work_view
from ..network.line import Line, insist
from ..network.protocol import message_for
from ..network.seat import Seat
from ..puzzles.syllabus import Part
from ..rooms.codec import read_work
from ..rooms.solo import SEAT


class SoloBook:
    def __init__(self, room: Room, name: str, lesson: int, changed: Callable[[], None]) -> None:
        self.room, self._lesson = room, lesson
        self.owner = _short(name)
        room.watch(changed)

    def work(self) -> Work:
        with self.room.reading() as state:
            return work_view(state, SEAT, time.time(), self._lesson)

    def sheet(self, part: Part) -> Sheet:
        number = part.assignment.part
        with self.room.reading() as state:
            dealt = number in state.rounds
        if not dealt:
            self.room.act(
                Deal(number, part.pattern, part.rules, part.story, "You", part.assignment)
            )
        return Sheet(LocalLink(self.room, number, SEAT))

    def give(self, answer: GiveAnswer) -> None:
        self.room.act(answer, SEAT)

    def catch_up(self) -> None:
        self.room.catch_up()


class ClassBook:
    """It has a line of its own, because a seat's usual view leaves out her answers."""

    def __init__(self, seat: Seat, seat_line: Line, lesson: int) -> None:
        self.line, self._seat = Line(seat_line.url, seat_line.key), seat
        self.owner = _short(seat_line.key)
        self.line.query = {"lesson": lesson}
        with suppress(PatternsError):  # the board says what is wrong, and the line keeps trying
            self.line.ask()

    def work(self) -> Work:
        plain = self.line.latest.get("view", {}).get("work")
        return read_work(plain) if plain else Work("You")

    def sheet(self, part: Part) -> Sheet:
        self.catch_up()
        if not (view := self.work().sheet(part.assignment.part)):
            raise RuleError("Your teacher has not started this pattern yet. Wait, then try again.")
        return self._seat.sheet(view.round)

    def give(self, answer: GiveAnswer) -> None:
        if self.line.trouble:
            raise self.line.trouble.error()
        insist(lambda: self.line.ask(message_for(answer)))

    def catch_up(self) -> None:
        self.line.catch_up()


def _short(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()[:12]
