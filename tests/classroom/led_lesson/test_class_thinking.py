"""Camps, what reaches the projector, the deciding experiment, the story, and early finishers."""

import json

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.saved_classes import class_path
from tests.classroom.led_lesson.students import CORNERS, ROWS, Pupil, lead, press_next, wall
from tests.games import PATTERN
from tests.network.devices import Device, teach

SIDES = [[1, 1], [3, 1]]


@pytest.fixture
def room():
    room = p2.host("Period 3")
    room.teach(2, paced=True, set=1)
    room.step("second pattern")
    return room


@pytest.fixture
def pupils(room):
    """Ada and Grace see rows, though Grace draws only four. Emmy sees the corners."""
    pupils = [Pupil(room.address).join(name) for name in ("Ada", "Grace", "Emmy")]
    four = {cell: symbol for cell, symbol in ROWS.items() if cell[1] < "5"}
    ideas = {"Rows stay alike": ROWS, "Stripes, maybe": four, "Round a corner": CORNERS}
    for pupil, idea in zip(pupils, ideas.items(), strict=True):
        assert pupil.suppose(*idea)["refusal"] is None
    return pupils


def public(room, pupil):
    return json.dumps([Device(room.address).ask("/projector"), pupil.ask("/seat")])


def test_camps_go_by_grids_and_nothing_leaves_the_dashboard_until_it_is_picked(room, pupils):
    camps = [[voice["text"] for voice in camp["student_words"]] for camp in lead(room)["camps"]]
    assert camps == [["Rows stay alike", "Stripes, maybe"], ["Round a corner"]]
    assert "Rows stay alike" not in public(room, pupils[2])
    teach(room, "quote", seat=1, source="2.1", hypothesis=1)
    [quote] = wall(room)["quotes"]
    assert (quote["text"], quote["alias"]) == ("Rows stay alike", pupils[0].reply["view"]["alias"])
    assert [word for word in ("Ada", "Stripes") if word in public(room, pupils[2])] == []
    teach(room, "quote", seat=1, source="2.1", shown=False)
    assert "Rows stay alike" not in public(room, pupils[2])


def test_words_are_projected_as_they_were_when_she_picked_them(room, pupils):
    room.step("reflection")
    pupils[0].on_step("press", values={"words": "A fine answer"})
    [voice] = lead(room)["answers"][0]["student_words"]
    teach(room, "quote", **voice)
    pupils[0].on_step("press", values={"words": "Something rude"})
    assert [each["text"] for each in wall(room)["quotes"]] == ["A fine answer"]


def test_she_is_told_which_cells_a_hypothesis_would_give_away(room, pupils):
    pupils[2].move("query", 2, cells=["D1", "F2"])
    for kind, fields in (
        ("quote", {"seat": 3, "source": "2.1", "hypothesis": 1}),
        ("begin contest", {"sides": SIDES}),
    ):
        with pytest.raises(p2.RuleError, match=r"gives away 2 cells .*D1 and F2"):
            teach(room, kind, **fields)
        assert "Round a corner" not in public(room, pupils[0])
    teach(room, "begin contest", sides=SIDES, anyway=True)
    assert wall(room)["contest"]["sides"][1]["grid"] == {**CORNERS}


def test_an_experiment_shows_grids_and_only_the_words_that_she_shows(room, pupils):
    def sentences():
        seen = public(room, pupils[1])
        return [each for each in ("Rows stay alike", "Round a corner") if each in seen]

    teach(room, "begin contest", sides=SIDES)
    assert sentences() == []
    teach(room, "quote", **lead(room)["contenders"][1])
    assert sentences() == ["Round a corner"]
    assert pupils[1].reply["view"]["contest"]["sides"][1]["text"] == "Round a corner"
    teach(room, "quote", **lead(room)["quoted"][0], shown=False)
    assert sentences() == []
    room.reveal(force=True, number=2)
    assert sentences() == []


def test_words_from_an_earlier_step_that_a_reveal_retells_can_be_taken_down(room, pupils):
    teach(room, "quote", seat=3, source="2.1", hypothesis=1)
    room.step(8)
    assert ("Round a corner" in public(room, pupils[0]), lead(room)["quoted"]) == (False, [])
    room.reveal(force=True, number=2)
    assert "Round a corner" in public(room, pupils[0])
    teach(room, "quote", **lead(room)["quoted"][0], shown=False)
    assert "Round a corner" not in public(room, pupils[0])


