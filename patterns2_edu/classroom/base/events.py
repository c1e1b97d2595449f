"""Events that any hosted room can have: its seats, and what its projector shows."""

from dataclasses import dataclass, field
from typing import Literal

from ...game.event_kinds import event
from ...game.events import Event
from ...game.grid import Cell, Symbols

Ranking = Literal["aliases", "names", "none"]
Slide = Literal["ideas", "predictions", "cells", "observations", "scores"]


@event("founded", whose="the room's")
class Founded(Event):
    """A class or an event is created. This is its first event."""

    name: str
    id: str
    code: str
    key: str = field(repr=False)
    is_event: bool = False


@event("admitted", whose="mixed")
class Admitted(Event):
    """A student or a visitor takes a seat.

    Devices hold a seat's `token`. People type its `code`, to get the token on another.
    """

    seat: int
    alias: str
    token: str = field(repr=False)
    code: str = field(repr=False)
    on_paper: bool = False


@event("enrolled", whose="hers")
class Enrolled(Event):
    """A seat gets its name and id from the class list. On a JupyterHub the id is the user name."""

    seat: int
    name: str
    id: str | None
    logins: tuple[str, ...] = ()
    """The student's other ids and user names there, under which her homework may be filed."""


@event("erased", whose="the room's")
class Erased(Event):
    """A student's events have been taken out of the log. Only her seat's number is left."""

    seat: int


@event("locked", whose="the room's")
class Locked(Event):
    """The room stops taking new seats, or starts again. A locked event is closed."""

    locked: bool


@event("own timer set", whose="hers", since=3)
class OwnTimerSet(Event):
    """One student has `seconds` left from now. She has been given `minutes` more in all."""

    round: int
    seat: int
    seconds: float
    minutes: float


@event("allowance set", whose="hers", since=3)
class AllowanceSet(Event):
    """A student has `percent` more time in every timed round."""

    seat: int
    percent: int


@event("projected", whose="mixed")
class Projected(Event):
    """The teacher chooses a slide. `picks` are failed predictions, by seat and cell."""

    ranking: Ranking = "aliases"
    slide: Slide = "scores"
    picks: tuple[tuple[int, Cell], ...] = ()


@dataclass(frozen=True)
class PracticeBoard:
    """What the teacher has done on the practice board. Once `scored`, its guesses turn over."""

    marked: tuple[Cell, ...] = ()
    queried: tuple[Cell, ...] = ()
    pencil: Symbols = field(default_factory=dict)
    scored: bool = False


@event("practised", whose="the room's", since=3)
class Practised(Event):
    """The projector shows the teacher's practice `board`, or with None, puts it away."""

    board: PracticeBoard | None


@event("followed", whose="the room's", since=2)
class Followed(Event):
    """The dashboard and the projector turn to this one of a lesson's rounds."""

    round: int
