"""No file that the kit is asked to write destroys different contents, or litters a folder."""

import os
import shutil
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import pytest
from click.testing import CliRunner

import patterns2_edu as p2
from patterns2_edu.cli.commands import main
from patterns2_edu.network.served_site import MARKER
from patterns2_edu.reports import lab_report
from patterns2_edu.site.updating import update
from patterns2_edu.storage.files import write_keeping_earlier
from tests.games import restart

on_posix = pytest.mark.skipif(os.name == "nt", reason="needs links and limits on file size")
A_CLASS = max((Path(__file__).parent / "format-2" / "classes").iterdir(), key=os.path.getsize)


@pytest.fixture
def desk(tmp_path):
    (folder := tmp_path / "desk").mkdir()
    return folder


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MARKER)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert result.exit_code == 0, result.output
    return result.output


def test_each_earlier_file_is_kept_beside_the_new_one_and_she_is_told(desk, capsys):
    for content in b"hers", b"first", b"second":
        write_keeping_earlier(desk / "8B [new].csv", content)
    assert held(desk) == {
        "8B [new] (earlier 1).csv": b"hers",
        "8B [new] (earlier 2).csv": b"first",
        "8B [new].csv": b"second",
    }
    first, second = capsys.readouterr().out.splitlines()
    assert "8B [new] (earlier 1).csv" in first
    assert "8B [new] (earlier 2).csv" in second


def test_a_notebook_that_writes_two_things_to_one_name_leaves_two_files_however_often_it_runs(desk):
    for _ in range(3):
        write_keeping_earlier(desk / "report.html", b"before")
        write_keeping_earlier(desk / "report.html", b"after")
        assert held(desk) == {"report (earlier 1).html": b"before", "report.html": b"after"}


def test_a_file_that_she_put_back_is_not_kept_twice(desk):
    for _ in range(2):
        (desk / "marks.csv").write_bytes(b"hers")
        write_keeping_earlier(desk / "marks.csv", b"ours")
    assert held(desk) == {"marks (earlier 1).csv": b"hers", "marks.csv": b"ours"}


@pytest.mark.parametrize("ending", ["xlsx", "csv", "zip", "sqlite"])
def test_an_export_keeps_her_gradebook_and_is_the_same_on_another_day(desk, ending, monkeypatch):
    name = p2.import_room(A_CLASS)
    (file := desk / f"8B.{ending}").write_bytes(b"PK her gradebook")
    assert f"8B (earlier 1).{ending}" in run("export", name, file)
    once = held(desk)
    assert once[f"8B (earlier 1).{ending}"] == b"PK her gradebook"

    class Later(date):
        today = classmethod(lambda _: date(2041, 3, 4))

    second = int(time.time())
    while ending == "xlsx" and int(time.time()) == second:  # a workbook is stamped to the second
        time.sleep(0.02)
    monkeypatch.setattr(lab_report, "date", Later)
    monkeypatch.setattr(time, "time", lambda: 2_246_000_000.0)
    assert "earlier" not in run("export", name, file)
    assert held(desk) == once


def test_building_a_lesson_keeps_her_files_and_another_run_adds_none(desk, tmp_path):
    run("lesson", "copy", 1, source := tmp_path / "mine.toml")
    (desk / "mine.md").write_bytes(b"my own plan")
    assert "mine (earlier 1).md" in run("lesson", "build", source, desk)
    once = held(desk)
    assert once["mine (earlier 1).md"] == b"my own plan"
    again = [sys.executable, "-m", "patterns2_edu", "lesson", "build", source, desk]
    subprocess.run(again, check=True, capture_output=True)
    assert held(desk) == once


def test_a_report_and_her_work_are_the_same_after_a_restart(desk, capsys):
    p2.play(3).query("A1")
    for _ in range(2):
        p2.lab_report(desk / "all.html")
        p2.lesson(1).lab_report(desk / "one.html")
        p2.lesson(1).save_work(desk / "ada")
        restart()
    assert sorted(held(desk)) == ["ada.patterns2", "all.html", "one.html"]
    assert capsys.readouterr().out == ""


def work_on(lesson, words):
    lesson.location.solo.sheet(1).note(words)
    return lesson


