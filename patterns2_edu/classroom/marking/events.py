"""Events of marking. Each `lesson` is the number of a `Task`."""

from dataclasses import dataclass, field

from ...game.event_kinds import event
from ...game.events import Event
from ...lessons.file_format.rubric import Level

Digests = dict[str, str]
"""A short digest of each part of a student's work, by the part's id."""


@dataclass(frozen=True)
class MarkEvent(Event):
    """The base of the events about one student's mark in one lesson."""

    seat: int
    lesson: int


@event("marked", whose="hers", since=3)
class Marked(MarkEvent):
    """The teacher changes these `levels`, her `comment`, or the `work` that she has read.

    A level of None is taken away. A `comment` or `work` of None stays as it was.
    """

    levels: dict[str, Level | None] = field(default_factory=dict)
    comment: str | None = None
    work: Digests | None = None


@event("handed back", whose="hers", since=3)
class HandedBack(MarkEvent):
    """A student may read her levels and comment, as they are now."""


@event("mark moved", whose="hers", since=3)
class MarkMoved(MarkEvent):
    """A student's mark is taken away, because its homework was that of the seat `to`."""

    to: int


@event("feedback opened", whose="hers", since=3)
class FeedbackOpened(MarkEvent):
    """A student has opened what was handed back."""


@event("replied", whose="hers", since=3)
class Replied(MarkEvent):
    """A student replies to what was handed back."""

    text: str


@event("reply read", whose="hers", since=3)
class ReplyRead(MarkEvent):
    """The teacher has been shown a student's reply."""


@event("worths set", whose="the room's", since=3)
class WorthsSet(Event):
    """The teacher chooses what each level is worth in a gradebook."""

    worths: dict[Level, float]
