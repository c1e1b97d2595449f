"""Two patterns that agree on the observed cells give a student and the projector the same bytes."""

import json
import re
from random import Random

import pytest

import patterns2_edu as p2
from tests.games import PATTERN, twin
from tests.network.devices import Device, teach

OBSERVED = ["A1", "B1", "C3", "F6"]


class Wiretap(Device):
    heard: list

    def ask(self, route="", message=None):
        self.heard.append((route, super().ask(route, message), self.status))
        return self.reply


def transcript(pattern, way):
    """All that two students and the projector receive, apart from ids and times."""
    room, dice = p2.host("Period 3"), Random(1)
    Wiretap.heard = heard = []
    ada, grace = (Wiretap(room.address).join(name) for name in ("Ada", "Grace"))
    projector, insider = Wiretap(room.address), Device(room.address).join("Insider")
    for device in (ada, grace, insider):
        device.ask()
        device.ask("/seat")
    grid = {
        str(cell): symbol
        for cell, symbol in p2.Pattern.parse(getattr(pattern, "pattern", pattern)).items()
    }
    if way == "tables":
        teach(room, "form tables")
        insider.move("paint", strokes=grid)
        ada.ask("/seat")
        insider.move("take turn", match=1, turn=1)
    elif way == "puzzle":
        teach(room, "deal puzzle", puzzle=pattern.number, rules={"minutes": 5})
    else:
        teach(room, "paint", strokes=grid)
        teach(room, "start", shared=way == "shared")
    number = ada.ask("/seat")["view"]["sheet"]["round"]
    seen = [] if way == "puzzle" else OBSERVED
    if way == "shared":
        teach(room, "query", round=number, cells=seen)
    insider.move("query", number, cells=list(p2.CELLS))  # what one knows must not reach another
    insider.move("hand in", number)
    for _ in range(40):
        cell, symbol = dice.choice(p2.CELLS), dice.choice(p2.SYMBOLS)
        kind = dice.choice(["query", "guess", "propose", "note", "undo", "hand in", "suggest"])
        cells = dice.sample(seen, len(seen) // 2)
        dice.choice([ada, grace]).move(
            kind, number, cells=cells, strokes={cell: symbol}, cell=cell, text=cell
        )
        projector.ask("/projector")
    ada.move("propose", number, strokes=dict.fromkeys(p2.CELLS, "star"))
    for step in ("hand in", "drop out"):
        ada.move(step, number)
    for seat, comment in ((1, "For one"), (3, "For the insider")):
        teach(room, "mark", seat=seat, lesson=2, comment=comment)
    teach(room, "hand back", lesson=2)
    teach(room, "mark", seat=2, lesson=2, comment="Not handed back")
    insider.move("reply to feedback", lesson=2, text="From the insider")
    for device in (ada, grace):
        for kind in ("feedback", "open feedback", "reply to feedback"):
            device.move(kind, lesson=2, text="Thanks")
    for order in ({"kind": "pause", "paused": True}, {"kind": "void", "round": number}):
        teach(room, **order)
        for route in ("/seat", f"/seat?round={number}", "/seat?wall=1&seat=3", "/projector"):
            grace.ask(route)
    text = json.dumps(heard)
    assert room.connection.key not in text
    assert insider.key not in text
    assert re.findall("For one|the insider|Not handed back", text) == ["For one"]
    assert insider.ask("/seat")["view"]["code"] not in text
    assert not re.search(
        "Ada|Grace|token", str([each for each in heard if each[0] == "/projector"])
    )
    room.stop()
    ids = "stamp|id|token|code|link|home|path|size|seconds_left|latest_at"
    return re.sub(rf'"({ids})": ("[^"]*"|[0-9.]+)', r"\1", text)


@pytest.mark.parametrize("way", ["design", "shared", "tables", "puzzle"])
def test_students_and_the_projector_learn_only_what_they_observe(way, tmp_path, monkeypatch):
    def heard(pattern, folder):
        monkeypatch.setenv("PATTERNS2_HOME", str(tmp_path / folder))
        return transcript(pattern, way)

    pair = (p2.puzzle(2), p2.puzzle(9)) if way == "puzzle" else (PATTERN, twin(PATTERN, OBSERVED))
    first = heard(pair[0], "one")
    assert first == heard(pair[1], "other")
    assert way == "puzzle" or '"A1": "circle"' in first
