"""Opening what a teacher hands over, and telling whose each file in it is."""

import os
import sys
import unicodedata
import zipfile
from io import BytesIO

import pytest

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Enrol
from patterns2_edu.classroom.homework.downloads import MAX_ZIPS_DEEP, SentFile, at_path, unzipped
from patterns2_edu.classroom.homework.matching import NEW, likely_owner
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.saved_classes import class_path
from patterns2_edu.classroom.seats.enrolment import enrol

WORK = b'{"patterns2 work":1}'
CLASS = """Name,Student ID,Username
Mira Holt,1041,q7x2k
Teo Vance,1042,b4n8r
Una Park,1043,z9c3w
Tom Holt,2024,f2h6d
Ann Lee,12,k1m5p
Joann Leeds,1,r8t4v
Mary Ann Lee,1047,d3j7s
Zoë Müller,1048,w6y2a
Søren Łukasz Bøgh,1049,n5e9u
María José García López,30551000,g4i8o
Sam O'Neill,1051,sam.oneill
Sam O'Neill,1052,sam.oneill2
王小明,1053,c7l3x
May Lin,1054,h2s6b"""
ASK = "ask"


def zipped(*entries):
    with zipfile.ZipFile(content := BytesIO(), "w") as folder:
        for name, inside in entries:
            folder.writestr(name, inside)
    return content.getvalue()


def opened(name, content):
    return {each.name: each.why or each.content for each in unzipped([SentFile(name, content)])}


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"], ids=["Mac", "Windows"])
def test_a_zips_names_are_read_whichever_system_wrote_them(encoding):
    name = "8B\\Zoë\\work".encode(encoding)
    content = zipped(("8B\\", ""), ("x" * len(name), WORK)).replace(b"x" * len(name), name)
    assert opened("all.zip", content) == {"all.zip/8B/Zoë/work": WORK}


@pytest.mark.parametrize("name", ["Ada.patterns2.zip", ".Ada.patterns2", ". Ada_1/work.txt"])
def test_work_is_read_whatever_it_is_called(name):
    assert opened("all.zip", zipped((name, WORK))) == {f"all.zip/{name}": WORK}


def test_a_zip_with_another_ending_is_opened_and_a_document_is_not():
    assert opened("a.patterns2", zipped(("b.patterns2", WORK))) == {"a.patterns2/b.patterns2": WORK}
    assert opened("essay.docx", zipped(("word/document.xml", "<p/>"))) == {"essay.docx": b""}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_file_whose_name_is_not_utf_8_is_read(tmp_path):
    (tmp_path / os.fsdecode(b"Zo\xeb.patterns2")).write_bytes(WORK)
    assert [(it.name, it.content) for it in at_path(tmp_path)] == [("Zo\ufffd.patterns2", WORK)]


def test_zips_are_opened_to_a_stated_depth():
    content = WORK
    for _ in range(MAX_ZIPS_DEEP):
        content = zipped(("a.zip", content))
    assert [*opened("a.zip", content).values()] == [WORK]
    [why] = opened("a.zip", zipped(("a.zip", content))).values()
    assert "inside 8 other zips" in why


def with_header(content, offset, value):
    changed = bytearray(content)
    changed[content.index(b"PK\x01\x02") + offset] = value
    return bytes(changed)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (with_header(zipped(("a", WORK)), 8, 1), "has a password"),
        (with_header(zipped(("a", WORK)), 10, 9), "packed in an unusual way"),
        (zipped(("a", WORK))[:-30], "damaged or was cut short."),
        (zipped(), "nothing in it"),
        (b"Rar!\x1a\x07", "not a zip"),
        (zipped(("a.patterns2", "")), "is empty"),
    ],
)
def test_what_cannot_be_opened_is_named_with_its_cause(content, cause):
    [why] = opened("all.zip", content).values()
    assert cause in why


def test_two_files_of_one_name_can_be_told_apart():
    sent = [SentFile("a", WORK), SentFile("a", WORK + b" "), SentFile("a (2)", WORK)]
    assert [each.name for each in unzipped(sent)] == ["a", "a (3)", "a (2)"]


def test_litter_and_receipts_pass_unmentioned_but_a_wrong_file_does_not(tmp_path):
    (folder := tmp_path / "all").mkdir()
    for name in (".DS_Store", "._a.patterns2", "Thumbs.db", "grades.csv", "index.html", "me.jpg"):
        (folder / name).write_text("something", encoding="utf-8")
    assert [each.name for each in at_path(folder)] == ["me.jpg", "grades.csv", "index.html"]
    (folder / "a.patterns2").write_bytes(WORK)
    p2.lesson(4).lab_report(folder / "report.html", "Ada")
    found = unzipped(at_path(folder))
    assert [each.name for each in found] == ["a.patterns2", "me.jpg", "report.html"]


