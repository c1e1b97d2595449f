"""A student who joined twice becomes one student, with all her work."""

import csv
import io
from random import Random

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Arrive, Enrol, Merge, Student
from patterns2_edu.classroom.erasure import log_without
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.tables.actions import FormTables, RevealAtTable
from patterns2_edu.classroom.tables.state import TablesState
from patterns2_edu.game import actions as act
from patterns2_edu.game.room import MemoryLog
from patterns2_edu.lessons.actions import GiveAnswer
from patterns2_edu.lessons.events import Answer
from patterns2_edu.reports import scores
from patterns2_edu.reports.class_reports import lab_reports
from tests.classes import Class
from tests.games import finish

LISTED, SECOND = 1, 2


@pytest.fixture
def c():
    c = Class(log=MemoryLog())
    c.room.act(Enrol((Student("Ada Lovelace", "0071"),), (("card", "CARD"),)))
    c.enter("Ada")
    return c


def scores_of(c, *columns):
    rows = csv.DictReader(io.StringIO(scores.as_csv(c.state).decode("utf-8-sig")))
    return [tuple(row[each] for each in columns) for row in rows]


def reflect(c, seat, words):
    c.room.act(GiveAnswer(Answer(1, "reflection", "reflection", "Well?", words)), seat)


@pytest.mark.parametrize("pair", [(LISTED, SECOND), (SECOND, LISTED)])
def test_the_seat_on_the_list_gets_the_work_and_both_keys_open_it(c, pair):
    c.start()
    finish(c.sheet(SECOND), 12)
    c.room.act(act.Reveal(1))
    c.start()
    c.sheet(SECOND).query("A1")
    for _ in range(2):
        c.do(Merge, *pair)
    assert set(c.state.hosted.tokens.values()) == {LISTED}
    assert [each.name for each in c.dashboard().students] == ["Ada Lovelace"]
    assert scores_of(c, "id", "status", "score") == [
        ("0071", "handed in", "12"),
        ("0071", "open", ""),
    ]
    c.sheet(LISTED).query("B1")
    assert len(c.view(LISTED).sheet.observations) == 2


def test_of_two_sheets_in_one_round_the_fuller_counts_and_the_other_is_kept(c):
    c.present[LISTED] = "working"
    c.start()
    c.sheet(LISTED).note("Before my phone died")
    finish(c.sheet(SECOND), 12)
    reflect(c, LISTED, "One thought")
    reflect(c, SECOND, "Another")
    c.do(Merge, SECOND, LISTED)
    c.room.act(act.Reveal(1))  # nobody waits for the other
    assert scores_of(c, "status", "score", "notes", "reflections") == [
        ("handed in", "12", "", ""),
        ("second sheet", "", "Before my phone died", ""),
        ("", "", "", "One thought\nAnother"),
    ]
    [(_, report)] = lab_reports(c.state)
    assert all(words in report for words in ("phone died", "12 points", "One thought", "Another"))
    left = repr(list(log_without(c.room._log, c.state, LISTED, 0)))
    assert not any(words in left for words in ("Ada", "0071", "phone died", "thought", "Another"))


def test_dropping_out_on_the_wrong_seat_does_not_displace_her_real_sheet(c):
    c.present[LISTED] = "working"
    c.start()
    c.sheet(SECOND).drop_out()
    c.sheet(LISTED).guess("A1:B1", "star")
    c.do(Merge, SECOND, LISTED)
    assert (c.sheet(LISTED).status, len(c.sheet(LISTED).guesses)) == ("open", 2)


def test_a_late_move_and_a_retry_are_still_known_for_what_they_are_after_a_merge(c):
    c.present[LISTED] = "working"
    c.start()
    phone, [a1, b1, *_] = {"round": 1, "device": "phone"}, p2.CELLS
    for symbol in p2.SYMBOLS:
        c.room.act(act.Guess({a1: symbol}, **phone), SECOND)
    c.room.act(undo := act.UndoGuess(**phone), SECOND)
    late = act.Guess({b1: p2.SYMBOLS[0]}, seen=c.view(SECOND).revision, **phone)
    c.sheet(LISTED).guess("B1:C1", "star")
    c.do(Merge, SECOND, LISTED)
    c.room.act(undo, LISTED)
    with pytest.raises(p2.RuleError, match="another device"):
        c.room.act(late, LISTED)
    assert c.sheet(LISTED).guesses == {"B1": "star", "C1": "star"}


def test_two_students_on_the_list_are_not_merged(c):
    c.room.act(Enrol((Student("Grace Hopper", "0072"),), (("other", "OTHER"),)))
    with pytest.raises(p2.RuleError, match="both on the class list"):
        c.do(Merge, LISTED, 3)


@pytest.mark.parametrize("seed", range(30))
def test_merging_at_tables_loses_no_round_and_the_log_can_still_be_erased(seed):
    dice, c = Random(seed), Class(*"ABCDEFG", log=MemoryLog())
    c.do(FormTables, 3)

    def play(steps):
        for seat in (dice.choice(list(c.present)) for _ in range(steps)):
            c.do(Arrive, by=seat)
            view = c.view(seat)
            if view.sheet and view.sheet.status == "open":
                c.sheet(seat).note(f"note {len(c.room._log)}.")
                c.sheet(seat).drop_out()
            elif view.table.can_reveal:
                c.do(RevealAtTable, view.table.round.round, by=seat)
            elif view.table.draft and not (
                TablesState.of(c.state).table_of(seat).in_play or view.table.can_end
            ):
                c.design(seat)

    def notes():
        return sorted(filter(None, (text for (text,) in scores_of(c, "notes"))))

    play(dice.randrange(60))
    before, (old, kept) = notes(), dice.sample(c.seats, 2)
    c.do(Merge, old, kept)
    del c.present[old]
    assert notes() == before
    assert sorted(
        seat for table in TablesState.of(c.state).tables for seat in table.seats
    ) == sorted(c.present)
    play(300)
    assert all(
        table.finished or c.view(table.seats[0]).table.can_end
        for table in TablesState.of(c.state).tables
    )
    c.room = HostedRoom(MemoryLog(log_without(c.room._log, c.state, kept, 0)))
    assert len({name for (name,) in scores_of(c, "name")}) == 5
    assert c.dashboard(wall=True)
    assert c.projector()
