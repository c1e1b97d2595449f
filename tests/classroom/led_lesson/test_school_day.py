"""Where leading meets the rest of a school day: paper, the bell, latecomers, scores and a phone."""

import csv
import json
import re
import zipfile
from datetime import date, timedelta

import pytest

import patterns2_edu as p2
from patterns2_edu.lessons.activities.results import from_a_quarter
from patterns2_edu.lessons.lookup import shipped
from patterns2_edu.network.server.runtime.invite import phone_key
from tests.classroom.led_lesson.students import COLUMNS, Pupil, lead, press_next, wall
from tests.network.devices import Device, needs_lan, teach

TASTER = shipped(11)


def labels(room):
    shown = lead(room)
    return [each["label"] for each in (shown["next"], *shown["others"])]


def scores(room, tmp_path):
    with room.export(tmp_path / "scores.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_a_class_on_paper_is_shown_a_pattern_that_a_latecomer_can_still_play(room, tmp_path):
    room.teach("taster", paced=True, set=1)
    assert labels(room) == ["Next", "Show the pattern"]
    room.connection.ask(lead(room)["others"][0]["message"])
    assert wall(room)["given"] == {**TASTER.part(1).pattern}
    assert labels(room) == ["Next", "Hide the pattern"]
    ada = Pupil(room.address).join("Ada")
    assert (wall(room)["given"], labels(room)) == ({}, ["Next"])
    with pytest.raises(p2.RuleError, match="Students have joined"):
        teach(room, "show pattern", part=1)
    assert scores(room, tmp_path) == []
    assert ada.move("query", cells=["A1"])["refusal"] is None
    assert labels(room) == ["Reveal pattern 1", "Skip to the next step"]


def test_a_reveal_that_was_skipped_is_offered_but_is_never_the_big_button(room):
    room.teach("conference", paced=True, set=1)
    Pupil(room.address).join("Ada").move("query", cells=["F6"])
    room.connection.ask(lead(room)["others"][0]["message"])
    assert (lead(room)["step"], labels(room)) == (2, ["Next", "Reveal the pattern"])


def test_an_experiment_with_one_camp_says_what_it_waits_for(room):
    room.teach(2, paced=True, set=1)
    room.step("second pattern")
    Pupil(room.address).join("Ada").suppose("Stars", {"F6": "star"})
    with pytest.raises(p2.RuleError, match="needs two camps that disagree"):
        press_next(room)
    assert labels(room)[1] == "Reveal pattern 2"


@pytest.mark.parametrize(("lesson", "part"), [(2, 1), (11, 2)])
def test_a_step_that_asks_for_a_hypothesis_is_done_when_a_whole_one_is_saved(room, lesson, part):
    room.teach(lesson, paced=True, set=1)
    room.step("hunch")
    ada, grace = (Pupil(room.address).join(name) for name in ("Ada", "Grace"))
    idea, number = {**COLUMNS, **ada.sheet["observations"]}, ada.sheet["round"]
    for pupil in (ada, grace):
        pupil.move("guess", pupil.sheet["round"], strokes=idea)
    ada.suppose("One star", {"F6": "star"})
    assert (lead(room)["done"], ada.step["done"], grace.step["done"]) == ([], False, False)
    ada.suppose("Columns", idea)
    grace.move("hand in", number)
    assert (lead(room)["done"], wall(room)["done"], ada.step["done"]) == ([1], 1, True)


def test_a_sheet_that_the_reveal_found_unfinished_is_not_counted_as_done(room):
    room.teach(1, paced=True, set=1)
    Pupil(room.address).join("Ada").move("query", cells=["A1"])
    press_next(room)
    assert (lead(room)["revealed"], lead(room)["done"]) == ([1], [])


def test_the_classs_experiment_counts_among_the_tests_of_three_rivals(room):
    room.teach(3, paced=True, set=1)
    room.step("decide")
    ada, grace = (Pupil(room.address).join(name) for name in ("Ada", "Grace"))
    rules = from_a_quarter({p2.Cell(cell): it for cell, it in ada.sheet["observations"].items()})
    cell = next(c for c in p2.CELLS if len({grid[c] for grid in rules.values()}) == 3)
    ada.suppose("Copied", rules["Copied"])
    grace.suppose("Mirrored", rules["Mirrored"])
    press_next(room)
    teach(room, "choose cell", cell=cell)
    press_next(room)
    press_next(room)
    grace.move("query", cells=["F6"])
    room.reveal(force=True)
    room.step("yours")
    told = [[each["text"] for each in pupil.step["card"]["replies"]] for pupil in (ada, grace)]
    public = f"The class's experiment at {cell} split all three."
    assert told == [[public], [public, "Your query at F6 tested the one that was left."]]


def test_the_teachers_own_card_keeps_its_reply_until_the_vote_is_over(room):
    room.teach(2, paced=True, set=1)
    room.step("failure")
    for _ in ("vote", "talk", "again"):
        teach(room, "press", lesson=2, step="failure", values={"press": "c"})
        assert "you keep the evidence" not in json.dumps([wall(room), lead(room)["card"]])
        press_next(room)
    assert "you keep the evidence" in json.dumps(wall(room)["card"])


@needs_lan
def test_after_the_bell_the_next_lesson_starts_and_the_last_keeps_its_work(room):
    room.teach(1, paced=True, set=1)
    teach(room, "admit", address=True)
    key = Pupil(room.address).join("Ada").key
    Pupil(room.address, key).move("query", cells=["A1"])
    teach(room, "timer", round=1, minutes=5)
    room.stop()
    room = p2.host("Period 3")
    assert teach(room, "pause", paused=False)["connection"]["shut_out"]
    assert not teach(room, "admit", address=True)["connection"]["shut_out"]
    room.teach(2, paced=True, set=1)
    ada = Pupil(room.address, key)
    assert ada.step["id"] == "hunch"
    room.teach(1)
    sheet = ada.sheet
    assert ([*sheet["observations"]], sheet["status"], sheet["reveal"]) == (["A1"], "open", None)
    assert sheet["seconds_left"] is None


def test_a_lesson_that_was_left_in_play_does_not_come_back_over_tables(room):
    pupils = [Pupil(room.address).join(name) for name in ("Ada", "Grace", "Emmy")]
    room.teach(1, paced=True, set=1)
    pupils[0].move("query", pupils[0].sheet["round"], cells=["A1"])
    room.teach(2, paced=True, set=1)
    teach(room, "form tables")
    with pytest.raises(p2.RuleError, match="End the tables first"):
        room.teach(1)


def test_scores_and_lab_reports_count_the_same_sheets_under_the_same_title(room, tmp_path):
    room.teach("taster", paced=True, set=1)
    ada, grace = (Pupil(room.address).join(name) for name in ("Ada", "Grace"))
    ada.move("guess", strokes={"A1": TASTER.part(1).pattern["A1"]})
    ada.move("query", cells=["A1"])
    room.void()
    room.step("revise")
    for pupil, symbol in ((ada, "star"), (grace, "plus")):
        pupil.suppose("A corner", {"F6": symbol})
    teach(room, "begin contest", sides=[[1, 1], [2, 1]])
    late = Pupil(room.address).join("Late")
    teach(room, "choose cell", cell="F6")
    late.move("commit", 2, cell="F6", symbol="dots")
    teach(room, "announce")
    Pupil(room.address).join("Later")
    room.reveal(force=True)
    rows = scores(room, tmp_path)
    with zipfile.ZipFile(room.export(tmp_path / "reports.zip")) as folder:
        pages = {
            name: folder.read(f"lab-report-{name}.html").decode()
            for name in ("Ada", "Grace", "Late", "Later")
        }
    counted = {}
    for name, page in pages.items():
        hers = [row for row in rows if row["name"] == name and row["observations"]]
        counted[name] = [(row["predictions held"], row["predictions failed"]) for row in hers]
        assert re.findall(r"Predictions: (\d+) held, (\d+) failed", page) == counted[name]
    assert [len(each) for each in counted.values()] == [2, 1, 1, 0]
    assert [row["status"] for row in rows if row["name"] == "Later"] == ["absent", "unfinished"]
    assert {row["lesson"] for row in rows} == {repr(TASTER)}
    room.step("report")
    her_own = ada.on_step("slow press", values={"name": "Ada"})["answer"]["text"]
    assert re.findall(r"Predictions: (\d+) held, (\d+) failed", her_own) == counted["Ada"]


@needs_lan
def test_the_key_on_her_phone_only_leads_and_only_today(room):
    room.teach(2, paced=True, set=1)
    Pupil(room.address).join("Ada")
    [student] = teach(room, "admit", address=True)["view"]["students"]
    link = teach(room, "phone link")["answer"]["link"]
    address, key = link.split("/teacher#")
    phone, own_key = Device(address, key), room.connection.key
    shown = phone.ask("/teacher?wall=1")
    assert [it for it in (own_key, student["code"]) if it in link + json.dumps(shown)] == []
    assert phone.ask("/teacher", shown["lead"]["next"]["message"])["lead"]["step"] == 2
    for message in (
        {"type": "fetch", "kind": "sqlite"},
        {"type": "erase seat", "seat": 1},
        {"type": "erase room"},
        {"type": "enrol", "students": []},
        {"type": "merge", "seat": 1, "into": 1},
        {"type": "rehearse", "lesson": 1},
        {"type": "delete lesson", "name": "mine"},
        {"type": "phone link"},
        {"type": "admit", "address": False},
        {"type": "stop"},
    ):
        phone.ask("/teacher", message)
        phone.refused(409, "can only lead")
    assert key == phone_key(own_key, date.today())
    yesterdays = Device(address, phone_key(own_key, date.today() - timedelta(days=1)))
    yesterdays.ask("/teacher")
    yesterdays.refused(403, "lasts for one day")
