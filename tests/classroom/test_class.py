"""The rules of a class that plays one round together."""

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import (
    Arrive,
    Lock,
    Pause,
    Pick,
    Project,
    Readmit,
    Remove,
    Rename,
    Reopen,
    SetTimer,
    Void,
)
from patterns2_edu.classroom.seats.aliases import alias
from patterns2_edu.classroom.whole_class.actions import Suggest
from patterns2_edu.game.actions import Query, Reveal
from patterns2_edu.game.events import Entry
from patterns2_edu.game.state import HOST
from tests.classes import Class
from tests.games import PATTERN, finish

ADA, GRACE, EMMY = 1, 2, 3


@pytest.fixture
def c():
    return Class("Ada", "Grace", "Emmy")


def test_two_sams_stay_two_even_through_a_rename():
    c = Class("Sam", "sam", "Rude")
    c.do(Rename, 3, "SAM")
    c.do(Rename, 1, "Sam")
    assert [each.name for each in c.dashboard().students] == ["Sam", "sam (2)", "SAM (3)"]


def test_no_two_seats_have_one_alias():
    assert len({alias(seat) for seat in range(1, 2001)}) == 2000


def test_a_late_joiner_gets_a_sheet_and_an_absentee_gets_none(c):
    del c.present[GRACE], c.present[EMMY]
    c.start()
    late = c.enter("Late")
    c.do(Arrive, by=GRACE)
    assert list(c.state.class_round.sheets) == [ADA, late, GRACE]
    c.room.act(Reveal(1, force=True))
    c.do(Arrive, by=EMMY)
    assert c.view(EMMY).sheet is None


def test_a_locked_room_takes_nobody_new_but_lets_its_own_come_back(c):
    del c.present[ADA]
    c.start()
    c.do(Lock, True)
    with pytest.raises(p2.RuleError, match="locked"):
        c.enter("Stranger")
    c.do(Arrive, by=ADA)
    assert c.view(ADA).sheet
    c.do(Lock, False)
    assert c.enter("Friend")


def test_a_removed_student_holds_nobody_up_and_comes_back_to_her_work(c):
    c.start()
    ada = c.sheet(ADA)
    ada.query("A1")
    c.do(Remove, ADA)
    with pytest.raises(p2.RuleError, match="taken you out"):
        ada.query("A2")
    assert (c.view(ADA).removed, c.view(ADA).sheet, c.projector().stage.sheets) == (True, None, 2)
    c.do(Readmit, ADA)
    assert ada.observations == {"A1": "circle"}


def test_a_student_removed_after_the_reveal_leaves_the_projector(c):
    c.start()
    for seat in c.seats:
        finish(c.sheet(seat), 10 * seat)
    c.room.act(Reveal(1))
    c.do(Project, "names")
    c.do(Remove, EMMY)
    assert [(s.place, s.name) for s in c.projector().debrief.scores] == [(1, "Grace"), (2, "Ada")]


def test_a_pause_stops_the_moves_and_the_clock(c):
    c.start(rules=p2.Rules(minutes=2))
    ada = c.sheet(ADA)
    ada.query("A1")
    c.clock.now += 20
    c.do(Pause, True)
    c.clock.now += 7 * 24 * 3600
    with pytest.raises(p2.RuleError, match="paused"):
        ada.query("A2")
    assert ada.query("A1") == {"A1": "circle"}
    assert c.view(c.enter("Late")).sheet.seconds_left == 100
    c.do(Pause, False)
    c.clock.now += 10
    assert ada.query("A2")
    assert c.view(ADA).sheet.seconds_left == 90


def test_a_reveal_or_a_new_round_ends_a_pause(c):
    c.do(Pause, True)
    c.start()
    assert not c.view(ADA).paused
    c.do(Pause, True)
    c.room.act(Reveal(1, force=True))
    assert not c.view(ADA).paused


def test_a_timer_can_be_set_extended_after_the_bell_and_lifted(c):
    c.start()
    c.do(SetTimer, 1, 5)
    c.clock.now += 400
    with pytest.raises(p2.RuleError, match="Time is up"):
        c.sheet(ADA).query("A1")
    c.do(SetTimer, 1, 1, add=True)
    view = c.view(ADA).sheet
    assert (view.seconds_left, view.rules) == (60, "Sackson's scoring · House rule: 6 minutes")
    c.do(Pause, True)
    c.clock.now += 50
    c.do(SetTimer, 1, 1, add=True)
    c.clock.now += 50
    c.do(Pause, False)
    assert c.view(ADA).sheet.seconds_left == 120
    c.do(SetTimer, 1, None)
    assert c.view(ADA).sheet.seconds_left is None


def test_a_mistaken_hand_in_reopens_only_before_the_reveal(c):
    c.start(rules=p2.Rules("mosaic"))
    ada = c.sheet(ADA)
    ada.guess("A1", "circle")
    ada.hand_in()
    c.do(Reopen, c.dashboard().students[0].reopen, ADA)
    ada.guess("B1", "plus")
    ada.hand_in()
    c.room.act(Reveal(1, force=True))
    assert ada.score == 2
    with pytest.raises(p2.RuleError, match="over"):
        c.do(Reopen, 1, ADA)


