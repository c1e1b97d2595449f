"""Rules for what children draw: letters, faces, frames, and a line or a box on a plain ground."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product

import numpy as np

from .common import COLUMN, ROW, Numbers, Rule, both, cell_at

GROUND, INK = 0, 1

# A stroke joins two points of its box, which are numbered like a telephone's keys.
_GLYPHS = {
    "letter A": "17 13 39 46",
    "letter C": "13 17 79",
    "letter E": "13 17 79 46",
    "letter F": "13 17 46",
    "letter G": "13 17 79 69 56",
    "letter H": "17 39 46",
    "letter I": "13 28 79",
    "letter J": "39 79 47",
    "letter K": "17 43 49",
    "letter L": "17 79",
    "letter M": "17 15 35 39",
    "letter N": "17 19 39",
    "letter P": "17 13 36 46",
    "letter R": "17 13 36 46 59",
    "letter S": "13 14 46 69 79",
    "letter T": "13 28",
    "letter U": "17 79 39",
    "letter V": "18 38",
    "letter X": "19 37",
    "letter Y": "15 35 58",
    "letter Z": "13 37 79",
    "number 4": "14 46 39",
    "number 6": "13 17 79 69 46",
    "number 7": "13 38",
    "number 8": "13 17 79 39 46",
    "cross": "28 46",
}
_HEIGHTS = {(1, 6): 0, (1, 5): 1}
_WIDTHS = {(2, 5): 0, (1, 6): 0.5, (2, 6): 2, (1, 5): 2}
_TURNS = ("", ", on its back", ", upside down", ", on its face")

_EYES = {"small eyes": (0, "B2 E2"), "low eyes": (1.5, "B3 E3"), "tall eyes": (2, "B2 E2 B3 E3")}
_MOUTHS = {
    "a wide smile": (0, "A4 F4 B5 C5 D5 E5"),
    "a small smile": (0, "B4 E4 C5 D5"),
    "a deep smile": (1, "B4 E4 B5 C5 D5 E5"),
    "a low smile": (1, "B5 E5 C6 D6"),
    "a frown": (1, "C4 D4 B5 E5"),
    "a low frown": (1, "C5 D5 B6 E6"),
    "a straight mouth": (1, "B5 C5 D5 E5"),
    "a little mouth": (1.5, "C5 D5"),
}
_TRIMS = {
    "": (0, ""),
    ", and a nose": (2, "C3 D3"),
    ", and hair": (2, "A1 B1 C1 D1 E1 F1"),
    ", and ears": (2, "A1 F1"),
    ", and round corners": (2, "A1 F1 A6 F6"),
}


def letters() -> Iterator[Rule]:
    """Yield rules for letters and numbers, in several sizes and every orientation."""
    for (name, strokes), rows, columns in product(_GLYPHS.items(), _HEIGHTS, _WIDTHS):
        ink = _draw_strokes(strokes, rows, columns)
        size = f"{rows[1] - rows[0] + 1} tall and {columns[1] - columns[0] + 1} wide"
        box = size + {(2, 6): ", set to its right", (1, 5): ", set to its left"}.get(columns, "")
        grounds = {
            "on a plain ground": (0, ink),
            "with each gap one symbol": (1.5, _label_gaps(ink)),
        }
        if rows[1] < 6:
            grounds["underlined, on a plain ground"] = (0.5, np.where(ROW == 6, 2, ink))
        for ground, (cost, labels) in grounds.items():
            words = f"there is a {name} {box}, {ground}"
            yield from _orientations(words, _HEIGHTS[rows] + _WIDTHS[columns] + cost, labels)


def faces() -> Iterator[Rule]:
    """Yield rules for faces, with every choice of eyes, mouth and trimming."""
    for parts in product(_EYES.items(), _MOUTHS.items(), _TRIMS.items()):
        labels = ROW * GROUND
        for label, (_, (_, cells)) in enumerate(parts, INK):
            labels[[cell_at(*at) in cells for at in zip(ROW, COLUMN, strict=True)]] = label
        (eyes, _), (mouth, _), (trim, _) = parts
        words, cost = f"there is a face with {eyes} and {mouth}{trim}", sum(p[1][0] for p in parts)
        yield from _orientations(words, cost, labels, mirrored=False)
        alike = np.where(labels == INK + 1, INK, labels)
        yield from _orientations(f"{words}; eyes and mouth match", cost + 1, alike, mirrored=False)


def frames() -> Iterator[Rule]:
    """Yield a rule for each kind of border round each kind of inside."""
    down, right = np.minimum(ROW, 7 - ROW), np.minimum(COLUMN, 7 - COLUMN)
    depth, corner = np.minimum(down, right), (down == 1) & (right == 1)
    side = both(np.sign(ROW - COLUMN), np.sign(ROW + COLUMN - 7))
    borders = {
        "is all one symbol": (0, ROW * 0),
        "is one symbol, with another in the corners": (0, corner * 1),
        "has two symbols that take turns": (1, (ROW + COLUMN) % 2),
        "has one symbol along the top and bottom, and one down the sides": (2, (down == 1) * 1),
        "has one symbol down the sides, and one along the top and bottom": (2, (right == 1) * 1),
        "has one symbol on each side": (2, side),
        "is the same from every side": (1, down + right),
    }
    insides = {
        "the inside is plain": (0, ROW * 0),
        "inside it is a ring round a square": (0, depth),
        "inside it is a ring round four cells that may differ": (
            2,
            np.where(depth == 3, both(ROW, COLUMN), 0),
        ),
        "inside it is an X": (2, (down == right) * 1),
        "the inside is like a chessboard": (2, (ROW + COLUMN) % 2),
        "inside it, each quarter has one symbol": (2, both((ROW - 1) // 3, (COLUMN - 1) // 3)),
        "inside it, the right half mirrors the left": (2, both(ROW, right)),
        "inside it, the bottom half mirrors the top": (3, both(down, COLUMN)),
        "I have no rule for the inside": (2, both(ROW, COLUMN)),
    }
    for (border, (cost, edge)), (inside, (more, labels)) in product(
        borders.items(), insides.items()
    ):
        words = f"the border {border}, and {inside}"
        yield Rule(words, cost + more, np.where(depth == 1, edge - 999, labels))


def outlines() -> Iterator[Rule]:
    """Yield rules for a block, a box or a spiral line on a plain ground."""
    spans = [(a, b) for a, b in combinations_with_replacement(range(1, 7), 2) if b > a]
    for (top, bottom), (left, right) in product(spans, repeat=2):
        depth = np.minimum.reduce([ROW - top, bottom - ROW, COLUMN - left, right - COLUMN])
        box = f"from {cell_at(top, left)} to {cell_at(bottom, right)}, on a plain ground"
        yield Rule(f"there is a block {box}", 6, (depth >= 0) * INK)
        if depth.max() > 0:
            yield Rule(f"there is a hollow box {box}", 6, (depth == 0) * INK)
            yield Rule(f"there is a box with a filling {box}", 6, np.clip(depth, -1, 1))
    line = np.array(
        [int(each) for each in "111111 000001 111101 100101 100001 111111" if each > " "]
    )
    middle = (ROW == 4) & (COLUMN >= 3) & (COLUMN <= 4)
    yield from _orientations("a line winds in to the middle, on a plain ground", 0, line)
    prize = np.where(middle, both(ROW, COLUMN), line)
    yield from _orientations(
        "a line winds in to two cells that may differ, on a plain ground", 0, prize
    )


def _draw_strokes(strokes: str, rows: tuple[int, int], columns: tuple[int, int]) -> Numbers:
    """Put `INK` in the cells that the strokes pass through. One between two columns inks both."""
    downs = np.array([rows[0], sum(rows) // 2, rows[1]])
    rights = np.array([columns[0], sum(columns) / 2, columns[1]])
    ink = ROW * GROUND
    for stroke in strokes.split():
        keys = np.array([int(key) - 1 for key in stroke])
        ends = np.stack([downs[keys // 3], rights[keys % 3]], axis=1)
        steps = int(np.abs(ends[1] - ends[0]).max())
        for down, right in np.linspace(ends[0], ends[1], steps + 1):
            ink[(np.abs(ROW - down) <= 0.5) & (np.abs(COLUMN - right) <= 0.5)] = INK
    return ink


def _label_gaps(ink: Numbers) -> Numbers:
    """Give each patch of ground that the ink cuts off a label of its own."""
    touching = np.abs(ROW[:, None] - ROW) + np.abs(COLUMN[:, None] - COLUMN) <= 1
    linked = np.linalg.matrix_power(touching & (ink[:, None] == ink), len(ink))
    return np.where(ink == INK, -1, linked.argmax(axis=1))


def _orientations(
    words: str, cost: float, labels: Numbers, *, mirrored: bool = True
) -> Iterator[Rule]:
    """Yield a picture's rule as it was drawn and, at a higher cost, turned or mirrored."""
    board = labels.reshape(6, 6)
    for flipped, (turns, turn) in product(range(1 + mirrored), enumerate(_TURNS)):
        how = f"{', mirrored' * flipped}{turn}"
        seen = np.rot90(board[:, ::-1] if flipped else board, turns)
        yield Rule(words + how, cost + bool(how), seen.ravel())
