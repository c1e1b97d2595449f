from hashlib import sha256

import pytest

import patterns2_edu as p2
from patterns2_edu.puzzles import CATALOGUE

PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31)
SWAPPED = {"star": "circle", "circle": "star", "plus": "dots", "dots": "plus"}


def at(pattern, row, column):
    return pattern[p2.CELLS[(row - 1) * 6 + column - 1]]


def test_each_puzzle_is_different_and_has_a_title_a_rule_and_a_level():
    assert list(CATALOGUE) == list(range(1, 43))
    assert all([each.level for each in CATALOGUE.values()].count(n) >= 8 for n in range(1, 6))
    for part in ("pattern", "title", "rule"):
        assert len({getattr(puzzle, part) for puzzle in CATALOGUE.values()}) == 42


def test_numbers_never_change_their_puzzle():
    marks = "".join(s.mark for n in range(1, 13) for s in p2.puzzle(n).pattern.values())
    assert sha256(marks.encode()).hexdigest()[:16] == "b6fc5621b9ddc100"
    marks = "".join(s.mark for n in range(13, 43) for s in p2.puzzle(n).pattern.values())
    assert sha256(marks.encode()).hexdigest()[:16] == "e0e1eef87f78d42a"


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
        (13, lambda p, r, c: r < 3 or at(p, r, c) == at(p, r - 2, (c - 3) % 6 + 1)),
        (23, lambda p, r, c: 1 in (r, c) or at(p, r, c) == at(p, r - 1, c - 1)),
        (24, lambda p, r, c: at(p, r, c) == at(p, c, r) == at(p, r, 7 - c) == at(p, 7 - r, c)),
        (29, lambda p, r, c: at(p, r, c).number % 4 == r * c % 4),
        (32, lambda p, r, c: at(p, r, c) == at(p, 7 - r, 7 - c)),
        (
            33,
            lambda p, r, c: (
                at(p, r, c) == ("dots" if {r, c} <= {1, 6} else SWAPPED[at(p, 7 - r, 7 - c)])
            ),
        ),
        (34, lambda p, r, c: at(p, r, c) == at(p, r, 7 - c)),
        (35, lambda p, r, c: at(p, r, c) == at(p, r, 7 - c)),
        (40, lambda p, r, c: (at(p, r, c) == "star") == (6 * r + c - 6 in PRIMES)),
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


@pytest.mark.parametrize("number", [0, 43, -1, 1.5, "seven", True])
def test_an_unknown_puzzle_is_told_the_range(number):
    with pytest.raises(p2.InputError, match="from 1 to 42"):
        p2.play(number)
