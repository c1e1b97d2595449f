"""Files written by each format version open whole. Never rewrite them: add a folder."""

import shutil
from pathlib import Path

import patterns2_edu as p2
from tests.games import PATTERN
from tests.network.wire import Device, teach


def test_format_1(home):
    shutil.copytree(Path(__file__).with_name("format-1"), home)

    sheet, hinted, _ = p2.games()
    assert hinted == p2.play(code="MQ1Y-GQQW")
    assert (hinted.history[1].step, hinted.history[1].cells) == (1, ("A1", "F1"))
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


def test_a_lesson_in_format_1(home):
    shutil.copytree(Path(__file__).with_name("format-1"), home)
    lesson = p2.lesson(3)
    assert (len(lesson.sheet().observations), lesson.sheet().score) == (12, 22)
    assert "Your rule: It goes up in twos" in repr(lesson.card("2-4-6"))
    assert "Only Slants survives" in repr(lesson.card("rivals"))
    assert lesson.card("forecast").view().chosen == "One good one"
    assert lesson.card("reflection").view().fields[0].value == "I changed my mind."


def test_an_event_in_format_1(home):
    shutil.copytree(Path(__file__).with_name("format-1"), home)
    event = p2.event("Open day")
    view = teach(event)["view"]
    assert (view["closed"], view["totals"]["puzzles"], len(view["paper"])) == (True, 3, 1)
    assert [(each["status"], each["plays"]) for each in view["designs"]] == [("approved", 1)]
    shown = Device(event.address).ask("/projector")["view"]
    assert [each["points"] for each in shown["successes"]] == [12, 4, 9]


def test_a_class_in_format_1(home):
    shutil.copytree(Path(__file__).with_name("format-1"), home)
    room = p2.host("Period 3")
    ada = Device(room.address)
    ada.key = ada.ask("", {"type": "old seat", "code": "TOKEN1"})["token"]
    view = teach(room)["view"]
    assert [(s["name"], s["table"]) for s in view["students"]] == [
        ("Ada", 1),
        ("Grace", 1),
        ("Emmy N", 1),
        ("Late", 1),
    ]
    assert (view["locked"], view["stage"]["paused"]) == (True, True)
    assert view["projection"]["ranking"] == "names"
    assert room.reveal(number=1).scores == {"Grace": 12, "Ada": 1}
    first = ada.ask("/seat?round=1")["view"]["sheet"]
    assert [record["kind"] for record in first["history"]] == ["note", "experiment"]
    assert first["rules"] == "Mosaic scoring · House rule: 5 minutes"
    assert ada.ask("/seat?round=2")["view"]["sheet"]["void"]
    assert ada.ask("/seat")["view"]["table"]["vetoed"]
