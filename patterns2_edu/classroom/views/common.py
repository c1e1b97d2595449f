"""The parts that more than one of a class's screens show."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from ...game.events import Assignment
from ...game.grid import Cell, marks
from ...game.round_state import SheetState
from ...game.state import HOST
from ...game.views import SheetView, sheet_view
from ..base.state import ClassState

V = TypeVar("V")


@dataclass(frozen=True)
class LessonRound:
    """One of a lesson's patterns. It has no `round` until someone has reached it."""

    part: int
    round: int | None
    in_play: bool
    sheets: int
    finished: int


@dataclass(frozen=True)
class TaughtLesson:
    """The class's latest lesson.

    It is not `on` while the class has turned from it to a round or to tables.
    """

    number: int
    on: bool
    patterns: list[LessonRound]


@dataclass(frozen=True)
class Stage:
    """What the class is doing. `sheets` and `finished` count those of its rounds."""

    kind: Literal["waiting", "round", "shared", "tables"]
    title: str
    rules: str
    round: int | None
    in_play: bool
    revealed: bool
    paused: bool
    eyes_up: bool
    seconds_left: float | None
    sheets: int
    finished: int
    begun: bool
    assignment: Assignment | None
    lesson: TaughtLesson | None


@dataclass(frozen=True)
class SharedSheet:
    """The sheet that a class plays together, and how many have suggested each cell."""

    sheet: SheetView
    suggestions: dict[Cell, int]


@dataclass(slots=True)
class Miniature:
    """A sheet at a glance. Each grid is 36 typed marks."""

    seat: int
    observations: str
    guesses: str


def stage(state: ClassState, now: float) -> Stage:
    hosted, played = state.hosted, state.class_round
    rounds = [played] if played else state.in_play
    sheets = sum(len(each.sheets) for each in rounds)
    part = played.deal.assignment if played else None
    rules = played.rules if played else ""
    return Stage(
        kind="waiting" if not played else "shared" if played.deal.shared else "round",
        title=title(state),
        rules=str(rules),
        round=hosted.round,
        in_play=not played.over if played else bool(state.mode.why_not_leave(state)),
        revealed=bool(played and played.reveal),
        paused=hosted.paused,
        eyes_up=hosted.eyes_up,
        seconds_left=played.seconds_left(now) if played else None,
        sheets=sheets,
        finished=sum(each.is_finished(seat) for each in rounds for seat in each.sheets),
        begun=any(each.begun for each in rounds),
        assignment=part.for_screens if part else None,
        lesson=_lesson(state),
    )


def title(state: ClassState) -> str:
    if played := state.class_round:
        name = "Playing together" if played.deal.shared else f"Round {played.deal.round}"
        part = played.deal.assignment
        lesson = f" · {state.lessons.label(part.lesson)}" if part else ""
        return f"{name} is void" if played.void else name + lesson
    return state.mode.title(state)


def shared_sheet(state: ClassState, now: float, *, own: bool = False) -> SharedSheet | None:
    played = state.class_round
    if not played or not played.deal.shared:
        return None
    votes = Counter(filter(None, played.suggestions.values()))
    return SharedSheet(sheet_view(state, played.deal.round, HOST, now, own=own), dict(votes))


def miniatures(sheets: Mapping[int, SheetState]) -> list[Miniature]:
    return [
        Miniature(seat, marks(sheet.observations), marks(sheet.pencil.grid))
        for seat, sheet in sheets.items()
    ]


def _lesson(state: ClassState) -> TaughtLesson | None:
    if not (taught := state.lessons.taught):
        return None
    rounds, patterns = state.lesson_rounds(taught.lesson), []
    for part in range(1, taught.patterns + 1):
        if played := rounds.get(part):
            counts = len(played.sheets), sum(map(played.is_finished, played.sheets))
            patterns.append(LessonRound(part, played.deal.round, not played.over, *counts))
        else:
            patterns.append(LessonRound(part, None, False, 0, 0))
    return TaughtLesson(taught.lesson, bool(state.lesson), patterns)


def extend(view: object, kind: type[V], **more: object) -> V:
    """Return a shared view as a mode's own subclass of it, with that mode's fields."""
    return kind(**{**vars(view), **more})
