"""Events of a conference. A lab goes by the seat that founded it, and papers count from 1."""

from dataclasses import dataclass, field
from typing import Literal

from ..game.event_kinds import event
from ..game.events import Event, Story
from ..game.grid import Cell, Symbol, Symbols
from ..game.pattern import Pattern

Titles = Literal["open", "off the wall", "held"]
"""Where a title shows before the teacher has approved it: everywhere, on devices, or nowhere."""


@dataclass(frozen=True)
class ConferenceEvent(Event):
    conference: int


@event("convened", whose="the room's", since=2)
class Convened(ConferenceEvent):
    """A conference starts.

    `waves` are the cells that come within reach, in turn, over so many `minutes`.
    """

    pattern: Pattern = field(repr=False)
    budget: int
    noise: float
    seed: int = field(repr=False)
    waves: tuple[tuple[Cell, ...], ...]
    minutes: float | None = None
    lab_size: int = 1
    titles: Titles = "open"
    story: Story | None = field(default=None, repr=False)
    lesson: int | None = None


@event("lab joined", whose="the room's", since=2)
class LabJoined(ConferenceEvent):
    """A student joins a lab, which has the number of the seat that founded it."""

    seat: int
    lab: int


@event("measured", whose="the room's", since=2)
class Measured(ConferenceEvent):
    """A lab reads some cells in private."""

    lab: int
    readings: Symbols = field(repr=False)


@event("published", whose="mixed", since=2)
class Published(ConferenceEvent):
    """A lab publishes a paper. Papers count from 1.

    All of the lab's readings of the `shown` cells become public.
    """

    seat: int
    lab: int
    title: str
    grid: Symbols
    shown: tuple[Cell, ...] = ()
    cites: tuple[int, ...] = ()
    revises: int | None = None


@event("booked", whose="the room's", since=2)
class Booked(ConferenceEvent):
    """A lab pays for a test. Tests count from 1, and each runs once its cell is within reach."""

    lab: int
    paper: int
    cell: Cell


@event("replicated", whose="the room's", since=2)
class Replicated(ConferenceEvent):
    """A booked test gives its public reading."""

    test: int
    symbol: Symbol


@event("retracted", whose="the room's", since=2)
class Retracted(ConferenceEvent):
    """A lab withdraws a paper."""

    paper: int


@event("widened", whose="the room's", since=2)
class Widened(ConferenceEvent):
    """The next wave of cells comes within reach."""


@event("titles set", whose="the room's", since=2)
class TitlesSet(ConferenceEvent):
    """The teacher chooses where titles show until they are approved."""

    titles: Titles


@event("titles approved", whose="the room's", since=2)
class TitlesApproved(ConferenceEvent):
    """The teacher approves these papers' titles."""

    papers: tuple[int, ...]


@event("paper hidden", whose="the room's", since=2)
class PaperHidden(ConferenceEvent):
    """The teacher takes a paper out of the journal, or puts it back."""

    paper: int
    hidden: bool


@event("adjourned", whose="mixed", since=2)
class Adjourned(ConferenceEvent):
    """A conference closes. `credit` has each lab's points, under each of the five lines."""

    credit: dict[int, tuple[int, ...]]


@event("unveiled", whose="the room's", since=2)
class Unveiled(ConferenceEvent):
    """Nature reveals the pattern."""


@event("reveal shown", whose="the room's", since=3)
class RevealShown(ConferenceEvent):
    """A conference's reveal goes back on every screen, or is put away."""

    shown: bool
