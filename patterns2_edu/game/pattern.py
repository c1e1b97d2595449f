"""Read-only grids: any cells (`Grid`), or all 36 (`Pattern`)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Self

from .errors import InputError, NotFoundError
from .grid import BLANK, CELLS, COLUMNS, ROWS, Cell, Strokes, Symbol
from .notation import read_filled, read_grid
from .words import count, listing, quoted


def text_grid(mark: Callable[[Cell], str]) -> str:
    """A labelled board in text, with one mark of up to three characters in each cell."""
    lines = [" ".join([" ", *(f"{column:^3}" for column in COLUMNS)])]
    lines += [" ".join([str(row[0].row), *(f"{mark(cell):^3}" for cell in row)]) for row in ROWS]
    return "\n".join(line.rstrip() for line in lines)


class Grid(Mapping[str, Symbol]):
    """A read-only mapping from cell to symbol. It displays as a picture and prints as a grid."""

    def __init__(self, symbols: Mapping[Cell, Symbol]) -> None:
        self._symbols = dict(symbols)

    def __getitem__(self, cell: str) -> Symbol:
        try:
            key = cell if isinstance(cell, Cell) else Cell(cell)
        except InputError as error:
            raise NotFoundError(str(error)) from None
        if key not in self._symbols:
            raise NotFoundError(f"There is no symbol at {key} in this grid.")
        return self._symbols[key]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._symbols)

    def __len__(self) -> int:
        return len(self._symbols)

    def __repr__(self) -> str:
        return repr(self._symbols)

    def __str__(self) -> str:
        return text_grid(lambda cell: self[cell].mark if cell in self._symbols else BLANK)


class Pattern(Grid):
    """A Master Pattern: a symbol in each of the 36 cells.

    >>> pattern = Pattern.from_rule(lambda row, column: row + column)
    >>> pattern["B3"]
    'circle'
    """

    def __init__(self, grid: object, *, covered: bool = False) -> None:
        filled = read_filled(grid)
        if empty := [cell for cell in CELLS if cell not in filled]:
            raise InputError(
                f"A pattern needs a symbol in every cell. Fill in the "
                f"{count(len(empty), 'empty cell', 'empty cells')}: {listing(empty)}.",
                empty,
            )
        super().__init__(filled)
        self.covered = covered
        """Whether it keeps its symbols to itself when it is displayed or printed."""

    @classmethod
    def parse(cls, text: object, symbols: str | Sequence[object] | None = None) -> Self:
        """Read six rows of six from text, nested lists or an array.

        `symbols` lists your own marks for circle, plus, dots and star, in that order.

        >>> Pattern.parse("xoxoxo oxoxox " * 3, symbols="ox")["A1"]
        'plus'
        """
        return cls(read_grid(text, symbols), covered=isinstance(text, Pattern) and text.covered)

    @classmethod
    def from_rule(cls, rule: Callable[[int, int], object], symbols: str | None = None) -> Self:
        """Ask `rule(row, column)` for each cell's symbol. Both count from 1.

        Numbers go round: 1 is a circle, 2 a plus, 3 dots, 4 a star, 5 a circle again.

        >>> Pattern.from_rule(lambda row, column: "star" if row == column else "dots")["C3"]
        'star'
        """
        if not callable(rule):
            raise InputError(
                f"A rule is a function like `lambda row, column: row + column`, not {quoted(rule)}."
            )
        return cls(read_source(rule, symbols))

    def show(self) -> Self:
        """The same pattern, uncovered."""
        return type(self)(self._symbols)

    def cover(self) -> Self:
        """The same pattern, covered: it does not show its symbols when displayed or printed."""
        return type(self)(self._symbols, covered=True)

    def __hash__(self) -> int:
        return hash(tuple(self._symbols.values()))

    def __str__(self) -> str:
        return "A covered pattern. Add .show() to see it." if self.covered else super().__str__()

    __repr__ = __str__


def read_source(source: object, symbols: str | Sequence[object] | None = None) -> Strokes:
    """The cells of whatever stands for a grid: a Designer, a puzzle, a rule, text or lists."""
    grid = getattr(source, "pattern", source)
    if not callable(grid):
        return read_grid(grid, symbols)
    answers = {cell: _ask(grid, cell) for cell in CELLS}
    if all(answer is None for answer in answers.values()):
        raise InputError(
            "Your rule gave no symbol for any cell. Has it a `return` line, like "
            "`return row + column`?"
        )
    return read_grid(answers, symbols)


def is_undrawn(source: object) -> bool:
    """Whether a hypothesis or a paper was given with no grid."""
    return source is None or (isinstance(source, str | dict | Grid) and not source)


def as_pattern(source: object) -> Pattern:
    return Pattern(read_source(source))


def _ask(rule: Callable[[int, int], object], cell: Cell) -> object:
    try:
        return rule(cell.row, cell.column)
    except Exception as error:
        raise InputError(
            f"Your rule failed at {cell} (row {cell.row}, column {cell.column}) with "
            f"{type(error).__name__}: {error}",
            [cell],
        ) from error
