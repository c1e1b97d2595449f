"""Finds a puzzle by its number, its level or its code."""

from secrets import randbelow

from ..game.errors import InputError
from ..game.notation import read_number
from ..game.pattern import Pattern, as_pattern
from ..game.words import quoted
from .catalogue import CATALOGUE
from .codes import SEEDS, pattern_code, read_code
from .generator import generate
from .record import LEVELS, Puzzle


def puzzle(
    number: int | str | None = None,
    *,
    level: int | None = None,
    seed: int | None = None,
    code: str | None = None,
) -> Puzzle:
    """Return a puzzle to deal unseen: a numbered one, a new one at a level, or a share code's.

    >>> game = p2.Round(p2.puzzle(5))
    >>> made = p2.puzzle(level=3, seed=1)
    >>> p2.puzzle(code=made.code) == made
    True
    """
    if sum(each is not None for each in (number, level, code)) != 1:
        raise InputError("Choose a puzzle in one way: by its number, by level= or by code=.")
    if seed is not None and (level is None or not isinstance(seed, int)):
        raise InputError(f"seed= is a whole number that goes with level=, not {quoted(seed)}.")
    if level is not None:
        return generate(read_level(level), randbelow(SEEDS) if seed is None else seed % SEEDS)
    if isinstance(number, str):
        number = number.strip().lower().removeprefix("puzzle")  # as it stands on a sheet
    if code is not None or (isinstance(number, str) and len(number.strip()) >= 8):
        return _from_code(number if code is None else code)
    return CATALOGUE[read_number(number, "A puzzle's number", len(CATALOGUE))]


def share_code(pattern: object) -> str:
    """Return a code that a friend can give to `p2.play`, for a pattern, Designer, rule or puzzle.

    >>> code = p2.share_code(lambda row, column: row * column)
    >>> p2.play(code=code).query("B2")
    {'B2': 'star'}
    """
    return pattern.code if isinstance(pattern, Puzzle) else pattern_code(as_pattern(pattern))


def read_level(level: object) -> int:
    """Return a level of difficulty as a number, or refuse it."""
    return read_number(level, "The level", len(LEVELS))


def _from_code(code: object) -> Puzzle:
    content = read_code(code)
    if isinstance(content, Pattern):
        listed = (each for each in CATALOGUE.values() if each.pattern == content)
        return next(listed, None) or Puzzle(None, None, "", "", content, pattern_code(content))
    if content[0] not in LEVELS:
        raise InputError("That code is mistyped, or is from a newer patterns2-edu.")
    return generate(*content)