def test_the_class_chooses_a_cell_and_natures_answer_is_given_on_every_sheet(room, pupils):
    ada, grace, emmy = pupils
    teach(room, "begin contest", sides=SIDES)
    for pupil, cell in zip(pupils, ("D1", "D1", "F2"), strict=True):
        pupil.ask("/seat", {"type": "vote", "cell": cell})
    press_next(room)
    ada.move("commit", 2, cell="D1", symbol="star")
    assert (wall(room)["contest"]["predictions"], wall(room)["contest"]["answer"]) == ({}, None)
    press_next(room)
    grace.move("commit", 2, cell="D1", symbol="dots")
    contest = wall(room)["contest"]
    assert (contest["answer"], contest["predictions"]) == ("plus", {"star": 1})
    assert [side["fate"] for side in contest["sides"]] == ["Refuted", "Still standing"]
    assert "too late" in grace.sheet["history"][-1]["text"]
    late = Pupil(room.address).join("Late")
    for pupil in (*pupils, late):
        assert (pupil.sheet["observations"]["D1"], pupil.sheet["points_to_win"]) == ("plus", 27)
    assert [each.sheet["hypotheses"][0]["status"] for each in (ada, emmy)] == [
        "refuted",
        "standing",
    ]
    press_next(room)
    emmy.move("guess", 2, strokes={**CORNERS})
    emmy.move("hand in", 2)
    assert room.reveal(force=True, number=2).scores["Emmy"] == 27
    assert emmy.sheet["announced"] == ["D1"]


@pytest.mark.parametrize(
    ("sides", "sentence"),
    [([[1, 1]], "from 2 to 4"), ([[1, 1], [2, 1]], "agree on every"), ([[1, 1], [3, 9]], "not in")],
)
def test_an_experiment_that_cannot_decide_is_refused(room, pupils, sides, sentence):
    with pytest.raises(p2.PatternsError, match=sentence):
        teach(room, "begin contest", sides=sides)


def test_a_reveal_tells_of_ideas_first_and_has_no_empty_slide_or_designer(room, pupils):
    pupils[0].move("query", 2, cells=["D1"])
    room.reveal(force=True, number=2)
    teach(room, "quote", seat=3, source="2.1", hypothesis=1)
    assert wall(room)["on_show"] == "reveal"
    shown = Device(room.address).ask("/projector")["view"]["debrief"]
    assert (shown["slide"], shown["slides"]) == ("ideas", ["ideas", "cells", "scores"])
    assert [
        (each["students"], each["text"], each["fate"]) for each in shown["ideas"]["stories"]
    ] == [
        (2, "", "Refuted at D1: it said star, and Nature said plus."),
        (1, "Round a corner", "Survived: it fits the pattern."),
    ]
    assert [cell for cell, sheets in shown["data"]["queried"].items() if sheets] == ["D1"]
    assert shown["reveal"]["designer_working"] == ""


def test_erasing_a_student_takes_her_words_off_the_projector_and_out_of_the_file(room, pupils):
    teach(room, "quote", seat=3, source="2.1", hypothesis=1)
    teach(room, "begin contest", sides=SIDES)
    room.erase_student("Emmy")
    assert "Round a corner" not in public(room, pupils[0])
    assert b"Round a corner" not in class_path("Period 3").read_bytes()


def test_an_extra_puzzle_is_her_own_and_next_brings_her_back(room, pupils):
    ada = pupils[0]
    extra = ada.ask("/seat", {"type": "sidetrack", "to": "puzzle"})["view"]["extra_task"]["sheet"]
    revealed = ada.move("drop out", extra["round"])["view"]["extra_task"]["sheet"]["reveal"]
    assert revealed["master"]["pattern"] != {**CORNERS}
    assert (ada.sheet["reveal"], teach(room)["view"]["stage"]["round"]) == (None, 2)
    room.step(8)
    assert ada.ask("/seat")["view"]["extra_task"] is None


def test_a_students_pattern_is_dealt_with_her_as_its_designer(room, pupils):
    ada, grace, _ = pupils
    ada.ask("/seat", {"type": "offer pattern"})
    assert ada.status == 400
    ada.move("paint", strokes={**PATTERN})
    ada.ask("/seat", {"type": "offer pattern"})
    for _ in range(2):
        room.reveal(force=True)
    teach(room, "deal offer", seat=1)
    assert (ada.ask("/seat")["view"]["designing"], ada.reply["view"]["sheet"]) == (True, None)
    assert grace.ask("/seat")["view"]["sheet"]["round"] == 3
    assert room.reveal(force=True).pattern == PATTERN