def state_of(listed):
    state, students = HostedRoom().new_state(), tuple(p2.read_roster(listed))
    secrets = tuple((f"token {n}", f"code {n}") for n in range(len(students)))
    for event in enrol(state, Enrol(students, secrets)):
        state.hosted.apply(event)
        if hasattr(event, "name"):
            state.names.setdefault(event.seat, event.name)
    return state


def without_a_list(names):
    (state := state_of(names)).hosted.enrolled.clear()
    return state


def owners(state, batch):
    """For each path and typed name, whose it is taken to be."""
    found = (likely_owner(state, typed, path, batch) for path, typed in batch.items())
    return [state.names.get(it.seats[0] or -1, NEW) if it.sure else ASK for it in found]


SHAPES = [
    "Blatt 1/Abgaben/{last}_{first}_{login}_66101/{file}",
    "Lesson 1/{last}, {first}({login})/Submission attachment(s)/{file}",
    "Lesson 1_{login}_attempt_2024-03-09-10-05-00_{file}",
    "Lesson 1_{short}_attempt_2024-03-09-10-05-00_{file}",
    "{last}{first}_LATE_1042_1043_{file}",
    "{first} {last}_1042_assignsubmission_file/{file}",
    "{first} {last}_1042_assignsubmission_file_{file}",
    "1043-2024 - {first} {last} - May 9, 2024 1041 AM/{file}",
    "Student Work/Submitted files/{first} {last}/Lesson 1/Version 1/{file}",
    "{last}, {first} ({short}@school.example)/{file}",
    "{first}.{last}27@school.example/{file}",
    "{login}@school.example/{file}",
    "{first} Jo {last}/{file}",
    "{first}%20{last}/{file}",
    "Ms Park 8B 2024/{short}/{file}",
    "Ann Lee and others.zip/{first} {last}/{file}",
    "{first} {last}.zip/{file}",
    "{first} {last} - {file}",
]


