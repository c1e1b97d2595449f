"""What the computer believes, and whether its words are true."""

import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest

import patterns2_edu as p2
from benchmarks.samples import drawn_samples
from patterns2_edu.science import heuristics
from patterns2_edu.science.forecast import expected_points_by_cell, forecast, one_hot_board
from patterns2_edu.science.library import FLAW_RATE, HABIT, NO_RULE, SWAPPED, library
from patterns2_edu.science.model import posterior


def seen(number, *cells):
    return dict(p2.Round(p2.puzzle(number)).join("Ada").query(*cells))


def drawn(words, symbols):
    """The grid that a rule makes when its groups hold these symbols, in turn."""
    known = library()
    row = list(known.rule).index(known.words.index(words))
    order = {group: n for n, group in enumerate(dict.fromkeys(known.groups[row]))}
    chosen = [symbols[order[group] % len(symbols)] for group in known.groups[row]]
    marks = "".join(
        "o+:*"[SWAPPED[known.swaps[row, n], "o+:*".index(s)]] for n, s in enumerate(chosen)
    )
    return " ".join(marks[n : n + 6] for n in range(0, 36, 6))


@pytest.mark.parametrize(
    ("words", "symbols", "grid"),
    [
        ("the right half mirrors the left, with circles and stars swapped", "o+:", "o+::+* " * 6),
        ("the two sides of column C mirror each other", "o+:*", "o+:+o* " * 6),
        (
            "V shapes point down along the middle, and the symbols repeat every 3 Vs",
            "o+:",
            "o+::+o :o++o: +:oo:+ " * 2,
        ),
        (
            "each row is the one above, moved 1 cell right and wrapping round",
            "*ooooo",
            "*ooooo o*oooo oo*ooo ooo*oo oooo*o ooooo*",
        ),
    ],
)
def test_a_rule_draws_what_its_words_say(words, symbols, grid):
    assert drawn(words, symbols) == grid.strip()


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (1, "Square rings spread out from the centre"),
        (
            10,
            "mirrors the left, with circles and stars swapped, and pluses and dots swapped; and",
        ),
        (
            11,
            "turned clockwise, changing circle to plus, plus to dots, dots to star",
        ),
        (12, "A spiral winds clockwise from A1 to the centre, in runs of 1, 2, 3, 4 and so on"),
        (
            13,
            "2 wide is all one symbol, and 3 symbols take turns in stripes that run down",
        ),
        (25, "Square rings spread out from B2"),
        (30, "A snake goes from A1 to F1 and then to and fro, in runs of 5"),
    ],
)
def test_it_names_the_rule_of_a_puzzle(number, words):
    belief = p2.infer(seen(number, "A1:F5"))
    assert words in belief.hypotheses(1)[0].description
    assert belief.rule_fits
    assert "not proof" in repr(belief)
    assert all(p2.puzzle(number).pattern[cell] == guess for cell, guess in belief.guesses.items())


def test_it_names_a_flaw_and_keeps_the_rule():
    belief = p2.infer({**seen(4, "A1:F4"), "C2": "circle"})
    assert belief.hypotheses(1)[0].description.endswith("every 4 stripes, except at C2.")
    assert belief.should_hand_in


def test_it_admits_that_no_rule_fits_noise():
    dice = Random(1)
    beliefs = [p2.infer({c: dice.choice(p2.SYMBOLS) for c in p2.CELLS[:30]}) for _ in range(20)]
    assert sum("No rule in my library fits" in each.verdict for each in beliefs) >= 19
    assert sum(each.should_hand_in for each in beliefs) <= 1


def test_chances_add_up_for_any_observations():
    dice = Random(2)
    for size in range(0, 37, 4):
        cells = {cell: dice.choice(p2.SYMBOLS) for cell in dice.sample(p2.CELLS, size)}
        belief = p2.infer(cells)
        assert all(sum(belief.probabilities(c).values()) == pytest.approx(1) for c in p2.CELLS)
        assert all(belief.probabilities(cell)[symbol] == 1 for cell, symbol in cells.items())
        leaders = belief.hypotheses(10)
        chances = [each.probability for each in leaders]
        assert chances == sorted(chances, reverse=True)
        assert 0 < sum(chances) < 1.0001
        assert len({each.description for each in leaders}) == len(leaders)
        assert (belief.best_query() is None) == (size == 36)
        assert belief.best_query() not in cells
        assert belief.advice


def test_the_weights_are_those_of_bayes_rule_worked_by_hand():
    known, found = library(), posterior({0: 0, 5: 0})  # circles at A1 and F1
    weights = {
        (known.words[known.rule[row]], bool(known.flaw_rate[row])): weight / known.prior[row]
        for row, weight in zip(found.rows, found.weights, strict=True)
    }
    chance = weights["there is no pattern: each symbol is as likely as any other", False]
    # The mirror gives 1/4 × 1, and chance gives 1/4 × 1/4.
    assert weights["the right half mirrors the left", False] / chance == pytest.approx(4, rel=1e-3)
    # With flaws, A1 may have broken the rule, and so may F1. Habit favours a symbol in use.
    circle, other = (1 + HABIT) * (1 - FLAW_RATE), 3 * (FLAW_RATE / 3)
    again = (circle * (1 - FLAW_RATE) + other * FLAW_RATE / 3) / (circle + other)
    flawed = weights["the right half mirrors the left", True]
    assert flawed / chance == pytest.approx(4 * again, rel=1e-3)


