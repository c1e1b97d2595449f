"""Recipes for patterns. Each takes seeded `Dice`, and returns a `Design`.

Share codes depend on these, so a recipe never changes. A new one needs a new kind of code.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from ..game.grid import CELLS, SYMBOLS, Cell, Symbol, Symbols
from ..game.words import listing

T = TypeVar("T")
Place = tuple[int, int]
"""A row and a column, counted from 0."""


class Dice:
    """Seeded random choices. They use only `random()`, which no Python version changes."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def symbols(self, number: int) -> list[Symbol]:
        """Return `number` symbols in any order, with as near to equally many of each as can be."""
        return self.shuffled((self.shuffled(SYMBOLS) * number)[:number])


class Design(NamedTuple):
    """What a recipe makes: a title, the rule in words, and the grid."""

    title: str
    rule: str
    grid: Symbols


def _grid(symbol_at: Callable[[int, int], Symbol]) -> Symbols:
    return {cell: symbol_at(cell.row - 1, cell.column - 1) for cell in CELLS}


def _cell(place: Place) -> Cell:
    return CELLS[6 * place[0] + place[1]]


def _bands(
    dice: Dice,
    title: str,
    words: str,
    band: Callable[[int, int], int],
    periods: Sequence[int] = (3, 4),
) -> Design:
    """Make a design in which symbols take turns from one numbered `band` to the next."""
    cycle = dice.symbols(dice.pick(periods))
    bands = 1 + max(band(r, c) for r in range(6) for c in range(6))
    order = ", ".join(symbol.plural for symbol in cycle[:bands])
    again = ", and round again" if bands > len(cycle) else ""
    return Design(
        title, f"{words}: {order}{again}.", _grid(lambda r, c: cycle[band(r, c) % len(cycle)])
    )


def _copies(dice: Dice, title: str, words: str, source: Callable[[int, int], Place]) -> Design:
    """Make a design in which each cell copies its `source`. The sources are filled at random."""
    sources = sorted({source(r, c) for r in range(6) for c in range(6)})
    chosen = dict(zip(sources, dice.symbols(len(sources)), strict=True))
    return Design(title, words, _grid(lambda r, c: chosen[source(r, c)]))


def _fold(line: int) -> int:
    """Return how far a row or column is from the nearer edge."""
    return min(line, 5 - line)


def _source_in_first_quarter(row: int, column: int) -> tuple[Place, int]:
    """Return the cell of the top left quarter that comes here, and how many turns that takes."""
    turns = 0
    while row > 2 or column > 2:
        row, column, turns = 5 - column, row, turns + 1
    return (row, column), turns


def stripes(dice: Dice) -> Design:
    options: list[tuple[str, Callable[[int, int], int]]] = [
        ("Each row has one symbol, from the top", lambda r, c: r),
        ("Each column has one symbol, from the left", lambda r, c: c),
        ("Diagonal stripes, starting from A1", lambda r, c: r + c),
        ("Diagonal stripes, starting from F1", lambda r, c: r + 5 - c),
    ]
    return _bands(dice, "Stripes", *dice.pick(options))


def rings(dice: Dice) -> Design:
    options: list[tuple[str, Callable[[int, int], int]]] = [
        ("Square rings, from the outside in", lambda r, c: min(_fold(r), _fold(c))),
        ("Diamonds, from the corners in", lambda r, c: _fold(r) + _fold(c)),
        ("Squares grow from all four corners", lambda r, c: max(_fold(r), _fold(c))),
    ]
    return _bands(dice, "Rings", *dice.pick(options))


def small_tile(dice: Dice) -> Design:
    return _copies(dice, "Wallpaper", "One 2×2 tile repeats all over.", lambda r, c: (r % 2, c % 2))


def corner(dice: Dice) -> Design:
    row, column = dice.pick([(0, 0), (0, 5), (5, 0), (5, 5)])
    words = f"L shapes spread out from {_cell((row, column))}"
    return _bands(dice, "Corner", words, lambda r, c: max(abs(r - row), abs(c - column)))


def chevrons(dice: Dice) -> Design:
    options: list[tuple[str, Callable[[int, int], int]]] = [
        ("V shapes point up, starting from the top corners", lambda r, c: r + _fold(c)),
        ("V shapes point down, starting from the bottom corners", lambda r, c: 5 - r + _fold(c)),
        ("V shapes point left, starting from the left corners", lambda r, c: c + _fold(r)),
        ("V shapes point right, starting from the right corners", lambda r, c: 5 - c + _fold(r)),
    ]
    return _bands(dice, "Chevrons", *dice.pick(options))


