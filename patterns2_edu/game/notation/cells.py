"""Lists and ranges of cells."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ..errors import InputError
from ..grid import ROWS, Cell
from ..words import quoted
from .text import tidy

_MAX_ITEMS = 1_000
_DEEPEST = 5
_RANGE_SIGN = re.compile(r" ?(?::|\.{2,3}|[-–—]|\bto\b) ?", re.IGNORECASE)


def read_cells(*cells: object) -> tuple[Cell, ...]:
    """Every cell that is named, once each, in the order given.

    >>> read_cells("b3", "A1, A2", ["D2:C1"])
    ('B3', 'A1', 'A2', 'C1', 'D1', 'C2', 'D2')
    """
    items = list(islice(_flatten(cells, 0), _MAX_ITEMS + 1))
    if len(items) > _MAX_ITEMS:
        raise InputError(f"That list has over {_MAX_ITEMS:,} items. The board has 36 cells.")
    found = [cell for item in items for cell in _read_item(item)]
    if not found:
        raise InputError('Name at least one cell, like "B3", or a range, like "A1:C2".')
    return tuple(dict.fromkeys(found))


def _flatten(value: object, depth: int) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Iterable) and not isinstance(value, bytes) and depth < _DEEPEST:
        for item in value:
            yield from _flatten(item, depth + 1)
    else:
        raise InputError(f'{quoted(value)} is not a cell. Write it in quotation marks, like "B3".')


def _read_item(item: str) -> Iterator[Cell]:
    spaced = " ".join(tidy(item).split())
    for word in dict.fromkeys(re.findall("[^ ,;]+", _RANGE_SIGN.sub(":", spaced))):
        corners = word.split(":")
        if len(corners) == 1:
            yield Cell(word)
        elif len(corners) == 2 and all(corners):
            yield from _rectangle(Cell(corners[0]), Cell(corners[1]))
        else:
            raise InputError(f'{quoted(word)} is not a range. Give two corners, like "A1:C2".')


def _rectangle(one: Cell, other: Cell) -> list[Cell]:
    top, bottom = sorted((one.row, other.row))
    left, right = sorted((one.column, other.column))
    return [cell for row in ROWS[top - 1 : bottom] for cell in row[left - 1 : right]]
