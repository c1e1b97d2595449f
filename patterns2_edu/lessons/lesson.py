"""`p2.lesson`: one learner's way through one lesson."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..game.actions import GiveAnswer
from ..game.errors import InputError, PatternsError
from ..game.events import Answer
from ..game.history import History
from ..game.notation import read_name
from ..game.room import Room
from ..game.sheet import Sheet
from ..game.watched import Watched
from ..game.words import listing, quoted
from ..game.work import Work, work_view
from ..network.seat import Seat, join
from ..puzzles.syllabus import Outline, Part, lesson_part, outline
from ..reports import lab_report as report
from ..reports.table import Table
from ..rooms.solo import SEAT, lesson_room, saved_rooms
from ..science.scientists import Scientist
from ..science.tournament import Tournament
from . import league
from .cards import Activity, CardView, Download, NotYet, Values
from .workbooks import ClassBook, SoloBook

_lessons: dict[tuple[Room, Seat], "Lesson"] = {}


def lesson(number: int | str, *, attempt: int | None = None, remember: bool = True) -> "Lesson":
    """Lesson 1 to 8, or `"lineage"`. Your games and answers are saved, and come back.

    If you have joined a class, it follows the class. `attempt=2` starts afresh alone, and
    `remember=False` keeps your seat off a login that others share.

    >>> lesson = p2.lesson(1)
    >>> lesson.sheet(2).query("A1")
    {'A1': 'plus'}
    """
    found = outline(number)
    (room, name), seat = lesson_room(found.number, attempt), join(remember=remember)
    if (room, seat) not in _lessons:
        _lessons[room, seat] = Lesson(found, room, name, seat)
    return _lessons[room, seat]


def lab_report(path: report.Location = "lab-report.html", name: str = "My lab report") -> Path:
    """Write all the lessons and puzzles that you have played alone, as one page to hand in."""
    works = []
    for _, room in saved_rooms():
        with room.reading() as state:
            works.append(work_view(state, SEAT, room.clock()))
    return report.save(report.page(read_name(name), works), path)


class Lesson(Watched):
    """Gives a notebook its boards and cards."""

    def __init__(self, found: Outline, room: Room, name: str, seat: Seat) -> None:
        super().__init__()
        self.outline, self.seat = found, seat
        self.prefers_alone: bool | None = None
        """Until she says, she is with her class whenever she has a seat."""
        self._solo = SoloBook(room, name, found.number, self.changed)
        self._class: ClassBook | None = None
        self._cards: dict[str, Card] = {}
        seat.watch(self._notice_seat)

    def board(self, part: int = 1) -> "Board":
        """The live board of one of the lesson's patterns: your own, or your class's."""
        return Board(self, lesson_part(self.outline.number, part))

    def sheet(self, part: int = 1) -> Sheet:
        """The sheet on that board, to play or study in Python."""
        return self.book.sheet(lesson_part(self.outline.number, part))

    def card(self, name: str) -> "Card":
        """A question, an activity or a result. As a cell's last line it shows itself."""
        from .course import activities

        known = activities(self.outline)
        if not isinstance(name, str) or name not in known:
            names = listing(map(repr, known), len(known))
            raise InputError(f"This lesson has no card called {quoted(name)}. It has {names}.")
        if name not in self._cards:
            self._cards[name] = Card(self, name, known[name])
        self._cards[name].forget()
        return self._cards[name]

    def enter(self, scientist: Scientist) -> Tournament | None:
        """Play your function against the computer's scientists, once you have predicted how."""
        if not callable(scientist):
            raise InputError(
                f"Give your function's name, without brackets, not {quoted(scientist)}."
            )
        self.catch_up()
        if not self.book.work().on(league.FORECAST):
            print("Predict first! Answer the Predict card above, then run this box again.")
            return None
        result, entry = league.enter(scientist)
        past = self.book.work().on(league.CARD)
        try:
            if not past or past[-1].values != entry.values:
                self.give(league.CARD, entry, len(past))
        except PatternsError as refusal:
            print(f"This result is not saved. {refusal}")
        return result

    def lab_report(self, path: report.Location = "lab-report.html", name: str = "") -> Path:
        """Write your work in this lesson as one page, to print or hand in."""
        self.catch_up()
        work = self.book.work()
        return report.save(report.page(read_name(name or work.name), [work]), path)

    table = staticmethod(Table.of_columns)

    @property
    def alone(self) -> bool:
        return self.seat.line is None if self.prefers_alone is None else self.prefers_alone

    @property
    def book(self) -> SoloBook | ClassBook:
        line = None if self.alone else self.seat.line
        if self._class and not (line and line.key == self._class.line.key):
            self._class.line.hang_up()
            self._class = None
        if line and not self._class:
            self._class = ClassBook(self.seat, line, self.outline.number)
            self._class.line.watch(self.changed)
        if line and self._class:
            self._class.line.url = line.url  # the room may have moved to another address
        return self._class or self._solo

    def give(self, card: str, answer: Answer, step: int) -> None:
        self.book.give(GiveAnswer(replace(answer, lesson=self.outline.number, card=card), step))

    def catch_up(self) -> None:
        self.book.catch_up()

    def _notice_seat(self) -> None:
        if not self.alone and not self._class:
            self.changed()

    def __repr__(self) -> str:
        return repr(self.outline)


