"""`room.gradebook`, on a hosted room."""

import pytest

import patterns2_edu as p2
from patterns2_edu.game.errors import PatternsError
from tests.reports.gradebook.marked_class import LIST, cells
from tests.reports.gradebook.platform_exports import CANVAS


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    room = p2.host("Period 3")
    room.enrol(LIST)
    room.mark("0412", 2, {"Hypothesis": "secure", "Revision": "developing"})
    return room


def adas_mark(path, row=1, column=2):
    return cells(path.read_text("utf-8-sig"))[row][column]


def test_the_worths_hold_in_a_stopped_room_and_its_copy_and_no_file_is_lost(room, tmp_path, capsys):
    assert adas_mark(room.gradebook("marks.csv")) == "5"
    assert "no mark is written: Ben Singh, Émile Roy and Zoe Wu." in capsys.readouterr().out
    assert adas_mark(room.gradebook("marks.csv", worths=(0, 2.5, 5))) == "7.5"
    assert adas_mark(tmp_path / "marks (earlier 1).csv") == "5"
    room.stop()
    for layout in ("canvas", "moodle", "blackboard", "brightspace"):
        assert "7.5" in room.gradebook(f"{layout}.csv", layout=layout).read_text("utf-8")
    copy = room.export("room.sqlite")
    p2.host("Period 3").erase()
    assert adas_mark(p2.host(p2.import_room(copy)).gradebook("again.csv")) == "7.5"


def test_a_refusal_says_what_to_give_and_changes_nothing(room, tmp_path, home):
    (tmp_path / "canvas.csv").write_text(CANVAS.replace("Lesson 2", "Lab"), "utf-8")
    filling = {"layout": "canvas", "fill": "canvas.csv"}
    for path, keywords, why in [
        ("m.csv", {"layout": "classroom"}, "no layout called 'classroom'"),
        ("m.pdf", {}, "ends in .csv or .xlsx"),
        ("m.xlsx", {"layout": "moodle"}, "must end in .csv"),
        (home / "classes" / "m.csv", {}, "where the rooms themselves are kept"),
        (None, {}, "Name a file"),
        ("m.csv", {"worths": (1, 2)}, "Give worths like"),
        ("m.csv", {"worths": {"secure": "5"}}, "a number from 0"),
        ("m.csv", {"separator": "|"}, "a comma, a semicolon or a tab"),
        ("m.csv", {"lesson": "conference 4"}, "has not had that lesson"),
        ("m.csv", {**filling, "fill": "lost.csv"}, "cannot be opened"),
        ("m.csv", {**filling, "worths": (2, 4, 6)}, r"columns=.*'Essay \(71\)' and 'Lab \(72\)'"),
    ]:
        with pytest.raises(PatternsError, match=why):
            room.gradebook(path, **keywords)
    assert not list(tmp_path.glob("m.*"))
    assert adas_mark(room.gradebook("m.csv")) == "5"
    assert adas_mark(room.gradebook("c.csv", **filling, columns={2: "Lab"}), 3, 7) == "7.5"
