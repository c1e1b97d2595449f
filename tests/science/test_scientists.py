"""The computer scientists, and tournaments."""

import random
import re

import numpy as np
import pytest
from matplotlib.figure import Figure

import patterns2_edu as p2
from patterns2_edu.notebook.widgets.science import mime_bundle
from patterns2_edu.science.tournament import MAX_CALLS
from tests.games import PATTERN, twin

EVERYONE = [getattr(p2.scientists, name) for name in p2.scientists.__all__ if name.islower()]
each_scientist = pytest.mark.parametrize("scientist", EVERYONE)


def play(scientist, pattern, rules="sackson"):
    game = p2.Round(pattern, rules)
    random.seed(0)
    scientist(sheet := game.join("Computer"))
    game.reveal()
    return sheet


def contest(scientists, patterns, **options):
    return p2.tournament(scientists, patterns, progress=False, **options)


@each_scientist
@pytest.mark.parametrize(
    "rules", ["sackson", p2.Rules("mosaic", query_limit=3)], ids=["plain", "limit"]
)
def test_a_scientist_finishes_any_sheet_and_leaves_a_finished_one_alone(scientist, rules):
    sheet = p2.play(2, rules=rules)
    sheet.query("A1:B1")
    sheet.guess("F6", "circle")
    scientist(sheet)
    history = sheet.history
    scientist(sheet)
    assert (sheet.status, sheet.history) == ("handed in", history)


@each_scientist
def test_a_scientist_knows_only_what_it_observes(scientist):
    first = play(scientist, p2.puzzle(8))
    second = play(scientist, twin(p2.puzzle(8).pattern, first.observations))
    assert (first.history, first.guesses) == (second.history, second.guesses)


def test_each_character_loses_to_the_bayesian_for_its_own_reason():
    s = p2.scientists
    result = contest([s.bayesian, s.hasty, s.cautious, s.confirmer], map(p2.puzzle, (3, 8, 10, 11)))
    assert next(iter(result)) == "bayesian"
    assert result["bayesian"].mean > 17
    assert set(result["hasty"].observations) == {5}
    assert set(result["cautious"].scores) == {3}
    assert result["confirmer"].mean < result["bayesian"].mean - 5


def test_the_guard_keeps_the_bayesian_from_betting_on_noise():
    dice = random.Random(5)
    noise = ["".join(dice.choices("o+:*", k=36)) for _ in range(12)]
    result = contest([p2.scientists.bayesian, p2.scientists.credulous], noise)
    wary, fooled = (sum(score < 0 for score in result[n].scores) for n in ("bayesian", "credulous"))
    assert wary <= 2 < fooled


def test_a_scientist_plays_a_seat_in_a_hosted_room():
    room = p2.host("Period 3")
    room.start_round(p2.puzzle(5))
    p2.scientists.bayesian(p2.join(room.address, "Bayes").sheet())
    assert room.reveal().scores == {"Bayes": play(p2.scientists.bayesian, p2.puzzle(5)).score}


def test_one_seed_governs_a_tournament_and_other_dice_are_left_alone():
    def lucky(sheet):
        sheet.guess({cell: int(np.random.randint(1, 5)) for cell in p2.CELLS})
        sheet.hand_in()

    def scores(seed):
        result = contest([lucky, p2.scientists.random_guesser], [PATTERN] * 6, seed=seed)
        return {name: each.scores for name, each in result.items()}

    before = random.getstate()
    assert scores(1) == scores(1)
    assert all(scores(1)[name] != scores(2)[name] for name in ("lucky", "random_guesser"))
    assert random.getstate() == before


def test_broken_scientists_are_reported_and_the_rest_are_kept():
    def crashes_on_stars(sheet):
        if sheet.query("A1")["A1"] == "star":
            sheet.query("H9")
        sheet.drop_out()

    def forgets(sheet):
        sheet.query("A1")

    def loops(sheet):
        for _ in range(MAX_CALLS + 1):
            sheet.link.view()

    def interrupted(sheet):
        raise KeyboardInterrupt

    entrants = [crashes_on_stars, forgets, loops, interrupted, p2.scientists.mirror]
    result = contest(entrants, [p2.puzzle(1), p2.puzzle(2)])
    assert next(iter(result)) == "mirror"
    assert (result["mirror"].scores, result["crashes_on_stars"].scores) == ([27, -19], [0, None])
    assert (result["mirror"].mean, result["mirror"].margin) == (4, pytest.approx(46))
    for words in (
        '`sheet.query("H9")` with InputError: There is no cell H9',
        "without calling",
        "endless loop",
        "interrupted",
    ):
        assert words in repr(result)


def test_a_tournament_shows_progress_a_table_and_a_plot_with_names_as_text(capsys):
    result = p2.tournament({"<b>$\\x$": p2.scientists.mirror}, [p2.puzzle(1)] * 2)
    assert "0/2" in capsys.readouterr().err
    html = mime_bundle(result)["text/html"]
    assert "<td>&lt;b&gt;$\\x$</td><td>27.0 ± 0.0</td>" in re.sub("<td .*?>", "<td>", html)
    assert 'alt="Mean scores. &lt;b&gt;' in html
    ax = Figure().subplots()
    assert p2.plots.tournament(result, ax=ax) is ax


@pytest.mark.parametrize(
    ("scientists", "patterns"),
    [([None], [PATTERN]), ("bayesian", [PATTERN]), ([], [PATTERN]), (EVERYONE, []), (EVERYONE, 5)],
)
def test_a_tournament_that_cannot_be_held_says_why(scientists, patterns):
    with pytest.raises(p2.InputError):
        contest(scientists, patterns)
