"""Rules made of numbered bands, each of one symbol: stripes, rings and paths."""

from collections.abc import Iterator
from itertools import permutations, product

import numpy as np

from ...game.grid import CELLS
from .common import COLUMN, DIRECTIONS, MIDDLE, ROW, Numbers, Rule, cycles, half_steps, place_name


def stripes() -> Iterator[Rule]:
    """Yield rules for straight, slanting and V-shaped stripes, and for row times column."""
    lines = {
        "across": ROW - 1,
        "straight down": COLUMN - 1,
        "down to the right": ROW - COLUMN + 6,
        "up to the right": ROW + COLUMN - 2,
    }
    yield Rule("every cell has the same symbol", 3, ROW * 0)
    for (slant, line), wide in product(lines.items(), (1, 2, 3)):
        for start in range(wide):
            size = "stripes" if wide == 1 else f"stripes {wide} cells wide"
            first = wide - (int(line.min()) + start) % wide
            corner = "A1" if line[0] == line.min() else "F1"
            narrow = f" (the first, at {corner}, only {first} wide)" if first < wide else ""
            for extra, cost, labels in cycles((line + start) // wide, "stripes"):
                yield Rule(
                    f"{size} run {slant}{narrow}{extra}",
                    cost + 2 * (wide - 1) + bool(start),
                    labels,
                )
    for (way, other), axis, sign in product(permutations(DIRECTIONS), half_steps(2, 3), (1, -1)):
        pointing = other.onward if sign > 0 else other.back
        tips = "the middle" if axis % 1 else f"{other.noun} {other.names[int(axis)]}"
        bands = sign * way.line + np.abs(way.along - axis).astype(int)
        for extra, cost, labels in cycles(bands, "Vs"):
            words = f"V shapes point {pointing} along {tips}{extra}"
            yield Rule(words, cost + (2 if axis % 1 else 4), labels)
    for period, start in product((2, 3, 4), (0, 1)):
        counting = "" if start else ", counting from 0,"
        remainder = f"the remainder when row times column{counting} is divided by {period}"
        words = f"the symbol goes by {remainder}"
        yield Rule(words, 3, (ROW - 1 + start) * (COLUMN - 1 + start) % period)


def rings() -> Iterator[Rule]:
    """Yield rules for shapes that are nested round a point."""
    for row, column in product(half_steps(1, 6), repeat=2):
        if (row + column) % 1:
            continue
        down, right, centre = np.abs(ROW - row), np.abs(COLUMN - column), place_name(row, column)
        corner = {row, column} <= {1, 6}
        off_centre = abs(row - MIDDLE) + abs(column - MIDDLE)
        place = 3 if corner else min(7, 4 * off_centre)
        for words, noun, shape_cost, distance in [
            (
                f"{'L shapes' if corner else 'square rings'} spread out from {centre}",
                "bands",
                0,
                np.maximum(down, right),
            ),
            (f"diamonds spread out from {centre}", "diamonds", 1, down + right),
            (
                f"the lines through {centre} match, with L shapes nested beside them",
                "bands",
                2,
                np.minimum(down, right),
            ),
            (f"cells that are equally far from {centre} match", "rings", 3, down**2 + right**2),
        ]:
            for extra, cost, labels in cycles(np.unique(distance, return_inverse=True)[1], noun):
                yield Rule(words + extra, place + shape_cost + cost, labels)


def paths() -> Iterator[Rule]:
    """Yield rules that lay symbols in runs along a path through every cell."""
    step = np.arange(len(CELLS))
    growing = np.repeat(np.arange(8), np.arange(1, 9))
    runs = [(f"runs of {n}", 1 + (n > 4), step // n) for n in (2, 3, 4, 5)]
    runs += [("single cells", 0, step), ("runs of 1, 2, 3, 4 and so on", 1, growing)]
    for name, path_cost, route in _routes():
        order = np.argsort(route)
        for pieces, run_cost, run in runs:
            for extra, cost, labels in cycles(run[order], "steps" if run is step else "runs"):
                if extra or run is not step:
                    yield Rule(f"{name}, in {pieces}{extra}", path_cost + run_cost + cost, labels)


def _routes() -> Iterator[tuple[str, float, Numbers]]:
    """Yield each spiral, snake and line-by-line path: its words, cost, and cells in order."""
    board = np.arange(len(CELLS)).reshape(6, 6)
    for flipped, turns in product((False, True), range(4)):
        turned = np.rot90(board.T if flipped else board, turns)
        start, towards = CELLS[turned[0, 0]], CELLS[turned[0, -1]]
        cost = 2 * (start != "A1") + flipped
        spiral, rest = [], turned
        while rest.size:
            spiral += list(rest[0])
            rest = np.rot90(rest[1:])
        snake = [cell for n, line in enumerate(turned) for cell in line[:: -1 if n % 2 else 1]]
        way, back = ("anticlockwise", "clockwise") if flipped else ("clockwise", "anticlockwise")
        yield f"a spiral winds {way} from {start} to the centre", cost, np.array(spiral)
        yield f"a spiral winds {back} from the centre to {start}", cost + 2, np.array(spiral[::-1])
        yield (
            f"a snake goes from {start} to {towards} and then to and fro",
            cost + 1,
            np.array(snake),
        )
        yield (
            f"symbols are laid line by line, starting from {start} to {towards}",
            cost + 1,
            turned.ravel(),
        )
