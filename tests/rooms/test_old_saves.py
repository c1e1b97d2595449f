"""Files written by each format version open whole. Never rewrite them: add a folder."""

import shutil
from pathlib import Path

import patterns2_edu as p2
from tests.games import PATTERN


def test_format_1(home):
    shutil.copytree(Path(__file__).with_name("format-1"), home)

    [sheet] = p2.games()
    assert sheet == p2.play(1, rules=p2.Rules("mosaic", query_limit=12, minutes=60))
    assert (sheet.status, sheet.score) == ("handed in", 0)
    assert sheet.observations == {"A1": "circle", "C3": "star"}
    assert sheet.guesses == {"B1": "circle", "B2": "star"}
    experiment, note, hypothesis = sheet.history
    assert [(each.cell, each.held) for each in experiment.predictions] == [("A1", True)]
    assert (note.text, hypothesis.disagreements) == ("Rings? «é» 环", ("A1",))

    designer = p2.Designer("tuesday")
    assert designer.start_round().sheets["Ada"].observations == {"A1": "star"}
    designer.undo()
    assert designer.pattern == PATTERN

    party = p2.party("Ada, Grace, Emmy")
    assert party.totals == {"Ada": 19, "Grace": 12, "Emmy": 0}
    assert party.start_round().reveal(force=True).pattern == PATTERN
