"""The scores and the lab reports of a class that has played at tables."""

import csv
import io

import pytest

from patterns2_edu.classroom.base.actions import Arrive, Enrol, Student
from patterns2_edu.classroom.erasure import log_without
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.tables.actions import (
    EndMatch,
    EndTables,
    FormTables,
    PlayAgain,
    RevealAtTable,
)
from patterns2_edu.classroom.tables.state import TablesState
from patterns2_edu.game.actions import Reveal
from patterns2_edu.game.room import MemoryLog
from patterns2_edu.reports import scores
from patterns2_edu.reports.class_reports import lab_reports
from tests.classes import Class
from tests.games import finish


def play(c, designer, points):
    number = c.design(designer)
    for seat, each in points.items():
        c.do(Arrive, by=seat)
        finish(c.sheet(seat), each)
    c.do(RevealAtTable, number, by=designer)


@pytest.fixture
def c():
    """D misses round 1 and E comes after it. F is on the list, and never comes."""
    c = Class(*"ABCD", log=MemoryLog())
    c.room.act(Enrol((Student("F", "0071"),), (("card", "CARD"),)))
    c.do(FormTables, 4)
    del c.present[4]
    play(c, 1, {2: 12, 3: 7})
    c.present[4], late = "working", c.enter("E")
    play(c, 2, {1: 30, 3: 1, 4: 2, late: 3})
    c.do(EndMatch, 1)
    c.do(PlayAgain, 1, by=1)
    play(c, 3, {1: 5, 2: 4, 4: 4, late: 4})
    return c


def test_everyone_has_every_round_of_her_table_under_the_same_number(c):
    columns = ("match", "round", "status", "score", "match total")
    rows = [(row["name"], *map(row.get, columns)) for row in scores.rows(c.state)]
    assert [row[1:] for row in rows if row[0] == "A"] == [
        (1, "table round 1", "Designer", 10, 40),
        (1, "table round 2", "handed in", 30, 40),
        (2, "table round 1", "handed in", 5, 5),
    ]
    for name, total in (("D", 2), ("E", 3)):
        assert (name, 1, "table round 1", "absent", None, total) in rows
        assert (name, 1, "table round 2", "handed in", total, total) in rows
    assert [row for row in rows if row[0] == "F"] == [("F", None, "tables", "absent", None, None)]
    on_screen = {each.name: each.total for each in c.view(1).table.match.earlier[0]}
    assert {row[0]: row[-1] for row in rows if row[1] == 1} == on_screen


def test_those_whose_table_began_no_round_were_not_absent():
    c = Class(*"ABCDEF")
    c.do(FormTables, 3)
    c.design(TablesState.of(c.state).tables[0].seats[0])
    c.do(EndTables)
    assert [row["status"] for row in scores.rows(c.state)].count("no round") == 3


def test_a_lab_report_has_her_id_and_the_round_that_she_designed(c):
    reports = dict(lab_reports(c.state))
    assert "Id 0071" in reports["lab-report-F.html"]
    hers = reports["lab-report-A.html"]
    titles = ["Match 1, round 1: my own pattern", "Match 1, round 2", "Match 2, round 1"]
    assert sorted(titles, key=hers.index) == titles
    assert "10 points as Designer" in hers


def test_an_erased_students_score_is_quoted_nowhere_and_a_classmate_keeps_her_points(c):
    c.do(EndTables)
    c.start()
    for seat, points in zip(c.present, (29, 3, 3, 2, 1), strict=True):
        finish(c.sheet(seat), points)
    c.room.act(Reveal(1))
    c.room = HostedRoom(MemoryLog(log_without(c.room._log, c.state, 1, 0)))
    said = [played.reveal.designer.working for played in c.state.rounds.values()]
    assert not any(f"best {hers}" in working for working in said for hers in (30, 5, 29))
    assert said[-1] == "2 × the gap (best 3, worst 1) = 4"
    assert c.state.matches[1].points(2) == [12, 58]


@pytest.mark.parametrize("written", [",", ";", "\t"])
@pytest.mark.parametrize("opened", [",", ";", "\t"])
def test_no_cell_starts_a_formula_whichever_separator_the_spreadsheet_expects(written, opened):
    c = Class("=1+1", "x;=1,@2")
    c.start()
    for note in ("x\n=3+3", 'x;"=3";+3,-3\t@3', "x\r\n  ＝3"):
        c.sheet(1).note(note)
    text = scores.as_csv(c.state, written).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=opened) for cell in row]
    assert any("3+3" in cell for cell in cells)
    assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]
