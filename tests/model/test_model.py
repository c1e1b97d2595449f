"""A class does everything in a random order, and five things hold after every step."""

import os
from collections import Counter

import pytest

from tests.model.runs import OPENINGS, opening, play
from tests.model.steps import ACTIONS
from tests.model.world import LOST_REPLY

_FIRST, _, _LAST = os.environ.get("PATTERNS2_SEEDS", "").partition("-")
_AT_LEAST, _MAX_SEEDS, _SHORT = 2, 200, 30


def test_what_always_holds_holds_for_every_mix_of_features(tmp_path):
    """Short runs are added until every action has been accepted, so refusing cannot pass."""
    if _FIRST:
        for seed in range(int(_FIRST), int(_LAST or _FIRST) + 1):
            play(seed, tmp_path)
        return
    accepted = Counter()
    for seed in range(len(OPENINGS)):
        accepted += play(seed, tmp_path)
    rehearsed = {name for seed in range(len(OPENINGS)) for name in opening(seed)}
    for seed in range(len(OPENINGS), _MAX_SEEDS):
        if not (rare := {name for name in (*ACTIONS, LOST_REPLY) if accepted[name] < _AT_LEAST}):
            return
        if rare & {*opening(seed)} or rare - rehearsed:
            accepted += play(seed, tmp_path, _SHORT)
    pytest.fail(f"These actions were hardly ever accepted: {sorted(rare)}")
