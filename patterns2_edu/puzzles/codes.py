"""Share codes. A short one names a generated puzzle, and a long one holds any pattern.

A code is a number in base 32 that leaves a fixed remainder on division by a prime, so one wrong
character, or two neighbours swapped, is always caught. The number is scrambled, so that a code
does not show its pattern at a glance. That is not encryption.
"""

import re
from textwrap import wrap

from ..game.errors import InputError
from ..game.grid import CELLS, SYMBOLS
from ..game.notation.text import tidy
from ..game.pattern import Pattern
from ..game.words import quoted

SEEDS = 2**24
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_PRIME, _REMAINDER = 8191, 1969
_SCRAMBLE, _SHIFT = 0x9E3779B97F4A7C15F3, 0x6A09E667F3BCC908B2
_SHORT, _LONG = 8, 17
_BITS = {_SHORT: 27, _LONG: 72}


def generated_code(level: int, seed: int) -> str:
    """Return the short code of the puzzle that a level and a seed generate."""
    return _write(level * SEEDS + seed, _SHORT)


def pattern_code(pattern: Pattern) -> str:
    """Return the long code that holds a whole pattern."""
    return _write(sum(SYMBOLS.index(pattern[cell]) << 2 * n for n, cell in enumerate(CELLS)), _LONG)


def read_code(code: object) -> Pattern | tuple[int, int]:
    """Return a long code's pattern, or a short code's level and seed."""
    text = re.sub(r"[\W_]", "", tidy(code)).upper() if isinstance(code, str) else ""
    text = text.removeprefix("PUZZLE").translate(_LOOK_ALIKES)
    if len(text) not in _BITS or not set(text) <= set(_DIGITS):
        raise InputError(
            f"{quoted(code)} is not a share code, which has {_SHORT} or {_LONG} letters and digits."
        )
    number = sum(_DIGITS.index(digit) * 32**n for n, digit in enumerate(reversed(text)))
    scrambled, remainder = divmod(number, _PRIME)
    size = 2 ** _BITS[len(text)]
    if remainder != _REMAINDER or scrambled >= size:
        raise InputError(f"There is a typing mistake in {quoted(code)}. Check each character.")
    content: int = (scrambled * pow(_SCRAMBLE, -1, size) - _SHIFT) % size
    if len(text) == _SHORT:
        return divmod(content, SEEDS)
    return Pattern(
        {cell: SYMBOLS[content >> 2 * n & 3] for n, cell in enumerate(CELLS)}, covered=True
    )


def _write(content: int, length: int) -> str:
    """Scramble a number, add its check, and write it in groups of characters."""
    number = (content + _SHIFT) * _SCRAMBLE % 2 ** _BITS[length] * _PRIME + _REMAINDER
    digits = "".join(_DIGITS[number >> 5 * n & 31] for n in reversed(range(length)))
    return "-".join(wrap(digits, 4 if length == _SHORT else 6))
