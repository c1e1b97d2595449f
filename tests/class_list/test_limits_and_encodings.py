"""Sizes, encodings and picks, and what becomes of a list that a room has seen before."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Student
from patterns2_edu.classroom.class_list.source import ENCODINGS
from patterns2_edu.classroom.seats.enrolment import check_size
from tests.class_list.accented import KINDS, outcomes
from tests.class_list.workbooks import workbook
from tests.network.devices import teach

THIRTY = "\n".join(f"Child {chr(0x410 + n)}yn" for n in range(30))
LOG = "\n".join(map(str, range(5_001)))


def names(source, **picks):
    return [each.name for each in p2.read_roster(source, **picks)]


def test_the_size_of_an_unrelated_sheet_is_no_matter():
    book = workbook(Log=LOG, Class=f"Name\n{THIRTY}")
    assert len(names(book)) == 30
    with pytest.raises(p2.InputError, match="over 5,000 rows"):
        p2.read_roster(book, sheet="Log")


def test_a_name_far_below_the_rest_is_read():
    roster = p2.read_roster(workbook({"A6000": "Far Down"}, Class=f"Name\n{THIRTY}"))
    assert (len(roster), roster[-1].name) == (31, "Far Down")


def test_three_hundred_names_on_one_line_are_all_read():
    assert len(names(", ".join(["Ada Byron"] * 300))) == 300


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("Ada Love " * 2222 + "<", "Row 1 is too long for a name"),
        ("a" + "\u0301\u0316" * 24_000, "Row 1 is too long for a name"),
        ("Ada\n" * 5_001, "over 5,000 rows"),
        ("Name," + "x," * 1_000, "over 1,000 columns"),
        ("Name," + "x," * 900 + "\nAda" * 2_000, "over 1,000,000 cells"),
        (workbook(**{f"s{n}": "x" for n in range(201)}), "over 200 sheets"),
    ],
    ids=["long line", "accents", "rows", "columns", "cells", "sheets"],
)
def test_what_is_too_large_is_refused_with_its_limit(source, cause):
    with pytest.raises(p2.InputError, match=cause):
        p2.read_roster(source)


@pytest.mark.parametrize(
    ("picks", "cause"),
    [
        ({"keep": "2"}, "keep= takes"),
        ({"drop": [0]}, "drop= takes"),
        ({"drop": range(1, 10**9)}, "up to 5,000"),
        ({"keep": [2], "drop": [2]}, "in both"),
        ({"keep": [9]}, "nothing in row 9"),
        ({"sheet": "8B"}, "not a workbook"),
        ({"encoding": "klingon"}, "no encoding 'klingon'"),
        ({"encoding": "ascii"}, "not in ascii.*encoding="),
        ({"name": ["A", "A"]}, "picked twice"),
        ({"id": "Z"}, "no column 'Z'"),
    ],
)
def test_a_bad_pick_gets_a_sentence(picks, cause):
    with pytest.raises(p2.InputError, match=cause):
        p2.read_roster("Name,ID\nZoë Li,1".encode(), **picks)


def test_a_guessed_encoding_is_named_and_another_can_be_given():
    content = "Name\nRenée Dubois\nSøren Holm".encode("cp1252")
    assert "read as Western European (Windows-1252)" in repr(p2.read_roster(content))
    assert names(content, encoding="cp1250") == ["Renée Dubois", "Sřren Holm"]
    assert "read as" not in repr(p2.read_roster(b"Ada Byron"))


@pytest.mark.parametrize("kind", KINDS)
def test_an_older_encoding_garbles_no_name_in_silence(kind):
    found = outcomes(kind, 5)
    assert found["right"] + found["asked"] == 5


@pytest.mark.parametrize(
    "name", ["René Roy", "Søren Holm", "Ana Núñez", "Hélène Côté", "João Simões"]
)
def test_a_western_list_that_chardet_is_confident_of_needs_no_question(name):
    text = f"Name;Numéro d’identification;Klasse\nAda Byron;0012;1º\n{name};0345;1º"
    assert names(text.encode("cp1252")) == ["Ada Byron", name]


def test_signs_that_leave_chardet_in_doubt_are_shown_each_way():
    content = "Name;Numéro d’identification;Klasse\nAda Byron;0012;1º\nSeán O’Neill;0345;1º"
    with pytest.raises(p2.InputError, match='For “1º”, give encoding="cp1252"'):
        p2.read_roster(content.encode("cp1252"))
    assert names(content.encode("cp1252"), encoding="cp1252") == ["Ada Byron", "Seán O’Neill"]


def test_a_name_in_doubt_is_shown_both_ways_and_nobody_is_enrolled(tmp_path):
    (path := tmp_path / "8B.csv").write_bytes("Name\nAda Byron\nJan Kamiński".encode("cp1250"))
    room = p2.host("Period 3")
    with pytest.raises(p2.InputError) as asked:
        room.enrol(path)
    assert 'For “Jan Kamiñski”, give encoding="cp1252".' in str(asked.value)
    assert 'For “Jan Kamiński”, give encoding="cp1250".' in str(asked.value)
    assert teach(room)["view"]["students"] == []
    assert names(path, encoding="cp1250") == ["Ada Byron", "Jan Kamiński"]


@pytest.mark.parametrize(
    "pronouns",
    ["(She/Her)", "[they / them]", "(sie/ihr)", "(Ella/Elle)", "(she)", "(ae/aer)", "- she/her"],
)
@pytest.mark.parametrize(
    "text",
    [
        "Name\tID\nMira Holt {}\t1001\nTeo Vance\t1002",
        'Student,ID\n"Holt, Mira {}",1001\n"Vance, Teo",1002',
        "First name,Last name\nMira {},Holt\nTeo,Vance",
        "First name,Last name\nMira,Holt {}\nTeo,Vance",
        "Mira Holt {}\nTeo Vance",
    ],
)
def test_pronouns_are_no_part_of_a_name(text, pronouns):
    assert names(text.format(pronouns)) == ["Mira Holt", "Teo Vance"]


def test_a_nickname_in_brackets_stays():
    listed = [
        "Robert (Bob) Holt",
        "Gabriela Ruiz (Ella)",
        "Li Wei (He)",
        "Eleanor Oak (Ella/Ellie)",
    ]
    assert names("\n".join(["Name", *listed, "Ravi s/o Kumar"])) == [*listed, "Ravi s/o Kumar"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_on_offer_reads_a_list(encoding):
    assert names("Name\nAda Byron".encode(encoding), encoding=encoding) == ["Ada Byron"]


CELLS = ["Name", "Surname", "ID", "Role", "Student", "Staff", "Ada Li", "Bo", "0012", "7", "-", ""]


@given(
    st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=9),
    st.fixed_dictionaries(
        {},
        optional={
            "name": st.sampled_from(["A", ["B", "A"], "Name", False]),
            "id": st.sampled_from(["B", False]),
            "skip": st.integers(0, 4),
            "keep": st.sets(st.integers(1, 4)),
            "drop": st.sets(st.integers(3, 6)),
        },
    ),
)
def test_every_row_is_a_student_or_has_a_reason_whatever_is_picked(rows, picks):
    try:
        roster = p2.read_roster("\n".join(["Name;ID", *map(";".join, rows)]), **picks)
    except p2.InputError:
        return
    written = [row for row in rows if any(row)]
    assert len(roster) + len(roster.skipped) == len(written) + 1


def seats(room):
    return [(each["name"], each["id"]) for each in teach(room)["view"]["students"]]


def test_a_class_enrolled_with_hashes_before_its_ids_still_matches():
    room = p2.host("Period 3")
    room.enrol([Student("Ada Byron", "#0012"), Student("Bo Li", "#0345")])
    room.enrol("Name,ID\nAda Byron,#0012\nBo Lee,#0345\nCy Oak,#0678")
    assert seats(room) == [("Ada Byron", "#0012"), ("Bo Lee", "0345"), ("Cy Oak", "0678")]
    with pytest.raises(p2.RuleError, match="is Ada Byron's in this room"):
        room.enrol("Name,ID\nZygmunt Wolf,#0012")


def test_a_room_takes_five_hundred_namesakes_and_no_more():
    room = p2.host("Period 3")
    with pytest.raises(p2.InputError, match="has 50,000 students, and a room holds 500"):
        check_size([Student("Sam")] * 50_000)
    with pytest.raises(p2.PatternsError, match="has 501 students"):
        room.enrol([Student("Sam")] * 501)
    room.enrol([Student("Sam")] * 500)
    assert [name for name, _ in seats(room)] == ["Sam", *(f"Sam ({n})" for n in range(2, 501))]
