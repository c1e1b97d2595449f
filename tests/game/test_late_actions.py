"""An action that is late, or comes twice, never undoes newer work."""

from dataclasses import replace

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Interrupt, Pause, RingBell, SetTimer
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.game import actions as act
from patterns2_edu.game.grid import Cell, Symbol
from patterns2_edu.game.room import MemoryLog
from patterns2_edu.lessons.actions import GiveAnswer
from patterns2_edu.lessons.events import Answer
from tests.classes import Class
from tests.games import PATTERN

A1, B1 = Cell("A1"), Cell("B1")
STAR, PLUS = {A1: Symbol.STAR}, {A1: Symbol.PLUS}


def reflection(words):
    return GiveAnswer(Answer(1, "reflection", "reflection", "Well?", words))


@pytest.fixture
def c():
    c = Class("Ada", "Grace", log=MemoryLog())
    c.start(rules=p2.Rules("mosaic"))
    return c


def late(c, newer, older):
    """The phone makes `older` and loses the Wi-Fi. The laptop makes `newer`. The phone returns."""
    seen = c.view(1).revision
    c.room.act(replace(newer, device="laptop", seen=seen), 1)
    c.room = HostedRoom(c.room._log, c.clock)  # and the server restarts
    return replace(older, device="phone", seen=seen)


@pytest.mark.parametrize(
    ("newer", "older"),
    [
        (act.Guess(PLUS, round=1), act.Guess(STAR, round=1)),
        (act.Propose(dict(PATTERN), round=1), act.Guess(STAR, round=1)),
        (act.Guess(PLUS, round=1), act.Query((A1,), round=1)),
        (act.Guess(PLUS, round=1), act.UndoGuess(round=1)),
        (act.Guess(PLUS, round=1), act.HandIn(round=1)),
        (act.WriteNote("I am back", round=1), act.DropOut(round=1)),
        (act.Paint(PLUS), act.Paint(STAR)),
        (act.Paint(PLUS), act.UndoPaint()),
        (reflection("Second thoughts"), reflection("First")),
    ],
)
def test_it_is_refused_until_she_says_that_it_should_win(c, newer, older):
    action = late(c, newer, older)
    before = c.view(1)
    with pytest.raises(p2.RuleError) as refused:
        c.room.act(action, 1)
    assert (refused.value.code, c.view(1)) == ("overtaken", before)
    c.room.act(replace(action, seen=None), 1)
    assert c.view(1).revision == before.revision + 1


@pytest.mark.parametrize(
    "older",
    [
        act.Guess({B1: Symbol.STAR}, round=1),
        act.Query((B1,), round=1),
        act.WriteNote("Stripes?", round=1),
        act.Paint(STAR),
    ],
)
def test_what_touches_no_newer_work_goes_in_unasked(c, older):
    action = late(c, act.Guess(PLUS, round=1), older)
    c.room.act(action, 1)
    assert (c.view(1).revision, c.view(1).sheet.guesses["A1"]) == (3, "plus")


def test_a_devices_own_moves_do_not_overtake_each_other(c):
    mine = {"round": 1, "device": "phone", "seen": c.view(1).revision}
    for move in (act.Guess(STAR, **mine), act.Guess(PLUS, **mine), act.UndoGuess(**mine)):
        c.room.act(move, 1)
    assert c.view(1).sheet.guesses == STAR


def test_an_id_belongs_to_its_seat(c):
    for seat in (1, 2, 1):
        c.room.act(act.Guess(STAR, round=1, id="same"), seat)
        c.room.act(act.Guess(PLUS, round=1, id="next"), seat)
    assert [c.view(seat).revision for seat in (1, 2)] == [3, 3]


def test_an_id_from_the_first_release_still_counts_once(c):
    c.room.act(act.Guess(STAR, round=1, id="old"), 1)
    c.sheet(1).guess("A1", "plus")
    c.room = HostedRoom(MemoryLog(replace(entry, by=None) for entry in c.room._log), c.clock)
    c.room.act(act.Guess(STAR, round=1, id="old"), 1)
    assert c.view(1).sheet.guesses == PLUS


def test_time_that_the_server_was_away_is_given_back_unless_the_bell_had_rung(c):
    c.do(SetTimer, 1, 2)
    c.clock.now += 30
    c.sheet(1).query("A1")
    c.clock.now += 86_400
    c.do(Interrupt, 0)
    assert (c.view(1).paused, c.view(1).sheet.seconds_left) == (True, 90)
    c.do(Pause, False)
    c.clock.now += 91
    c.do(RingBell)
    c.do(Interrupt, 0)
    assert (c.view(1).paused, c.view(1).sheet.seconds_left) == (False, 0)
