"""`p2.host`: a teacher's handle on a room of the class server."""

from ..game import class_actions as cls
from ..game.actions import Reveal
from ..game.errors import InputError, RuleError
from ..game.notation import read_name, read_number
from ..game.pattern import as_pattern
from ..game.referee.rounds import read_round
from ..game.round import Result
from ..game.rules import Rules, as_rules
from ..game.views import RoundView
from ..game.words import quoted
from ..puzzles.syllabus import lesson_part
from ..rooms.codec import read_as
from ..rooms.roster import Roster, read_roster
from .hosting import Hosted
from .line import Line
from .protocol import DealLesson, DealPuzzle, EraseRoom, EraseSeat
from .rehearsal import Rehearsal
from .seat import Door

_MOST_SIMULATED = 60


def host(name: str, *, network: bool | str | None = None) -> "Classroom":
    """Open or reopen a class's room. As a cell's last line it shows the dashboard.

    Only this computer can join until you press the dashboard's button, or give `network=True`
    or one of this computer's addresses. The room stays open when the kernel stops.

    >>> room = p2.host("Period 3")
    >>> ada = p2.join(room.address, "Ada")
    >>> room.start_round(lambda row, column: row, rules="mosaic")
    >>> ada.sheet().guess("A1:F1", "circle")
    >>> ada.sheet().hand_in()
    >>> room.reveal().scores
    {'Ada': 6}
    >>> room.stop()
    """
    return Classroom.open(name, network)


class Classroom(Hosted):
    """A hosted room. `p2.host` gives it, and its dashboard has more controls than these."""

    def __init__(self, name: str, line: Line) -> None:
        super().__init__(name, line)
        self._rehearsal: Rehearsal | None = None

    def start_round(
        self, pattern: object = None, rules: Rules | str = "sackson", *, number: int | None = None
    ) -> None:
        """Start a round on a pattern, Designer, rule or puzzle: by default, a surprise puzzle.

        With `number=2` it starts round 2 once, however often the cell runs.
        """
        chosen, story = as_rules(rules), getattr(pattern, "story", None)
        number = None if number is None else read_round(number)
        if pattern is None:
            self._send(DealPuzzle(chosen, number))
        else:
            self._send(cls.StartRound(chosen, number, as_pattern(pattern), story))

    def start_lesson(self, lesson: int, part: int = 1, *, number: int | None = None) -> None:
        """Start a round on a lesson's pattern, under its house rules. Some have a second `part`.

        >>> p2.host("Period 3").start_lesson(2, number=1)
        """
        chosen = lesson_part(lesson, part).assignment
        number = None if number is None else read_round(number)
        self._send(DealLesson(number=number, lesson=chosen.lesson, part=chosen.part))

    def reveal(self, force: bool = False, *, number: int | None = None) -> Result:
        """End a round, by default the latest, and score it. Open sheets need `force=True`."""
        number = self._round(number)
        view = self._send(Reveal(number, bool(force)), round=number)["view"]["result"]
        result = Result.of(read_as(RoundView, view))
        assert result is not None
        return result

    def void(self, number: int | None = None) -> None:
        """Cancel a round whose pattern got out. It reveals nothing, and its scores do not count."""
        self._send(cls.Void(self._round(number)))

    def enrol(self, roster: object) -> None:
        """Give a seat to each new student on a class list, or in its file. Past work is kept.

        >>> p2.host("Period 3").enrol("Ada Lovelace\\nGrace Hopper")
        """
        listed = isinstance(roster, Roster | list | tuple)
        students = tuple(roster) if listed else tuple(read_roster(roster))  # type: ignore[arg-type]
        if not all(isinstance(each, cls.Student) for each in students):
            raise InputError("Give what p2.read_roster gives, a file's name, or names as text.")
        self._send(cls.Enrol(students))

    def erase_student(self, who: str) -> None:
        """Erase one student for good, by her id or by her name as the dashboard shows it."""
        wanted, students = read_name(who).casefold(), self._send(None)["view"]["students"]
        found = [
            s for s in students if wanted in (s["name"].casefold(), (s["id"] or "").casefold())
        ]
        if len(found) != 1:
            some = "More than one student" if found else "Nobody"
            raise InputError(f"{some} in {self.name} has the name or id {quoted(who)}.")
        self._send(EraseSeat(found[0]["seat"]))

    def erase(self) -> None:
        """Erase the whole class for good."""
        self.end_simulation()
        self._send(EraseRoom())
        self.stop()

    def simulate(self, students: int = 12) -> None:
        """Seat computer scientists, to rehearse a lesson. They play while this kernel runs."""
        wanted = read_number(students, "The number of simulated students", _MOST_SIMULATED)
        door = Door.at(self._send(None)["invite"]["home"])
        self._rehearsal = self._rehearsal or Rehearsal()
        self._rehearsal.seat(door, self.line.key, wanted)

    def end_simulation(self) -> None:
        """The computer scientists go offline. Their seats stay, until you remove them."""
        if self._rehearsal:
            self._rehearsal.end()
        self._rehearsal = None

    def pause(self) -> None:
        """Stop the clock and cover every student's screen."""
        self._send(cls.Pause(True))

    def resume(self) -> None:
        self._send(cls.Pause(False))

    def stop(self) -> None:
        """Stop for today. Nothing is revealed, and `p2.host` brings it all back, paused."""
        self.end_simulation()
        super().stop()

    def _round(self, number: int | None) -> int:
        if number is not None:
            return read_round(number)
        latest: int | None = self._send(None)["view"]["stage"]["round"]
        if latest is None:
            raise RuleError("The class has no round of its own just now. Start one first.")
        return latest
