"""Filling in the gradebook that a platform has exported."""

import random
from base64 import b64decode

import pytest

from tests.reports.gradebook import platform_exports as from_
from tests.reports.gradebook.marked_class import MarkedClass, cells, changes, marked_class

ITEM = "Patterns II Lesson 2 Points Grade <Numeric MaxPoints:9 Weight:10>"
COLUMN = "Lab report [Total Pts: 9 Score] |409578"
REAL, FEEDBACK = "Assignment: Lesson 2 (Real)", "Assignment: Lesson 2 (Feedback)"
FILLED = {
    "CANVAS": {(3, "Lesson 2 (72)"): "8", (4, "Lesson 2 (72)"): "3"},
    "WORKSHEET": {(2, "Grade"): "8", (2, "Feedback comments"): "Where next?", (4, "Grade"): "3"},
    "GERMAN_WORKSHEET": {
        (1, "Bewertung"): "88.89",
        (1, "Feedback als Kommentar"): "Where next?",
        (2, "Bewertung"): "33.33",
    },
    "JAPANESE_WORKSHEET": {(1, "評点"): "8"},
    "MOODLE": {(1, REAL): "8", (1, FEEDBACK): "Where next?", (2, REAL): "3"},
    "BLACKBOARD": {(1, COLUMN): "8", (1, "Feedback to Learner"): "Where next?", (2, COLUMN): "3"},
    "BRIGHTSPACE": {(1, ITEM): "8", (2, ITEM): "3"},
}


@pytest.mark.parametrize("name", FILLED)
def test_only_the_cells_that_have_a_mark_change_and_filling_again_changes_nothing(name):
    export, period = getattr(from_, name), marked_class()
    made = period.gradebook("moodle" if "WORKSHEET" in name else name.lower(), export)
    assert changes(cells(export), cells(made)) == FILLED[name]
    again = period.gradebook("plain", b64decode(made.content))
    assert (again.content, again.notes) == (made.content, made.notes)


def test_she_is_told_who_was_not_found_what_is_scaled_and_what_is_replaced():
    period = marked_class()
    period.mark("Zoe Wu", "333")
    assert period.gradebook("moodle", from_.GERMAN_WORKSHEET).notes[1:5] == [
        "Not matched to a row in that file, so left out: Ben Singh.",
        "Lesson 2 is in the column “Bewertung”.",
        "“Bewertung” is out of 100, so the marks are scaled to that.",
        "What “Bewertung” held before is replaced for Zoe Wu.",
    ]


def test_blackboards_xls_goes_back_with_its_tabs_and_utf_16_unless_it_is_called_csv():
    export, period = from_.BLACKBOARD.replace('","', '"\t"').encode("utf-16"), marked_class()
    made, before = period.gradebook("blackboard", export), cells(from_.BLACKBOARD)
    assert made.ending == "xls"
    assert changes(before, cells(made, "utf-16", "\t")) == FILLED["BLACKBOARD"]
    as_csv = period.gradebook("blackboard", export, ending="csv")
    assert changes(before, cells(as_csv)) == FILLED["BLACKBOARD"]


def test_a_worksheet_that_excel_has_saved_goes_back_as_moodle_reads_it():
    export = "\r\n".join(";".join(row) for row in cells(from_.GERMAN_WORKSHEET)).encode("cp1252")
    made = marked_class().gradebook("moodle", export)
    assert changes(cells(from_.GERMAN_WORKSHEET), cells(made)) == FILLED["GERMAN_WORKSHEET"]


def test_a_worksheet_is_still_known_with_a_total_a_typed_grade_and_a_year_in_its_comments():
    export = from_.WORKSHEET.replace("7.00", "absent").replace(",-,\n", ",-,Kepler in 1609\n")
    export = export.replace("<p>Seen on paper</p>", "Kepler in 1609") + "Total,,,,7,36,,,,,\n"
    made = marked_class().gradebook("moodle", export)
    assert changes(cells(export), cells(made)) == FILLED["WORKSHEET"]


def test_a_column_that_is_not_plainly_the_lessons_is_asked_about():
    export, period = from_.CANVAS.replace("Lesson 2", "Lesson 2 quiz"), marked_class()
    asked = period.gradebook("canvas", export)
    assert (asked.why, asked.content) == ("Choose a column for Lesson 2.", "")
    assert asked.columns == ["Essay (71)", "Lesson 2 quiz (72)"]
    made = period.gradebook("canvas", export, columns={"2": "essay"})
    assert [*changes(cells(export), cells(made)).values()] == ["17.78", "6.67"]
    assert "No column" in period.gradebook("canvas", export, columns={"2": "Current Score"}).why
    period.mark("Zoe Wu", "3", lesson=1)
    both = period.gradebook("canvas", export, columns={"1": "Essay", "2": "Essay"})
    assert both.why == "Lesson 2 and Lesson 1 cannot share a column."
    assert period.gradebook("moodle", from_.WORKSHEET).code == "needs lesson"


