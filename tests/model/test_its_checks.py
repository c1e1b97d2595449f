"""The model test is only worth having if it can fail, so each check is given a fault to find."""

from dataclasses import replace

import pytest

from patterns2_edu.classroom import class_mode
from patterns2_edu.conference import rules
from patterns2_edu.game import views
from patterns2_edu.reports import scores
from tests.model.checks import Broken, again, counts, kept, secrets, truth
from tests.model.runs import OPENINGS, play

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


@pytest.mark.parametrize("fault", FAULTS)
def test_the_model_finds_a_deliberate_fault_and_tells_the_steps(fault, monkeypatch, tmp_path):
    check, (module, name), spoil = FAULTS[fault]
    sound = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args, **named: spoil(sound(*args, **named), *args))
    with pytest.raises(Broken) as failure:
        [play(seed, tmp_path, steps=20) for seed in range(4 * len(OPENINGS))]
    assert failure.value.rule == check.RULE
    seed, steps = failure.value.__notes__
    assert "PATTERNS2_SEEDS=" in seed
    assert steps.startswith("   1. ")
