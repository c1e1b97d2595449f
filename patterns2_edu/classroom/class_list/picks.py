"""What a teacher can settle about a list, and how she is asked to."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...game.errors import InputError
from ...game.words import listing, quoted
from .columns import Choice
from .grid import MAX_ROWS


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


def row_numbers(given: object, keyword: str) -> frozenset[int]:
    rows = [] if given is None else [given] if type(given) is int else given
    if not (
        isinstance(rows, Collection)
        and not isinstance(rows, str | bytes)
        and len(rows) <= MAX_ROWS
        and all(type(row) is int and row > 0 for row in rows)
    ):
        raise InputError(
            f"{keyword}= takes up to {MAX_ROWS:,} row numbers, like [2, 5], not {quoted(given)}."
        )
    return frozenset(rows)


@dataclass(frozen=True)
class ListQuestion:
    """`about` is what settles it. If it `has_guess`, the reading as it stands may be right."""

    why: str
    about: Literal["encoding", "sheet", "name", "id", "rows"]
    has_guess: bool = True
    rows: tuple[int, ...] = ()
    spellings: dict[str, str] = field(default_factory=dict)
    """A name from the list, as each likely encoding has it."""


class Unclear(InputError):
    """The list can be read in more than one way. `columns` are those to pick from."""

    def __init__(self, why: str, columns: Sequence[str] = (), how: str = "") -> None:
        super().__init__(why)
        self.why, self.columns = why, tuple(columns)
        usual = f'Pick, like name=["B", "A"], id="C", from {listing(self.columns, 12)}.'
        self.how = how or (usual if len(self.columns) > 1 else "")

    def __str__(self) -> str:
        return f"{self.why} {self.how}".strip()
