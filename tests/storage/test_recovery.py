"""A damaged room gives up its whole entries, and a class's copies go when it is erased."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Enter, Found
from patterns2_edu.classroom.base.mode import ViewRequest
from patterns2_edu.classroom.recovery import CLASS_REPAIRS
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.saved_classes import class_log, class_path, copy_of, erase_student
from patterns2_edu.classroom.whole_class.actions import StartRound
from patterns2_edu.cli.commands import main
from patterns2_edu.game.actions import WriteNote
from patterns2_edu.game.room import MemoryLog
from patterns2_edu.game.rules import Rules
from patterns2_edu.lessons.room import LessonRoom
from patterns2_edu.lessons.work import work_view
from patterns2_edu.reports import lab_report
from patterns2_edu.storage.recovery import Repairs, whole_entries
from patterns2_edu.storage.salvage import whole_rows
from patterns2_edu.storage.saved_log import file_of
from tests.games import restart
from tests.network.devices import Device, teach

PAGE = 4096
NAMES = "Adaeze", "Bronwen", "Chiara"


def save_class(name="8B", notes=120, path=None):
    """Three students write notes in turn, each of which starts like <Adaeze 3>."""
    room = HostedRoom(log := MemoryLog())
    room.act(Found(name, os.urandom(8).hex(), "BCDGH", "the key"))
    for student in NAMES:
        room.act(Enter(student, os.urandom(16).hex(), student[:6].upper()))
    room.act(StartRound(Rules(), None, p2.puzzle(1).pattern, present=(1, 2, 3)))
    for n in range(notes):
        text = f"<{NAMES[n % 3]} {n}> " + "🙂" * (985 if n == 60 else 15)
        room.act(WriteNote(text, round=1), seat=n % 3 + 1)
    (path := path or class_path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(file_of(log))
    return path


def notes_in(content, notes=120):
    return [n for n in range(notes) if f"{NAMES[n % 3]} {n}> ".encode() in content]


def zeroed(content, page):
    return content[: (page - 1) * PAGE] + bytes(PAGE) + content[page * PAGE :]


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


DAMAGE = {
    "the last 4 kB cut": lambda content: content[:-PAGE],
    "cut in half": lambda content: content[: len(content) // PAGE // 2 * PAGE],
    "no header": lambda content: bytes(100) + content[100:],
    "the first page zeroed": lambda content: zeroed(content, 1),
    "the index zeroed": lambda content: zeroed(content, 2),
    "a later page zeroed": lambda content: zeroed(content, 5),
    "one letter changed": lambda content: content.replace(b"<Adaeze 30>", b"<Adaeze 3O>"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_class_is_listed_and_exported_with_every_whole_entry(damage, tmp_path):
    path = save_class()
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    said = run("export", "8B", out := tmp_path / "8B.sqlite").output
    assert "is damaged" in said
    assert "is lost" in said
    assert notes_in(repr(class_log(out).entries()).encode()) == notes_in(damaged) != []
    assert "8B: 3 students" in run("rooms").output
    assert list(path.parent.iterdir()) == [path]
    assert path.read_bytes() == damaged


def test_hosting_a_damaged_class_goes_on_from_a_new_file_and_says_what_was_lost(capsys):
    path = save_class()
    path.write_bytes(damaged := DAMAGE["one letter changed"](path.read_bytes())[:-PAGE])
    room = p2.host("8B")
    said = capsys.readouterr().out.strip()
    assert "Lost: 1 move " in said
    assert teach(room)["connection"]["disk_trouble"] == said
    (kept,) = set(path.parent.iterdir()) - {path}
    assert str(kept) in said
    assert kept.read_bytes() == damaged
    assert notes_in(repr(class_log(path).entries()).encode()) == notes_in(damaged)
    assert Device(room.address).join("Dagny").move("query", cells=["A1"])["refusal"] is None
    room.erase_student("Bronwen")
    assert b"Bronwen" not in path.read_bytes() + kept.read_bytes()
    assert b"Adaeze" in kept.read_bytes()
    room.erase()
    assert list(path.parent.iterdir()) == []


def test_a_damaged_backup_is_imported_as_far_as_it_is_whole(tmp_path, capsys):
    backup = save_class(path=tmp_path / "backup.sqlite")
    backup.write_bytes(damaged := backup.read_bytes()[:-PAGE])
    assert p2.import_room(backup) == "8B"
    assert "is lost" in capsys.readouterr().out
    assert notes_in(repr(class_log(class_path("8B")).entries()).encode()) == notes_in(damaged)
    assert backup.read_bytes() == damaged


def test_a_student_whose_joining_is_lost_keeps_her_work():
    content = save_class().read_bytes().replace(b'"name":"Bronwen"', b'"name":"Br?nwen"')
    found = whole_entries(content, CLASS_REPAIRS)
    state = HostedRoom(MemoryLog(found.entries)).unlocked_state()
    assert [state.names[seat] for seat in sorted(state.hosted.seats)] == [
        "Adaeze",
        "Student 2",
        "Chiara",
    ]
    assert len(state.rounds[1].sheets[2].history) == 40
    assert "the name and seat code of 1 student" in found.losses


def test_a_party_that_is_cut_short_goes_on(home, capsys):
    sheet = p2.party(["Ada", "Bo", "Cy"]).start_round(p2.puzzle(1)).sheets["Bo"]
    for n in range(30):
        sheet.note(f"Note {n} " + "and so on " * 30)
    restart()
    (path,) = (home / "parties").iterdir()
    path.write_bytes(path.read_bytes()[:-PAGE])
    sheet = p2.party(["Ada", "Bo", "Cy"]).rounds[0].sheets["Bo"]
    assert 15 < len(sheet.link.view().history) < 30
    assert "is lost" in capsys.readouterr().out
    sheet.query("A1")


SAVED = sorted(Path(__file__).parent.glob("format-[12]/*/*.sqlite"))


@pytest.mark.parametrize("path", SAVED, ids=lambda path: "/".join(path.parts[-3:]))
def test_whichever_entry_is_damaged_the_rest_make_a_room_that_can_be_shown(path):
    content, hosted = path.read_bytes(), path.parent.name == "classes"
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as db:
        rows = db.execute("SELECT n, CAST(entry AS BLOB) FROM log").fetchall()
    assert sorted(whole_rows(content)) == rows
    repairs = CLASS_REPAIRS if hosted else Repairs(LessonRoom)
    for _, body in rows:
        found = whole_entries(content.replace(body[:60], b"?" * 60), repairs)
        room = repairs.room(MemoryLog(found.entries))
        if hosted:
            room.act(Found("8B", "id", "BCDGH", "key"))
            (state := room.unlocked_state()).mode.teacher_view(state, ViewRequest({}, 0))
        state = room.unlocked_state()
        for seat in state.names.keys() - {0}:
            assert lab_report.page("Ada", [work_view(state, seat, 0)])


COPIES = "{} (Ms Li's conflicted copy 2026-03-04).sqlite", "{}-1735689600.sqlite", "Kopie.db"


@pytest.fixture
def copies():
    path = save_class()
    return [Path(shutil.copy(path, path.with_name(each.format(path.stem)))) for each in COPIES]


def test_deleting_a_room_erases_its_copies_and_no_other_rooms(copies):
    copies[0].write_bytes(zeroed(copies[0].read_bytes(), 3))
    other = save_class("8B again", notes=0)
    others = {other, Path(shutil.copy(other, other.with_name("8b (copy).sqlite")))}
    assert "Erased 8B" in run("delete", "8B", "--yes").output
    assert set(other.parent.iterdir()) == others


def test_a_copy_that_cannot_be_erased_is_named(copies, monkeypatch):
    def as_on_windows(path, missing_ok=False, unlink=Path.unlink):
        if path == copies[0]:
            raise PermissionError(13, "It is being used by another process")
        unlink(path, missing_ok)

    monkeypatch.setattr(Path, "unlink", as_on_windows)
    said = run("delete", "8B", "--yes").output
    assert str(copies[0]) in said
    assert "Erased" not in said
    assert list(copies[0].parent.iterdir()) == copies[:1]


def test_erasing_a_student_takes_her_out_of_each_copy_and_leaves_the_others_work(copies):
    save_class(notes=150, path=copies[0])  # the same class, begun apart on another computer
    erase_student(class_path("8B"), 2)
    for copy, notes in zip(copies, (150, 120, 120), strict=True):
        assert b"Bronwen" not in copy.read_bytes()
        sheets = copy_of(copy).unlocked_state().rounds[1].sheets
        assert [len(sheets[seat].history) for seat in (1, 3)] == [notes // 3] * 2
