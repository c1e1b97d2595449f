"""Pages to hand back, and the feedback in a lab report."""

import zipfile
from base64 import b64decode
from io import BytesIO

import pytest

import patterns2_edu as p2
from patterns2_edu.lessons.lookup import shipped
from patterns2_edu.reports.class_reports import lab_reports
from patterns2_edu.reports.pages import FetchPages, FetchReport
from patterns2_edu.service.messages import is_for_a_phone
from tests.classroom.marking.lesson_two import REFLECTIONS, in_process
from tests.lessons.learner import play
from tests.reports import busy_student
from tests.reports.test_lab_report import NASTY, Page
from tests.service.served_class import Class


@pytest.fixture
def period():
    return in_process("Ada", "Ben", "Chen")


def mark(period, name, comment, lesson=2, **levels):
    period.teach("mark", seat=period.seat(name), lesson=lesson, comment=comment, levels=levels)


def fetch(period, kind="pages to hand back", **fields):
    return b64decode(period.teach(kind, **fields).content).decode()


def one_each(period, lesson=2):
    made = period.teach("pages to hand back", lesson=lesson, zipped=True)
    with zipfile.ZipFile(BytesIO(b64decode(made.content))) as folder:
        return {name: folder.read(name).decode() for name in folder.namelist()}


def her_pages(period):
    """Returns Ada's page from each place that makes one."""
    return [
        period.send("Ada", "press", lesson=2, step="report", values={"name": "Ada"}).text,
        dict(lab_reports(period.room.state))["lab-report-Ada.html"],
        fetch(period, "lab report", seat=period.seat("Ada"), lesson=2),
        fetch(period, "lab report", seat=period.seat("Ada")),
    ]


def test_a_page_has_her_feedback_first_and_then_her_thinking_in_order(period):
    mark(period, "Ada", NASTY, Revision="developing", Hypothesis="secure")
    period.teach("hand back", lesson=2)
    period.send("Ada", "reply to feedback", lesson=2, text="<i>The corner</i>")
    hypothesis, revision, _ = shipped(2).rubric
    story = [
        "Lesson 2",
        NASTY,
        f"Hypothesis Secure {hypothesis.secure} Revision Developing {revision.developing}",
        "<i>The corner</i>",
        "Each column is one symbol Hypothesis 1 Tested at B4, F2 and F6.",
        "Revised It worked near the cells I had seen",
        "Pattern 2",
        REFLECTIONS[0],
        "Exit question",
    ]
    for html in (*her_pages(period), fetch(period, lesson=2), *one_each(period).values()):
        page = Page(html)
        places = [page.text.index(each) for each in story]
        assert places == sorted(places)
        assert not {"script", "link"} & page.tags
        assert {link[:5] for link in page.links} == {"data:"}


def test_only_what_was_handed_back_is_on_any_page(period):
    unmarked = her_pages(period)
    mark(period, "Ada", "First thoughts", Hypothesis="beginning")
    assert her_pages(period) == unmarked
    with pytest.raises(p2.RuleError, match="Hand this lesson back first"):
        fetch(period, lesson=2)
    period.teach("hand back", lesson=2)
    returned = her_pages(period), fetch(period, lesson=2), one_each(period)
    mark(period, "Ada", "Second thoughts", Hypothesis="secure")
    mark(period, "Ben", "Not yet")
    assert (her_pages(period), fetch(period, lesson=2), one_each(period)) == returned


def test_her_own_download_tells_her_thinking_as_the_teachers_copy_does(period):
    period.teach("reveal", round=1, force=True)
    own, in_the_zip, *_ = her_pages(period)
    assert own.partition("<details>")[0] == in_the_zip.partition("<details>")[0]


def test_each_student_has_a_named_file_with_nobody_else_in_it_even_with_no_work(period):
    listed = [{"name": "Sam Lee", "id": id} for id in ("07", "09")]
    period.teach("enrol", students=listed)
    state = period.room.state
    for seat in state.hosted.people:
        period.teach("mark", seat=seat, lesson=2, comment=f"For seat {seat}.")
    period.teach("hand back", lesson=2)
    pages = one_each(period)
    stems = "Ada", "Ben", "Chen", "Sam-Lee-07", "Sam-Lee-2-09"
    assert [*pages] == [f"lab-report-{stem}-lesson-2.html" for stem in stems]
    assert [page.count("For seat") for page in pages.values()] == [1] * 5
    bens = Page(pages["lab-report-Ben-lesson-2.html"]).text
    assert [each for each in ("Ada", "Chen", REFLECTIONS[0], "first try") if each in bens] == []
    assert "Play first" not in pages["lab-report-Sam-Lee-07-lesson-2.html"]


def test_the_full_log_is_there_for_a_teacher_who_asks(period):
    made = period.teach("lab report", seat=period.seat("Ada"), full=True)
    page = Page(b64decode(made.content).decode())
    assert made.what == "lab-report-Ada-full-log.html"
    assert ("Query 1" in page.text, "details" in page.tags) == (True, False)


def test_a_wrong_student_or_lesson_gets_a_sentence_and_a_phone_gets_nothing(period):
    with pytest.raises(p2.RuleError, match="not in this class"):
        period.teach("lab report", seat=99)
    with pytest.raises(p2.RuleError, match="has not had that lesson"):
        period.teach("pages to hand back", lesson=99)
    with pytest.raises(p2.RuleError, match="There is no work"):
        period.teach("lab report", seat=period.seat("Ada"), lesson=3)
    assert not any(map(is_for_a_phone, (FetchPages(2), FetchReport(1))))


@pytest.mark.parametrize("finished", [False, True])
def test_homework_gives_away_no_pattern_that_she_or_the_class_has_to_finish(finished, tmp_path):
    def shows_the_rule():
        [(_, report)] = lab_reports(period.room.state)
        assert rule not in Page(fetch(period, lesson=4)).text
        return rule in Page(report).text

    period, lesson = Class("Ada"), p2.lesson(4)
    rule = lesson.file.part(1).story.rule
    play(lesson) if finished else lesson.sheet().query("A1")
    busy_student.hand_in(period, lesson, tmp_path, "Ada")
    mark(period, "Ada", "Go on.", lesson=4)
    period.teach("hand back", lesson=4)
    assert shows_the_rule() == finished
    period.teach("teach", lesson=4, paced=False, set=1)
    assert not shows_the_rule()
    period.send(
        "Ada", "query", round=(dealt := period.screen("Ada").view.sheet.round), cells=["B2"]
    )
    period.teach("reveal", round=dealt, force=True)
    assert shows_the_rule()


def test_python_writes_the_pages_and_her_report_in_class_has_her_feedback(tmp_path):
    room = p2.host("Period 3")
    room.teach(2)
    p2.join(room.address, "Ada")
    (lesson := p2.lesson(2)).sheet().note("I changed my mind.")
    room.mark("Ada", 2, comment="Where next?")
    assert "Where next?" not in lesson.lab_report(tmp_path / "early").read_text(encoding="utf-8")
    room.hand_back(2)
    for path in (
        lesson.lab_report(tmp_path / "mine"),
        room.pages_to_hand_back(2, tmp_path / "all.html"),
    ):
        text = path.read_text(encoding="utf-8")
        assert text.index("Where next?") < text.index("I changed my mind.")
    assert zipfile.is_zipfile(room.pages_to_hand_back(2, tmp_path / "each.zip"))
    with pytest.raises(p2.InputError, match=r"\.html to print"):
        room.pages_to_hand_back(2, tmp_path / "pages.pdf")
