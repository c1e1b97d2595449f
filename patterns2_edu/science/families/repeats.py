"""Rules that use a piece again: tiles, sliding rows, plaids, blocks and quarters."""

from collections.abc import Iterator
from itertools import pairwise, product

import numpy as np

from ...game.words import count, listing
from .common import (
    COLUMN,
    DIRECTIONS,
    NO_SWAP,
    ROW,
    SWAPS,
    Direction,
    Rule,
    both,
    repeated,
    swap_words,
)
from .symmetries import ACROSS, ALL_EIGHT, ANTICLOCKWISE, CLOCKWISE, DOWN, HALF_TURN, STAY

Lineup = tuple[int, ...]
"""Which of the six rows, or columns, are the same: (0, 1, 0, 1, 0, 1) is two by turns."""

_ALL_DIFFERENT: Lineup = (0, 1, 2, 3, 4, 5)
_ROW, _COLUMN = ROW - 1, COLUMN - 1


def tiles() -> Iterator[Rule]:
    """Yield rules in which a tile repeats, perhaps swapping symbols at each step."""
    yield Rule("two symbols alternate like a chessboard", 1, (ROW + COLUMN) % 2)
    costs = {2: 0, 3: 0, 4: 2, 5: 4, 6: 1.5}
    for high, wide in product(costs, repeat=2):
        if high * wide == 36:
            continue
        words = f"a tile {high} high and {wide} wide repeats"
        cost, labels = costs[high] + costs[wide] + (high != wide), both(_ROW % high, _COLUMN % wide)
        yield Rule(words, cost, labels)
        if {high, wide} <= {2, 3, 6}:
            down, right = _ROW // high, _COLUMN // wide
            steps = {
                "right": right,
                "down": down,
                "right or down": (down + right) * (6 not in (high, wide)),
            }
            for (way, step), swap in product(steps.items(), SWAPS[1:]):
                if step.any():
                    swaps = np.array([SWAPS.index(repeated(swap, n)) for n in range(5)])[step]
                    extra = 6.5 if repeated(swap, 2) == NO_SWAP else 8
                    yield Rule(
                        f"{words}{swap_words(swap)} at each step {way}", cost + extra, labels, swaps
                    )


def shifts() -> Iterator[Rule]:
    """Yield rules in which each row or column is the one before it: moved, reversed or swapped."""
    for way, thick in product(DIRECTIONS, (1, 2, 3)):
        band, within = way.line // thick, way.line % thick
        piece = way.noun if thick == 1 else f"band of {thick} {way.plural}"
        copy = f"each {piece} is the one {way.before}"
        yield Rule(
            f"{copy}, reversed", 2, both(within, np.where(band % 2, 5 - way.along, way.along))
        )
        for step in (1, -1, 2, -2, 3):
            moved = (
                f"{copy}, moved {count(abs(step), 'cell', 'cells')} "
                f"{way.onward if step > 0 else way.back}"
            )
            place, cost = way.along - step * band, abs(step) + thick - 2
            yield Rule(moved, cost + 1, both(within, place))
            yield Rule(f"{moved} and wrapping round", cost, both(within, place % 6))
            for period in range(max(2, 2 * abs(step) - (step > 0) + 1), 6):
                words = f"{moved}, and repeats itself every {period} cells"
                yield Rule(words, cost + 1 + (period == 5), both(within, place % period))
        for swap in SWAPS[1:] if thick == 1 else ():
            swaps = np.array([SWAPS.index(repeated(swap, n)) for n in range(6)])[band]
            yield Rule(copy + swap_words(swap), 6, way.along, swaps)


def plaids() -> Iterator[Rule]:
    """Yield rules in which some rows are copies of each other, and so are some columns."""
    lineups = {each: _lineup_cost(each) for each in _lineups(6)}
    words = [{each: _lineup_words(each, way) for each in lineups} for way in DIRECTIONS]
    down = {each: np.array(each)[_ROW] for each in lineups}
    along = {each: np.array(each)[_COLUMN] for each in lineups}
    for rows, columns in product(lineups, repeat=2):
        cost = lineups[rows] + (1 if rows == columns else lineups[columns])
        if cost <= 11 and (rows, columns) != (_ALL_DIFFERENT, _ALL_DIFFERENT):
            said = "; ".join(filter(None, [words[0][rows], words[1][columns]]))
            yield Rule(said, cost, both(down[rows], along[columns]))
            if rows == columns:
                pair = down[rows], along[rows]
                mirrored = both(np.minimum(*pair), np.maximum(*pair))
                yield Rule(
                    f"{said}; and the diagonal from A1 to F6 is a mirror", cost + 1, mirrored
                )


