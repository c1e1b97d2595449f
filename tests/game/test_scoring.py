import pytest
from hypothesis import given
from hypothesis import strategies as st

import patterns2_edu as p2
from tests import games
from tests.games import PATTERN, finish


def played(scores, rules="sackson"):
    game = p2.Round(PATTERN, rules)
    for number, points in enumerate(scores):
        finish(game.join(f"S{number}"), points)
    return game


@pytest.mark.parametrize(
    ("scores", "sackson", "mosaic"),
    [
        ([18, 15, 14], 8, 18),
        ([18, 15, -2], 40, 18),
        ([12, 7, "out"], 19, 7),
        ([12, "out", "out"], 9, -3),
        (["out", "out", "out"], -25, -25),
        ([-4, "out"], 3, -5),
    ],
)
def test_the_worked_examples(scores, sackson, mosaic):
    result = played(scores).reveal()
    assert result.scores == {f"S{n}": 0 if s == "out" else s for n, s in enumerate(scores)}
    assert result.designer_score == sackson
    assert played(scores, "mosaic").reveal().designer_score == mosaic


@pytest.mark.parametrize("scores", [[], [12], ["out"]])
def test_the_designer_needs_two_finished_sheets(scores):
    game = played(scores)
    game.join("Slow")
    assert game.reveal(force=True).designer_score is None


def test_observing_everything_scores_nothing_and_is_no_dropout():
    game = played([0, 10])
    assert game.sheets["S0"].status == "handed in"
    assert game.reveal().designer_score == 20


def test_a_dropout_scores_nothing_whatever_was_pencilled():
    game = p2.Round(PATTERN)
    sheet = game.join("Ada")
    sheet.guess(PATTERN)
    sheet.drop_out()
    assert game.reveal().scores == {"Ada": 0}


def test_an_unfinished_sheet_is_provisional_and_stays_out_of_everything():
    game = played([10, 8])
    slow = game.join("Slow")
    slow.guess(PATTERN)
    with pytest.raises(p2.RuleError, match=r"1 open sheet: Slow\..*force=True"):
        game.reveal()
    assert game.result is None
    result = game.reveal(force=True)
    assert (slow.status, slow.score) == ("unfinished", 36)
    assert (result.scores, result.provisional) == ({"S0": 10, "S1": 8}, {"Slow": 36})
    assert result.designer_score == 4


def test_there_is_no_score_before_the_reveal_and_one_reveal_only():
    game = played([5, 3])
    assert game.sheets["S0"].score is None
    assert game.reveal() == game.reveal()
    assert game.sheets["S0"].score == 5
    assert game.result.pattern == PATTERN


@given(games.patterns, games.patterns, st.sets(games.cells, min_size=1))
def test_a_score_is_right_minus_wrong_over_the_unobserved_cells(pattern, guess, observed):
    game = p2.Round(pattern)
    sheet = game.join("Ada")
    sheet.guess(guess)
    sheet.query(observed)
    sheet.hand_in()
    right = sum(pattern[c] == guess[c] for c in p2.CELLS if c not in observed)
    assert game.reveal().scores["Ada"] == right - (36 - len(observed) - right)


@given(st.lists(st.integers(-36, 36) | st.just("out"), min_size=2, max_size=6))
def test_the_designers_score_follows_the_formula(scores):
    points = [0 if score == "out" else score for score in scores]
    penalty = sum([5, 10, 10, 10, 10, 10][: scores.count("out")])
    assert played(scores).reveal().designer_score == 2 * (max(points) - min(points)) - penalty
    assert played(scores, "mosaic").reveal().designer_score == max(points) - penalty
