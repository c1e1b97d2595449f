"""Stating a hypothesis, seeing it tested, and deciding what becomes of it."""

import csv
import io
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

import patterns2_edu as p2
from patterns2_edu.classroom.erasure import log_without
from patterns2_edu.game import actions as act
from patterns2_edu.game.referee.hypotheses import MAX_DECISIONS, MAX_HYPOTHESES
from patterns2_edu.game.room import MemoryLog
from patterns2_edu.reports import lab_report, scores
from patterns2_edu.science.replay import replay
from patterns2_edu.storage.codec import to_json, write_entry
from tests.classes import Class
from tests.games import PATTERN, cells, other_than, restart, symbols

WRONG = {cell: other_than(symbol) for cell, symbol in PATTERN.items()}


@pytest.fixture
def game():
    return p2.Round(PATTERN, "mosaic")


@pytest.fixture
def sheet(game):
    return game.join("Ada")


@given(st.dictionaries(cells, symbols), st.lists(cells), st.lists(cells))
def test_its_status_follows_from_what_it_drew_in_advance(grid, before, after):
    sheet = p2.Round(PATTERN).join("Ada")
    for cell in before:
        sheet.query(cell)
    idea = sheet.suppose("An idea", grid)
    for cell in after:
        sheet.query(cell)
        assert idea.status  # it may be asked at any time
    tested = [cell for cell in dict.fromkeys(after) if cell in grid and cell not in before]
    refuted = any(grid.get(cell, seen) != seen for cell, seen in sheet.observations.items())
    assert idea.status == ("refuted" if refuted else "standing" if tested else "untested")
    assert [(each.cell, each.held) for each in idea.predictions] == [
        (cell, grid[cell] == PATTERN[cell]) for cell in tested
    ]
    assert (idea.grid, sheet.guesses, sheet.history.predictions) == (grid, {}, idea.predictions)
    assert {each.kind for each in sheet.history} <= {"experiment"}


def test_one_query_tests_all_the_rivals_where_they_disagree(sheet):
    right = sheet.suppose("Right", PATTERN)
    wrong = sheet.suppose("Wrong", {"A1": WRONG["A1"], "B1": PATTERN["B1"], "C1": WRONG["C1"]})
    assert right.disagreements(wrong) == wrong.disagreements(right) == ("A1", "C1")
    sheet.query("A1")
    assert (right.status, wrong.status) == ("standing", "refuted")
    assert right.disagreements(wrong) == ("C1",)


def test_keep_leaves_it_refuted_and_revise_keeps_the_parent_as_it_was(sheet):
    first = sheet.suppose("First", WRONG)
    sheet.query("A1", "B1")
    assert [each.cell for each in first.view().surprises] == ["A1", "B1"]
    first.keep("Bad luck")
    assert (first.status, first.view().surprises) == ("refuted", ())
    sheet.query("C1")
    assert [each.cell for each in first.view().surprises] == ["C1"]
    second = first.revise("Second", PATTERN, why="Three is too many")
    assert (first.text, first.grid, first.status) == ("First", WRONG, "revised")
    assert (second.parent, second.status, first.parent) == (first, "untested", None)
    second.abandon()
    assert [each.status for each in sheet.hypotheses] == ["revised", "abandoned"]
    second.keep("On second thoughts")
    assert second.status == "untested"
    assert repr(sheet.hypotheses).splitlines()[:5] == [
        "Hypothesis 1 · revised: First",
        "    Query 1 refuted it. It predicted a plus at A1, and Nature said a circle. It failed at "
        "B1 too.",
        "    Kept: “Bad luck”",
        "    Revised into hypothesis 2: “Three is too many”",
        "  Hypothesis 2 · untested: Second",
    ]


