"""A class at tables."""

from random import Random

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Arrive, Pause, Readmit, Remove, SetTimer
from patterns2_edu.classroom.tables.actions import (
    EndMatch,
    EndTables,
    FormTables,
    MoveTo,
    PlayAgain,
    RevealAtTable,
    Veto,
)
from patterns2_edu.classroom.tables.state import TablesState
from patterns2_edu.game.actions import Paint, Reveal, UndoPaint
from tests.classes import Class
from tests.games import PATTERN, finish


def at_tables(students, size=4):
    c = Class(*(f"S{n}" for n in range(1, students + 1)))
    c.do(FormTables, size)
    return c


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_any_class_splits_into_even_tables_of_three_to_six(size):
    for students in range(3, 41):
        tables = [table.seats for table in TablesState.of(at_tables(students, size).state).tables]
        sizes = set(map(len, tables))
        assert sorted(seat for seats in tables for seat in seats) == list(range(1, students + 1))
        assert sizes <= {3, 4, 5, 6}
        assert max(sizes) - min(sizes) <= 1
        assert students % size or sizes == {size}


def test_two_students_are_too_few():
    with pytest.raises(p2.RuleError, match="2 students connected"):
        at_tables(2)


def test_everyone_designs_once_and_the_scores_add_up():
    c = at_tables(3)
    order = list(TablesState.of(c.state).tables[0].seats)
    for designer in order:
        assert c.view(designer).table.to_design[0] == f"S{designer}"
        number = c.design(designer)
        assert c.view(designer).sheet is None
        first, second = (seat for seat in c.seats if seat != designer)
        finish(c.sheet(first), 12)
        with pytest.raises(p2.RuleError, match=f"Wait for S{second}"):
            c.do(RevealAtTable, number, by=first)
        finish(c.sheet(second), 7)
        c.do(RevealAtTable, number, by=first)
        with pytest.raises(p2.RuleError, match="had your turn"):
            c.design(designer)
    table = c.view(1).table
    assert [(s.name, s.total) for s in table.match.standings] == [
        ("S1", 34),
        ("S2", 29),
        ("S3", 24),
    ]
    for seat in (1, 2):
        c.do(PlayAgain, table.match.match, by=seat)
    assert (len(c.state.matches), c.view(3).table.match.dealt) == (2, 0)
    for match in (c.view(3).table.match, c.dashboard().tables[0].match):
        assert match.earlier == (table.match.standings,)
    assert [each.points for each in c.projector().tables[0].last_match] == [34, 29, 24]


def play_round(c, designer, *points):
    number = c.design(designer)
    for seat, each in zip(c.state.rounds[number].sheets, points, strict=True):
        finish(c.sheet(seat), each)
    c.do(RevealAtTable, number, by=designer)


def test_an_absence_never_ends_a_match_but_most_of_the_table_or_the_teacher_can():
    c = at_tables(3)
    play_round(c, 1, 12, 7)
    c.present = {1: "working"}  # next day, the first to connect has had her turn
    table = c.view(1).table
    assert (table.played_out, table.can_end, table.match.winners) == (False, False, ())
    for action, why in ((PlayAgain, "not over"), (EndMatch, "Too few")):
        with pytest.raises(p2.RuleError, match=why):
            c.do(action, 1, by=1)
    c.present[2] = "working"
    with pytest.raises(p2.RuleError, match="not over"):  # S2 has her turn to come
        c.do(EndMatch, 1, by=1)
    c.do(EndMatch, 1)
    assert (c.view(1).table.played_out, c.view(2).table.draft) == (True, None)


def test_one_student_cannot_reveal_over_the_sheets_of_a_table_that_is_away():
    c = at_tables(3)
    number = c.design(1)
    c.present = {1: "working"}
    assert not c.view(1).table.can_reveal
    with pytest.raises(p2.RuleError, match="Too few"):
        c.do(RevealAtTable, number, by=1)


def test_a_designer_with_one_scientist_keeps_her_turn_and_has_it_last():
    c = at_tables(3)
    first, second, third = TablesState.of(c.state).tables[0].seats
    del c.present[third]
    play_round(c, first, 12)
    assert c.view(first).table.turn_kept
    assert TablesState.of(c.state).tables[0].to_design == [second, third, first]
    c.present[third] = "working"
    for designer in (second, third, first):
        play_round(c, designer, 10, 7)
    table = c.view(first).table
    hers = next(each for each in table.match.standings if each.name == f"S{first}")
    assert (table.played_out, hers.points[0], hers.points[-1]) == (True, None, 6)


def test_time_can_be_added_at_one_table():
    c = Class("A", "B", "C")
    c.do(FormTables, 3, p2.Rules(minutes=1))
    number = c.design(1)
    c.clock.now += 61
    assert (c.dashboard().tables[0].round.seconds_left, c.view(1).table.can_reveal) == (0, True)
    c.do(SetTimer, number, 1, add=True)
    assert (c.view(1).table.round.seconds_left, c.view(1).table.can_reveal) == (60, False)


def test_of_two_who_start_at_once_the_second_keeps_her_pattern():
    c = at_tables(3)
    c.design(1)
    with pytest.raises(p2.RuleError, match="kept for later"):
        c.design(2)
    assert c.view(2).table.draft.grid == PATTERN