@dataclass(frozen=True, repr=False)
class Board:
    lesson: Lesson
    part: Part

    def __repr__(self) -> str:
        return (
            repr(self.lesson.book.sheet(self.part)) if self.lesson.alone else "Your class's board"
        )


@dataclass(eq=False, repr=False)
class Card:
    lesson: Lesson
    name: str
    activity: Activity
    _drawn: tuple[object, CardView] | None = field(default=None, init=False)

    def view(self) -> CardView:
        """It is drawn again only when what it rests on has changed, because plots take time."""
        work = self.lesson.book.work()
        grounds, past = self._grounds(work), work.on(self.name)
        if not self._drawn or self._drawn[0] != grounds:
            try:
                view = self.activity.show(past, work)
            except NotYet as wait:
                view = CardView("Coming up", str(wait), waiting=True)
            step = 0 if view.autosaves else len(past)
            self._drawn = grounds, replace(view, step=step, owner=self.lesson.book.owner)
        return self._drawn[1]

    def answer(self, values: Values, step: int | None = None) -> Download | None:
        """With `step`, it is ignored if the card has moved on since it was drawn."""
        self.catch_up()
        work = self.lesson.book.work()
        past = work.on(self.name)
        if step not in (None, self.view().step):
            return None
        taken = self.activity.take(past, work, values)
        if not isinstance(taken, Answer):
            return taken
        self.lesson.give(self.name, taken, len(past))
        return None

    def forget(self) -> None:
        self._drawn = None

    def catch_up(self) -> None:
        self.lesson.catch_up()

    def watch(self, watcher: Callable[[], None]) -> None:
        """A pencil stroke on a board is no news to a card."""
        told = self._grounds(self.lesson.book.work())

        def tell_if_news() -> None:
            nonlocal told
            if told != (grounds := self._grounds(self.lesson.book.work())):
                told = grounds
                watcher()

        self.lesson.watch(tell_if_news)

    def _grounds(self, work: Work) -> object:
        stages = [(s, bool(History(s.history).predictions)) for s in work.sheets]
        games = [
            (s.round, s.status, bool(s.reveal), t) for s, t in stages if t or s.status != "open"
        ]
        answers = [work.on(card) for card in (self.name, *self.activity.reads)]
        return self.lesson.book.owner, work.name, games, answers

    def __repr__(self) -> str:
        view = self.view()
        options = [f"  ({'x' if each == view.chosen else ' '}) {each}" for each in view.options]
        return "\n".join([view.title, *view.lines, *options, *(each.text for each in view.replies)])