def test_saving_again_after_more_work_leaves_one_file_unless_it_is_someone_elses(desk):
    work_on(p2.lesson(1), "Stripes?").save_work(desk / "work", name="Ada")
    work_on(p2.lesson(1), "Rings!").save_work(desk / "work", name="Ada")
    ((_, hers),) = held(desk).items()
    assert b"Stripes?" in hers
    assert b"Rings!" in hers
    p2.lesson(1).save_work(desk / "work", name="Bo")
    assert held(desk)["work (earlier 1).patterns2"] == hers


def test_saving_on_a_new_computer_before_loading_loses_nothing(desk, home, capsys):
    file = work_on(p2.lesson(1), "Stripes?").save_work(desk / "ada", name="Ada")
    hers = file.read_bytes()
    shutil.rmtree(home)
    restart()
    p2.lesson(1).save_work(file)
    assert held(desk) == {"ada.patterns2": hers}
    assert "load_work" in capsys.readouterr().out
    work_on(p2.lesson(1), "Rings!").save_work(file, name="Ada")
    assert held(desk)["ada (earlier 1).patterns2"] == hers
    assert b"Rings!" in file.read_bytes()


def test_a_folder_in_the_way_is_named_and_left(desk):
    (desk / "marks.csv").mkdir()
    with pytest.raises(p2.SaveError, match="it is a folder"):
        write_keeping_earlier(desk / "marks.csv", b"ours")
    assert [each.name for each in desk.iterdir()] == ["marks.csv"]


@on_posix
def test_a_link_still_leads_to_the_file_and_what_it_led_to_is_kept(desk, tmp_path):
    (desk / "marks.csv").write_bytes(b"hers")
    (link := tmp_path / "link.csv").symlink_to(desk / "marks.csv")
    write_keeping_earlier(link, b"ours")
    assert link.is_symlink()
    assert held(desk) == {"marks (earlier 1).csv": b"hers", "marks.csv": b"ours"}


@on_posix
def test_a_full_disk_leaves_her_file_where_it_was(desk):
    import resource

    (desk / "marks.csv").write_bytes(b"hers")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(p2.SaveError, match="Free some space"):
            write_keeping_earlier(desk / "marks.csv", b"ours" * 100)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert held(desk) == {"marks.csv": b"hers"}


@pytest.mark.parametrize("stuck", [".csv", ".new"])
def test_a_file_that_another_program_holds_is_left_where_it_was(desk, monkeypatch, stuck):
    def as_on_windows(source, target, replace=Path.replace):
        if source.suffix == stuck:
            raise PermissionError(13, "It is being used by another process")
        return replace(source, target)

    (desk / "marks.csv").write_bytes(b"hers")
    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(p2.SaveError, match="Close it if it is open"):
        write_keeping_earlier(desk / "marks.csv", b"ours")
    assert held(desk) == {"marks.csv": b"hers"}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def test_a_new_build_of_the_site_replaces_only_what_the_last_one_wrote(desk, tmp_path):
    first = {"index.html": b"1", "plans/1.html": b"1", "plans/2.html": b"1", "python-1/a": b"1"}
    update(write(desk, {MARKER: b""}), write(tmp_path / "first", first))
    hers = {"plans/mine.pdf": b"hers", "python-club/notes": b"hers"}
    write(desk, hers | {"plans/2.html": b"changed"})
    second = {"index.html": b"2", "plans/2.html": b"2", "python-2/a": b"2"}
    for _ in range(2):
        update(desk, write(tmp_path / "second", second))
        assert held(desk) == second | hers | {"plans/2 (earlier 1).html": b"changed"}
    assert not (desk / "python-1").exists()


def test_a_site_that_does_not_list_its_files_is_kept_whole_beside_the_new_one(desk, tmp_path):
    old = {"index.html": b"1", "plans/mine.pdf": b"hers", "python-1/a": b"1"}
    new = {"index.html": b"2", "plans/1.html": b"2"}
    update(write(desk, old | {MARKER: b"", "CNAME": b"hers"}), write(tmp_path / "new", new))
    assert held(desk) == new | {"CNAME": b"hers"}
    assert held(tmp_path / "desk (earlier 1)") == old
