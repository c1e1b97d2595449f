"""What a lesson's card can show, and what stands behind one. `web/course/card.js` draws it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..game.errors import InputError, RuleError
from ..game.events import Answer, AnswerKind
from ..game.grid import Cell, Symbols
from ..game.views import SheetView
from ..game.words import listing, quoted
from ..game.work import Work
from ..reports.pictures import Image

Values = Mapping[str, str]
"""What is in a card's fields, by name. `press` is the button or option that was pressed."""


@dataclass(frozen=True)
class Remark:
    """`good` puts a tick or a cross beside it."""

    text: str
    good: bool | None = None


@dataclass(frozen=True)
class Panel:
    """A small board. A pick sends its cell as `press`, and paint sends 36 marks under `name`."""

    caption: str
    solid: Symbols
    pencil: Symbols = field(default_factory=dict)
    ringed: tuple[Cell, ...] = ()
    use: Literal["look", "pick", "paint"] = "look"
    name: str = ""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    kind: Literal["line", "text", "choice", "menu", "symbol"]
    options: tuple[str, ...] = ()
    value: str = ""


@dataclass(frozen=True)
class Frame:
    """One position of a slider."""

    panel: Panel
    text: str


@dataclass(frozen=True)
class CardView:
    """`trail` is a row of piles of past trials. A card that `autosaves` sends every change."""

    label: str
    title: str
    lines: tuple[str, ...] = ()
    trail: tuple[tuple[Remark, ...], ...] = ()
    panels: tuple[Panel, ...] = ()
    plot: Image | None = None
    frames: tuple[Frame, ...] = ()
    options: tuple[str, ...] = ()
    chosen: str | None = None
    fields: tuple[Field, ...] = ()
    buttons: tuple[str, ...] = ()
    replies: tuple[Remark, ...] = ()
    autosaves: bool = False
    waiting: bool = False
    step: int = 0
    owner: str = ""
    """Whose work it shows. Words typed for one owner never go to another."""


@dataclass(frozen=True)
class Download:
    name: str
    html: str


class Activity:
    """`past` is her answers on this card, and `work` is all that she has done in the lesson."""

    @property
    def reads(self) -> tuple[str, ...]:
        """The other cards whose answers it looks at."""
        return ()

    def show(self, past: list[Answer], work: Work) -> CardView:
        raise NotImplementedError

    def take(self, past: list[Answer], work: Work, values: Values) -> Answer | Download | None:
        """Judge what she sent, or refuse it with a sentence."""
        raise RuleError("This card has nothing to answer.")


class NotYet(RuleError):
    """A card waits for something that comes before it."""


def said(kind: AnswerKind, question: str, words: str, reply: str = "", /, **values: str) -> Answer:
    """An answer, to which the card adds its lesson and name."""
    return Answer(0, "", kind, question, words, reply, values)


def one_of(options: tuple[str, ...], value: str | None, what: str = "answer") -> str:
    if not value:
        raise InputError(f"Choose your {what} first.")
    if value not in options:
        raise InputError(f"Choose from {listing(options)}, not {quoted(value)}.")
    return value


def finished(work: Work, part: int) -> SheetView:
    sheet = work.played(part)
    if not sheet or sheet.status == "open":
        raise NotYet("Play first! Hand in the board above, and this card will wake up.")
    return sheet


def revealed(work: Work, part: int) -> SheetView:
    if not (sheet := finished(work, part)).reveal:
        raise NotYet("Your sheet is in. This card will wake up when your teacher reveals.")
    return sheet
