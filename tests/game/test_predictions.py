"""A cell drawn before it was observed is a prediction, and it counts once, everywhere."""

import csv
import io

import pytest
from hypothesis import given

import patterns2_edu as p2
from patterns2_edu.classroom.views.story import story
from patterns2_edu.game import events as ev
from patterns2_edu.game.actions import Reveal
from patterns2_edu.game.history import tally
from patterns2_edu.lessons import charts
from patterns2_edu.lessons.actions import LogEvent
from patterns2_edu.lessons.work import work_view
from patterns2_edu.reports import lab_report, scores
from tests.classes import Class
from tests.games import PATTERN, attempt, moves, other_than


@pytest.fixture
def sheet():
    return p2.Round(PATTERN, "mosaic").join("Ada")


def predicted(sheet):
    return {each.cell: each.guess for each in sheet.history.predictions}


def test_a_hypothesis_predicts_with_nothing_pencilled(sheet):
    sheet.query("A1")
    sheet.suppose("All circles", {"A1:F1": "circle"})
    sheet.query("B1", "E1", "A2")
    assert predicted(sheet) == {"B1": "circle", "E1": "circle"}
    assert tally(sheet.history) == (1, 1)


def test_a_cell_in_pencil_and_in_two_hypotheses_counts_once(sheet):
    sheet.guess(sheet.suppose("All circles", {"A1:F1": "circle"}))
    sheet.suppose("A circle comes second", {"B1": "circle"})
    sheet.query("B1")
    assert tally(sheet.history) == (0, 1)


def test_of_pencil_and_hypothesis_the_later_drawing_counts(sheet):
    sheet.guess("A1:B1", "star")
    sheet.suppose("Dots", {"A1:B1": "dots"})
    sheet.guess("B1", "plus")
    sheet.query("A1:B1")
    assert predicted(sheet) == {"A1": "dots", "B1": "plus"}


def test_what_she_has_given_up_predicts_nothing_until_she_takes_it_up_again(sheet):
    first = sheet.suppose("Stars", {"A1:F1": "star"})
    second = first.revise("Two dots", {"A1:B1": "dots"})
    sheet.query("A1", "F1")
    second.abandon()
    sheet.query("B1")
    first.keep()
    sheet.query("C1")
    assert predicted(sheet) == {"A1": "dots", "C1": "star"}


def test_a_standing_rival_speaks_before_a_later_one_that_is_refuted(sheet):
    sheet.suppose("True", PATTERN)
    sheet.suppose("Stars", {"A1:F6": "star"})
    sheet.query("A1")
    sheet.query("B1")
    assert predicted(sheet) == {"A1": "star", "B1": "plus"}


@given(moves)
def test_a_query_predicts_in_just_the_cells_that_she_had_drawn(made):
    sheet, drawn_first = p2.Round(PATTERN, "mosaic").join("Ada"), set()
    for move in made:
        drawn, seen = {*sheet.guesses}, {*sheet.observations}
        drawn.update(*(each.grid for each in sheet.hypotheses))
        attempt(sheet, move)
        drawn_first |= drawn & (sheet.observations.keys() - seen)
    assert sorted(each.cell for each in sheet.history.predictions) == sorted(drawn_first)


def test_the_marks_the_report_and_the_plot_count_alike_with_the_class_s_experiment():
    room = Class("Ada")
    room.start()
    sheet = room.sheet(1)
    sheet.suppose("All circles", {"A1:F6": "circle"})
    sheet.query("A1", "B1", "C1")
    room.room.act(LogEvent(ev.Announced(1, p2.Cell("D1"), PATTERN["D1"])))
    room.room.act(Reveal(1, force=True))
    (row,) = csv.DictReader(io.StringIO(scores.as_csv(room.state).decode("utf-8-sig")))
    assert (row["predictions held"], row["predictions failed"]) == ("1", "3")
    assert "1 held, 3 failed" in lab_report.page("Ada", [work_view(room.state, 1, 0)])
    assert "1 prediction held, 3 failed, 0 cells" in charts.predictions([sheet.link.view()]).alt


def test_the_story_of_the_ideas_keeps_a_right_revision_apart_from_its_parent():
    room = Class("Ada")
    room.start()
    sheet = room.sheet(1)
    nearly = sheet.suppose("Nearly", {**PATTERN, "F6": other_than(PATTERN["F6"])})
    sheet.query("F6")
    nearly.revise("Exactly", PATTERN)
    room.room.act(Reveal(1, force=True))
    assert [each.survived for each in story(room.state, room.state.rounds[1]).stories] == [
        False,
        True,
    ]


def test_the_plot_of_one_student_s_predictions_does_not_name_her(sheet):
    sheet.query("A1")
    assert "Ada" not in repr(charts.predictions([sheet.link.view()]))
