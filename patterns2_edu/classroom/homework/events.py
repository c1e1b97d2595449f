"""Events of work that was done elsewhere, and collected into a class's room."""

from dataclasses import dataclass, field
from typing import Any

from ...game.event_kinds import event
from ...game.events import Event
from ...lessons.events import Answer


@dataclass(frozen=True, repr=False)
class SavedWork:
    """What one file of work came to when it was played through the rules.

    Its rounds have the numbers of the lesson's patterns, and its student has seat 1 in them.
    `origin` is the same in each file that she saves of one attempt. `traces` stand for what she did
    that is not kept here, such as a draft that she rewrote.
    """

    lesson: int
    set: int
    origin: str
    events: tuple[Any, ...]
    """Each round's deal, the student's moves in it, and its reveal."""
    answers: tuple[Answer, ...]
    traces: tuple[str, ...] = ()


@dataclass(frozen=True)
class HomeworkEvent(Event):
    pass


@event("file collected", whose="mixed", since=3)
class FileCollected(HomeworkEvent):
    """A file of homework is taken in.

    `name` is the one that the student typed, and `path` is where the file lay.
    """

    file: str
    seat: int
    name: str
    path: str
    work: SavedWork = field(repr=False)
    new_seat: bool = False

    nests_events_in = "work"


@event("files moved", whose="mixed", since=3)
class FilesMoved(HomeworkEvent):
    """Files of homework go to another student. With no `seat`, they are taken back."""

    files: tuple[str, ...]
    seat: int | None
    new_seat: bool = False


@event("attempt chosen", whose="hers", since=3)
class AttemptChosen(HomeworkEvent):
    """The teacher chooses the attempt that counts. With None, the most complete does again."""

    seat: int
    lesson: int
    attempt: str | None


@event("gone through", whose="the room's", since=3)
class GoneThrough(HomeworkEvent):
    """The class's screens show this lesson as it was done at home."""

    lesson: int


@event("collected", whose="hers", since=2)
class Collected(Event):
    """Format 2's record of a file. Its moves follow in the entry, in the class's own rounds."""

    seat: int
    lesson: int
    at: float
    origin: str
    rounds: tuple[int, ...]
    cards: tuple[str, ...]
