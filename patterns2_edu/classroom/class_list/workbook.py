"""Reads the sheets of an xlsx file, and finds those that could be the class."""

import io
import re
import zipfile
from itertools import islice
from typing import Any

from .cells import MAX_CELLS, Rows, check_limit, is_full_name, tidy
from .meanings import OUT, plain_role
from .tables import find_tables

MAX_SHEETS, MAX_UNPACKED = 200, 50_000_000


def open_sheets(content: bytes) -> dict[str, Any]:
    """Return the visible sheets by title, still unread."""
    from openpyxl import load_workbook

    unpacked = sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(content)).infolist())
    check_limit(unpacked, MAX_UNPACKED, "bytes when it is unpacked")
    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    check_limit(len(book.worksheets), MAX_SHEETS, "sheets")
    return {each.title: each for each in book.worksheets if each.sheet_state == "visible"}


def likely_sheets(sheets: dict[str, Any]) -> list[str]:
    """Return the open sheet's title if it is plainly a class list, or else all that could be."""
    ratings = {}
    for title, sheet in sheets.items():
        table, _ = find_tables(read_sheet(sheet, 200, 40))
        rows = [] if plain_role(title) in OUT else list(table.rows.values())
        if table.has_name_heading and len(rows) > 2 and sheet is sheet.parent.active:
            return [title]
        names = sum(table.has_name_heading or any(map(is_full_name, row)) for row in rows)
        ratings[title] = bool(rows), names * 2 > len(rows) or sum(r[0].isalpha() for r in rows) > 4
    return [title for title in sheets if ratings[title] == max(ratings.values())]


def read_sheet(sheet: Any, depth: int = 1_048_576, width: int | None = None) -> Rows:
    """Return a sheet's rows, or only those of its top left corner."""
    sheet.reset_dimensions()  # some systems state them wrongly
    rows, spanned = {}, 0
    for number, cells in enumerate(islice(sheet.iter_rows(max_col=width), depth), 1):
        check_limit(spanned := spanned + len(cells), 5 * MAX_CELLS, "cells, counting empty ones")
        if any(cell.value is not None for cell in cells):
            rows[number] = [_as_shown(cell.value, cell.number_format) for cell in cells]
    return tidy(rows.items())


def _as_shown(value: object, form: str | None) -> str:
    """Return a value as Excel shows it: an id of 12 in the format "S"0000 is S0012."""
    if not isinstance(value, int | float) or isinstance(value, bool) or value % 1:
        return "" if value is None else str(value)
    parts = re.findall(r'"[^"]*"|\\.|[0 -]', form or "")
    if "0" not in parts or "".join(parts) != form:
        return str(int(value))
    digits = str(int(value)).zfill(parts.count("0"))
    first = len(digits) - parts.count("0") + 1
    places = iter([digits[:first], *digits[first:]])
    return "".join(next(places) if part == "0" else part.strip('"\\') for part in parts)
