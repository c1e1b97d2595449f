"""What stands behind a card. Each kind of step has one subclass, in `activities/`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from ..game.actions import Paint
from ..game.errors import InputError, RuleError
from ..game.grid import SYMBOLS, Symbol, Symbols, from_marks
from ..game.views import SheetView
from ..game.words import listing, quoted
from .cards import CardView, Choice
from .events import Answer, AnswerKind
from .file_format.lesson_file import LessonFile
from .file_format.steps import Step
from .work import Work


@dataclass(frozen=True)
class ReportRequest:
    """Asks for a learner's lab report, which the service writes. `lesson` is the lesson's label."""

    name: str
    lesson: str
    work: Work


S = TypeVar("S", bound=Step)
Values = Mapping[str, str]
"""What is in a card's fields, by name. `press` is the id of the button or option pressed."""
PressResult = Answer | Paint | ReportRequest | None

SYMBOL_CHOICES = tuple(Choice(str(symbol), symbol.capitalize()) for symbol in SYMBOLS)
BY_KIND: dict[str, type["Activity[Any]"]] = {}


class NotYet(RuleError):
    """A card waits for something that comes before it."""


@dataclass(frozen=True)
class Activity(Generic[S]):
    """One step, as it stands for one learner."""

    lesson: LessonFile
    step: S
    work: Work
    with_slow_results: bool = False

    slow: ClassVar[bool] = False
    """Whether `take` can take a while, so that a server gives it to a worker."""
    has_stages: ClassVar[bool] = False
    """Whether a press means something else after each answer, so that a late one must not count."""

    def __init_subclass__(cls, kind: str = "") -> None:
        super().__init_subclass__()
        if kind:
            BY_KIND[kind] = cls

    def show(self) -> CardView:
        raise NotImplementedError

    def take(self, values: Values) -> PressResult:
        """Judge what she sent, or refuse it with a sentence. None means that it stands already."""
        raise RuleError("This card has nothing to answer.")

    def done(self) -> bool:
        """Whether she has done what it asks, and can go on without skipping it."""
        return bool(self.past)

    def begun(self) -> bool:
        """Whether she has seen enough of it that a prediction about it would come too late."""
        return bool(self.past) or self.done()

    def own_words(self) -> str:
        """What she has written on it, for her teacher to read."""
        return ""

    def outcome(self) -> str:
        """How it ended for her, in words that her teacher's screen can count."""
        return ""

    def is_sound(self, answer: Answer) -> bool:
        """A seat can save any answer under any name, so one that makes no sense is passed over."""
        return True

    @cached_property
    def past(self) -> list[Answer]:
        """Her answers on this card."""
        return [each for each in self.work.on(self.step.id) if self.is_sound(each)]

    def other(self, id: str) -> "Activity[Any]":
        step = self.lesson.step(id)
        return BY_KIND[step.kind](self.lesson, step, self.work)

    def make_answer(
        self, kind: AnswerKind, question: str, words: str, reply: str = "", /, **values: str
    ) -> Answer:
        return Answer(self.lesson.number, self.step.id, kind, question, words, reply, values)

    def finished(self, part: int) -> SheetView:
        if part in self.work.missed and not self.work.played(part):
            raise NotYet("The class played this pattern without you, so there is nothing here.")
        if not (sheet := self.work.played(part)) or sheet.status == "open":
            raise NotYet("Play first! Hand in your sheet, and this card will wake up.")
        return sheet

    def revealed(self, part: int) -> SheetView:
        if not (sheet := self.finished(part)).reveal:
            raise NotYet("Your sheet is in. Your results will be here when your teacher reveals.")
        return sheet


def one_of(options: Iterable[Choice], id: str | None, what: str = "answer") -> Choice:
    offered = list(options)
    if not id:
        raise InputError(f"Choose your {what} first.")
    for option in offered:
        if option.id == id:
            return option
    labels = listing(option.label for option in offered)
    raise InputError(f"This card has no {what} called {quoted(id)}. Choose from {labels}.")


def symbol_in(values: Values) -> Symbol:
    return Symbol(one_of(SYMBOL_CHOICES, values.get("symbol"), "symbol").id)


def as_choices(labels: Iterable[str]) -> tuple[Choice, ...]:
    """For options that are their own ids, such as playing cards."""
    return tuple(Choice(label, label) for label in labels)


def grid_in(values: Values, name: str) -> Symbols | None:
    """None if it is missing, or is not 36 typed marks."""
    try:
        return from_marks(values[name])
    except (KeyError, ValueError):
        return None