@pytest.mark.parametrize(
    ("name", "place", "added"),
    [
        ("CANVAS", -1, ["Patterns II Lesson 1", "", "3", "3", "", "", "", ""]),
        ("BLACKBOARD", -1, ["Patterns II Lesson 1", "3", "", ""]),
        ("BRIGHTSPACE", -2, ["Patterns II Lesson 1 Points Grade", "3", "", ""]),
    ],
)
def test_a_new_column_leaves_all_the_others_as_they_were(name, place, added):
    export, period = getattr(from_, name), marked_class()
    period.mark("Ada Okafor", "3", lesson=1)
    rows = cells(period.gradebook(name.lower(), export, lesson=1, columns={"1": "new"}))
    assert [row.pop(place) for row in rows] == added
    assert rows == cells(export)


def test_blackboards_totals_and_letters_are_not_offered():
    export = (
        'Username,"Total [Total Pts: up to 1,499 Score] |1",Oral [Total Pts: 5 Letter] |2,'
        '"Exam [Total Pts: 1,000 Score] |3"\naokafor,,,'
    )
    made = marked_class().gradebook("blackboard", export, columns={"2": "Exam"})
    assert (len(made.columns), cells(made)[1]) == (1, ["aokafor", "", "", "888.89"])


def found(period, *people):
    """Returns the marks that a Canvas export gets. Each person is a name and three ids."""
    lines = [f"{each},8B," for each in people]
    heading = "Student,ID,SIS User ID,SIS Login ID,Section,Lesson 2 (72)"
    made = period.gradebook("canvas", "\n".join([heading, *lines]))
    return made.why or [row[-1] for row in cells(made)[1:]]


def ranked(period):
    """Gives the first student 1, the second 2 and the third 3."""
    for name, key in zip(list(period.room.state.names.values())[1:], "123", strict=False):
        period.mark(name, key)
    return period


def test_namesakes_are_told_apart_by_id_login_or_address_and_otherwise_left_alone():
    period = ranked(
        MarkedClass().enrol("Name,Student ID,Username\nSam Lee,011,sl1\nSam Lee,012,sl2")
    )
    assert found(period, "Sam Lee,1,12,", "Sam Lee,2,11,") == ["2", "1"]
    assert found(period, "Sam Lee,1,,SL2", "Sam Lee,2,,SL1") == ["2", "1"]
    assert found(period, "Sam Lee,1,,sl2@a.example", "Sam Lee,2,,sl1@a.example") == ["2", "1"]
    assert found(period, "Sam Lee,1,,", "Sam Lee,2,,").startswith("Nobody in this class")
    assert found(period, "Sam Lee,1,,").startswith("Nobody in this class")


def test_a_number_that_is_another_students_by_chance_does_not_take_her_mark():
    period = ranked(MarkedClass().enrol("Name,Id\nAda Okafor,101\nBen Okafor,102\nCy Wu,103"))
    rows = "Ben Okafor,101,,", "Ada Okafor,102,,", "Dee Roy,103,,"
    assert found(period, *rows) == ["2", "1", ""]


def test_a_login_finds_a_student_whose_name_is_written_in_another_script():
    period = ranked(MarkedClass().enrol("Name,Username\nWei Zhang,wzhang\nBen Singh,bsingh"))
    assert found(period, "张伟,1,,wzhang", "Ben Singh,2,,bsingh") == ["1", "2"]


def test_a_namesake_in_another_class_is_known_by_her_other_id():
    period = ranked(MarkedClass().enrol("Name,Id\nAda Okafor,101\nBen Singh,102"))
    assert found(period, "Adaeze Okafor,1,101,", "Ben Singh,2,555,") == ["1", ""]


def test_a_class_with_no_list_is_found_by_names_that_can_be_nobody_elses():
    period = ranked(MarkedClass("muller jorg", "Ada", "Sam"))
    rows = '"Müller, Jörg",1,,', '"Okafor, Ada",2,,', "Sam Lee,3,,", "Samuel Roy,4,,"
    assert found(period, *rows) == ["1", "2", "", ""]
    assert found(period, "Ada Byron,1,,", "Cy Wu,2,,").startswith("Nobody in this class")


@pytest.mark.parametrize(
    ("layout", "export", "why"),
    [
        ("canvas", b"", "That file is empty"),
        ("canvas", b"PK\x03\x04" + bytes(range(256)), "Export it again"),
        ("canvas", "Name,Id\nAda Okafor,0412", "not a gradebook as Canvas exports it"),
        ("canvas", from_.BRIGHTSPACE, "from Brightspace, not from Canvas"),
        ("canvas", from_.CANVAS[:-50], "does not fit its headings"),
        ("blackboard", from_.BLACKBOARD[:-5], "damaged"),
        ("moodle", from_.WORKSHEET.replace("9.00", "Poor"), "grade type to Point"),
        ("moodle", b"x" * 2_000_001, "over 2,000,000 bytes"),
    ],
    ids=range(8),
)
def test_a_wrong_or_damaged_file_gets_a_sentence(layout, export, why):
    made = marked_class().gradebook(layout, export)
    assert why in made.why
    assert not made.content


def test_no_damage_to_an_export_does_worse_than_a_sentence():
    period, dice = marked_class(), random.Random(1)
    for name in [*FILLED] * 25:
        content = bytearray(getattr(from_, name).encode())
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(content))
            content[at : at + dice.choice((0, 1, 9, 60))] = dice.choice((b"", b",", b"\n", b'"'))
        made = period.gradebook("plain", bytes(content))
        assert bool(made.why) != bool(made.content)
