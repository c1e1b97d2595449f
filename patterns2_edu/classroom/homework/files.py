"""The files of work that a room has collected, and whose each one is."""

from dataclasses import dataclass, field
from functools import cached_property

from ...game import events as ev
from ...game.clock import RoomClock, Timer
from ...game.round_state import RoundState
from ...lessons.state import Cards
from ...storage.migrations.answer_ids import with_ids
from ..base.state import StatePart
from .events import AttemptChosen, FileCollected, FilesMoved, HomeworkEvent, SavedWork
from .trail import Trail

AT_HOME = 1
"""A student's seat in the rounds of her own file."""


@dataclass(repr=False, eq=False)
class CollectedFile:
    """One file of work in a room.

    `seat` is None once it has been taken back. `former` seats had it before a move.
    """

    kept: FileCollected
    at: float
    seat: int | None
    has_its_own_seat: bool
    """Whether that seat was made for it."""
    former: set[int] = field(default_factory=set)

    @property
    def id(self) -> str:
        return self.kept.file

    @property
    def work(self) -> SavedWork:
        return self.kept.work

    @cached_property
    def trail(self) -> Trail:
        return Trail(self.work)

    @cached_property
    def rounds(self) -> dict[int, RoundState]:
        """The rounds that the student played at home, by their pattern's number in the lesson."""
        rounds: dict[int, RoundState] = {}
        for event in self.work.events:
            if isinstance(event, ev.Dealt):
                rounds[event.round] = RoundState(event, self.at, event.rules, Timer(RoomClock()))
            else:
                rounds[event.round].apply(event, self.at)
        return rounds

    @cached_property
    def cards(self) -> Cards:
        cards: Cards = {}
        for answer in self.work.answers:
            cards.setdefault(answer.card, []).append(with_ids(answer))
        return cards


@dataclass(repr=False)
class HomeworkState(StatePart):
    """A room's collected files, and the teacher's choices among them."""

    files: dict[str, CollectedFile] = field(default_factory=dict)
    latest: dict[int, dict[int, list[CollectedFile]]] = field(default_factory=dict)
    """By lesson and seat: a file for each attempt, which no other file of that seat continues."""
    chosen: dict[tuple[int, int], str | None] = field(default_factory=dict)
    """By seat and lesson: the attempt that the teacher has said should count."""
    changes: int = 0

    def attempts(self, seat: int, lesson: int) -> list[CollectedFile]:
        return self.latest.get(lesson, {}).get(seat, [])

    def files_of(self, seat: int | None, lesson: int) -> list[CollectedFile]:
        return [it for it in self.files.values() if (it.seat, it.work.lesson) == (seat, lesson)]

    def sets(self, lesson: int) -> list[int]:
        """The set of patterns of each attempt at a lesson."""
        return [it.work.set for hers in self.latest.get(lesson, {}).values() for it in hers]

    def apply(self, event: HomeworkEvent | ev.Merged, at: float) -> None:
        self.changes += 1
        match event:
            case FileCollected(seat=seat):
                self.files[event.file] = CollectedFile(event, at, seat, event.new_seat)
                self._find_latest(seat, event.work.lesson)
            case FilesMoved():
                for file in (self.files[id] for id in event.files):
                    self._move(file, event.seat)
                    file.has_its_own_seat = event.new_seat
            case AttemptChosen():
                self.chosen[event.seat, event.lesson] = event.attempt
            case ev.Merged(seat=old, into=kept):
                for each in [each for each in self.files.values() if each.seat == old]:
                    self._move(each, kept)
                for seat, lesson in [key for key in self.chosen if key[0] == old]:
                    self.chosen.setdefault((kept, lesson), self.chosen.pop((seat, lesson)))

    def _move(self, file: CollectedFile, to: int | None) -> None:
        was, file.seat = file.seat, to
        file.former = {*file.former, *filter(None, [was])} - {to}
        for seat in filter(None, (was, to)):
            self._find_latest(seat, file.work.lesson)

    def _find_latest(self, seat: int, lesson: int) -> None:
        latest: list[CollectedFile] = []
        for file in self.files_of(seat, lesson):
            if not any(each.trail.continues(file.trail) for each in latest):
                latest = [*(it for it in latest if not file.trail.continues(it.trail)), file]
        by_seat = self.latest.setdefault(lesson, {})
        by_seat[seat] = latest
        if not latest:
            del by_seat[seat]
        if not by_seat:
            del self.latest[lesson]
