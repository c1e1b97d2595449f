"""What a teacher prints the night before has the patterns that her class then gets."""

import re
from pathlib import Path

import pytest
from pypdf import PdfReader

import patterns2_edu as p2
from patterns2_edu.lessons import lookup
from patterns2_edu.lessons.lookup import shipped
from patterns2_edu.reports.printables import game_pdfs
from tests.network.devices import teach
from tests.network.servers import kill_server


def printed(room, what, **choice):
    return teach(room, "print", lesson=2, what=what, **choice)["answer"]["text"]


def symbols(page):
    return re.findall('<use href="#(.*?)"', page)


def started(room):
    room.teach(2)
    pattern = room.reveal(force=True).pattern
    return next(each for each in shipped(2).in_each_set() if each.part(1).pattern == pattern)


def first_set(path):
    return int(re.search(r"[Ss]et (\d)", PdfReader(path).pages[0].extract_text())[1])


def test_each_class_gets_what_was_printed_for_it_whichever_begins_first():
    kinds = "nature cards", "worksheet", "plan"
    papers = {name: [printed(p2.host(name), what) for what in kinds] for name in ("8A", "8B")}
    kill_server()
    lessons = {name: started(p2.host(name)) for name in ("8C", "8B", "8A")}
    assert len({each.set for each in lessons.values()}) == 3
    for name, (cards, worksheet, plan) in papers.items():
        parts = lessons[name].parts
        assert symbols(cards) == [it for part in parts for it in [*part.pattern.values()] * 6]
        given = [p.pattern[cell] for p in parts for cell in p2.CELLS if cell in p.assignment.given]
        assert symbols(worksheet) == given
        assert not re.search(r"[Ss]et \d", cards + worksheet)
        told = [each for each in shipped(2).in_each_set() if each.part(2).story.rule in plan]
        assert [each.set for each in told] == [lessons[name].set]


def test_a_set_that_she_chose_to_print_is_remembered_and_a_class_keeps_its_own():
    printed(room := p2.host("8A"), "worksheet", set=5)
    assert started(room).set == 5
    with pytest.raises(p2.RuleError, match="began the lesson with set 5"):
        printed(room, "worksheet", set=2)


def test_the_first_pages_of_the_pdfs_are_for_the_next_class(tmp_path, monkeypatch):
    monkeypatch.setattr(lookup, "COURSE", [2])  # only so that there is less to draw
    monkeypatch.setattr(game_pdfs, "game_pdfs", lambda link: {})
    ready_made = (Path(__file__).parents[2] / "lesson-plans").glob("*/02-*.pdf")
    assert [*map(first_set, ready_made)] == [started(p2.host("8A")).set] * 2
    written = p2.print_kit(tmp_path).glob("A4/*.pdf")
    assert [*map(first_set, written)] == [started(p2.host("8B")).set] * 2
