"""Gradebook files that are made from the class list alone."""

import io
from base64 import b64decode

import pytest
from openpyxl import load_workbook

from patterns2_edu.game.errors import InputError
from tests.classroom.marking.lesson_two import in_process
from tests.reports.gradebook.marked_class import MarkedClass, cells, marked_class

LESSON = "Patterns II Lesson 2"


def test_a_plain_sheet_has_each_students_mark_levels_and_comment_and_never_a_0_for_no_mark():
    period = marked_class()
    period.mark("Zoe Wu", "", "See me.")
    made = period.gradebook()
    rows = ["Lesson 2: Hypothesis", "Lesson 2: Revision", "Lesson 2: Reflection"]
    assert cells(made) == [
        ["id", "name", "Lesson 2 (out of 9)", *rows, "Lesson 2 comment"],
        ["0412", "Ada Okafor", "8", "secure", "developing", "secure", "Where next?"],
        ["0413", "Ben Singh", "", "developing", "", "", ""],
        ["0414", "Émile Roy", "3", "beginning", "beginning", "beginning", ""],
        ["0415", "Zoe Wu", "", "", "", "", "See me."],
    ]
    assert [made.summary, *made.notes] == [
        "It has 2 marks for 4 students.",
        "Lesson 2 is out of 9.",
        "Not marked in Lesson 2, so no mark is written: Zoe Wu.",
        "Only part marked in Lesson 2, so no mark is written: Ben Singh.",
    ]


def test_every_marked_lesson_has_columns_unless_one_is_chosen():
    period = marked_class()
    period.mark("Zoe Wu", "3", lesson=1)
    period.mark("Zoe Wu", "", "Only a comment.", lesson=3)
    headings, *_, zoe = cells(made := period.gradebook())
    assert headings[2:4] == ["Lesson 2 (out of 9)", "Lesson 1 (out of 3)"]
    assert (zoe[2:4], zoe[-1]) == (["", "3"], "Only a comment.")
    assert "Nobody has a level in Lesson 3, so it has no marks." in made.notes
    assert len(cells(period.gradebook(lesson=1))[0]) == 5
    assert len(cells(period.gradebook("brightspace"))[0]) == 4


def test_the_room_keeps_what_each_level_is_worth_and_adds_decimals_exactly():
    period = marked_class()
    period.teach("set worths", worths={"Beginning": 0, "developing": 0.1, "secure": 0.35})
    headings, *rows = cells(period.gradebook(separator=";"), separator=";")
    assert (headings[2], [row[2] for row in rows]) == (
        "Lesson 2 (out of 1.05)",
        ["0,8", "", "0", ""],
    )
    period.teach("set worths", worths={"secure": 100})
    assert cells(period.gradebook())[1][2] == "200.1"


@pytest.mark.parametrize(
    ("worths", "why"),
    [
        ({"secure": -1}, "from 0 to 1,000"),
        ({"secure": float("nan")}, "from 0 to 1,000"),
        ({"secure": 0.125}, "two decimal places"),
        ({"good": 1}, "no level called 'good'"),
        ({"beginning": 0, "developing": 0, "secure": 0}, "more than 0"),
    ],
)
def test_a_worth_that_cannot_be_gets_a_sentence_and_changes_nothing(worths, why):
    period = marked_class()
    with pytest.raises(InputError, match=why):
        period.teach("set worths", worths=worths)
    assert period.gradebook().worths == {"beginning": 1, "developing": 2, "secure": 3}


def test_a_name_and_a_comment_stay_text_in_a_spreadsheet_and_on_a_platform():
    period = MarkedClass().enrol("Name,Id\nAda Okafor,0412\nBen Singh,0413")
    period.teach("rename", seat=period.seat_of("Ben Singh"), name="=Ben")
    period.mark("Ada Okafor", "3", "=1+1\n<b>Bold</b>")
    _, ada, ben = cells(period.gradebook())
    assert (ada[-1], ben[1]) == ("'=1+1\n<b>Bold</b>", "'=Ben")
    _, ada, ben = cells(period.gradebook("moodle"))
    assert (ada[-1], ben[1]) == ("&#61;1+1<br>&lt;b&gt;Bold&lt;/b&gt;", "'=Ben")
    sheet = load_workbook(io.BytesIO(b64decode(period.gradebook(ending="xlsx").content))).active
    assert [(cell.value, cell.data_type) for cell in sheet[2]] == [
        *(("0412", "s"), ("Ada Okafor", "s"), (3, "n")),
        *(("secure", "s"), ("=1+1\n<b>Bold</b>", "s")),
    ]


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        (
            "canvas",
            f"""Student,ID,SIS User ID,SIS Login ID,Section,{LESSON}
            Points Possible,,,,,9
            Ada Okafor,,0412,0412,,8
            Ben Singh,,0413,0413,,
            Émile Roy,,0414,0414,,3
            Zoe Wu,,0415,0415,,""",
        ),
        (
            "moodle",
            f"""ID number,Full name,{LESSON},{LESSON} (Feedback)
            0412,Ada Okafor,8,Where next?
            0413,Ben Singh,,
            0414,Émile Roy,3,
            0415,Zoe Wu,,""",
        ),
        (
            "blackboard",
            f'''"Username","{LESSON}"
            "aokafor","8"
            "bsingh",""
            "eroy","3"
            "zwu",""''',
        ),
        (
            "brightspace",
            f"""OrgDefinedId,{LESSON} Points Grade,End-of-Line Indicator
            0412,8,#
            0413,,#
            0414,3,#
            0415,,#""",
        ),
    ],
)
def test_each_platform_gets_its_documented_layout(layout, expected):
    period = marked_class()
    made = period.gradebook(layout)
    lines = b64decode(made.content).decode().splitlines()
    assert lines == [line.strip() for line in expected.splitlines()]
    assert made.notes[0].startswith("2 marks are not handed back yet.")
    period.teach("hand back", lesson=2)
    assert period.gradebook(layout).notes == made.notes[1:]


@pytest.mark.parametrize("layout", ["moodle", "blackboard", "brightspace"])
def test_a_platform_that_cannot_match_names_gets_no_row_without_an_id(layout):
    period = MarkedClass("Sam")
    period.mark("Sam", "3")
    assert period.gradebook(layout).code == "needs export"
    made = period.enrol("Name,Id\nAda Okafor,0412").gradebook(layout)
    assert [row[0] for row in cells(made)[1:]] == ["0412"]
    assert "With no id on the class list, so left out: Sam." in made.notes


def test_canvas_is_given_no_name_that_two_students_have():
    period = MarkedClass("Sam Lee", "Ada")
    period.enter("Sam Lee")
    period.mark("Sam Lee", "3")
    names = [row[0] for row in cells(period.gradebook("canvas"))[2:]]
    assert names == ["Ada", "Sam Lee (1)", "Sam Lee (2)"]


def test_she_is_told_whose_work_has_changed_since_she_marked_it():
    period = in_process("Ada")
    period.teach("mark", seat=period.seat("Ada"), lesson=2, levels={"Hypothesis": "secure"})
    period.send("Ada", "press", lesson=2, step="reflection", values={"words": "On second thoughts"})
    told = period.teach("gradebook").notes
    assert told[-1] == "Work in Lesson 2 has changed since you marked it: Ada."


def test_with_nothing_marked_there_is_a_list_of_names_but_nothing_to_import():
    period = MarkedClass("Ada")
    assert cells(period.gradebook()) == [["id", "name"], ["", "Ada"]]
    assert "no marks to import" in period.gradebook("canvas").why