def test_running_her_cells_again_adds_nothing_even_after_a_restart_or_the_reveal():
    def run():
        sheet = p2.play(1, rules="mosaic")
        if not sheet.history:
            sheet.guess("A1:F2", "star")
        first = sheet.suppose("Stars", sheet.guesses)
        sheet.query("B1", "C2")
        first.keep("Nearly")
        first.revise("Circles", {"A1:F1": "circle"}).abandon("No")
        return sheet, repr(sheet.hypotheses)

    sheet, story = run()
    assert len(sheet.hypotheses) == 2
    assert run()[1] == story
    restart()
    sheet, again = run()
    assert again == story
    sheet.hand_in()
    assert len(run()[0].hypotheses) == 2


def test_patching_it_again_and_again_earns_a_remark_and_a_new_rule_does_not(sheet):
    idea = sheet.suppose("Wrong", WRONG)
    for cell, remarked in (("A1", False), ("B2", True)):
        idea = idea.revise(grid={**idea.grid, **sheet.query(cell)})
        assert ("a cell at a time" in repr(idea)) == remarked
    assert "a cell at a time" in p2.hint(sheet).text
    assert "a cell at a time" not in repr(idea.revise("New", PATTERN))


def test_staking_a_refuted_one_is_remarked_on_and_she_may_go_on(game, sheet, capsys):
    idea = sheet.suppose("Nearly", {**PATTERN, "A1": WRONG["A1"]})
    sheet.query("A1")
    assert sheet.guess(idea).disagreements == ("A1",)
    assert len(sheet.guesses) == 35
    sheet.hand_in()
    assert capsys.readouterr().out == "Your guesses come from hypothesis 1, which is refuted.\n"
    assert game.reveal().scores == {"Ada": 35}
    assert "35 right and 0 wrong" in repr(idea)
    assert "prove" not in repr(idea)


def test_the_caution_goes_with_its_cause(sheet):
    def caution():
        return sheet.link.view().caution

    sheet.guess(idea := sheet.suppose("Wrong", WRONG))
    sheet.query("A1", "B1", "C1")
    assert "hypothesis 1" in caution()
    sheet.guess(idea.revise("Right", PATTERN))
    assert caution() == "Your last 3 predictions failed."
    sheet.query("F6")
    assert caution() == ""


@pytest.mark.parametrize(
    ("attempt", "sentence"),
    [
        (lambda s, i: s.suppose("  ", {}), "This hypothesis is empty."),
        (lambda s, i: s.suppose("", "." * 36), "This hypothesis is empty."),
        (lambda s, i: s.suppose(PATTERN), "The hypothesis must be text in quotation marks"),
        (lambda s, i: s.suppose("x" * 1001), "the limit is 1,000"),
        (lambda s, i: s.suppose("x", lambda row, column: 1 / 0), "Your rule failed at A1"),
        (lambda s, i: s.suppose("x", lambda row, column: None), "Has it a `return` line"),
        (lambda s, i: s.suppose("x", "B2"), 'like {"B2": "star"}'),
        (lambda s, i: i.revise("Mine", {"A1": "star"}), "That is the same hypothesis."),
        (lambda s, i: i.keep(3), "The reason must be text"),
        (lambda s, i: i.disagreements(PATTERN), "Compare it with another hypothesis"),
        (lambda s, i: s.guess(p2.play(1).suppose("x", WRONG)), "belongs to another sheet"),
        (lambda s, i: i.disagreements(p2.play(1).suppose("x")), "belongs to another sheet"),
        (lambda s, i: s.link.send(act.Decide(0, "keep", round=1)), "has no hypothesis 0"),
        (lambda s, i: s.link.send(act.Suppose("x", {}, 7, round=1)), "has no hypothesis 7"),
    ],
)
def test_bad_input_gets_a_sentence_and_changes_nothing(sheet, attempt, sentence):
    idea = sheet.suppose("Mine", {"A1": "star"})
    before = sheet.link.view()
    with pytest.raises(p2.InputError) as refusal:
        attempt(sheet, idea)
    assert sentence in str(refusal.value)
    assert sheet.link.view() == before


