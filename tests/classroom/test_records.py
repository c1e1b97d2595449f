"""Class lists into a room, scores out of it, copies, and erasing."""

import csv
import zipfile
from base64 import b64encode

import pytest
from click.testing import CliRunner
from openpyxl import load_workbook

import patterns2_edu as p2
from patterns2_edu.classroom.saved_classes import class_path
from patterns2_edu.cli.commands import main
from tests.games import PATTERN
from tests.network.devices import Device, teach

LIST = "Name,ID,Allergies\nZoë Müller,0071,walnuts\nKim Lee,0803,\nKim Lee,0804,\n李明,0900,"
FORMULA = '=HYPERLINK("x")'


def students(room):
    return [(each["name"], each["id"]) for each in teach(room)["view"]["students"]]


def with_card(room, number):
    phone, code = Device(room.address), teach(room)["view"]["students"][number]["code"]
    phone.key = phone.ask("", {"type": "old seat", "code": code})["token"]
    phone.ask("/seat")
    return phone


def scores(room, tmp_path, **options):
    path = room.export(tmp_path / "scores.csv", **options)
    assert path.read_bytes().startswith(b"\xef\xbb\xbfid")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=options.get("separator", ",")))


def cli(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), **options)


@pytest.fixture
def played(room):
    """Lesson 5: Zoë loses a point, one Kim does not finish, and the rest are absent."""
    room.enrol(LIST)
    zoe, kim = with_card(room, 0), with_card(room, 1)
    room.start_lesson(5)
    zoe.move("guess", strokes={"A1": "star", "B1": "star", "C1": "circle"})
    zoe.move("query", cells=["A1", "B1"])
    for text in (FORMULA, "two\nlines, é"):
        zoe.move("note", text=text)
    zoe.move("hand in")
    kim.move("guess", strokes={"A1": "dots"})
    room.reveal(force=True)
    asked = zoe.ask("/seat")["view"]["reflection"]
    zoe.ask("/seat", {"type": "answer", "answer": {**asked, "words": "-too sure"}})
    teach(room, "pick", round=1, seat=1, cell="A1", shown=True)
    return zoe, kim


def test_importing_again_goes_by_id_keeps_work_and_never_merges_on_a_name(room, played):
    Device(room.address).join("Ada Byron")
    room.enrol("Name,ID\nKim Lee,0804\nZoë Miller,0071\nAda Byron,0001")
    assert students(room) == [
        ("Zoë Miller", "0071"),
        ("Kim Lee", "0803"),
        ("Kim Lee (2)", "0804"),
        ("李明", "0900"),
        ("Ada Byron", None),
        ("Ada Byron (2)", "0001"),
    ]
    assert played[0].ask("/seat")["view"]["sheet"]["reveal"]["points"] == -1
    assert b"walnuts" not in class_path("Period 3").read_bytes()


@pytest.mark.parametrize(
    ("again", "why"),
    [
        ("Name,ID\nKim Lee,0071\nZoë Müller,0072", "0071 is Zoë Müller's in this room"),
        ("Name,ID\nZoë Müller,71\nKim Lee,803", "second seat: Zoë Müller has the id 0071"),
        ("Zoë Müller\nKim Lee\n李明", "second seat"),
    ],
)
def test_a_list_with_other_ids_neither_swaps_seats_nor_doubles_them(room, again, why):
    room.enrol(LIST)
    before = students(room)
    with pytest.raises(p2.RuleError, match=why):
        room.enrol(again)
    assert (
        why
        in teach(room, "read roster", content=b64encode(again.encode()).decode())["answer"]["why"]
    )
    assert students(room) == before


def test_erasing_reaches_the_seats_that_this_login_remembers(room, home):
    def everything():
        return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())

    for name in ("Zelda Quux", "Yuri Quux"):
        p2.join(room.address, name)
    room.erase_student("Zelda Quux")
    assert (b"Zelda" in everything(), b"Yuri" in everything()) == (False, True)
    assert p2.join(room.address, "Zelda Quux").name == "Zelda Quux"
    room.erase()
    assert b"Quux" not in everything()


