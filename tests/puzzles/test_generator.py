"""Generated puzzles, and share codes."""

import re
from hashlib import sha256

import pytest
from hypothesis import given

import patterns2_edu as p2
from patterns2_edu.game.grid import marks
from patterns2_edu.puzzles import LEVELS
from patterns2_edu.puzzles.codes import _DIGITS
from tests.games import PATTERN, patterns, restart

SAMPLE = [p2.puzzle(level=level, seed=seed) for level in LEVELS for seed in range(60)]


def test_a_code_never_changes_its_puzzle():
    text = "".join(each.code + marks(each.pattern) for each in SAMPLE) + p2.share_code(PATTERN)
    assert sha256(text.encode()).hexdigest()[:16] == "2e43b9be8551f3ec"


def test_generated_puzzles_are_varied_covered_and_explained():
    assert len({each.pattern for each in SAMPLE}) > 0.85 * len(SAMPLE)
    assert all(len(set(each.pattern.values())) >= 3 for each in SAMPLE)
    assert all(each.pattern.covered and each.title and each.rule.endswith(".") for each in SAMPLE)
    assert all(p2.puzzle(code=each.code) == each for each in SAMPLE)


@given(patterns)
def test_any_pattern_has_a_code(pattern):
    code = p2.share_code(pattern)
    assert p2.puzzle(code=code).pattern == pattern
    typed = f" {code.lower().replace('-', ' ').replace('0', 'O').replace('1', 'l')}\r\n"
    assert p2.puzzle(typed).pattern == pattern


@pytest.mark.parametrize("code", [SAMPLE[0].code, SAMPLE[-1].code, p2.share_code(PATTERN)])
def test_every_wrong_missing_or_swapped_character_is_caught(code):
    code = code.replace("-", "")
    typos = {code[:n] + digit + code[n + 1 :] for n in range(len(code)) for digit in ["", *_DIGITS]}
    typos |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(len(code) - 1)}
    for typo in typos - {code}:
        with pytest.raises(p2.InputError):
            p2.puzzle(code=typo)


def test_a_plain_pattern_does_not_have_a_plain_code():
    assert all(len(set(p2.share_code(mark * 36))) > 9 for mark in "o+:*")


def test_a_level_resumes_its_puzzle_and_a_new_attempt_is_a_new_one():
    first = p2.play(level=3)
    first.query("A1")
    title = first.title
    restart()
    assert (p2.play(level=3).title, len(p2.play(level=3).observations)) == (title, 1)
    assert p2.play(level=3, attempt=2).title != title
    friend = p2.play(code=title.removeprefix("Puzzle "))
    assert friend.query("A1") == p2.play(level=3, attempt=1).observations
    assert len(p2.games()) == 3


@pytest.mark.parametrize(
    "choice", [{"level": 6}, {"number": 1, "level": 1}, {"code": 5}, {"code": ""}]
)
def test_an_impossible_choice_gets_a_sentence(choice):
    with pytest.raises(p2.InputError):
        p2.play(**choice)


def test_a_rule_names_only_symbols_that_are_on_its_board():
    for each in SAMPLE:
        named = {symbol for symbol in p2.SYMBOLS if re.search(rf"\b{symbol}(e?s)?\b", each.rule)}
        assert named <= set(each.pattern.values()), each.rule
