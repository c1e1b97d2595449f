"""A list as numbered rows of tidy cells, and the limits on its size."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...game.errors import InputError
from .vocabulary import PRONOUNS, words_in

Rows = dict[int, list[str]]
"""The rows that hold something, equally long, by the numbers that a spreadsheet gives them."""

MAX_BYTES = 2_000_000
MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 5_000, 1_000, 1_000_000
_MAX_LETTERS = 200
"""A longer cell is no name or id, and stays too long for one when it is cut to this."""
_ASIDE = re.compile(r" ?[(\[（]([^()\[\]]{1,40})[)\]）]|(?:,| [-–|])? (\w+(?: ?/ ?\w+)+)$")
INVISIBLE = re.compile("ï»¿|[\ufeff\u200b\u200e\u200f\u202a-\u202e\x00\x1a]")


class TooLarge(InputError):
    def __init__(self, most: int, what: str) -> None:
        super().__init__(f"That list has over {most:,} {what}. Export one class at a time.")


@dataclass(frozen=True)
class ListGrid:
    """`lines` are the lines as typed, if there were no tabs or second column to split them."""

    rows: Rows
    separator: str
    lines: dict[int, str]


def tidy(numbered: Iterable[tuple[int, Sequence[str]]]) -> Rows:
    """With single spaces, and without empty rows or empty columns at the right."""
    rows, width = Rows(), 0
    for number, cells in numbered:
        row = [cell and _tidy(cell) for cell in cells]
        while row and not row[-1]:
            row.pop()
        if not row:
            continue
        rows[number], width = row, max(width, len(row))
        if len(rows) > MAX_ROWS:
            raise TooLarge(MAX_ROWS, "rows")
        if width > MAX_COLUMNS:
            raise TooLarge(MAX_COLUMNS, "columns")
        if len(rows) * width > MAX_CELLS:
            raise TooLarge(MAX_CELLS, "cells")
    return {number: row + [""] * (width - len(row)) for number, row in rows.items()}


def _tidy(cell: str) -> str:
    text = " ".join(INVISIBLE.sub("", cell).split())[:_MAX_LETTERS]
    return _ASIDE.sub(_unless_pronouns, unicodedata.normalize("NFC", text)).strip()


def _unless_pronouns(aside: re.Match[str]) -> str:
    """`(She/Her)`, `(ze/zir)` and `- he/him` go. `(Bob)`, `(Ella/Ellie)` and `(He)` stay."""
    said, is_bracketed = aside[1] or aside[2], bool(aside[1])
    words = words_in(said)
    is_known = bool(words) and PRONOUNS.issuperset(words) and (len(words) > 1 or said.islower())
    is_like_them = is_bracketed and bool(re.fullmatch("[a-z]{2,4}(/[a-z]{2,5})+", said))
    return "" if is_known or is_like_them else aside[0]


def letter(column: int) -> str:
    """Column 0 is A, and 26 is AA."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
