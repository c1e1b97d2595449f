import pytest

import patterns2_edu as p2
from tests.games import PATTERN, TEXT, finish, restart


def test_alone_the_reveal_follows_at_once_with_the_rule():
    sheet = p2.play(7)
    assert p2.puzzle(7).rule not in repr(sheet)
    finish(sheet, 11, p2.puzzle(7).pattern)
    assert sheet.score == 11
    assert p2.puzzle(7).rule in repr(sheet)


def test_attempts_are_separate_and_the_latest_is_resumed():
    p2.play(3).drop_out()
    p2.play(1).query("A1")
    p2.play(3, attempt=2).query("B1")
    restart()
    assert list(p2.play(3).observations) == ["B1"]
    assert p2.play("3", attempt=2) == p2.play(3)
    assert [(game.title, game.score) for game in p2.games()] == [
        ("Puzzle 3", 0),
        ("Puzzle 1", None),
        ("Puzzle 3", None),
    ]


def test_a_game_keeps_the_rules_that_it_began_under():
    p2.play(1, rules="mosaic")
    assert "Mosaic" in repr(p2.play(1))
    with pytest.raises(p2.RuleError, match="other rules"):
        p2.play(1, rules="sackson")


def test_a_party_resumes_for_the_same_people_in_any_order():
    party = p2.party(["Ada", "Grace", "Emmy"], "mosaic")
    game = party.start_round(PATTERN)
    finish(game.sheets["Grace"], 9)
    finish(game.sheets["Emmy"], 2)
    game.reveal()
    party.start_round(PATTERN).sheets["Ada"].query("C3")
    restart()
    again = p2.party("emmy, ada, grace")
    assert (again.totals, again.designer) == ({"Ada": 9, "Grace": 9, "Emmy": 2}, "Grace")
    assert again.rounds[1].sheets["Ada"].observations == {"C3": "circle"}
    assert p2.party("Ada, Grace, Emmy", name="second").rounds == []


@pytest.mark.parametrize("change", [{"players": "A, B, D"}, {"rules": "mosaic"}, {"turns": 2}])
def test_a_saved_party_is_not_quietly_changed(change):
    p2.party("A, B, C", name="ours")
    with pytest.raises(p2.RuleError, match="saved with A, B and C"):
        p2.party(**{"players": "A, B, C", "name": "ours", **change})


def test_a_draft_and_its_undo_history_survive_a_restart():
    designer = p2.Designer("tuesday")
    designer.load(TEXT)
    designer.load(lambda row, column: 1)
    restart()
    designer = p2.Designer("Tuesday", start=p2.puzzle(1))
    designer.undo()
    assert designer.pattern == PATTERN
    designer.redo()
    assert set(designer.pattern.values()) == {"circle"}


def test_an_incomplete_grid_cannot_start_a_round():
    designer = p2.Designer(start=TEXT)
    designer.paint("C3 F6", None)
    for start in (designer.start_round, lambda: p2.Round(designer), lambda: designer.pattern):
        with pytest.raises(p2.InputError, match="2 empty cells: C3 and F6"):
            start()


def test_a_designers_round_resumes_until_the_pattern_changes():
    designer = p2.Designer(start=TEXT)
    designer.start_round().join("Ada").query("A1")
    restart()
    designer = p2.Designer()
    assert designer.start_round().join("Ada").observations == {"A1": "circle"}
    designer.paint("A1", "star")
    assert designer.start_round().join("Ada").query("A1") == {"A1": "star"}
    assert designer.start_round(number=1).join("Ada").observations == {"A1": "circle"}
    with pytest.raises(p2.RuleError, match="other rules"):
        designer.start_round("mosaic", number=1)


def test_any_name_makes_its_own_file_inside_the_home(home):
    names = ["../../escape", "CON", "a/b", "a b", "火曜日", "水曜日", "?" * 60]
    for number, name in enumerate(names):
        p2.Designer(name).paint(p2.CELLS[: number + 1], "star")
    assert [p2.Designer(name).view().empty for name in names] == list(range(35, 28, -1))
    assert len(list((home / "designs").iterdir())) == len(names)