def test_a_veto_clears_a_draft_or_voids_its_round_and_the_designer_tries_again():
    c = at_tables(3)
    c.room.act(Paint(dict(PATTERN)), 2)
    c.design(1)
    designs = c.dashboard(wall=True).wall.designs
    assert [(each.seat, bool(each.round)) for each in designs] == [(1, True), (2, False)]
    for each in designs:
        c.do(Veto, each.seat, each.round)
        c.room.act(UndoPaint(), each.seat)
        table = c.view(each.seat).table
        assert (table.vetoed, table.draft.grid, table.round) == (True, {}, None)
    c.design(1)
    assert not c.view(1).table.vetoed


def test_a_student_knows_nothing_of_other_sheets_drafts_or_tables():
    c = at_tables(6, size=3)
    (designer, scientist, other), (stranger, *_) = (
        table.seats for table in TablesState.of(c.state).tables
    )
    number = c.design(designer)
    c.room.act(Paint(dict(PATTERN)), other)
    c.sheet(other).query("A1")
    assert c.view(designer).table.sheets[1].observations.startswith("o.")
    assert "circle" not in repr([c.view(scientist), c.view(stranger), c.projector()])
    assert c.view(scientist).table.sheets is None
    with pytest.raises(p2.RuleError, match="not the match at your table"):
        c.do(RevealAtTable, number, by=stranger)


def test_late_and_moved_students_join_a_table_and_its_round():
    c = at_tables(7)
    small = min(TablesState.of(c.state).tables, key=lambda table: len(table.seats))
    c.design(small.seats[0])
    late = c.enter("Late")
    assert (TablesState.of(c.state).table_of(late), c.view(late).sheet.status) == (small, "open")
    assert c.view(late).table.match.length == 4
    c.do(MoveTo, late, 3 - c.view(late).table.number)
    assert late not in small.seats
    assert late not in small.rounds[0].sheets


def test_ending_the_tables_leaves_open_sheets_unpunished_and_the_numbering_alone():
    c = at_tables(4)
    c.design(1)
    c.sheet(2).guess("A1:F1", "star")
    with pytest.raises(p2.RuleError, match="End the tables first"):
        c.start()
    c.do(Pause, True)
    c.do(EndTables)
    assert not c.view(2).paused
    assert {each.total for each in c.view(2).table.match.standings} == {0}
    c.start()
    assert (c.view(2).stage, c.view(2).mode) == ("Round 1", "whole_class")


@pytest.mark.parametrize("seed", range(25))
def test_no_absence_stalls_a_table(seed):
    """Students vanish and return at random. Most of a table can always finish unaided."""
    dice = Random(seed)
    c = at_tables(dice.randint(3, 16), dice.randint(3, 6))
    for step in range(400):
        seat = dice.choice(c.seats)
        if step < 100 and dice.random() < 0.15 and c.present.pop(seat, None) is None:
            c.present[seat] = "working"
        if seat not in c.present:
            continue
        c.do(Arrive, by=seat)
        view = c.view(seat)
        alone = len(view.table.away) == len(view.table.match.standings) - 1
        if view.sheet and view.sheet.status == "open":
            c.sheet(seat).drop_out()
        elif view.table.can_reveal:
            c.do(RevealAtTable, view.table.round.round, by=seat)
        elif view.table.can_end:
            c.do(EndMatch, view.table.match.match, by=seat)
        elif view.table.draft and not TablesState.of(c.state).table_of(seat).in_play and not alone:
            c.design(seat)
    for table in TablesState.of(c.state).tables:
        here = [seat for seat in table.seats if seat in c.present]
        designers = [played.deal.designer for played in table.rounds if not played.turn_kept]
        assert len(designers) == len(set(designers))
        assert 2 * len(here) <= len(table.seats) or c.view(here[0]).table.played_out


def test_painting_the_pattern_in_play_tells_a_scientist_nothing():
    def seen(pattern):
        c = at_tables(3)
        c.design(1, pattern)
        c.room.act(Paint(dict(PATTERN)), 2)
        return c.view(2)

    assert seen(PATTERN) == seen(p2.puzzle(1).pattern)


def test_points_stay_where_they_were_won_and_a_readmitted_student_finds_her_table():
    c = at_tables(7)
    first, second = TablesState.of(c.state).tables
    designer, mover = first.seats[:2]
    number = c.design(designer)
    c.design(second.seats[0])
    finish(c.sheet(mover), 36)
    c.do(MoveTo, mover, 2)
    c.do(Arrive, by=mover)
    c.sheet(mover).query("A1")
    assert [each.seat for each in c.dashboard(wall=True).wall.sheets].count(mover) == 1
    c.room.act(Reveal(number, force=True))
    assert first.totals()[mover] == 36
    c.do(Remove, mover)
    c.do(Readmit, mover)
    assert (c.view(mover).table.number, c.sheet(mover).observations) == (2, {"A1": "circle"})


def test_a_repeated_veto_spares_the_new_draft():
    c = at_tables(3)
    number = c.design(1)
    c.do(Veto, 1, number)
    c.room.act(Paint(dict(PATTERN)), 1)
    c.do(Veto, 1, number)
    assert c.view(1).table.draft.empty == 0


def test_someone_removed_between_two_splits_finds_a_table_of_the_second():
    c = at_tables(9, size=3)
    away = TablesState.of(c.state).tables[2].seats[0]
    c.do(EndTables)
    c.do(Remove, away)
    del c.present[away]
    c.do(FormTables, 4)
    c.do(Readmit, away)
    assert c.view(away).table.number in (1, 2)
