"""From an xlsx file to the grid of one of its sheets."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from ...game.errors import InputError
from .encodings import SAVE_AS
from .grid import MAX_CELLS, ListGrid, Rows, TooLarge, tidy

_MAX_SHEETS, _MAX_UNPACKED = 200, 50_000_000
_MAX_SPANNED = 5 * MAX_CELLS
"""This counts the cells that have only a colour or a border."""
_EXCELS_LAST_ROW = 1_048_576
_GLANCE_ROWS, _GLANCE_COLUMNS, _GLANCE_DEPTH = 50, 40, 1_000


class Workbook:
    """Only the sheet that is wanted is read to its end, so the size of the others is no matter."""

    def __init__(self, content: bytes) -> None:
        from openpyxl import load_workbook

        with _reading(), zipfile.ZipFile(io.BytesIO(content)) as parts:
            if sum(each.file_size for each in parts.infolist()) > _MAX_UNPACKED:
                raise TooLarge(_MAX_UNPACKED, "bytes when it is unpacked")
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            self._sheets = {s.title: s for s in book.worksheets if s.sheet_state == "visible"}
            self.titles = tuple(self._sheets)
            if len(self.titles) > _MAX_SHEETS:
                raise TooLarge(_MAX_SHEETS, "sheets")
            was_open = [title for title, sheet in self._sheets.items() if sheet is book.active]
            self.open = (was_open or self.titles)[0]

    def glance(self, title: str) -> Rows:
        """The top of a sheet: enough to tell whether it is a class list."""
        with _reading():
            rows = islice(self._rows(title, _GLANCE_DEPTH, _GLANCE_COLUMNS), _GLANCE_ROWS)
            return tidy(rows)

    def grid(self, title: str) -> ListGrid:
        with _reading():
            rows = tidy(self._rows(title, _EXCELS_LAST_ROW, None))
        return ListGrid(rows, "\t", {n: row[0] for n, row in rows.items() if len(row) == 1})

    def _rows(self, title: str, depth: int, width: int | None) -> Iterator[tuple[int, list[str]]]:
        sheet, spanned = self._sheets[title], 0
        sheet.reset_dimensions()  # some systems state them wrongly
        for number, cells in enumerate(islice(sheet.iter_rows(max_col=width), depth), 1):
            if (spanned := spanned + len(cells)) > _MAX_SPANNED:
                raise TooLarge(MAX_CELLS, "cells")
            if cells and any(cell.value is not None for cell in cells):
                yield (
                    number,
                    ["" if c.value is None else _shown(c.value, c.number_format) for c in cells],
                )


@contextmanager
def _reading() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except Exception as error:  # a damaged workbook fails in many ways
        raise InputError(f"That is not an Excel workbook that can be read. {SAVE_AS}") from error


def _shown(value: object, form: str | None) -> str:
    """As Excel shows it: an id of 12 in the format "S"0000 is S0012."""
    if isinstance(value, bool) or not isinstance(value, int | float) or value != int(value):
        return str(value)
    parts = re.findall(r'"[^"]*"|\\.|[0 -]', form or "")
    if "0" not in parts or "".join(parts) != form:
        return str(int(value))
    digits = str(int(value)).zfill(parts.count("0"))
    spare = len(digits) - parts.count("0")
    places = iter([digits[: spare + 1], *digits[spare + 1 :]])
    return "".join(next(places) if part == "0" else part.strip('"\\') for part in parts)
