"""A table's columns, and which of them hold the names and the ids."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from ...game.words import listing
from . import vocabulary as v
from .cells import could_be_name, filled, id_in, is_data, is_full_name, is_id_like
from .meanings import id_rank, meaning, plain_role
from .tables import Table
from .vocabulary import is_among, key, words_in

_MARK_PHONE_OR_BIRTHDAY = re.compile(r"[1-9]\d\d?|\d{10,12}|(19|20)\d\d(0\d|1[012])[0-3]\d")
_CODE = re.compile(r"[\w#/-]*(\d{3}|\b0\d|[A-Za-z]\d)[\w/-]*")
Guess = tuple[list["Column"], str]
"""The likeliest columns, in the order to join them, and any reason to ask first."""


@dataclass(frozen=True, eq=False)
class Column:
    """One column. Its `label` is like `B (Surname)`, or shows a value if there is no heading."""

    index: int
    heading: str
    meaning: str | None
    label: str
    cells: list[str]

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether half of the cells pass the test."""
        return sum(bool(cell and test(cell)) for cell in self.cells) * 2 >= len(self.cells) > 0

    @property
    def variety(self) -> float:
        """The share of its values that are distinct."""
        return len(set(filled(self.cells))) / max(1, len(filled(self.cells)))


def letter(column: int) -> str:
    """Return a column's letter: 0 is A, and 26 is AA."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def columns_of(table: Table, rows: Collection[list[str]]) -> list[Column]:
    """Return a table's columns as they are in `rows`, leaving aside any titles among those."""
    wide = [row for row in rows if len(filled(row)) > 1]
    sample = (wide if len(wide) * 2 > len(rows) else list(rows))[:600]
    columns = []
    for n, shown in enumerate(table.header or next(iter(sample), [])):
        heading, label = shown if table.header else "", f"{letter(n)} ({shown[:30] or 'blank'})"
        columns.append(Column(n, heading, meaning(heading), label, [row[n] for row in sample]))
    return columns


def name_columns(columns: list[Column]) -> Guess:
    """Find the name's columns. A heading counts only if the cells under it agree."""
    worded = [c for c in columns if c.mostly(could_be_name) and not c.mostly(plain_role)]
    headings = {each.heading for each in worded} - {""}  # a second block of names may be short
    worded = [each for each in columns if each in worded or each.heading in headings]
    first = [each for each in worded if each.meaning == "first"]
    last = [each for each in worded if each.meaning == "last"]
    whole = [each for each in worded if each.meaning in ("whole", "either")]
    rivals = [each for each in worded if _may_hold_names(each)]
    full = [each for each in whole + rivals if each.mostly(is_full_name)]
    # `Nom` beside `Prénom` is the other half, and so is the only other column beside surnames.
    spare = [c for c in whole if not any(_repeats(c, half) for half in first + last)]
    spare = spare or (rivals if last and len(rivals) == 1 and not full else [])
    if (first or last) and (first or spare) and (last or spare):
        particle = [each for each in columns if key(each.heading) in v.PARTICLE]
        second = [each for each in columns if key(each.heading) in v.SECOND_LAST]
        return _one_of_each(first or spare, particle, last or spare, second)
    if headed := {each.heading for each in full if each in whole}:
        return _one_of_each([each for each in whole + rivals if each.heading in {*headed, ""}])
    likely = first + whole + rivals + last or worded or columns
    if likely == last != []:
        return last[:1], f"Only family names were found, in {last[0].label}."
    doubt = "It is not clear which columns hold the name, or in what order."
    is_sure = len(likely) == 1 and (likely[0] in first + whole + rivals or not likely[0].heading)
    return full[:1] or likely[:2], "" if is_sure else doubt


def _may_hold_names(column: Column) -> bool:
    """Whether a column with no heading of names has varied words that are not user names."""
    if column.meaning in ("id", "number", "login"):
        return column.mostly(is_full_name)
    are_logins = column.mostly(re.compile("[a-z._]+|[A-Z]").fullmatch)
    return column.meaning is None and column.variety > 0.5 and not are_logins


def _repeats(whole: Column, half: Column) -> bool:
    """Whether one column's names have the other's in them."""
    pairs = zip(whole.cells, half.cells, strict=True)
    return sum(set(words_in(b)) < set(words_in(a)) for a, b in pairs) * 2 > len(half.cells)


def _one_of_each(*parts: list[Column]) -> Guess:
    """Take the first candidate for each part of the name, with a doubt if another differs."""
    disputed = [part for part in parts if any(each.cells != part[0].cells for each in part)]
    doubts = (f"The name could be in {listing(each.label for each in part)}." for part in disputed)
    return [part[0] for part in parts if part], next(doubts, "")


def id_columns(columns: list[Column]) -> list[Column]:
    """Return the columns that may hold ids, the likeliest to be the school's own first."""
    ranks = {each: rank for each in columns if (rank := _id_rank(each)) is not None}
    return sorted(ranks, key=lambda c: (may_be_no_id(c), counts_rows(c), ranks[c]))


def _id_rank(column: Column) -> float | None:
    if not column.mostly(id_in) or column.mostly(is_full_name):
        return None
    if column.meaning == "id":
        return id_rank(column.heading)
    if column.variety < (0.9 if column.heading else 0.51) or column.meaning == "adult":
        return None
    if column.mostly(re.compile(".@.").search):
        return len(v.IDS)
    if column.meaning in ("number", "whole"):
        is_theirs = any(is_among(w, v.STUDENT) or w == "id" for w in words_in(column.heading))
        is_id = column.mostly(is_data if is_theirs else _CODE.fullmatch)
        return v.IDS.index("username") - 0.5 if is_id else None
    is_id = column.meaning == "login" or (column.meaning is None and column.mostly(is_id_like))
    return v.IDS.index("email") - 0.5 if is_id else None


def may_be_no_id(column: Column) -> bool:
    """Whether codes under an unknown heading could be marks, phone numbers or birthdays."""
    is_unknown = bool(column.heading) and column.meaning is None
    return is_unknown and all(map(_MARK_PHONE_OR_BIRTHDAY.fullmatch, filled(column.cells)))


def counts_rows(column: Column) -> bool:
    """Whether a column goes 1, 2, 3. Such numbers shift when a student joins, so are poor ids."""
    return column.cells == [str(n) for n in range(1, len(column.cells) + 1)]
