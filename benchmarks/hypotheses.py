"""A query on a sheet that holds 20 hypotheses, beside one on a sheet that holds none.

.venv/bin/python -m benchmarks.hypotheses
"""

import os
import tempfile
import time
from collections.abc import Callable
from itertools import count
from random import Random
from statistics import median

import patterns2_edu as p2
from patterns2_edu.network import process

HELD, QUERIES = 20, 12
Game = tuple[p2.Sheet, Callable[[str], object]]
"""A new sheet, and how one cell is queried on it."""
_numbers = count(1)


def in_memory() -> Game:
    sheet = p2.Round(p2.puzzle(3)).join("Ada")
    return sheet, sheet.query


def saved() -> Game:
    sheet = p2.play(3, attempt=next(_numbers))
    return sheet, sheet.query


def on_a_screen() -> Game:
    """Return a game whose query is all the kernel's share of a press, up to sending the view."""
    sheet = p2.play(3, attempt=next(_numbers))
    screen = p2.widget(sheet)
    return sheet, lambda cell: screen._answer({"type": "query", "round": 1, "cells": [cell]})


def in_a_class() -> Game:
    room = p2.host("Period 3")
    room.start_round(p2.puzzle(3), number=1)
    sheet = p2.join(room.address, f"Student {next(_numbers)}").sheet()
    return sheet, sheet.query


def times(new: Callable[[], Game], held: int, seed: int) -> list[float]:
    """Time queries. Each hypothesis draws all 36 cells, so every query is news of all of them."""
    (sheet, query), dice, taken = new(), Random(seed), []
    cells, pattern = dice.sample(p2.CELLS, QUERIES), p2.puzzle(3).pattern
    for n in range(held):
        flaws: dict[str, p2.Symbol] = {
            cell: dice.choice(p2.SYMBOLS) for cell in dice.sample(p2.CELLS, n)
        }
        sheet.suppose(f"Idea {n}: the left side mirrors the right.", {**pattern, **flaws})
    sheet.guess(pattern)
    for cell in cells:
        start = time.perf_counter()
        query(cell)
        taken.append((time.perf_counter() - start) * 1000)
    return taken


def main(runs: int = 15) -> None:
    for new in (in_memory, saved, on_a_screen, in_a_class):
        pairs = [(times(new, 0, run), times(new, HELD, run)) for run in range(runs)]
        none, many = (median(ms for pair in pairs for ms in pair[n]) for n in (0, 1))
        print(f"{new.__name__:12} {none:.3f} ms, and {many:.3f} with {HELD}: {many / none:.2f}×")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PATTERNS2_HOME=folder, PATTERNS2_PORT="0")
        try:
            main()
        finally:
            process.stop()
