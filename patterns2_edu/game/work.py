"""One learner's work in a room: her sheets and her answers. It is a view, so it has no secret."""

from dataclasses import dataclass, replace
from itertools import pairwise

from .events import Answer
from .grid import Cell, Symbols, disagreements, with_strokes
from .history import Experiment
from .notation import read_grid
from .state import RoomState
from .views import SheetView, sheet_view

REFLECTION = "reflection"
"""The card that closes each lesson."""


@dataclass(frozen=True)
class Work:
    name: str
    sheets: tuple[SheetView, ...] = ()
    answers: tuple[Answer, ...] = ()

    def sheet(self, part: int) -> SheetView | None:
        """Her latest on one of a lesson's patterns."""
        found = (s for s in reversed(self.sheets) if s.assignment and s.assignment.part == part)
        return next(found, None)

    def played(self, part: int) -> SheetView | None:
        """If the pattern was dealt again, an untouched sheet does not hide her earlier game."""
        return replace(self, sheets=tuple(filter(begun, self.sheets))).sheet(part) or self.sheet(
            part
        )

    def on(self, card: str) -> list[Answer]:
        return [each for each in self.answers if each.card == card]


def work_view(state: RoomState, seat: int, now: float, lesson: int | None = None) -> Work:
    """All of it, or one lesson's. Void rounds are left out."""
    sheets = [
        sheet_view(state, number, seat, now)
        for number, played in state.rounds.items()
        if seat in played.sheets and not played.void
        if lesson in (None, played.deal.assignment and played.deal.assignment.lesson)
    ]
    cards = state.answers.get(seat, {}).values()
    answers = [each for card in cards for each in card if lesson in (None, each.lesson)]
    return Work(state.names.get(seat, "You"), tuple(sheets), tuple(answers))


def reflection_on(state: RoomState, seat: int, sheet: SheetView) -> Answer | None:
    """The question that follows a lesson's reveal, with what she has written so far."""
    if not (sheet.assignment and sheet.reveal):
        return None
    lesson = sheet.assignment.lesson
    blank = Answer(lesson, REFLECTION, "reflection", sheet.assignment.reflection, "")
    written = state.answers_on(seat, lesson, REFLECTION)
    return replace(blank, words=written[-1].words) if written else blank


def begun(sheet: SheetView) -> bool:
    given = bool(sheet.assignment and sheet.assignment.given)
    return bool(
        sheet.history[given:] or sheet.guesses or sheet.status in ("handed in", "dropped out")
    )


def pencils(sheet: SheetView) -> list[Symbols]:
    """Her guesses before each experiment, and at the end. Only a reveal brings the earlier ones."""
    earlier = sheet.reveal.pencils if sheet.reveal else ()
    return [*(with_strokes({}, read_grid(marks)) for marks in earlier), sheet.guesses]


def revisions(sheet: SheetView) -> list[tuple[Cell, ...]]:
    """For each experiment, the guesses that she changed between it and the next."""
    drawn = pencils(sheet)
    changed = [disagreements(old, {**new}) for old, new in pairwise(drawn)]
    return changed or [() for _ in experiments(sheet)]


def experiments(sheet: SheetView) -> list[Experiment]:
    return [record for record in sheet.history if isinstance(record, Experiment)]


def evidence(sheet: SheetView) -> Symbols:
    """Her observations, in the order that she made them."""
    return {cell: seen for each in experiments(sheet) for cell, seen in each.observations.items()}
