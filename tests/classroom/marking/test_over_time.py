"""The grid of students by lessons, a student's course, and what the dashboard is told of them."""

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.marking import grid
from patterns2_edu.classroom.summary import summarise
from patterns2_edu.lessons.state import BEFORE
from patterns2_edu.service import messages
from tests.classroom.marking.lesson_two import REFLECTIONS, in_process
from tests.service.served_class import Class

ALL = {"Hypothesis": "secure", "Revision": "developing", "Reflection": "beginning"}


def mark(period, name, lesson=2, **fields):
    period.teach("mark", seat=period.seat(name), lesson=lesson, **fields)


def waiting(period):
    return [
        line for line in summarise(period.room.state).waiting if "repl" in line or "mark" in line
    ]


def test_the_grid_shows_what_is_missing_unread_and_marked():
    period = in_process("Cy", "Ada", "Ben")
    period.enter("Dee")
    mark(period, "Ada", levels=ALL)
    mark(period, "Ben", levels={"Hypothesis": "secure"})
    found = period.teach("mark grid")
    [column] = found.columns
    assert [each.name for each in found.students] == ["Ada", "Ben", "Cy", "Dee"]
    stages = [cell.standing.progress for cell in column.cells]
    assert stages == ["marked", "part marked", "unread", "missing"]
    assert (column.to_mark, column.marked, column.waiting) == (3, 1, 2)


def test_a_lesson_on_paper_has_everyone_to_mark_and_nobody_waiting():
    period = Class("Ada", "Ben")
    mark(period, "Ada", levels=ALL)
    [column] = period.teach("mark grid").columns
    assert (column.to_mark, column.marked, column.waiting) == (2, 1, 0)


def test_the_grid_a_course_and_the_marking_screen_agree():
    period = in_process("Ada", "Ben")
    for name in ("Ada", "Ben"):
        mark(period, name, levels=ALL, comment="Why there?")
    period.teach("hand back", lesson=2)
    period.send("Ada", "reply to feedback", lesson=2, text="It was a corner")
    period.send("Ben", "press", lesson=2, step="reflection", values={"words": "On second thoughts"})
    students = period.teach("work to mark", lesson=2).students
    cells = period.teach("mark grid").columns[0].cells
    assert [(it.standing.new_reply, it.standing.changed) for it in cells] == [(1, 0), (0, 1)]
    for student, cell in zip(students, cells, strict=True):
        assert (cell.seat, cell.standing, cell.levels) == (student.seat, student.standing, ALL)
        assert period.teach("student course", seat=cell.seat).lessons[0].student == student


def test_each_lesson_counts_the_students_at_each_level_of_the_rows_in_use():
    period = Class("Ada", "Ben")
    for lesson, levels in {3: ("beginning", "developing"), 1: ("secure", "secure")}.items():
        for name, level in zip(("Ada", "Ben"), levels, strict=True):
            mark(period, name, lesson, levels={"Hypothesis": level})
    assert [(it.task.label, it.spread) for it in period.teach("mark grid").columns] == [
        ("Lesson 3", {"Hypothesis": {"beginning": 1, "developing": 1, "secure": 0}}),
        ("Lesson 1", {"Hypothesis": {"beginning": 0, "developing": 0, "secure": 2}}),
    ]


@pytest.mark.parametrize(("cells", "sizes"), [(1, [1] * 5), (4, [2, 2, 1]), (10, [5])])
def test_a_large_grid_comes_in_parts_that_make_up_the_whole(cells, sizes, monkeypatch):
    monkeypatch.setattr(grid, "CELLS_AT_ONCE", cells)
    period = Class("Ada", "Ben")
    for lesson in range(1, 6):
        mark(period, "Ada", lesson, comment="Seen on paper")
    parts = [period.teach("mark grid", start=0)]
    while parts[-1].next is not None:
        parts.append(period.teach("mark grid", start=parts[-1].next))
    assert [len(part.columns) for part in parts] == sizes
    assert [it for part in parts for it in part.columns] == period.teach("mark grid").columns


def test_an_empty_class_has_an_empty_grid():
    found = Class().teach("mark grid", start=0)
    assert (found.students, found.columns, found.next) == ([], [], None)


def test_a_course_has_every_lesson_and_only_one_students_words():
    period = in_process("Ada", "Ben")
    mark(period, "Ben", 1, comment="Only for Ben")
    course = period.teach("student course", seat=period.seat("Ada"))
    stages = [(it.task.lesson, it.student.standing.progress) for it in course.lessons]
    assert stages == [(2, "unread"), (1, "missing")]
    assert REFLECTIONS[0] in [words for it in course.lessons[0].student.parts for words in it.words]
    assert "Ben" not in repr(course)


def test_a_course_follows_a_merge_and_goes_with_nobody_unknown():
    period = in_process("Ada", "Ada again")
    kept, old = period.seat("Ada"), period.seat("Ada again")
    period.teach("merge", seat=old, into=kept)
    assert period.teach("student course", seat=old).seat == kept
    assert [each.seat for each in period.teach("mark grid").students] == [kept]
    with pytest.raises(p2.RuleError, match="not in this class"):
        period.teach("student course", seat=99)
    with pytest.raises(p2.InputError, match="counted from 0"):
        period.teach("mark grid", start=-1)


def test_neither_a_student_nor_the_teachers_phone_may_ask():
    kind = Class().room.mode.kind
    for name, fields in {"mark grid": {}, "student course": {"seat": 1}}.items():
        assert name not in messages.from_a_seat(kind)
        assert not messages.is_for_a_phone(messages.MESSAGES[name](**fields))


def test_the_dashboard_offers_marking_for_a_lesson_but_not_for_the_questions_before_the_course():
    period = Class("Ada")
    period.teach("teach", lesson=BEFORE)
    assert period.dashboard.marking.tasks == []
    period.teach("teach", lesson=1)
    assert period.dashboard.marking.tasks == [1]


def test_the_dashboard_knows_when_the_class_may_see_it():
    period = Class("Ada")
    assert not period.dashboard.marking.class_is_here
    period.screen("Ada")
    assert period.dashboard.marking.class_is_here


def test_the_classes_page_tells_of_marks_and_replies_but_never_of_unread_work():
    period = in_process("Ada", "Ben")
    assert waiting(period) == []
    mark(period, "Ada", levels=ALL)
    assert waiting(period) == ["There are marks to hand back, for Lesson 2."]
    period.teach("hand back", lesson=2)
    assert waiting(period) == []
    period.send("Ada", "reply to feedback", lesson=2, text="Thank you")
    assert waiting(period) == ["1 reply to your feedback is unread."]
    period.teach("read reply", lesson=2, seat=period.seat("Ada"))
    assert waiting(period) == []
