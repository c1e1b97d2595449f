"""Reads a sheet's view as a series of experiments, for plots, reports and the coach."""

from .grid import Cell, Symbols, disagreements, from_marks
from .history import Experiment
from .round_state import is_begun
from .views import SheetView


def begun(sheet: SheetView) -> bool:
    """Say whether the scientist has done anything on a sheet."""
    return is_begun(sheet.status, sheet.history, sheet.guesses, sheet.hypotheses)


def pencils(sheet: SheetView) -> list[Symbols]:
    """Return the pencilled guesses before each experiment, and at the end.

    Only a revealed sheet has the earlier ones.
    """
    earlier = sheet.reveal.pencils if sheet.reveal else ()
    return [*map(from_marks, earlier), sheet.guesses]


def revisions(sheet: SheetView) -> list[tuple[Cell, ...]]:
    """Return, for each experiment, the guesses that the scientist changed before the next.

    A guess that she rubs out counts when she pencils another symbol there, however much later.
    """
    first, *later = pencils(sheet)
    believed, changed = dict(first), []
    for pencil in later:
        changed.append(disagreements(believed, {**pencil}))
        believed |= pencil
    return changed or [() for _ in experiments(sheet)]


def experiments(sheet: SheetView) -> list[Experiment]:
    return [record for record in sheet.history if isinstance(record, Experiment)]


def evidence(sheet: SheetView) -> Symbols:
    """Return a sheet's observations, in the order that they were made."""
    return {cell: seen for each in experiments(sheet) for cell, seen in each.observations.items()}


def own_queries(sheet: SheetView) -> list[Cell]:
    """Return the cells that the scientist chose to observe, in order, without any given ones."""
    return [cell for each in experiments(sheet) if each.number for cell in each.observations]
