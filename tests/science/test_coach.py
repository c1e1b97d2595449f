"""Hints, the replay, and the trial of a draft."""

from random import Random

import pytest

import patterns2_edu as p2
from patterns2_edu.science.replay import replay
from tests.games import restart, twin
from tests.notebook.widget_driver import Remote


def test_hints_come_method_first_are_recorded_and_start_again_after_a_query():
    sheet = p2.play(11)
    sheet.query("A1:F3", "F6", "A6")
    first, second, third, again = (p2.hint(sheet) for _ in range(4))
    assert "already ruled out" in first.text
    assert len({sheet.observations[cell] for cell in first.cells}) == 2
    assert "time to hand in" in second.text
    assert "turns that swap symbols" in third.text
    assert "not proof" in third.text
    assert again == third
    restart()
    sheet = p2.play(11)
    assert [each.step for each in sheet.history if each.kind == "hint"] == [1, 2, 3]
    sheet.query("C4")
    assert p2.hint(sheet).step == 1


def test_the_first_hint_is_about_her_own_hypothesis_if_that_has_failed():
    sheet = p2.play(1)
    sheet.guess(lambda row, column: "circle")
    sheet.query("A1", "C3")
    assert p2.hint(sheet).cells == ("C3",)


def test_the_second_hint_names_a_cell_where_live_rivals_disagree():
    sheet = p2.play(4)
    sheet.query("A1:D1", "A2")
    _, hint = p2.hint(sheet), p2.hint(sheet)
    [cell] = hint.cells
    assert len({h.predictions[cell] for h in p2.infer(sheet).rivals() if cell in h.predictions}) > 1


@pytest.mark.parametrize("seen", [0, 1, 10, 35, 36])
def test_hints_give_away_nothing_that_was_not_observed(seen):
    def hints(pattern):
        sheet = p2.Round(pattern).join("Ada")
        for cell in cells:
            sheet.query(cell)
        return [p2.hint(sheet) for _ in range(3)]

    cells, pattern = Random(seen).sample(p2.CELLS, seen), p2.puzzle(8).pattern
    assert hints(pattern) == hints(twin(pattern, cells))


def test_hints_can_be_turned_off_and_end_with_the_game():
    sheet = p2.play(1, rules=p2.Rules(hints=False))
    with pytest.raises(p2.RuleError, match="turned off"):
        p2.hint(sheet)
    assert "no hints" in repr(sheet)
    p2.play(2).drop_out()
    with pytest.raises(p2.RuleError, match="dropped out"):
        p2.hint(p2.play(2))


def test_the_replay_has_each_moment_and_tells_bad_luck_from_a_bad_bet():
    pattern = p2.Pattern({**p2.puzzle(4).pattern, "F6": "circle"})  # stripes, with one flaw
    game = p2.Round(pattern)
    sheet = game.join("Ada")
    sheet.query("A1:F1")
    sheet.guess("A2", "circle")
    sheet.note("Columns?")
    sheet.query("A2:F3")
    sheet.guess(p2.puzzle(4))
    sheet.guess("A4", "circle")
    sheet.hand_in()
    with pytest.raises(p2.RuleError, match="after the reveal"):
        replay(sheet.link.view())
    game.reveal()
    shown = replay(sheet.link.view())
    start, middle, end = shown.moments
    assert (start.observations, len(start.answers)) == ({}, 6)
    assert middle.pencil == {"A2": "circle"}
    assert "Columns?" in [page.quote for page in shown.story]
    assert middle.expects == p2.infer(middle.observations).guesses
    assert "not proof" in end.hypothesis
    assert {cell: kind for cell, kind in shown.bets.items() if kind != "sound"} == {
        "A4": "bad bet",
        "F6": "bad luck",
    }


def test_a_trial_tells_easy_from_good_from_hard_under_the_rules_in_force():
    noise = "".join(Random(1).choices("o+:*", k=36))
    easy, good, hard = (p2.try_out(each) for each in (p2.puzzle(14), p2.puzzle(8), noise))
    assert [each.verdict for each in (easy, good, hard)] == ["too easy", "good", "too hard"]
    assert good.designer_score > easy.designer_score
    designer = p2.Designer(start=p2.puzzle(8))
    designer.start_round("mosaic")
    mosaic = Remote(designer).do("try out")["answer"]
    assert "Mosaic scoring" in mosaic["text"]
    assert mosaic["designer_score"] == pytest.approx(max(mosaic["scores"].values()), abs=3)
    assert "36 empty cells" in Remote(p2.Designer("blank")).do("try out")["refusal"]["text"]