def test_a_full_sheet_says_so_and_can_still_be_played(sheet):
    ideas = [sheet.suppose(f"Idea {n}") for n in range(MAX_HYPOTHESES)]
    with pytest.raises(p2.RuleError, match="holds 100 hypotheses"):
        ideas[0].revise("One more")
    for n in range(MAX_DECISIONS):
        ideas[0].keep(str(n))
    with pytest.raises(p2.RuleError, match="holds 300 decisions"):
        ideas[1].abandon()
    assert sheet.query("A1") == {"A1": "circle"}


def test_a_late_decision_does_not_undo_a_newer_one_from_another_device(sheet):
    idea = sheet.suppose("Mine", WRONG)
    sheet.link.send(act.Decide(1, "keep", round=1, device="tablet", seen=2))
    with pytest.raises(p2.RuleError, match="another device"):
        sheet.link.send(act.Decide(1, "abandon", round=1, device="phone", seen=2))
    sheet.link.send(act.Suppose("Late", round=1, device="phone", seen=2))
    assert (idea.status, len(sheet.hypotheses)) == ("untested", 2)


def test_the_coach_speaks_of_her_own(sheet):
    sheet.suppose("Mine", {**PATTERN, "C3": WRONG["C3"]})
    sheet.suppose("Rival", PATTERN)
    assert "hypothesis 2 (“Rival”) has not been tested" in p2.hint(sheet).text
    assert p2.hint(sheet).cells == ("C3",)
    sheet.query("C3")
    assert "hypothesis 1 (“Mine”) is refuted by C3" in p2.hint(sheet).text


def test_the_computers_replay_has_ideas_that_fail_and_one_that_stands():
    game = p2.Round(p2.puzzle(25))
    p2.scientists.bayesian(sheet := game.join("Computer"))
    game.reveal()
    *ended, last = replay(sheet.link.view()).ideas
    assert {each.status for each in ended} & {"revised", "abandoned"}
    assert any("refuted it" in each.verdict for each in ended)
    assert last.status in ("standing", "untested")
    assert last.roles.count("r") > 15


def test_they_are_hers_alone_are_counted_in_the_marks_and_are_erased_with_her():
    room = Class("Ada", "Grace", log=(log := MemoryLog()))
    room.start(rules=p2.Rules("mosaic"))
    ada, words = room.sheet(1), "=<img src=x onerror=alert(1)> secret"
    first = ada.suppose(words, WRONG)
    ada.query("A1")
    first.revise("Better", PATTERN, why=words).abandon(words)
    ada.hand_in()
    room.room.act(act.Reveal(1, force=True))
    assert b"secret" not in to_json([room.view(2), room.projector()])
    report = lab_report.of_sheet(ada.link.view()).text
    assert (report.count(escape(words)), words in report) == (3, False)
    hers, _ = csv.DictReader(io.StringIO(scores.as_csv(room.state).decode("utf-8-sig")))
    assert [hers[name] for name in scores.HYPOTHESIS_COLUMNS] == ["2", "1", "1"]
    assert any(b"secret" in write_entry(each) for each in log)
    assert not any(b"secret" in write_entry(each) for each in log_without(log, room.state, 1, 0))


def test_an_idea_that_died_with_no_name_is_in_the_lab_report(game, sheet):
    sheet.guess({"A1": "star", "F6": "dots"})
    sheet.query("A1")
    sheet.guess("F6", None)
    sheet.hand_in()
    game.reveal()
    assert 'alt="A1 star and F6 dots."' in lab_report.of_sheet(sheet.link.view()).text


def test_a_typed_hand_in_says_that_a_standing_hypothesis_is_not_pencilled(sheet, capsys):
    sheet.suppose("True", PATTERN)
    sheet.query("A1")
    sheet.hand_in()
    assert "hypothesis 1 is not pencilled" in capsys.readouterr().out
