"""Tidies a list's cells, and tells what one holds: a name, an id, other data, or nothing."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from ...game.errors import InputError
from ..seats.enrolment import bare_id
from .vocabulary import NOTHING, PRONOUNS, key, words_in

Rows = dict[int, list[str]]
"""The rows that hold something, equally long, by the numbers that a spreadsheet gives them."""

MAX_BYTES, MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 2_000_000, 5_000, 1_000, 1_000_000
SAVE_AS = "Save it as .xlsx or CSV, or paste the names."
INVISIBLE = re.compile("ï»¿|[\ufeff\u200b\u200e\u200f\u202a-\u202e\x00\x1a]")
_ASIDE = re.compile(r" ?[(\[（]([^()\[\]]{1,40})[)\]）]|(?:,| [-–|])? (\w+(?: ?/ ?\w+)+)$")
BULLET = re.compile(r"^(\(?\d{1,3}[.):]\s*|\d{1,3}\s+(-\s+)?|[-–*•·▪◦]\s*)(?=[^\W\d])")
_DATE_OR_PHONE = re.compile(r"\d{1,4}([-/.])\d{1,3}\1\d{2,4}(\W.*|T.*)?|.*\d:\d\d.*|\+\d[\d -]+")
_PLACEHOLDER = re.compile(r"[\W_]*|0|NULL|null|NaN|nan|\([a-z ]+\)|(?i:#?[a-z]/[a-z]|[nk]\.a\.?)")
_AROUND_A_NAME = re.compile(r"^(FNU|\.+) | (LNU|N/A|[-–—.?_*]+|\((Guest|External|Unverified)\))$")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_EAST_ASIAN = re.compile(r"[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")


def check_limit(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise InputError(f"That list has over {limit:,} {what}. Export one class at a time.")


def tidy(numbered: Iterable[tuple[int, Sequence[str]]]) -> Rows:
    """Return the rows with single spaces, and no pronouns, empty rows or empty last columns."""
    rows, width = Rows(), 0
    for number, cells in numbered:
        row = [cell and _tidy_cell(cell) for cell in cells]
        while row and not row[-1]:
            row.pop()
        if row:
            rows[number], width = row, max(width, len(row))
        check_limit(len(rows), MAX_ROWS, "rows")
        check_limit(width, MAX_COLUMNS, "columns")
        check_limit(len(rows) * width, MAX_CELLS, "cells")
    return {number: row + [""] * (width - len(row)) for number, row in rows.items()}


def _tidy_cell(cell: str) -> str:
    text = " ".join(INVISIBLE.sub("", cell).split())[:200]  # still too long for a name
    return _ASIDE.sub(_unless_pronouns, unicodedata.normalize("NFC", text)).strip()


def _unless_pronouns(aside: re.Match[str]) -> str:
    """Drop `(She/Her)`, `(ae/aer)` and `- he/him`, but keep `(Bob)`, `(Ella/Ellie)` and `(He)`."""
    words = words_in(said := aside[1] or aside[2])
    is_known = PRONOUNS.issuperset(words) and (len(words) > 1 or said.islower())
    return "" if is_known or re.fullmatch("[a-z]{2,4}(/[a-z]{2,5})+", aside[1] or "") else aside[0]


def is_blank(cell: str) -> bool:
    """Whether a cell is empty or a placeholder, like `-` or NULL. Null is a family name."""
    return bool(_PLACEHOLDER.fullmatch(cell)) or key(cell) in NOTHING


def is_data(cell: str) -> bool:
    """Whether a cell is a number, a code, a date or an address."""
    return bool(re.fullmatch(r"[^ \d]*[\d@]\S*", cell) or _DATE_OR_PHONE.fullmatch(cell))


def is_id_like(cell: str) -> bool:
    """Whether a cell is an address, or one word with three digits that is no date or decimal."""
    is_long = re.search(r"\d{3}|.@.", cell) and not re.search(r"[ ,%]|\.\d\d?$", cell)
    return bool(is_long) and not _DATE_OR_PHONE.fullmatch(cell)


def could_be_name(cell: str) -> bool:
    """Whether a cell has words, and is not data. This allows `Sam 2`."""
    name = BULLET.sub("", cell)
    return any(map(str.isalpha, name)) and not is_blank(name) and not is_data(name)


def is_full_name(cell: str) -> bool:
    """Whether a cell has a few words, the outer ones capitalised, or a whole East Asian name."""
    words = (name := name_from([cell])).split()
    if not 0 < len(words) <= 6 or re.search(r"[\d:@]", name):
        return False
    if len(words) == 1:
        return bool(_EAST_ASIAN.fullmatch(name)) and 3 <= len(name) <= 6
    return not any(word.islower() and word.title() != word for word in (words[0], words[-1]))


def name_from(parts: list[str]) -> str:
    """Join the cells of a name. `Lovelace, Ada` is Ada Lovelace; `Hypatia` and `-` is Hypatia."""
    if len(parts) == 1:
        written = _AROUND_A_NAME.sub("", BULLET.sub("", parts[0]))
        family, *rest = [part.strip() for part in written.split(",")]
        suffixes = [part for part in rest if _SUFFIX.fullmatch(part)]
        parts = [*(part for part in rest if part not in suffixes), family, *suffixes]
    parts = [part for part in parts if not is_blank(part)]
    return " ".join(parts[::-1] if all(map(_EAST_ASIAN.fullmatch, parts)) else parts)


def id_in(cell: str) -> str | None:
    """Return the id in a cell, without what a system puts round it to keep its zeros."""
    id = bare_id(re.sub(r"""^="(.*)"$|^'(.*)""", r"\1\2", cell))
    return None if is_blank(id) or id == "NA" else id


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]