def test_one_person_plays_a_whole_match_against_computers():
    players = ["Ada", p2.scientists.hasty, p2.scientists.mirror]
    game = p2.party(players).start_round(p2.puzzle(1))
    screen = Remote(p2.party(players))
    assert "private too" in screen.do("take sheet", seat=2)["refusal"]["text"]
    assert game.reveal().scores["Mirror (computer)"] == 27
    for turn in (2, 3):
        restart()
        screen = Remote(match := p2.party(players))
        for _ in range(2):
            screen.do("deal", match=1, turn=turn)
        match.rounds[-1].sheets["Ada"].drop_out()
        assert screen.do("reveal", round=turn)["view"]["round"]["reveal"]["master"]["rule"]
    assert match.winners


def test_progress_leads_through_the_levels_and_then_to_new_puzzles():
    shelf = Remote(p2.progress())
    assert "Bull" not in str(shelf.view)
    assert shelf.do("choose")["view"]["sheet"]["title"] == "Puzzle 1"
    shelf.do("drop out", round=1)
    assert shelf.do("choose")["view"]["sheet"]["title"] == "Puzzle 2"
    first, second, *_ = shelf.do("put back")["view"]["levels"][0]["puzzles"]
    assert (first["best"], first["title"], second["started"], second["title"]) == (
        0,
        "Bull's-eye",
        True,
        None,
    )
    for number in range(2, 43):
        p2.play(number).drop_out()
    titles = []
    for _ in range(2):
        titles.append(shelf.do("choose")["view"]["sheet"]["title"])
        shelf.do("drop out", round=1)
    assert titles[0] != titles[1]
    assert shelf.do("put back")["view"]["levels"][4]["generated"] == 2


def test_a_hypothesis_that_she_has_since_changed_is_not_held_against_her():
    sheet = p2.play(1)
    sheet.guess(lambda row, column: "circle")
    sheet.query("A1", "C3")
    sheet.guess("D4", "star")
    assert "Your last hypothesis" not in p2.hint(sheet).text


def test_the_first_hint_notices_a_failed_idea_that_was_pencilled_by_hand():
    sheet = p2.play(1)
    sheet.guess(p2.CELLS, "circle")
    sheet.query("A1", "C3")
    assert p2.hint(sheet).text.startswith("You predicted wrongly at C3")


def test_the_shelf_offers_a_finished_puzzle_again_and_shows_a_new_one_that_is_begun():
    p2.play(1).drop_out()
    shelf = Remote(p2.progress())
    for _ in range(2):
        assert shelf.do("choose", number=1, again=True)["view"]["sheet"]["status"] == "open"
    assert [game.status for game in p2.games()] == ["dropped out", "open"]
    title = shelf.do("choose", level=2)["view"]["sheet"]["title"]
    assert p2.puzzle(code=title).level == 2
    assert [each["begun"] for each in shelf.do("put back")["view"]["levels"][:2]] == [False, True]


def test_a_blind_guess_is_never_called_unlucky():
    sheet = p2.play(8)
    sheet.guess(p2.CELLS[1:], sheet.query("A1")["A1"])
    sheet.hand_in()
    assert set(replay(sheet.link.view()).bets.values()) == {"bad bet", "long shot"}


def test_a_computer_that_crashes_drops_out_and_the_next_one_plays():
    party = p2.party(["Ada", lambda sheet: 1 / 0, p2.scientists.mirror])
    with pytest.warns(UserWarning, match=r"Lambda \(computer\) stopped with ZeroDivisionError"):
        game = party.start_round(p2.puzzle(1))
    assert game.reveal().scores == {"Mirror (computer)": 27, "Lambda (computer)": 0}


@pytest.mark.parametrize("function", [p2.hint, p2.scientists.bayesian, p2.scientists.mirror])
def test_what_is_not_a_sheet_gets_a_sentence(function):
    with pytest.raises(p2.InputError, match="needs a sheet"):
        function(p2.play(1).observations)


def test_a_guess_that_the_computer_was_nearly_sure_of_is_sound_even_on_little_evidence():
    pattern = p2.Pattern.parse("::oo:: :+**+: o*++*o o*++*o :+**+: ::oo::")
    game = p2.Round(pattern)
    sheet = game.join("Ada")
    sheet.query("A1", "C1", "B2:C2", "A3:C3", "E1", "E3")
    sheet.guess(pattern)
    sheet.hand_in()
    game.reveal()
    assert set(replay(sheet.link.view()).bets.values()) == {"sound"}


def test_a_trial_does_not_praise_a_nearly_blank_pattern():
    nearly_blank = {**dict.fromkeys(p2.CELLS, "star"), "A1": "circle", "F5": "circle"}
    assert "Too easy. It is nearly all one symbol" in repr(p2.try_out(nearly_blank))