def blocks() -> Iterator[Rule]:
    """Yield rules in which the board is made of blocks, each of one symbol."""
    for high, wide, size_cost in [
        (2, 2, 0),
        (3, 3, 1),
        (2, 3, 3),
        (3, 2, 3),
        (1, 2, 4),
        (2, 1, 4),
        (1, 3, 4),
        (3, 1, 4),
    ]:
        down, right = _ROW // high, _COLUMN // wide
        up, left = down.max() - down, right.max() - right
        words = f"each block of cells {high} high and {wide} wide is all one symbol"
        whole = both(down, right)
        for extra, cost, labels in [
            ("", 0, whole),
            (", and two symbols alternate like a chessboard", 2, (down + right) % 2),
            (", and the right half mirrors the left", 3, np.minimum(whole, both(down, left))),
            (", and the bottom half mirrors the top", 3, np.minimum(whole, both(up, right))),
            (", and a half turn changes nothing", 3, np.minimum(whole, both(up, left))),
        ]:
            yield Rule(words + extra, size_cost + cost, labels)
        for (slant, line), period in product(
            [("down", down - right), ("up", down + right)], (3, 4)
        ):
            extra = f", and {period} symbols take turns in stripes that run {slant} to the right"
            yield Rule(words + extra, size_cost + 3, line % period)


def quarters() -> Iterator[Rule]:
    """Yield rules in which each quarter is the top left one: copied, flipped or turned."""
    names = {
        STAY: "a copy of it",
        ACROSS: "it flipped left to right",
        DOWN: "it flipped top to bottom",
        HALF_TURN: "it turned upside down",
        CLOCKWISE: "it turned clockwise",
        ANTICLOCKWISE: "it turned anticlockwise",
    }
    down, right, quarter = _ROW % 3 - 1, _COLUMN % 3 - 1, _ROW // 3 * 2 + _COLUMN // 3
    sources = {
        (a, b, c, d): both(a * down + c * right, b * down + d * right) for a, b, c, d in ALL_EIGHT
    }
    for moves in product(names, repeat=3):
        places = zip(("top right", "bottom left", "bottom right"), moves, strict=True)
        words = "take the top left quarter: " + listing(
            f"the {at} is {names[m]}" for at, m in places
        )
        labels = np.choose(quarter, [sources[move] for move in (STAY, *moves)])
        yield Rule(words, 1.5 * len({STAY, *moves}), labels)


def _lineups(length: int) -> list[Lineup]:
    """Return every way to sort `length` lines into groups that are the same."""
    if length == 1:
        return [(0,)]
    return [(*start, last) for start in _lineups(length - 1) for last in range(max(start) + 2)]


def _lineup_cost(lineup: Lineup) -> float:
    """Return a lineup's cost, which is low if it is periodic, mirrored or made of runs."""
    if lineup == _ALL_DIFFERENT:
        return 1.5
    kinds = len(set(lineup))
    periodic = all(lineup[n] == n % kinds for n in range(6))
    mirrored = [
        axis
        for axis in range(3, 8)
        if all(lineup[n] == lineup[axis - n] for n in range(6) if 0 <= axis - n < 6)
    ]
    runs = 1 + sum(a != b for a, b in pairwise(lineup)) == kinds
    if periodic or lineup in ((0, 0, 1, 1, 2, 2), (0, 0, 0, 1, 1, 1), (0, 1, 2, 2, 1, 0)):
        return 2.5
    if 5 in mirrored:
        return 3.5
    return 5.5 if mirrored or runs else 8


def _lineup_words(lineup: Lineup, way: Direction) -> str:
    groups = [[way.names[n] for n in range(6) if lineup[n] == kind] for kind in range(6)]
    first, *others = [listing(group) for group in groups if len(group) > 1] or [""]
    if len(groups[0]) == 6:
        return f"all the {way.plural} are the same"
    return first and f"{way.plural} {first} are the same" + "".join(f", as are {o}" for o in others)
