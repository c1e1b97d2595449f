"""The model test is only worth having if it can fail, so each check is given a fault to find."""

from dataclasses import replace

import pytest

from patterns2_edu.classroom import class_mode, erasure
from patterns2_edu.classroom.homework.files import HomeworkState
from patterns2_edu.classroom.marking import feedback, grid, work
from patterns2_edu.classroom.marking import rules as marking
from patterns2_edu.classroom.marking.events import Replied
from patterns2_edu.classroom.marking.state import Marks
from patterns2_edu.conference import rules
from patterns2_edu.game import views
from patterns2_edu.reports import scores, summaries
from patterns2_edu.reports.gradebook import book
from patterns2_edu.service import class_service, messages
from tests.model.checks import Broken, again, counts, kept, secrets, truth
from tests.model.runs import OPENINGS, opening, play

# Each has the check that must find it, the function to spoil, and how to spoil its result.
FAULTS = {
    "a sheet drops its first hypothesis": (
        kept,
        (views, "SheetView"),
        lambda view, *_: replace(view, hypotheses=view.hypotheses[1:]),
    ),
    "the projector gives away one cell": (
        secrets,
        (class_mode, "projector_view"),
        lambda view, state, *_: replace(view, task=[r.deal.pattern["F6"] for r in state.in_play]),
    ),
    "the scores count no failed prediction": (
        counts,
        (scores, "tally"),
        lambda tally, *_: tally._replace(failed=0),
    ),
    "a sheet offers an undo that does nothing": (
        truth,
        (views, "SheetView"),
        lambda view, *_: replace(view, can_undo=True),
    ),
    "a second tap publishes a second paper": (again, (rules, "_same_paper"), lambda *_: None),
}
FAULTS_IN_MARKING = {
    "a stale tab writes over a comment": (
        kept,
        (marking, "keep_both"),
        lambda _, saved, typed, over: typed,
    ),
    "an erased student's comment stays in the log": (
        kept,
        (erasure, "given_under_other_seats"),
        lambda *_: set(),
    ),
    "a student's news counts her classmates' marks": (
        secrets,
        (class_service, "feedback_news"),
        lambda news, state, _: news and replace(news, latest_at=_everyones_levels(state)),
    ),
    "feedback gives away one cell of her homework": (
        secrets,
        (feedback, "parts_of"),
        lambda parts, state, seat, lesson, *_: [
            replace(part, code=_hidden_at_home(state, seat, lesson)) for part in parts
        ],
    ),
    "the teacher's phone may mark": (secrets, (messages, "is_for_a_phone"), lambda *_: True),
    "a change to her work is not flagged": (counts, (work, "trace"), lambda *_: ""),
    "the grid leaves out a row": (counts, (grid, "rows_in_use"), lambda rows, *_: rows[1:]),
    "the gradebook leaves out a row": (counts, (book, "rows_in_use"), lambda rows, *_: rows[1:]),
    "a printed page has no comment": (
        counts,
        (summaries, "feedback_on"),
        lambda view, *_: view and replace(view, comment=""),
    ),
    "a second tap saves a second reply": (
        again,
        (marking, "judge"),
        lambda events, _, seat, it: (
            [Replied(seat, it.lesson, it.text)] if hasattr(it, "text") else events
        ),
    ),
}


def _everyones_levels(state):
    marks = (mark for each in Marks.of(state).by_lesson.values() for mark in each.values())
    return sum(len(mark.given.levels) + len(mark.given.comment) for mark in marks)


def _hidden_at_home(state, seat, lesson):
    files = HomeworkState.of(state).attempts(seat, lesson)
    return str([played.deal.pattern["F6"] for each in files for played in each.rounds.values()])


@pytest.mark.parametrize("fault", [*FAULTS, *FAULTS_IN_MARKING])
def test_the_model_finds_a_deliberate_fault_and_tells_the_steps(fault, monkeypatch, tmp_path):
    check, (module, name), spoil = (FAULTS | FAULTS_IN_MARKING)[fault]
    sound = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args, **named: spoil(sound(*args, **named), *args))
    seeds = range(8 * len(OPENINGS))
    seeds = [n for n in seeds if ("give levels" in opening(n)) == (fault in FAULTS_IN_MARKING)]
    with pytest.raises(Broken) as failure:
        [play(seed, tmp_path, steps=20) for seed in seeds]
    assert failure.value.rule == check.RULE
    seed, steps = failure.value.__notes__
    assert "PATTERNS2_SEEDS=" in seed
    assert steps.startswith("   1. ")
