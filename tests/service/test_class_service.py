"""A whole class is taught through the service, in this process and with no server."""

import asyncio
import subprocess
import sys
from base64 import b64decode, b64encode

import pytest

import patterns2_edu as p2
from patterns2_edu.game.state import HOST
from patterns2_edu.service import messages
from patterns2_edu.service.replies import fields_of
from patterns2_edu.service.workers import run_now
from patterns2_edu.storage.codec import to_plain
from tests.games import restart
from tests.service.served_class import Class


def test_a_class_joins_plays_a_lesson_and_is_marked():
    c = Class("Ada", "Grace")
    c.teach("teach", lesson=1, paced=False)
    pattern = p2.lesson(1, set=c.room.state.lessons.sets[1]).file.part(1).pattern
    for name, asked in {"Ada": ["A1"], "Grace": ["A1", "B1", "C1"]}.items():
        number = c.screen(name).lesson.player.step.card.sheet.round
        c.send(name, "query", round=number, cells=asked)
        guesses = {str(cell): str(pattern[cell]) for cell in p2.CELLS if cell not in asked}
        c.send(name, "guess", round=number, strokes=guesses)
        c.send(name, "hand in", round=number)
    assert c.screen("Ada").lesson.player.step.card.sheet.reveal is None

    c.teach("reveal", round=number)
    c.send("Ada", "turn", lesson=1, to=2)
    assert [c.screen(name).lesson.player.step.number for name in c.tokens] == [2, 1]
    assert c.service.teacher_reply(c.looking).lead.lesson == 1
    assert c.service.projector_reply(c.looking).wall

    scores = b64decode(c.teach("fetch", kind="csv").content).decode("utf-8-sig").splitlines()
    assert "35" in next(row for row in scores if "Ada" in row).split(",")
    assert "33" in next(row for row in scores if "Grace" in row).split(",")


def test_a_student_gets_her_seat_back_by_its_code_after_a_restart():
    c = Class("Ada")
    code = c.room.state.hosted.members[c.seat("Ada")].code
    restart()
    assert Class().join(messages.OldSeat(code.lower())) == c.tokens["Ada"]
    with pytest.raises(p2.NetworkError, match="No seat in this room has that code"):
        c.join(messages.OldSeat("nothing"))


def test_a_newcomer_is_told_only_what_applies_to_the_room():
    c = Class()
    assert set(fields_of(c.service.describe())) == {"id", "name"}
    preview = c.teach("read roster", content=b64encode(b"Ada Lovelace\nGrace Hopper").decode())
    c.teach("enrol", students=to_plain(preview["roster"].students))
    assert fields_of(c.service.describe())["listed"] is True


def test_homework_is_collected(hand_in):
    c, file = Class("Ada Lovelace"), hand_in("Ada Lovelace")
    sent = [{"name": file.name, "content": b64encode(file.read_bytes()).decode()}]
    assert [each.text for each in c.teach("collect", files=sent).collected] == ["Ada Lovelace"]
    assert [row.lesson for row in c.service.teacher_reply(c.looking).homework] == [4]


def test_what_needs_a_server_is_refused():
    with pytest.raises(p2.InputError, match="needs the installed kit"):
        Class().teach("admit", address=True)


def test_a_question_about_a_sheet_that_is_not_there_is_refused():
    c = Class("Ada")
    c.seat("Ada")
    c.teach("deal puzzle", puzzle=1)
    with pytest.raises(p2.RuleError, match="no shared sheet"):
        run_now(c.service.handle_seat(HOST, messages.MESSAGES["replay"](1)))


def test_a_call_that_waits_cannot_be_run_at_once():
    with pytest.raises(RuntimeError, match="needs an event loop"):
        run_now(asyncio.sleep(0))


def test_the_service_loads_no_server_and_nothing_that_the_site_would_have_to_download():
    program = (
        "import sys, patterns2_edu.service.class_service, patterns2_edu.site as site;"
        "print(*{'tornado', 'patterns2_edu.network', *site.ON_DEMAND} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""


def test_a_class_comes_back_to_the_pattern_of_the_step_where_it_left_a_lesson():
    c = Class("Ada")
    c.teach("teach", lesson=11, paced=True)
    c.teach("pace", step=2)
    left = c.dashboard.view.stage.round
    c.teach("deal puzzle")
    c.teach("reveal", round=c.dashboard.view.stage.round, force=True)
    c.teach("teach", lesson=11)
    assert (left, c.dashboard.view.stage.round) == (2, 2)