def kaleidoscope(dice: Dice) -> Design:
    words = "Left mirrors right, top mirrors bottom, and both diagonals are mirrors too."
    return _copies(
        dice, "Kaleidoscope", words, lambda r, c: (min(_fold(r), _fold(c)), max(_fold(r), _fold(c)))
    )


def brick(dice: Dice) -> Design:
    high, wide = dice.pick([(2, 3), (3, 2)])
    words = f"One tile, {high} cells high and {wide} wide, repeats all over."
    return _copies(dice, "Bricks", words, lambda r, c: (r % high, c % wide))


def two_mirrors(dice: Dice) -> Design:
    words = "The right half mirrors the left, and the bottom half mirrors the top."
    return _copies(dice, "Snowflake", words, lambda r, c: (_fold(r), _fold(c)))


def big_tile(dice: Dice) -> Design:
    return _copies(
        dice, "Four of a kind", "All four quarters are the same.", lambda r, c: (r % 3, c % 3)
    )


def windmill(dice: Dice) -> Design:
    words = "The board looks the same after a quarter turn."
    return _copies(dice, "Pinwheel", words, lambda r, c: _source_in_first_quarter(r, c)[0])


def patchwork(dice: Dice) -> Design:
    words = "The board is nine 2×2 blocks, each of one symbol."
    return _copies(dice, "Patchwork", words, lambda r, c: (r // 2, c // 2))


def sliding(dice: Dice) -> Design:
    step, way = dice.pick([(1, "one cell right"), (-1, "one cell left"), (2, "two cells right")])
    words = f"Each row is the one above, moved {way} and wrapping round."
    return _copies(dice, "Conveyor", words, lambda r, c: (0, (c - step * r) % 6))


def off_centre(dice: Dice) -> Design:
    row, column = dice.pick([(r, c) for r in range(1, 5) for c in range(1, 5)])
    if dice.pick([True, False]):
        words = f"Diamonds spread out from {_cell((row, column))}"
        return _bands(dice, "Splash", words, lambda r, c: abs(r - row) + abs(c - column))
    words = f"Square rings spread out from {_cell((row, column))}"
    return _bands(dice, "Splash", words, lambda r, c: max(abs(r - row), abs(c - column)))


def carousel(dice: Dice) -> Design:
    cycle, start = dice.symbols(4), windmill(dice).grid
    changes = listing(f"{symbol} to {cycle[(n + 1) % 4]}" for n, symbol in enumerate(cycle))

    def symbol_at(row: int, column: int) -> Symbol:
        place, turns = _source_in_first_quarter(row, column)
        return cycle[(cycle.index(start[_cell(place)]) + turns) % 4]

    words = f"Each quarter is the one before it, turned clockwise, changing {changes}."
    return Design("Merry-go-round", words, _grid(symbol_at))


def swapped_mirror(dice: Dice) -> Design:
    a, b, c, d = dice.symbols(4)
    swap, grid = {a: b, b: a, c: d, d: c}, two_mirrors(dice).grid
    words = (
        f"The bottom half mirrors the top. The right half mirrors the left, with {a.plural} and "
        f"{b.plural} swapped, and {c.plural} and {d.plural} swapped."
    )
    return Design(
        "Looking-glass", words, {at: swap[s] if at.column > 3 else s for at, s in grid.items()}
    )


def snake(dice: Dice) -> Design:
    run = dice.pick([4, 5])
    words = f"A snake goes from A1 to F1, then to and fro down the board, in runs of {run}"
    return _bands(dice, "Snake", words, lambda r, c: (6 * r + (5 - c if r % 2 else c)) // run, [4])


def flawed(dice: Dice) -> Design:
    made = dice.pick([two_mirrors, big_tile, windmill])(dice)
    flaws = sorted(dice.shuffled(CELLS)[:2], key=CELLS.index)
    wrong = {cell: dice.pick([s for s in SYMBOLS if s != made.grid[cell]]) for cell in flaws}
    words = f"{made.rule} But {listing(flaws)} were then changed."
    return Design(f"{made.title}, with flaws", words, {**made.grid, **wrong})


def one_mirror(dice: Dice) -> Design:
    options: list[tuple[str, Callable[[int, int], Place]]] = [
        ("The right half mirrors the left.", lambda r, c: (r, _fold(c))),
        ("The bottom half mirrors the top.", lambda r, c: (_fold(r), c)),
        ("The diagonal from A1 to F6 is a mirror.", lambda r, c: (min(r, c), max(r, c))),
        ("The board looks the same upside down.", lambda r, c: min((r, c), (5 - r, 5 - c))),
    ]
    return _copies(dice, "Ink blot", *dice.pick(options))
