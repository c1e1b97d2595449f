"""Events of a room with a server: its seats, its tables, and an event's visitors."""

from dataclasses import dataclass, field
from typing import Literal

from ...game.event_kinds import event
from ...game.grid import Cell
from ...game.pattern import Pattern

Ranking = Literal["aliases", "names", "none"]
Slide = Literal["ideas", "predictions", "cells", "observations", "scores"]


@dataclass(frozen=True)
class ClassEvent:
    """Something that happens only in a hosted room."""


@event("founded", whose="the room's")
class Founded(ClassEvent):
    """A class or an event is created. This is its first event."""

    name: str
    id: str
    code: str
    key: str = field(repr=False)
    is_event: bool = False


@event("admitted", whose="mixed")
class Admitted(ClassEvent):
    """A student or a visitor takes a seat.

    Devices hold a seat's `token`. People type its `code`, to get the token on another.
    """

    seat: int
    alias: str
    token: str = field(repr=False)
    code: str = field(repr=False)
    on_paper: bool = False


@event("enrolled", whose="hers")
class Enrolled(ClassEvent):
    """A seat's name and id on the class list. On a JupyterHub the id is her user name."""

    seat: int
    name: str
    id: str | None
    logins: tuple[str, ...] = ()
    """Her other ids and user names there, under which her homework may be filed."""


@event("erased", whose="the room's")
class Erased(ClassEvent):
    """All that is left of a student whose events were taken out of the log."""

    seat: int


@event("removed", whose="the room's")
class Removed(ClassEvent):
    """The teacher removes a student, whose work is kept."""

    seat: int


@event("readmitted", whose="the room's")
class Readmitted(ClassEvent):
    """The teacher lets a removed student back in."""

    seat: int


@event("merged", whose="the room's", since=2)
class Merged(ClassEvent):
    """Two seats were one student's. `into` takes over what `seat` did in these `rounds`."""

    seat: int
    into: int
    rounds: tuple[int, ...]


@event("locked", whose="the room's")
class Locked(ClassEvent):
    """The room stops taking new seats, or starts again. A locked event is closed."""

    locked: bool


@event("paused", whose="the room's")
class Paused(ClassEvent):
    """The room is paused or resumed. With `eyes_up`, the boards stay in view."""

    paused: bool
    eyes_up: bool = False


@event("interrupted", whose="the room's", since=3)
class Interrupted(ClassEvent):
    """The computer's clock has jumped from `since` to this entry's time. No timer counts that."""

    since: float


@event("projected", whose="mixed")
class Projected(ClassEvent):
    """What the projector shows after a reveal. `picks` are failed predictions, by seat and cell."""

    ranking: Ranking = "aliases"
    slide: Slide = "scores"
    picks: tuple[tuple[int, Cell], ...] = ()


@event("taught", whose="the room's", since=2)
class Taught(ClassEvent):
    """Every seat is given this lesson, which has so many `patterns`, from that `set`."""

    lesson: int
    patterns: int
    set: int = 1


@event("followed", whose="the room's", since=2)
class Followed(ClassEvent):
    """Of the lesson's rounds, the dashboard and the projector now show this one."""

    round: int


@event("tables set", whose="the room's")
class TablesSet(ClassEvent):
    """The class is at tables, which play these matches."""

    matches: tuple[int, ...]


@event("tables ended", whose="the room's")
class TablesEnded(ClassEvent):
    """The class stops playing at tables."""


@event("moved", whose="the room's")
class Moved(ClassEvent):
    """A seat joins the match at a table, and leaves any other."""

    seat: int
    match: int


@event("match ended", whose="the room's", since=2)
class MatchEnded(ClassEvent):
    """The table or the teacher has ended it, with turns still to come."""

    match: int


@event("turn kept", whose="the room's", since=2)
class TurnKept(ClassEvent):
    """Too few sheets were finished for this round's Designer to score, so she may design again."""

    round: int


@event("vetoed", whose="the room's")
class Vetoed(ClassEvent):
    """The teacher rejects a student's pattern."""

    seat: int


@event("offered", whose="the room's")
class Offered(ClassEvent):
    """A visitor's pattern, for the host to judge."""

    design: int
    seat: int
    pattern: Pattern = field(repr=False)


@event("judged", whose="the room's")
class Judged(ClassEvent):
    """The host approves or rejects a visitor's design."""

    design: int
    approved: bool
