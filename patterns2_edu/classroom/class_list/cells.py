"""What one cell looks like, in any language."""

import re
from enum import Enum, auto
from functools import lru_cache

from .vocabulary import NOTHING, key

_DATE_OR_PHONE = re.compile(r"\d{1,4}([-/.])\d{1,3}\1\d{2,4}(\W.*|T.*)?|.*\d:\d\d.*|\+\d[\d -]+")
_NUMBER = re.compile(r"[-−]?\d+([.,]\d+)? ?%?")
_SHORT_FOR_NOTHING = re.compile(r"#?[a-z]/[a-z]|n\.a\.?|k\. ?a\.?|n\.v\.t\.?")
_BRACKETED = re.compile(r"[(\[<][^\d@]*[)\]>]")


class Shape(Enum):
    BLANK = auto()
    """Empty, or something like `-` that stands for nothing."""
    EMAIL = auto()
    DATE = auto()
    """Or a time, or a phone number."""
    NUMBER = auto()
    CODE = auto()
    """One word with a digit in it."""
    WORDS = auto()
    """With no digits."""
    TEXT = auto()


DATA = (Shape.EMAIL, Shape.DATE, Shape.NUMBER, Shape.CODE)


@lru_cache(maxsize=4096)
def shape(cell: str) -> Shape:
    if is_placeholder(cell):
        return Shape.BLANK
    if "@" in cell[1:-1] and " " not in cell:
        return Shape.EMAIL
    if not re.search(r"\d", cell):
        return Shape.WORDS
    if _NUMBER.fullmatch(cell):
        return Shape.NUMBER
    if _DATE_OR_PHONE.fullmatch(cell):
        return Shape.DATE
    return Shape.TEXT if " " in cell else Shape.CODE


def is_placeholder(cell: str) -> bool:
    """Null and Na are family names, but NULL is nobody's."""
    return (
        not any(map(str.isalnum, cell))
        or cell in ("NULL", "null", "NaN", "nan")
        or key(cell) in NOTHING
        or (cell.islower() and bool(_BRACKETED.fullmatch(cell)))
        or bool(_SHORT_FOR_NOTHING.fullmatch(cell.lower()))
    )


def is_id_like(cell: str) -> bool:
    """An address, or one word with three digits in it."""
    if shape(cell) is Shape.EMAIL:
        return True
    plain = shape(cell) in (Shape.NUMBER, Shape.CODE) and not re.search(r"[,%]|\.\d\d?$", cell)
    return plain and bool(re.search(r"\d{3}", cell))


def is_time(cell: str) -> bool:
    """A workbook gives a birthday as midnight on that day, which is not one."""
    return shape(cell) is Shape.DATE and ":" in cell and not cell.endswith("00:00:00")


def is_handle(cell: str) -> bool:
    """Like `ada_l`: one word, and not written as a name is."""
    one_word = shape(cell) in (Shape.WORDS, Shape.CODE) and " " not in cell
    return one_word and (cell.islower() or bool(re.search(r"[\d_]", cell)))


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]
