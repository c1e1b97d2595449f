"""One student has more time than her class, and only she and the teacher can tell."""

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom import audiences
from patterns2_edu.classroom.base import actions as act
from patterns2_edu.classroom.base.events import AllowanceSet, OwnTimerSet
from patterns2_edu.classroom.erasure import log_without
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.tables.actions import FormTables, RevealAtTable
from patterns2_edu.game.actions import Reveal
from tests.classes import Class

ADA, GRACE = 1, 2
TEN = p2.Rules(minutes=10)


@pytest.fixture
def c():
    c = Class("Ada", "Grace")
    c.start(rules=TEN)
    return c


def left(c):
    return [c.view(seat).sheet.seconds_left for seat in (ADA, GRACE)]


def wait(c, seconds):
    c.clock.now += seconds
    for action in c.state.mode.due(c.state, c.clock(), c.present):
        c.room.act(action)


def test_she_plays_on_after_the_bell_and_the_reveal_waits_for_her(c):
    c.do(act.GiveTime, 1, ADA, 2)
    wait(c, 630)
    assert left(c) == [90, 0]
    assert [row.time.seconds_left for row in c.dashboard().students] == [90, None]
    c.sheet(ADA).query("A1")
    with pytest.raises(p2.RuleError, match="Time is up"):
        c.sheet(GRACE).query("A1")
    with pytest.raises(p2.RuleError, match="1 open sheet: Ada"):
        c.room.act(Reveal(1))
    wait(c, 90)
    with pytest.raises(p2.RuleError, match="Time is up"):
        c.sheet(ADA).query("A2")
    c.room.act(Reveal(1))


def test_time_given_after_hers_has_run_out_starts_from_now(c):
    c.sheet(ADA).drop_out()
    wait(c, 900)
    c.do(act.GiveTime, 1, ADA, 2)
    c.do(act.Reopen, 1, ADA)
    assert left(c) == [120, 0]
    c.sheet(ADA).query("A1")


def test_no_classmate_and_no_projector_can_tell(c):
    before = c.view(GRACE), c.projector()
    c.do(act.GiveTime, 1, ADA, 2)
    c.do(act.SetAllowance, ADA, 50)
    assert (c.view(GRACE), c.projector()) == before
    for entry in c.room.entries()[-2:]:
        assert audiences.concerned(c.state, *entry.events) == [ADA, "teacher"]


def test_a_second_tap_gives_it_once(c):
    for had in (0, 0, 2):
        c.do(act.GiveTime, 1, ADA, 2, had)
    assert left(c) == [840, 600]


def test_she_stays_ahead_when_the_class_gets_more_until_the_timer_is_lifted(c):
    c.do(act.GiveTime, 1, ADA, 2)
    c.do(act.SetTimer, 1, 1, add=True)
    assert left(c) == [780, 660]
    c.do(act.SetTimer, 1, None)
    assert left(c) == [None, None]


def test_her_clock_stops_for_a_pause_and_for_a_restart(c):
    c.do(act.GiveTime, 1, ADA, 2)
    wait(c, 610)
    c.do(act.Pause, True)
    wait(c, 500)
    c.do(act.Pause, False)
    since, c.clock.now = c.clock(), c.clock() + 3600
    c.room = HostedRoom(c.room._log, c.clock)
    c.do(act.Interrupt, since)
    assert (left(c), c.state.hosted.paused) == ([110, 0], True)


def test_a_restart_does_not_give_back_time_that_she_has_used(c):
    c.do(act.GiveTime, 1, ADA, 2)
    wait(c, 600)
    wait(c, 200)
    c.do(act.Interrupt, c.state.latest_at)
    assert left(c) == [0, 0]


def test_an_allowance_holds_in_every_timed_round_until_it_is_ended(c):
    c.do(act.SetAllowance, ADA, 25)
    assert left(c) == [750, 600]
    c.room.act(Reveal(1, True))
    c.start()
    c.do(act.SetTimer, 2, 4)
    assert left(c) == [300, 240]
    c.do(act.SetAllowance, ADA, 0)
    c.room.act(Reveal(2, True))
    c.start(rules=TEN)
    assert left(c) == [600, 600]


def test_it_follows_a_merge(c):
    again = c.enter("Ada L")
    c.do(act.SetAllowance, again, 25)
    c.do(act.GiveTime, 1, again, 1)
    c.do(act.Merge, again, ADA)
    assert (left(c), c.dashboard().students[0].allowance) == ([810, 600], 25)


def test_it_is_erased_with_her(c):
    c.do(act.GiveTime, 1, ADA, 2)
    c.do(act.SetAllowance, ADA, 25)
    log = log_without(c.room.entries(), c.state, ADA, c.clock())
    assert not {type(e) for entry in log for e in entry.events} & {OwnTimerSet, AllowanceSet}


def test_her_table_cannot_reveal_while_she_has_time():
    c = Class("Ada", "Grace", "Wu")
    c.do(FormTables, size=3, rules=TEN)
    c.do(act.SetAllowance, ADA, 50)
    number = c.design(3)
    wait(c, 700)
    with pytest.raises(p2.RuleError, match="Wait for Ada to finish"):
        c.do(RevealAtTable, number, by=GRACE)
    with pytest.raises(p2.RuleError, match="Wu is the Designer"):
        c.do(act.GiveTime, number, 3, 1)
    wait(c, 200)
    c.do(RevealAtTable, number, by=GRACE)


def test_from_python_with_a_sentence_for_each_mistake():
    room = p2.host("Period 3")
    ada = p2.join(room.address, "Ada")
    with pytest.raises(p2.RuleError, match="Start one first"):
        room.give_time("Ada", 2)
    room.start_round()
    with pytest.raises(p2.RuleError, match="has no timer"):
        room.give_time("Ada", 2)
    room.reveal(force=True)
    room.set_allowance("ada", 50)
    room.start_round(rules=TEN)
    room.give_time("Ada", 2)
    assert ada.sheet().link.view().seconds_left == pytest.approx(1020, abs=30)
    for bad in (0, -1, 121, "two", True, None, float("nan")):
        with pytest.raises(p2.InputError, match="More time is a number of minutes"):
            room.give_time("Ada", bad)
    for bad in (-1, 201, 0.25, "25%", None):
        with pytest.raises(p2.InputError, match="whole percentage"):
            room.set_allowance("Ada", bad)
    with pytest.raises(p2.InputError, match="Nobody in Period 3"):
        room.give_time("Wu", 2)
    room.reveal(force=True)
    with pytest.raises(p2.RuleError, match="round is over"):
        room.give_time("Ada", 2)
