"""What is half written is kept for its writer, and is nothing more than that."""

from dataclasses import replace

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Pause
from patterns2_edu.classroom.erasure import log_without
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.conference.actions import JotInLab
from patterns2_edu.game import actions as act
from patterns2_edu.game.room import MemoryLog
from patterns2_edu.game.state import HOST
from patterns2_edu.lessons.work import work_view
from patterns2_edu.storage.codec import to_json, write_entry
from tests.classes import Class
from tests.games import PATTERN

ADA, GRACE = 1, 2


@pytest.fixture
def c():
    c = Class("Ada", "Grace", log=MemoryLog())
    c.start(rules=p2.Rules("mosaic"))
    return c


def jot(c, seat=ADA, **boxes):
    c.room.act(act.Jot(boxes, round=1), seat)


def test_it_comes_back_as_typed_after_a_restart_until_its_box_is_emptied(c):
    jot(c, idea="Each row is ", note="Hmm")
    c.do(Pause, True)
    jot(c, note="", why="A1")
    c.room = HostedRoom(c.room._log, c.clock)
    assert c.view(ADA).sheet.jottings == {"idea": "Each row is ", "why": "A1"}


def test_nobody_else_sees_it_and_it_is_no_part_of_her_record(c):
    def seen():
        work = work_view(c.state, ADA, c.clock())
        return to_json([c.view(GRACE), c.projector(), c.dashboard(wall=True, opened=ADA), work])

    before = seen()
    jot(c, idea="Zebras")
    assert seen() == before


def test_what_a_teacher_has_half_written_on_a_shared_sheet_is_not_shown_to_her_class():
    c = Class("Ada")
    c.start(shared=True)
    c.room.act(act.Jot({"idea": "Zebras"}, round=c.state.hosted.round), HOST)
    assert c.dashboard().shared.sheet.jottings == {"idea": "Zebras"}
    assert b"Zebras" not in to_json([c.view(ADA), c.projector()])


def test_it_is_erased_with_her(c):
    jot(c, idea="Zebras")
    jot(c, GRACE, idea="Tigers")
    left = b"".join(map(write_entry, log_without(c.room.entries(), c.state, ADA, c.clock())))
    assert (b"Zebras" in left, b"Tigers" in left) == (False, True)


def test_a_phone_that_was_offline_does_not_write_over_newer_words_unasked(c):
    seen = c.view(ADA).revision
    c.room.act(act.Jot({"idea": "Newer"}, round=1, device="laptop", seen=seen), ADA)
    late = act.Jot({"idea": "Older"}, round=1, device="phone", seen=seen)
    with pytest.raises(p2.RuleError, match="another device"):
        c.room.act(late, ADA)
    c.room.act(replace(late, boxes={"note": "Older"}), ADA)
    assert c.view(ADA).sheet.jottings == {"idea": "Newer", "note": "Older"}


def test_a_late_phone_is_not_asked_about_a_box_that_has_been_emptied(c):
    seen = c.view(ADA).revision
    for text in ("A note that was then added", ""):
        c.room.act(act.Jot({"note": text}, round=1, device="laptop", seen=seen), ADA)
    c.room.act(act.Jot({"note": "Later"}, round=1, device="phone", seen=seen), ADA)
    assert c.view(ADA).sheet.jottings == {"note": "Later"}


def test_too_much_is_refused_and_what_comes_too_late_is_dropped(c):
    with pytest.raises(p2.InputError, match="too much unfinished writing"):
        jot(c, **dict.fromkeys("vwxyz", "x" * 5_000))
    c.sheet(ADA).hand_in()
    jot(c, idea="Late")
    assert c.view(ADA).sheet.jottings == {}


def test_half_a_paper_is_kept_for_its_writer_alone():
    meeting = p2.Conference(PATTERN)
    curie, wu = meeting.join("Curie").link, meeting.join("Wu").link
    curie.send(JotInLab({"title": "Rows of"}, conference=1))
    assert (curie.view().jottings, wu.view().jottings) == ({"title": "Rows of"}, {})


def test_typing_gives_the_computer_labs_no_turn():
    link = p2.lesson(10).lab().link
    before = len(link.room.entries())
    link.send(JotInLab({"title": "Rows of"}, conference=1))
    assert len(link.room.entries()) == before + 1


def test_a_work_file_leaves_it_out(tmp_path):
    lesson = p2.lesson(4)
    lesson.sheet().query("A1")
    lesson.sheet().link.send(act.Jot({"idea": "Zebras"}, round=1))
    saved = lesson.save_work(tmp_path / "Ada", "Ada").read_bytes()
    assert (b'"query"' in saved, b"Zebras" in saved) == (True, False)
