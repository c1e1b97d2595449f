from hashlib import sha256

import pytest

import patterns2_edu as p2
from patterns2_edu.puzzles import CATALOGUE

SWAPPED = {"star": "circle", "circle": "star", "plus": "dots", "dots": "plus"}


def at(pattern, row, column):
    return pattern[p2.CELLS[(row - 1) * 6 + column - 1]]


def test_twelve_different_puzzles_each_have_a_title_and_a_rule():
    assert list(CATALOGUE) == list(range(1, 13))
    for part in ("pattern", "title", "rule"):
        assert len({getattr(puzzle, part) for puzzle in CATALOGUE.values()}) == 12


def test_numbers_never_change_their_puzzle():
    marks = "".join(s.mark for n in range(1, 13) for s in p2.puzzle(n).pattern.values())
    assert sha256(marks.encode()).hexdigest()[:16] == "b6fc5621b9ddc100"


@pytest.mark.parametrize(
    ("number", "claim"),
    [
        (1, lambda p, r, c: at(p, r, c).mark == "o+*"[min(r, c, 7 - r, 7 - c) - 1]),
        (2, lambda p, r, c: at(p, r, c).mark == ["*:", ":+"][(r - 1) % 2][(c - 1) % 2]),
        (
            3,
            lambda p, r, c: (
                (at(p, r, c) == at(p, 1 + 5 * (r < 4), 1 + 5 * (c < 4))) == ({r, c} <= {2, 5})
            ),
        ),
        (4, lambda p, r, c: at(p, r, c).number == (r + c - 2) % 4 + 1),
        (5, lambda p, r, c: at(p, r, c).mark == ":o*+:"[int(abs(r - 3.5) + abs(c - 3.5)) - 1]),
        (6, lambda p, r, c: at(p, r, c) == at(p, r, 7 - c)),
        (7, lambda p, r, c: at(p, r, c).mark == ("*" if r == c else " :+o:+"[max(r, c) - 1])),
        (8, lambda p, r, c: at(p, r, c) == at(p, c, 7 - r)),
        (9, lambda p, r, c: at(p, r, c) == at(p, r, 7 - c)),
        (10, lambda p, r, c: at(p, r, c) == at(p, 7 - r, c) == SWAPPED[at(p, r, 7 - c)]),
        (11, lambda p, r, c: at(p, c, 7 - r).number == at(p, r, c).number % 4 + 1),
    ],
)
def test_the_rule_in_words_is_true_of_the_grid(number, claim):
    assert all(claim(p2.puzzle(number).pattern, cell.row, cell.column) for cell in p2.CELLS)


def test_the_snail_counts_up_along_its_spiral():
    rows, path = [p2.CELLS[n : n + 6] for n in range(0, 36, 6)], []
    while rows:
        path += rows[0]
        rows = list(zip(*rows[1:], strict=True))[::-1]
    found = "".join(p2.puzzle(12).pattern[cell].mark for cell in path)
    assert found == "".join(mark * run for run, mark in enumerate("o+:*o+:*", 1))


@pytest.mark.parametrize("number", [0, 13, -1, 1.5, "seven", None, True])
def test_an_unknown_puzzle_is_told_the_range(number):
    with pytest.raises(p2.InputError, match="from 1 to 12"):
        p2.play(number)