def test_a_reports_file_name_keeps_its_vowel_signs(room, tmp_path):
    room.enrol("प्रिया शर्मा")
    with zipfile.ZipFile(room.export(tmp_path / "all.zip")) as reports:
        assert reports.namelist() == ["lab-report-प्रिया-शर्मा.html"]


def test_a_list_without_ids_adds_only_what_is_new(room):
    for names in ("Sam Ash\nSam Ash", "Sam Ash\nSam Ash", "Sam Ash\nJo Oak\nSam Ash\nSam Ash"):
        room.enrol(names)
    assert [name for name, _ in students(room)] == [
        "Sam Ash",
        "Sam Ash (2)",
        "Jo Oak",
        "Sam Ash (3)",
    ]


def test_the_dashboard_previews_a_big_file_saves_nothing_and_never_opens_a_path(room, tmp_path):
    def preview(text, **picks):
        return teach(room, "read roster", content=b64encode(text.encode()).decode(), **picks)[
            "answer"
        ]

    assert preview(LIST + "x" * 120_000)["changes"] == ["new"] * 4
    assert students(room) == []
    assert preview("Lee\tKim\nAsh\tSam")["columns"] == ["A (Lee)", "B (Kim)"]
    picked = preview("Lee\tKim\nAsh\tSam", name_columns=["B", "A"], id_column="")
    assert [each["name"] for each in picked["roster"]["students"]] == ["Kim Lee", "Sam Ash"]
    (tmp_path / "a.csv").write_text("Name\nPrivate Person")
    assert "Private" not in str(preview(str(tmp_path / "a.csv")))
    student = Device(room.address).join("Ada")
    student.ask("/teacher", {"type": "fetch", "kind": "csv"})
    student.refused(403, "teacher's key")


def test_scores_have_a_row_for_each_student_and_round_even_after_stopping(room, played, tmp_path):
    room.start_round(PATTERN)
    room.stop()
    rows = scores(room, tmp_path, separator=";")
    assert [(r["id"], r["name"], r["round"], r["status"], r["score"]) for r in rows] == [
        ("0803", "Kim Lee", "1", "unfinished", ""),
        ("0803", "Kim Lee", "2", "open", ""),
        ("0804", "Kim Lee", "1", "absent", ""),
        ("0804", "Kim Lee", "2", "absent", ""),
        ("0071", "Zoë Müller", "1", "handed in", "-1"),
        ("0071", "Zoë Müller", "2", "open", ""),
        ("0900", "李明", "1", "absent", ""),
        ("0900", "李明", "2", "absent", ""),
    ]
    counts = ["observations", "predictions held", "predictions failed", "hints"]
    assert [[rows[n][each] for each in counts] for n in (2, 4)] == [[""] * 4, ["2", "1", "1", "0"]]
    assert (rows[4]["notes"], rows[4]["reflections"]) == (
        f"'{FORMULA}\ntwo\nlines, é",
        "'-too sure",
    )
    assert rows[0]["provisional score"] == "1"


def test_a_workbook_keeps_numbers_as_numbers_and_text_as_text(room, played, tmp_path):
    assert cli("export", "period 3", tmp_path / "scores.XLSX").exit_code == 0
    headings, *rows = load_workbook(tmp_path / "scores.XLSX").active.iter_rows()
    zoe = {heading.value: cell for heading, cell in zip(headings, rows[2], strict=True)}
    assert (zoe["id"].value, zoe["score"].value, zoe["score"].data_type) == ("0071", -1, "n")
    assert zoe["notes"].value.startswith(FORMULA)
    assert "f" not in {cell.data_type for row in rows for cell in row}


def test_lab_reports_come_in_one_file_and_seat_cards_have_each_code(room, played, tmp_path):
    with zipfile.ZipFile(room.export(tmp_path / "reports.zip")) as reports:
        assert len(reports.namelist()) == 4
        assert "-too sure" in reports.read("lab-report-Zoë-Müller.html").decode()
    room.enrol("Name,ID\n<b>Bold</b> Name,1")
    cards = room.export(tmp_path / "cards.html").read_text(encoding="utf-8")
    assert (cards.count("<svg"), "李明" in cards, "<b>Bold" in cards) == (5, True, False)
    for each in teach(room)["view"]["students"]:
        assert f"{each['code'][:3]}&nbsp;{each['code'][3:]}" in cards


