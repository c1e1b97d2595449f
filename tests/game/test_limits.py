"""All that grows has a limit, and reaching it leaves a way on."""

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Remove, Void
from patterns2_edu.classroom.tables.actions import EndTables, FormTables
from patterns2_edu.game.events import Assignment, Story
from patterns2_edu.game.referee import limits
from patterns2_edu.game.referee.moves import MAX_PROPOSALS
from tests.classes import Class
from tests.games import PATTERN, twin


def test_a_sheet_holds_so_many_whole_grids_and_can_still_be_finished():
    sheet, rivals = p2.Round(PATTERN).join("Ada"), [twin(PATTERN, []), PATTERN]
    for n in range(MAX_PROPOSALS):
        sheet.guess(rivals[n % 2])
    with pytest.raises(p2.RuleError, match="200 whole grids"):
        sheet.guess(rivals[0])
    sheet.guess("A1", "star")
    sheet.hand_in()


@pytest.mark.parametrize(
    "words",
    [
        {"assignment": Assignment(1, 1, "x" * 1_001, "")},
        {"assignment": Assignment(1, 1, "", "x" * 1_001)},
        {"assignment": Assignment(1, 1, "", "", p2.CELLS * 2)},
        {"story": Story("", "", "x" * 1_001)},
    ],
)
def test_what_goes_to_every_seat_with_a_round_is_short(words):
    c = Class("Ada")
    with pytest.raises(p2.InputError):
        c.start(**words)
    assert not c.state.rounds


def test_a_seat_that_is_full_stops_nobody_else(monkeypatch):
    c = Class("Ada", "Grace")
    c.start()
    monkeypatch.setattr(limits, "MAX_ACTIONS", 5)
    for cell in p2.CELLS[:5]:
        c.sheet(1).guess(cell, "star")
    with pytest.raises(p2.RuleError, match="holds 5 actions"):
        c.sheet(1).guess("F6", "star")
    c.sheet(2).guess("F6", "star")


@pytest.mark.parametrize(
    ("limit", "again"),
    [
        ("MAX_DEALS", lambda c: (c.start(), c.do(Void, max(c.state.rounds)))),
        ("MAX_MATCHES", lambda c: (c.do(FormTables), c.do(EndTables))),
        ("MAX_SEATS", lambda c: c.do(Remove, c.enter("Sam"))),
    ],
)
def test_a_room_holds_so_many_rounds_matches_and_people(limit, again, monkeypatch):
    c = Class("Ada", "Grace", "Emmy")
    monkeypatch.setattr(limits, limit, 5)
    for _ in range(2 if limit == "MAX_SEATS" else 5):
        again(c)
    with pytest.raises(p2.RuleError, match="A room holds 5"):
        again(c)
