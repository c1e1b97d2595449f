"""Whole grids: text, nested lists, arrays and mappings."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from ..errors import InputError
from ..grid import BLANK, CELLS, SIZE, Cell, Strokes, Symbols, with_strokes
from ..words import quoted
from .cells import read_cells
from .layout import MAX_ROWS, Row, find_rows, split_row, trim_rows
from .marks import Alphabet, as_mark, read_alphabet, read_marks, read_symbol
from .text import tidy


def read_grid(grid: object, symbols: str | Sequence[object] | None = None) -> Strokes:
    """Each cell's symbol, or None for a blank. A mapping gives only the cells that it names."""
    alphabet = read_alphabet(symbols)
    if isinstance(grid, Mapping):
        named = {cell: value for key, value in grid.items() for cell in read_cells(key)}
        return read_marks({c: _named_mark(v, c, alphabet) for c, v in named.items()}, alphabet)
    rows = find_rows(grid, alphabet) if isinstance(grid, str) else _listed_rows(grid, alphabet)
    marks = [mark for row in rows for mark in row]
    return read_marks(dict(zip(CELLS, marks, strict=True)), alphabet)


def read_filled(grid: object) -> Symbols:
    """Only the cells that have a symbol."""
    return with_strokes({}, read_grid(grid))


def _named_mark(value: object, cell: Cell, alphabet: Alphabet) -> str:
    """Return the mark for a value that a rule or a mapping gave.

    Numbers here were worked out, not typed, so 1 and 5 are both meant as circles.
    """
    if alphabet or isinstance(value, str):
        return as_mark(value)
    return read_symbol(value, cell) or BLANK


def _listed_rows(grid: object, alphabet: Alphabet) -> list[Row]:
    rows = _as_list(grid, "A grid is text with six rows of six, a list of rows or an array")
    if len(rows) == len(CELLS):
        rows = [rows[n : n + SIZE] for n in range(0, len(CELLS), SIZE)]
    return trim_rows([_listed_row(row, n, alphabet) for n, row in enumerate(rows, 1)], alphabet)


def _listed_row(row: object, number: int, alphabet: Alphabet) -> Row:
    if isinstance(row, str):
        return split_row(tidy(row), alphabet)
    return [as_mark(value) for value in _as_list(row, f"Row {number} should be six symbols")]


def _as_list(value: object, expected: str) -> Sequence[object]:
    if hasattr(value, "to_numpy"):  # a pandas table
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Iterator):
        value = list(islice(value, MAX_ROWS + 1))
    if not isinstance(value, Sequence) or isinstance(value, bytes) or len(value) > MAX_ROWS:
        raise InputError(f"{expected}, not {quoted(value)}.")
    return value