def test_a_room_is_copied_to_another_laptop_with_its_seats(room, played, tmp_path, monkeypatch):
    before, copy = scores(room, tmp_path), room.export(tmp_path / "room.sqlite")
    with pytest.raises(p2.RuleError, match="already has a room"):
        p2.import_room(copy)
    room.stop()
    monkeypatch.setenv("PATTERNS2_HOME", str(tmp_path / "other laptop"))
    assert "Period 3 is now" in cli("import", copy).output
    there = p2.host("Period 3")
    assert scores(there, tmp_path) == before
    assert Device(there.address, played[0].key).ask("/seat")["view"]["name"] == "Zoë Müller"
    assert "damaged" in cli("import", tmp_path / "scores.csv").output


def test_an_erased_student_leaves_nothing_in_the_file_and_the_rest_are_whole(
    room, played, tmp_path
):
    zoe, kim = played
    teach(room, "rename", seat=1, name="Zed Nickname")
    others = [row for row in scores(room, tmp_path) if row["id"] != "0071"]
    room.erase_student("0071")
    saved = b"".join(path.read_bytes() for path in class_path("Period 3").parent.iterdir())
    traces = ["Müller", "Nickname", '"0071"', "HYPERLINK", "-too sure", zoe.key]
    assert [each for each in traces if each.encode() in saved] == []
    assert scores(room, tmp_path) == others
    zoe.ask("/seat")
    zoe.refused(403, "no such seat")
    with pytest.raises(p2.RuleError, match="Nobody"):
        teach(room, "readmit", seat=1)
    room.start_round(PATTERN)
    assert kim.move("query", 2, cells=["A1"])["view"]["sheet"]["observations"] == {"A1": "circle"}
    assert "Erased" not in str([teach(room), kim.ask("/projector")])


def test_a_designer_can_be_erased_in_the_middle_of_a_match(room, tmp_path):
    phones = [Device(room.address).join(name) for name in ("Ada", "Bea", "Cy", "Di")]
    for each in phones:
        each.ask("/seat", {"type": "paint", "strokes": dict(PATTERN)})
    teach(room, "form tables", size=4)
    number = phones[0].ask("/seat", {"type": "take turn", "match": 1, "turn": 1})["view"]["table"][
        "round"
    ]["round"]
    for each in phones[1:]:
        each.move("drop out", number)
    assert [(r["name"], r["round"], r["status"]) for r in scores(room, tmp_path)][:2] == [
        ("Ada", "table round 1", "Designer"),
        ("Bea", "table round 1", "dropped out"),
    ]
    for name in ("ada", "Bea"):
        room.erase_student(name)
    teach(room, "end tables")
    room.stop()
    room = p2.host("Period 3")
    assert [row["name"] for row in scores(room, tmp_path)] == ["Cy", "Di"]
    assert Device(room.address, phones[2].key).ask("/seat")["view"]["table"]


def test_the_delete_command_asks_first_and_erases_a_student_or_a_class(room, played):
    room.stop()
    assert cli("delete", "Period", "3", input="n\n").exit_code == 1
    assert "Nobody" in cli("delete", "Period 3", "--student", "Typo", "--yes").output
    assert cli("delete", "Period 3", "--student", "李明", "--yes").exit_code == 0
    assert "3 students, 1 round, closed" in cli("rooms").output
    p2.host("Period 3")
    assert cli("delete", "Period 3", input="y\n").exit_code == 0
    assert list(class_path("Period 3").parent.iterdir()) == []
    assert students(p2.host("Period 3")) == []


def test_a_slip_in_exporting_gets_a_sentence(room, tmp_path):
    for path, why in [
        (tmp_path / "scores.pdf", "ending"),
        (class_path("Period 3"), "rooms themselves"),
        (3, "Name a file"),
    ]:
        with pytest.raises(p2.InputError, match=why):
            room.export(path)
    assert "There are 'Period 3'" in cli("export", "Period 4", tmp_path / "a.csv").output
