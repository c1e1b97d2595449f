"""What a teacher can settle about a class list, and the questions that ask for it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ...game.errors import InputError
from ...game.words import listing, quoted
from .cells import MAX_ROWS

Choice = str | int | bool | Sequence[str | int] | None
"""A column's letter, heading or number, several of them, False for none, or None to find it."""


@dataclass(frozen=True)
class Picks:
    """The keyword arguments of `read_roster`. Whatever is None is worked out."""

    name: Choice = None
    id: Choice = None
    skip: int | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    keep: frozenset[int] = frozenset()
    drop: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if self.skip is not None and (not isinstance(self.skip, int) or self.skip < 0):
            raise InputError(f"skip= is a number of rows, like 1, not {quoted(self.skip)}.")
        if both := self.keep & self.drop:
            raise InputError(f"Row {min(both)} is in both keep= and drop=. Take it out of one.")


@dataclass(frozen=True, repr=False)
class ReadRoster:
    """Preview a class list, whose `content` is in base 64. An empty `id_column` means no ids."""

    content: str
    name_columns: tuple[str, ...] = ()
    id_column: str | None = None
    skip: int | None = None
    encoding: str | None = None
    sheet: str | None = None
    keep: tuple[int, ...] = ()
    drop: tuple[int, ...] = ()


def row_numbers(given: object, keyword: str) -> frozenset[int]:
    """Return what was given for `keep=` or `drop=` as a set, or refuse it."""
    rows: Any = [] if given is None else given if isinstance(given, Collection) else [given]
    if len(rows) > MAX_ROWS or not all(type(row) is int and row > 0 for row in rows):
        why = f"{keyword}= takes up to {MAX_ROWS:,} row numbers, like [2, 5], not {quoted(given)}."
        raise InputError(why)
    return frozenset(rows)


@dataclass(frozen=True)
class ListQuestion:
    """A question that the pick `about` settles. If it `has_guess`, the reading may be right."""

    why: str
    about: Literal["encoding", "sheet", "name", "id", "rows"]
    has_guess: bool = True
    rows: tuple[int, ...] = ()
    spellings: dict[str, str] = field(default_factory=dict)  # a name, in each likely encoding


class Unclear(InputError):
    """The list can be read in more than one way. `columns` are those to pick from."""

    def __init__(self, why: str, columns: Sequence[str], how: str = "") -> None:
        usual = f'Pick, like name=["B", "A"], id="C", from {listing(columns, 12)}.'
        super().__init__(f"{why} {how or (usual if columns[1:] else '')}".strip())
        self.why, self.columns = why, tuple(columns)
