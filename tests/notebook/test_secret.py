"""Two patterns that agree on the observed cells give a scientist the same bytes."""

import json
import traceback

from hypothesis import given

import patterns2_edu as p2
from patterns2_edu.game.pattern import Grid
from patterns2_edu.notebook.widgets.static_outputs import fallback_output, mime_bundle
from tests import games
from tests.games import PATTERN, attempt, twin
from tests.notebook.widget_driver import Remote


def all_that_is_shown(pattern, rules, moves):
    match = p2.Match(["Nature", "Ada", "Grace"], rules)
    game = match.start_round(pattern)
    sheet = game.sheets["Ada"]
    remotes = [Remote(thing) for thing in (sheet, game, match)]
    remotes[2].do("take sheet", seat=2)
    shown = []
    for move in moves:
        outcome = attempt(sheet, move)
        if isinstance(outcome, Exception):
            shown += traceback.format_exception(outcome)
        shown += [repr(outcome), isinstance(outcome, Grid) and mime_bundle(outcome)]
    for thing in (sheet, game, match):
        shown += [repr(thing), fallback_output(thing)]
    shown += [repr(sheet.history), sheet.score, repr(game.result)]
    for remote in remotes:
        shown += [remote.received, remote.screen.get_state(["view", "component"])]
        remote.screen.close()
    return json.dumps(shown), sheet.observations


@given(games.patterns, games.rules, games.moves)
def test_two_patterns_that_agree_on_the_observations_look_the_same(pattern, rules, moves):
    shown, observed = all_that_is_shown(pattern, rules, moves)
    assert all_that_is_shown(twin(pattern, observed), rules, moves)[0] == shown


def test_the_comparison_notices_one_observed_difference():
    changed = p2.Pattern({**PATTERN, "A1": "star"})
    one, other = (
        all_that_is_shown(p, p2.Rules(), [("query", "A1")])[0] for p in (PATTERN, changed)
    )
    assert one != other


def test_a_designer_shows_nothing_until_asked_and_never_in_a_trait(monkeypatch, tmp_path):
    def shown(folder, pattern):
        monkeypatch.setenv("PATTERNS2_HOME", str(tmp_path / folder))
        designer = p2.Designer(start=pattern)
        remote = Remote(designer)
        before = list(remote.received)
        assert remote.do("cover", covered=False)["view"]["grid"] == pattern
        texts = [repr(designer), repr(designer.pattern), str(designer.pattern)]
        return before, remote.screen.view, texts, mime_bundle(designer.pattern)

    assert shown("one", PATTERN) == shown("other", p2.puzzle(8).pattern)


def test_a_dealt_puzzle_keeps_its_number_title_and_rule_for_the_reveal():
    games_dealt = [p2.Round(p2.puzzle(number)) for number in (4, 9)]
    one, other = (Remote(game.join("Ada")) for game in games_dealt)
    assert one.received == other.received
    games_dealt[0].reveal(force=True)
    assert one.view["reveal"]["master"]["rule"] == p2.puzzle(4).rule
