"""One cell that shows several of a lesson's steps, one at a time."""

import pytest

import patterns2_edu as p2
from tests.lessons.learner import play
from tests.notebook.test_lesson_in_class import in_class, new_kernel
from tests.notebook.widget_driver import OnLesson
from tests.waiting import wait_for


def turn(screen, by):
    at = screen.step["number"]
    return screen.on_step("turn", to=at + by, at=at)["refusal"]


def test_each_stretch_keeps_its_own_place_and_goes_no_further_than_its_steps():
    lesson = p2.lesson(1)
    early = OnLesson(lesson.cards("scoring", "loop"))
    late = OnLesson(lesson.cards("prices", "report"))
    assert turn(early, -1)["text"] == "That step is in another box of this notebook."
    early.press("22")
    assert (turn(early, 1), turn(late, 1)) == (None, None)
    early.on_step("turn", to=3, at=2)  # a second tap on Next
    assert (early.step["id"], late.step["id"]) == ("words", "story")
    player = early.whole["lesson"]["player"]
    assert (player["first"], player["last"]) == (2, 4)
    assert lesson.view().step.id == "first pattern"  # looking ahead has skipped nothing


def test_a_stretch_opens_where_she_left_it_another_day():
    play(lesson := p2.lesson(1))
    screen = OnLesson(lesson.cards("scoring", "loop"))
    screen.press("22")
    turn(screen, 1)
    new_kernel()
    assert OnLesson(p2.lesson(1).cards("scoring", "loop")).step["id"] == "words"


def test_a_stretch_follows_a_class_that_is_led_and_saves_nothing_of_it(room):
    screen = OnLesson(in_class(room, 1).cards("scoring", "loop"))
    room.teach(1, paced=True)
    wait_for(lambda: "Wait for your teacher to open step 2" in screen.said)
    turn(screen, 1)
    assert screen.step["text"] == []
    room.step(3)
    wait_for(lambda: screen.step["id"] == "words" and not screen.view["waiting"])
    assert screen.whole["lesson"]["player"]["last"] == 3
    assert "Wait for your teacher" in turn(screen, 1)["text"]
    room.step(2)
    wait_for(lambda: screen.step["id"] == "scoring")
    assert screen.screen.view == {}


def test_steps_in_the_wrong_order_are_refused():
    with pytest.raises(p2.InputError, match="comes before"):
        p2.lesson(1).cards("report", "prices")
