"""A whole lesson a step at a time, for a learner alone."""

import subprocess
import sys

import patterns2_edu as p2
from tests.games import restart
from tests.lessons.learner import play, work_through
from tests.notebook.widget_driver import OnLesson


def turn(player, to, **fields):
    refusal = player.on_step("turn", to=to, **fields)["refusal"]
    return refusal and refusal["text"]


def test_she_goes_on_looks_back_and_finds_her_place_in_a_new_kernel():
    lesson = p2.lesson(1)
    player = OnLesson(lesson)
    assert (player.step["heading"], player.step["done"]) == ("Nature has a secret", False)
    play(lesson)
    assert player.step["done"]
    turn(player, 2)
    player.press("18")
    turn(player, 3)
    turn(player, 1)
    restart()
    again = OnLesson(p2.lesson(1))
    assert (again.step["number"], again.view["sheet"]["status"]) == (1, "handed in")
    assert [each["done"] for each in again.whole["lesson"]["player"]["visited"]] == [
        True,
        True,
        False,
    ]


def test_she_can_skip_one_step_at_a_time_and_a_late_turn_does_nothing():
    player = OnLesson(p2.lesson(1))
    assert "First do step 1, or skip it" in turn(player, 3)
    assert "steps 1 to 12" in turn(player, 0)
    for to in (2, 3):
        assert turn(player, to, at=to - 1) is None
    turn(player, 2, at=1)
    assert player.step["number"] == 3


def test_a_press_for_an_unknown_step_or_option_gets_a_sentence_and_changes_nothing(home):
    player = OnLesson(p2.lesson(1))
    turn(player, 2)
    [saved] = home.glob("solo/*")
    before = saved.read_bytes()
    refusal = player.on_step("press", step="nowhere", values={"press": "a"})["refusal"]
    assert "no step called 'nowhere'" in refusal["text"]
    assert "no answer called 'z'. Choose from 32, 22, 18 and 8." in player.press("z")
    assert saved.read_bytes() == before


def test_the_player_offers_no_hand_in_until_the_step_that_asks_for_it():
    lesson = p2.lesson(2)
    assert (OnLesson(lesson).view["midway"], OnLesson(lesson.board()).view["midway"]) == (
        True,
        False,
    )


def test_cards_in_a_notebook_move_her_place_in_the_player():
    assert OnLesson(work_through(3)).step["id"] == "exit"


def test_a_lesson_alone_needs_no_network_thread_process_or_matplotlib():
    script = """
import sys, threading
import patterns2_edu as p2
lesson = p2.lesson(1)
lesson.sheet().drop_out()
lesson.card("scoring").answer({"press": "c"})
assert lesson.card("prices").view().replies and lesson.view().step.done
assert lesson.card("report").answer({"name": "Ada"}).text
print(threading.active_count(), *{"socket", "subprocess", "matplotlib", "numpy"} & {*sys.modules})
p2.widget(lesson), p2.widget(p2.play(1))
print([name for name in sys.modules if name.startswith("patterns2_edu.network")])
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == ["1", "[]"]