@pytest.mark.parametrize("revealed", [False, True])
def test_a_void_round_shows_no_pattern_and_counts_for_nobody(c, revealed):
    c.start()
    finish(c.sheet(ADA), 36)
    if revealed:
        c.room.act(Reveal(1, force=True))
    c.do(Void, 1)
    assert (c.sheet(ADA).score, c.projector().debrief, c.dashboard().result) == (None, None, None)
    with pytest.raises(p2.RuleError, match="void"):
        c.sheet(GRACE).query("A1")
    with pytest.raises(p2.RuleError, match="void"):
        c.room.act(Reveal(1, force=True))
    c.start()
    assert c.view(ADA).stage == "Round 2"


def test_a_round_in_play_is_never_replaced_and_starting_it_again_changes_nothing(c):
    c.start()
    c.start()
    c.start(p2.puzzle(1).pattern, number=1)
    with pytest.raises(p2.RuleError, match="Round 1 is still in play"):
        c.start(p2.puzzle(1).pattern)
    assert [played.deal.pattern for played in c.state.rounds.values()] == [PATTERN]


def test_the_class_votes_on_a_shared_sheet_and_only_the_teacher_moves(c):
    c.start(shared=True)
    number = c.state.hosted.round
    for seat, cell in [(ADA, "B2"), (GRACE, "B2"), (EMMY, "A1"), (EMMY, "C3")]:
        c.do(Suggest, number, p2.Cell(cell), by=seat)
    assert c.projector().shared.suggestions == {"B2": 2, "C3": 1}
    with pytest.raises(p2.RuleError, match="your teacher makes its moves"):
        c.room.act(Query((p2.Cell("B2"),), round=number), ADA)
    c.sheet(HOST).query("B2")
    assert c.view(ADA).sheet.observations == {"B2": "dots"}
    assert c.projector().shared.suggestions == {}
    c.room.act(Reveal(number, force=True))
    c.start()
    assert c.view(ADA).stage == "Round 1"


def test_the_projector_shows_the_classs_own_data_as_the_teacher_chooses(c):
    c.start(rules=p2.Rules("mosaic"))
    ada, grace, emmy = map(c.sheet, c.seats)
    ada.note("All stars?")
    ada.guess("A1:D1", "star")
    ada.query("A1")
    ada.note("No.")
    ada.hand_in()
    grace.query("A1", "F6")
    grace.guess("B1", "dots")
    grace.guess("C1", "dots")
    grace.hand_in()
    emmy.guess("B1", "star")
    with pytest.raises(p2.RuleError, match="just revealed"):
        c.do(Pick, 1, ADA, "A1", True)
    c.room.act(Reveal(1, force=True))

    shown = c.projector().debrief
    assert [(s.name, s.points) for s in shown.scores] == [(alias(GRACE), 0), (alias(ADA), -1)]
    assert [(dot.observed, dot.points) for dot in shown.data.dots] == [(1, -1), (2, 0)]
    assert {cell: n for cell, n in shown.data.queried.items() if n} == {"A1": 2, "F6": 1}
    assert {cell: n for cell, n in shown.data.missed.items() if n} == {"B1": 3, "C1": 1}
    assert shown.reveal.designer_working == "best 0 = 0"
    assert "Ada" not in repr(shown)
    assert "All stars" not in repr(shown)

    c.do(Pick, 1, ADA, "A1", True)
    c.do(Project, "none")
    shown = c.projector().debrief
    [pick] = shown.picks
    assert (shown.slide, shown.scores, pick.name) == ("predictions", [], None)
    assert (pick.failure.before, pick.failure.after) == ("All stars?", "No.")
    c.start()
    assert (c.state.hosted.projection.ranking, c.state.hosted.projection.picks) == ("none", ())


def test_actions_that_share_a_commit_see_each_other_and_fail_alone(c):
    c.start(rules=p2.Rules(query_limit=1))
    first, second = (Query((p2.Cell(cell),), round=1) for cell in ("A1", "A2"))
    outcomes = c.room.act_together(
        [(first, ADA), (first, ADA), (second, ADA), (Reveal(1, True), 0)]
    )
    assert [type(each) for each in outcomes] == [Entry, type(None), p2.RuleError, Entry]
    assert c.sheet(ADA).observations == {"A1": "circle"}


def test_a_student_who_is_out_for_the_reveal_has_her_score_when_she_is_readmitted(c):
    c.start()
    for seat, points in zip(c.seats, (-36, 10, 15), strict=True):
        finish(c.sheet(seat), points)
    c.do(Remove, ADA)
    c.room.act(Reveal(1))
    result = c.dashboard().result
    assert ([s.name for s in result.scientists], result.reveal.designer_points) == (
        ["Emmy", "Grace"],
        10,
    )
    c.do(Readmit, ADA)
    assert (c.sheet(ADA).status, c.sheet(ADA).score) == ("handed in", -36)


def test_a_sheet_is_not_reopened_after_the_bell_but_may_be_handed_in(c):
    c.start(rules=p2.Rules(minutes=1))
    c.sheet(ADA).guess(PATTERN)
    c.clock.now += 61
    c.sheet(ADA).hand_in()
    with pytest.raises(p2.RuleError, match="Add time first"):
        c.do(Reopen, 1, ADA)


@pytest.mark.parametrize("name", ["\u3164", " \u2800\u200d ", "\ufe0f\u2060"])
def test_a_name_must_be_visible(c, name):
    with pytest.raises(p2.InputError, match="name is empty"):
        c.enter(name)