@pytest.mark.parametrize("file", ["work.patterns2", "{}-lesson-1.patterns2", "{}.patterns2"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_first_name_is_enough_in_her_own_place_and_a_classmates_name_is_asked_about(shape, file):
    def path(name, login, typed):
        first, last = name.split()
        hers = file.format(typed.replace(" ", "-"))
        return shape.format(first=first, last=last, login=login, short=first[0] + last, file=hers)

    handed_in = [
        ("Mira Holt", "q7x2k", "Mira"),
        ("Teo Vance", "b4n8r", "Teo Vance"),
        ("Una Park", "z9c3w", "Teo Vance"),
    ]
    state, batch = state_of(CLASS), {path(*each): each[2] for each in handed_in}
    assert owners(state, batch) == ["Mira Holt", "Teo Vance", ASK]
    doubt = likely_owner(state, "Teo Vance", [*batch][2], batch)
    assert [state.names[seat] for seat in (doubt.filed, *doubt.seats)] == [
        "Una Park",
        "Una Park",
        "Teo Vance",
    ]


@pytest.mark.parametrize(
    ("path", "typed", "owner"),
    [
        ("work", "holt, MIRA", "Mira Holt"),
        ("work", "Mira Holt 8B", "Mira Holt"),
        ("work", "María García", "María José García López"),
        ("work", "1042", "Teo Vance"),
        ("work", "Mira", ASK),
        ("work", "Sam O'Neill", ASK),
        ("work", "Mira Holt and Teo Vance", ASK),
        ("Mira Holt/work", "Mimi", "Mira Holt"),
        ("Mira Holt/work", "Mimi Holt", "Mira Holt"),
        ("Mira Holt/work", "M. H.", "Mira Holt"),
        ("Mira Holt/work", "Tom", ASK),
        ("Mira Holt/work", "Teo Vanse", ASK),
        ("Mira Holt/work", "Emmy Noether", ASK),
        ("Mira Jones/work", "Mira", ASK),
        ("Una/work", "Teo Vance", ASK),
        ("Mira Holt/Teo Vance/work", "Mira Holt", ASK),
        ("Joann Leeds/work", "Jo", "Joann Leeds"),
        ("leedsjoann_1_12_work", "Ann Lee", ASK),
        ("Mary Ann Lee/work", "Ann Lee", ASK),
        ("Mary Ann Lee/work", "Mary", "Mary Ann Lee"),
        ("Lee_Ann_1/work", "Ann", "Ann Lee"),
        ("Zoe Mueller/work", "Zoë", "Zoë Müller"),
        ("mllerzo_1_2_work", "Zoe", "Zoë Müller"),
        (unicodedata.normalize("NFD", "Zoë Müller/work"), "Z", "Zoë Müller"),
        ("Soren Bogh/work", "Søren", "Søren Łukasz Bøgh"),
        ("garcialopezmariajose_5_6_work", "Majo", "María José García López"),
        ("王小明_77/work", "小明", "王小明"),
        ("Sam O'Neill/work", "Sam", ASK),
        ("Sam O'Neill_1052_assignsubmission_file/work", "Sam", ASK),
        ("O'Neill, Sam(sam.oneill2)/work", "Sam", "Sam O'Neill (2)"),
        ("1051/work", "Sam", "Sam O'Neill"),
        ("30551000_work", "Maria", "María José García López"),
        ("Participant_1042_assignsubmission_file/work", "Mira", ASK),
        ("Participant_1042_assignsubmission_file/work", "Mimi", ASK),
        ("Participant_7777_assignsubmission_file/work", "Mira Holt", "Mira Holt"),
        ("Lesson 12/2024-03-01/9 May 2024/Version 1/work", "Mira Holt", "Mira Holt"),
    ],
)
def test_a_file_is_hers_only_if_the_evidence_agrees(path, typed, owner):
    assert owners(state_of(CLASS), {f"{path}.patterns2": typed}) == [owner]


def test_the_kits_own_name_for_a_file_does_not_say_who_handed_it_in():
    state = state_of(CLASS)
    for path in (
        "Mira-Holt-lesson-1.patterns2",
        "x_77_Mira-Holt-taster.zip/Mira Holt (1).patterns2",
    ):
        owner = likely_owner(state, "Mira Holt", path)
        assert (owner.sure, owner.filed) == (True, None)
    assert likely_owner(state, "Mira Holt", "holtmira_77_Mira-Holt-lesson-1.patterns2").filed == 1


@pytest.mark.parametrize("shape", ["{}/work.patterns2", "Lesson 1_{}_attempt_work.patterns2"])
def test_one_name_from_two_unknown_logins_is_asked_about(shape):
    typed = {"ab123": "Mira Holt", "cd456": "Teo Vance", "ef789": "Teo Vance"}
    batch = {shape.format(login): name for login, name in typed.items()}
    assert owners(state_of(CLASS), batch) == ["Mira Holt", ASK, ASK]
    batch[shape.format("cd456")] = "Teo"
    assert owners(state_of(CLASS), batch) == ["Mira Holt", ASK, ASK]


def test_a_name_that_is_added_after_the_files_own_counts_too():
    typed = {"Mira Holt": "Mira", "Teo Vance": "Teo Vance", "Una Park": "Teo Vance"}
    for own in ("work", "{}-lesson-1"):
        batch = {
            f"{own.format(name.replace(' ', '-'))} - {who}.patterns2": name
            for who, name in typed.items()
        }
        assert owners(state_of(CLASS), batch) == ["Mira Holt", "Teo Vance", ASK]


def test_a_strangers_folder_among_the_classs_is_asked_about():
    batch = {"Mira Holt/work": "Mira", "Emmy Noether/work": "Teo Vance"}
    assert owners(state_of(CLASS), batch) == ["Mira Holt", ASK]


def test_loose_files_go_by_their_typed_names_whatever_their_folders_are_called():
    names = ["Mira Holt", "Teo Vance", "Ann Lee", "Tom Holt"]
    folders = ["Una Park and others.zip", "Ms Park/Monday", "Ms Park/Friday"]
    batch = {f"{folder}/{name}.patterns2": name for folder in folders for name in names}
    assert owners(state_of(CLASS), batch) == names * 3


def test_with_no_class_list_a_new_name_gets_a_seat_unless_it_is_in_doubt():
    state = without_a_list("Mira Holt\nSam")
    batch = {
        "Mira Holt/work": "Mira",
        "Teo Vance/work": "Teo Vance",
        "Una Park/work": "Teo Vance",
        "Sam Jones/work": "Sam Jones",
    }
    assert owners(state, batch) == ["Mira Holt", NEW, ASK, ASK]
    assert owners(state, {"Ada.patterns2": "Ada", "Sam.patterns2": "Sam"}) == [NEW, "Sam"]
    assert owners(state, {"Ada Byron/work": "Ada"}) == [NEW]


def test_a_user_name_is_kept_beside_her_id_and_erased_with_her(tmp_path):
    (lesson := p2.lesson(4)).sheet().query("A1")
    lesson.save_work(tmp_path / "all" / "Lesson 1_wombat_attempt_work", "Mimi")
    (room := p2.host("Period 3")).enrol("Name,Student ID\nMira Holt,7001\nTeo Vance,7002")
    roster = p2.read_roster(
        "Name,Student ID,Email,Parent email,Phone\n"
        "Mira Holt,7001,wombat@school.example,mum@home.example,07700900001\n"
        "Teo Vance,7002,quokka@school.example,dad@home.example,07700900002"
    )
    assert [each.logins for each in roster] == [("wombat",), ("quokka",)]
    assert "Homework is also matched by C (Email)." in repr(roster)
    room.enrol(roster)
    assert [each.text for each in room.collect(tmp_path / "all").collected] == ["Mira Holt"]
    room.erase_student("7001")
    saved = class_path("Period 3").read_bytes()
    assert (b"wombat" in saved, b"quokka" in saved) == (False, True)
