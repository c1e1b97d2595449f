"""Reads the name of a level, and what each level is worth in a gradebook."""

from collections.abc import Mapping

from ...game.errors import InputError
from ...game.words import listing, quoted
from ...lessons.file_format.rubric import LEVELS, Level
from ..base.state import ClassState
from .state import Marks

MAX_WORTH = 1_000


def read_level(typed: str) -> Level:
    """Return a level, whatever capitals it was typed in."""
    for level in LEVELS:
        if level == typed.strip().casefold():
            return level
    raise InputError(
        f"There is no level called {quoted(typed)}. The levels are {listing(map(repr, LEVELS))}."
    )


def worths_with(state: ClassState, changes: Mapping[str, float]) -> dict[Level, float]:
    """Return what each level is worth in a room once these changes are made, or refuse them."""
    worths = Marks.of(state).worths | {read_level(it): read_worth(changes[it]) for it in changes}
    if not any(worths.values()):
        raise InputError("At least one level must be worth more than 0.")
    return worths


def read_worth(worth: object) -> float:
    """Return what a teacher typed for one level, or refuse it."""
    if type(worth) is bool or not isinstance(worth, int | float) or not 0 <= worth <= MAX_WORTH:
        raise InputError(f"A level is worth a number from 0 to {MAX_WORTH:,}, not {quoted(worth)}.")
    if round(worth, 2) != round(worth, 9):
        raise InputError(f"A level's worth has up to two decimal places, and {worth} has more.")
    return abs(float(round(worth, 2)))  # or -0.0 would be written with its sign
