"""A table's columns: what each is headed, what it holds, and how a person names one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from . import names
from .cells import Shape, filled, shape
from .grid import letter
from .headings import Meaning, meaning
from .outline import ListTable
from .standing import is_role
from .vocabulary import key

Choice = str | int | bool | Sequence[str | int] | None
"""A column's letter, heading or number, several of them, False for none, or None to find it."""

_SAMPLE = 600


@dataclass(frozen=True, eq=False)
class Column:
    index: int
    heading: str
    label: str
    """Like `B (Surname)`. With no heading, its first value stands in the brackets."""
    cells: tuple[str, ...]

    @property
    def meaning(self) -> Meaning:
        return meaning(self.heading)

    @cached_property
    def values(self) -> list[str]:
        """The cells that say something."""
        return [cell for cell in self.cells if shape(cell) is not Shape.BLANK]

    @property
    def variety(self) -> float:
        """1 if no two values are the same."""
        return len(set(self.values)) / max(1, len(self.values))

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether half of the rows pass the test."""
        return sum(bool(test(cell)) for cell in self.values) * 2 >= len(self.cells) > 0

    @cached_property
    def has_full_names(self) -> bool:
        return self.mostly(names.is_full_name)

    @property
    def is_of_standings(self) -> bool:
        return self.mostly(is_role)


@dataclass(frozen=True)
class ColumnGuess:
    """The likeliest columns, in the order to join them, and any reason to ask first."""

    columns: list[Column]
    doubt: str = ""


def columns_of(table: ListTable, rows: list[list[str]]) -> list[Column]:
    """The table's columns as they are in `rows`, leaving aside any titles among them."""
    wide = [row for row in rows if len(filled(row)) > 1]
    sample = (wide if len(wide) * 2 > len(rows) else rows)[:_SAMPLE]
    shown = table.header or next(iter(table.rows.values()), [])
    return [
        Column(
            n,
            cell if table.header else "",
            f"{letter(n)} ({cell[:30] or 'blank'})",
            tuple(row[n] for row in sample),
        )
        for n, cell in enumerate(shown)
    ]


def column_called(called: object, columns: list[Column]) -> Column | None:
    """By its letter, its heading, or its number from 1."""
    if type(called) is int:
        return columns[called - 1] if 1 <= called <= len(columns) else None
    if not isinstance(called, str) or len(called) > 200:
        return None
    lettered = (each for each in columns if letter(each.index) == called.strip().upper())
    headed = (each for each in columns if key(called) and key(each.heading) == key(called))
    begun = (each for each in columns if key(called) == key(each.heading.partition("(")[0]) != "")
    return next(lettered, None) or next(headed, None) or next(begun, None)
