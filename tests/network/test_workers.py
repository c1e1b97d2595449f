"""The computer scientist in a class."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import patterns2_edu as p2
from patterns2_edu.network import process
from tests.games import PATTERN
from tests.network.devices import Device, doing, teach
from tests.waiting import wait_for


def workers():
    children = psutil.Process(process.find().pid).children()
    return [child for child in children if "spawn_main" in str(child.cmdline())]


@pytest.mark.cold_start  # a forked server has no worker processes
def test_a_phone_gets_hints_and_a_replay_and_a_teacher_can_turn_hints_off(room):
    room.start_round(PATTERN)
    phone, notebook = Device(room.address).join("Ada"), p2.join(room.address, "Grace").sheet()
    phone.move("query", cells=["A1", "F1"])
    notebook.query("A1", "F1")
    assert phone.move("hint")["view"]["sheet"]["history"][-1]["text"] == p2.hint(notebook).text
    assert notebook.history[-1].kind == "hint"
    phone.move("replay")
    phone.refused(409, "after the reveal")
    room.reveal(force=True)
    assert len(phone.move("replay")["answer"]["moments"]) == 2
    room.start_round(PATTERN, p2.Rules(hints=False))
    phone.move("hint", 2)
    phone.refused(409, "turned off")


@pytest.mark.skipif(not psutil.POSIX, reason="needs SIGSTOP")
@pytest.mark.cold_start
def test_a_trial_that_never_ends_stalls_no_move_and_no_hint(room):
    room.start_round(PATTERN)
    phone = Device(room.address).join("Ada")
    teach(room, "paint", strokes=dict.fromkeys(p2.CELLS, "star"))
    assert teach(room, "try out")["answer"]["verdict"] == "too easy"
    [worker] = workers()
    worker.suspend()
    with ThreadPoolExecutor() as pool:
        trials = [pool.submit(teach, room, "try out") for _ in range(2)]
        wait_for(lambda: any(trial.done() for trial in trials))
        assert not phone.move("query", cells=["A1"])["refusal"]
        assert not phone.move("hint")["refusal"]
        worker.kill()
        refusals = sorted(str(trial.exception()) for trial in trials)
    assert "had to restart" in refusals[0]
    assert "still thinking" in refusals[1]
    assert teach(room, "try out")["answer"]
    left = workers()
    psutil.Process(process.find().pid).kill()
    wait_for(lambda: all(not each.is_running() or each.status() == "zombie" for each in left))


def test_a_simulated_class_votes_plays_a_round_and_finishes_its_tables(hurried_room):
    room = hurried_room
    room.simulate(3)
    room.end_simulation()
    room.simulate(3)
    assert len(doing(room)) == 3
    teach(room, "deal puzzle", shared=True)
    wait_for(lambda: sum(teach(room)["view"]["shared"]["suggestions"].values()) == 3)
    room.void(None)
    room.start_round(p2.puzzle(5))
    wait_for(lambda: set(doing(room).values()) == {"handed in"})
    assert room.reveal().scores["Bayesian 1 (computer)"] > 20
    teach(room, "form tables")
    wait_for(lambda: teach(room)["view"]["tables"][0]["match"]["winners"])
