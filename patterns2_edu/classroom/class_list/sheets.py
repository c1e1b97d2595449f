"""Which sheet of a workbook is the class list. It is not always the one that was open."""

from enum import IntEnum

from ...game.words import listing
from . import names
from .columns import columns_of
from .grid import Rows
from .name_columns import name_columns
from .outline import outline_of
from .rows import verdict_of_title
from .workbook import Workbook


class _Holds(IntEnum):
    NOTHING = 0
    WORDS = 1
    NAMES = 2
    NAMES_WITH_HEADINGS = 3


def sheet_of(book: Workbook) -> tuple[str, str]:
    """The likeliest sheet's title, and any reason to ask first."""
    if len(book.titles) == 1:
        return book.open, ""
    holds, size = _judged(book.open, book.glance(book.open))
    if holds is _Holds.NAMES_WITH_HEADINGS and size > 2:
        return book.open, ""
    others = {
        title: _judged(title, book.glance(title)) for title in book.titles if title != book.open
    }
    better = [
        title
        for title, (theirs, their_size) in others.items()
        if theirs > holds or (theirs == holds and their_size > (2 * size if size > 2 else size))
    ]
    if not better:
        return book.open, ""
    best = max(better, key=others.__getitem__)
    likely = [title for title in better if others[title][0] >= min(others[best][0], _Holds.NAMES)]
    if holds >= min(others[best][0], _Holds.NAMES):
        likely = [book.open, *likely]
    doubt = f"The class could be on the sheets {listing(map(repr, likely))}."
    return best, doubt if len(likely) > 1 else ""


def _judged(title: str, rows: Rows) -> tuple[_Holds, int]:
    """What the top of a sheet holds, and in how many rows."""
    table = outline_of(rows).main
    name = name_columns(columns_of(table, list(table.rows.values()))).columns
    found = {names.name_from([row[c.index] for c in name]) for row in table.rows.values()} - {""}
    if not found:
        return _Holds.NOTHING, 0
    if verdict_of_title(title):
        return _Holds.WORDS, len(found)
    if table.is_known and sum(map(names.is_sentence, found)) * 2 < len(found):
        return _Holds.NAMES_WITH_HEADINGS, len(found)
    are_names = sum(map(names.is_full_name, found)) * 4 > len(found) * 3
    are_given_names = len(found) > 4 and all(each.isalpha() for each in found)
    return _Holds.NAMES if are_names or are_given_names else _Holds.WORDS, len(found)
