"""A revealed round as data for a class to talk about."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import get_args

from ...game.grid import CELLS, Cell, Symbol
from ...game.history import Experiment, Note
from ...game.round_state import RoundState, SheetState
from ..base.events import Projected, Slide
from ..base.state import ClassState


@dataclass(frozen=True)
class Failure:
    """A failed prediction, with the last note before it and the first note after."""

    cell: Cell
    guess: Symbol
    truth: Symbol
    before: str | None
    after: str | None


@dataclass(frozen=True, order=True)
class Dot:
    """How many sheets were handed in with these observations and points."""

    observed: int
    points: int
    sheets: int


@dataclass(frozen=True)
class ClassData:
    """A revealed round in counts.

    `queried` and `missed` count sheets, unfinished ones too, and leave out the given cells.
    Nobody is named.
    """

    dots: list[Dot]
    queried: dict[Cell, int]
    missed: dict[Cell, int]


def kept_sheets(state: ClassState, played: RoundState) -> dict[int, SheetState]:
    return {s: sheet for s, sheet in played.sheets.items() if s not in state.hosted.removed}


def class_data(state: ClassState, played: RoundState) -> ClassData:
    assert played.reveal
    sheets = kept_sheets(state, played)
    scores = {s: played.reveal.scores[s] for s in sheets if sheets[s].status == "handed in"}
    dots = Counter((len(sheets[s].observations), score.points) for s, score in scores.items())
    given = played.given
    queried = Counter(c for sheet in sheets.values() for c in sheet.observations if c not in given)
    missed = Counter(
        cell for s in sheets for cell, mark in played.reveal.scores[s].cells.items() if mark < 0
    )
    return ClassData(
        dots=sorted(Dot(*where, sheets) for where, sheets in dots.items()),
        queried={cell: queried[cell] for cell in CELLS},
        missed={cell: missed[cell] for cell in CELLS},
    )


def slides(state: ClassState) -> list[Slide]:
    """Return the slides of a reveal that have something on them. A lesson's end on the scores."""
    if not (played := state.class_round) or not played.reveal:
        return []
    sheets, given = kept_sheets(state, played).values(), played.given.keys()
    has: dict[Slide, bool] = {
        "ideas": any(h.grid.keys() - given for sheet in sheets for h in sheet.hypotheses.stated),
        "predictions": bool(state.hosted.projection.picks),
        "cells": any(sheet.queries for sheet in sheets),
        "observations": any(sheet.status == "handed in" for sheet in sheets),
        "scores": bool(sheets),
    }
    order: tuple[Slide, ...] = get_args(Slide)
    return [each for each in (order if played.deal.assignment else order[::-1]) if has[each]]


def projection(state: ClassState) -> Projected:
    """Return what the projector shows: the first slide, until the teacher chooses one."""
    chosen, offered = state.hosted.projection, slides(state)
    stands = not offered or (state.hosted.slide_chosen and chosen.slide in offered)
    return chosen if stands else replace(chosen, slide=offered[0])


def failures(sheet: SheetState) -> Iterator[Failure]:
    notes = [(n, record.text) for n, record in enumerate(sheet.history) if isinstance(record, Note)]
    for at, record in enumerate(sheet.history):
        for each in record.predictions if isinstance(record, Experiment) else ():
            if not each.held:
                before = next((text for n, text in reversed(notes) if n < at), None)
                after = next((text for n, text in notes if n > at), None)
                yield Failure(each.cell, each.guess, each.truth, before, after)