def test_looking_ahead_agrees_with_really_asking():
    observed = {
        p2.CELLS.index(c): s.number - 1 for c, s in seen(10, "A1:D2", "F1", "A6", "E2").items()
    }
    now = posterior(observed)
    for cell in (4, 14, 35):
        answered = (posterior({**observed, cell: answer}) for answer in range(4))
        after = [expected_points_by_cell(each.forecast[each.unobserved]).sum() for each in answered]
        assert now.points_after(cell) == pytest.approx(
            now.forecast[cell] @ np.array(after), abs=0.6
        )


def test_the_best_query_is_a_cell_and_names_rivals_that_it_separates():
    sheet, reasons = p2.play(7), []
    while not (belief := p2.infer(sheet)).should_hand_in:
        reasons.append(belief.best_query().reason)
        sheet.query(belief.best_query())
    assert any("at least one of them will fail" in reason for reason in reasons)
    assert belief.advice.startswith("Hand in")


def test_near_duplicates_are_merged_and_the_library_has_no_exact_ones():
    known = library()
    rules = {
        (g.tobytes(), s.tobytes()): r
        for g, s, r in zip(known.groups, known.swaps, known.rule, strict=True)
        if known.families[r] != NO_RULE
    }
    assert len(rules) == sum(family != NO_RULE for family in known.families)
    first, second = p2.infer(seen(1, "A1:F4")).hypotheses(2)
    assert first.probability > 0.8
    assert first.predictions != second.predictions


def test_the_same_observations_give_the_same_answer_in_any_order_and_process():
    cells = seen(8, "A1:C3", "F6", "D1")
    script = f"import patterns2_edu as p2; print(ascii(p2.infer({dict(reversed(cells.items()))})))"
    said = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert said.stdout.strip() == ascii(p2.infer(cells))


@pytest.mark.parametrize("given", [{"H2": "star"}, {"A1": "moon"}, 7, "A1"])
def test_what_is_not_observations_gets_a_sentence(given):
    with pytest.raises(p2.InputError):
        p2.infer(given)


def test_no_two_rules_have_the_same_words():
    assert [words for words, n in Counter(library().words).items() if n > 1] == []


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        ("o****o o*oooo o****o o*oooo o*oooo o****o", "a letter E 6 tall and 4 wide, on a plain"),
        (":::::: :o::o: :::::: :*::*: ::**:: ::::::", "a face with small eyes and a small smile"),
        (
            "*o*o*o o++++* *++++o o++++* *++++o o*o*o*",
            "two symbols that take turns",
        ),
        ("++++++ ooooo+ ++++o+ +oo+o+ +oooo+ ++++++", "line winds in to the middle"),
        ("oooooo oo***o oo***o oooooo oooooo oooooo", "a block from C2 to E3, on a plain ground"),
    ],
)
def test_it_names_what_a_child_has_drawn(grid, words):
    assert words in p2.infer(p2.Pattern.parse(grid)).hypotheses(1)[0].description


def test_rules_of_thumb_see_more_than_the_library_in_drawings_that_they_were_not_fitted_to():
    dice, gain = Random(6), 0
    for sample in drawn_samples("party.txt"):
        truth = [symbol.number - 1 for symbol in sample.pattern.values()]
        found = forecast({cell: truth[cell] for cell in dice.sample(range(36), 14)})
        gain += np.log(found.if_a_pattern / (found.posterior.forecast + 1e-9) + 1e-9)[
            range(36), truth
        ].sum()
    assert gain > 0


def test_rules_of_thumb_treat_every_symbol_and_direction_alike():
    dice = np.random.default_rng(3)
    observed = one_hot_board({int(cell): int(dice.integers(4)) for cell in dice.choice(36, 14)})
    guessed = dice.dirichlet(np.ones(4), 36).astype(np.float32)
    first = heuristics.refined(observed, guessed, 2.0)
    cells = np.arange(36).reshape(6, 6)
    for moved in (cells.T, cells[::-1]):
        order = np.ix_(moved.ravel(), [2, 0, 3, 1])
        again = heuristics.refined(observed[order], guessed[order], 2.0)
        assert again == pytest.approx(first[order], abs=1e-4)


def test_its_confidence_falls_to_a_blind_guess_on_noise_unless_it_is_trusting():
    dice = Random(4)
    grids = [{c: dice.choice(p2.SYMBOLS) for c in dice.sample(p2.CELLS, 20)} for _ in range(20)]

    def confidence(**how):
        beliefs = (p2.infer(grid, **how) for grid in grids)
        return np.median([max(b.probabilities(c).values()) for b in beliefs for c in b.guesses])

    assert confidence() < 0.3 < 0.35 < confidence(trusting=True)
