"""Installing, importing and the `patterns2` command."""

import os
import runpy
import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from click.testing import CliRunner

import patterns2_edu as p2
from patterns2_edu.cli.commands import main
from patterns2_edu.notebook import kit
from patterns2_edu.storage.files import make_folder, write_whole
from tests.installing import ROOT, call, checked_out, installed, succeed

PLAN = "lesson-plans/01-ask-nature.md"


@pytest.fixture
def checkout(tmp_path):
    return checked_out(tmp_path / "checkout")


def test_init_restores_missing_files_updates_untouched_ones_and_keeps_changed_ones(
    checkout, tmp_path, monkeypatch
):
    monkeypatch.setattr(kit, "shipped_folder", lambda: checkout)
    folder = tmp_path / "ma classe"
    assert CliRunner().invoke(main, ["init", str(folder)]).exit_code == 0
    (folder / PLAN).write_text("my changes")
    (folder / "notebooks/party.ipynb").unlink()
    for name in (PLAN, kit.FIRST_NOTEBOOK):
        (checkout / name).write_text("a newer version")
    said = CliRunner().invoke(main, ["init", str(folder)]).output
    assert "copied 2 files" in said
    assert f"Kept your {PLAN}" in said
    assert (folder / PLAN).read_text() == "my changes"
    assert (folder / kit.FIRST_NOTEBOOK).read_text() == "a newer version"
    assert (folder / "notebooks/party.ipynb").exists()


def test_a_folder_that_cannot_be_written_is_a_sentence(tmp_path):
    (tmp_path / "file").touch()
    result = CliRunner().invoke(main, ["init", str(tmp_path / "file" / "kit")])
    assert result.exit_code == 1
    assert "Choose another folder" in result.output


def test_the_command_works_on_a_windows_console(tmp_path):
    folder = tmp_path / "教室 é"
    succeed(sys.executable, "-m", "patterns2_edu", "init", folder, PYTHONIOENCODING="cp1252")
    assert (folder / kit.FIRST_NOTEBOOK).exists()


def test_importing_and_playing_alone_load_nothing_heavy_and_start_nothing():
    script = """
import sys, threading, patterns2_edu as p2
p2.play(1).query("A1")
heavy = {"numpy", "matplotlib", "tornado", "ipywidgets", "IPython", "jinja2", "fpdf"}
print(sorted(heavy & set(sys.modules)), threading.active_count())
"""
    assert succeed(sys.executable, "-c", script).strip() == "[] 1"


def test_a_wheel_and_a_git_url_install_the_same_kit_and_it_teaches_a_lesson(tmp_path):
    """The browser tests' site is built by a wheel that is installed in this way."""
    script = """
import patterns2_edu as p2
room = p2.host("Period 3")
room.teach(1, set=1)
p2.join(room.address, "Ada")
print(p2.__file__, p2.lesson(1).sheet().query("A1")["A1"], room.export("marks.csv").exists())
room.stop()
"""
    contents = []
    for source in ("wheel", "git"):
        site = installed(source, tmp_path / source)
        files = (path for path in (site / "patterns2_edu").rglob("*") if path.is_file())
        contents.append({path.relative_to(site): hash(path.read_bytes()) for path in files})
        there = {"cwd": site.parent, "PYTHONPATH": site, "PATTERNS2_HOME": site.parent / "saves"}
        said = succeed(sys.executable, "-c", script, **there).strip()
        assert said == f"{site / 'patterns2_edu' / '__init__.py'} circle True"
    assert contents[0] == contents[1]
    succeed(sys.executable, "-m", "patterns2_edu", "init", "kit", cwd=tmp_path, PYTHONPATH=site)
    for folder in kit.FOLDERS:
        shipped = {path.name for path in (ROOT / folder).glob("[!.]*")}
        assert {path.name for path in (tmp_path / "kit" / folder).iterdir()} == shipped
    for name in ("py.typed", "__init__.pyi", "templates/lab_report/page.html"):
        assert (site / "patterns2_edu" / name).exists()
    assert (site / "patterns2_edu" / "cli" / "lab_defaults").is_dir()
    assert list(site.glob("patterns2_edu-*.dist-info/licenses/LICENSE"))


def test_a_first_start_without_a_network_says_so_and_can_be_tried_again(checkout):
    offline = {"PIP_NO_INDEX": 1, "PIP_FIND_LINKS": checkout, "PIP_CONFIG_FILE": os.devnull}
    done = call(sys.executable, checkout / "run.py", "--version", **offline)
    assert done.returncode == 1
    assert b"Check the connection, then run this again" in done.stderr
    assert not (checkout / ".venv" / "installed").exists()


def test_the_launcher_needs_no_pth_file_since_python_skips_those_that_icloud_hides(
    checkout, tmp_path
):
    launcher = runpy.run_path(str(checkout / "run.py"))
    venv.create(launcher["VENV"], symlinks=os.name != "nt")
    (launcher["VENV"] / "installed").write_text(launcher["fingerprint"](), encoding="utf-8")
    # Python reads no .pth file in a folder on PYTHONPATH, so this has all but the kit itself.
    hidden = {"cwd": tmp_path, "PYTHONPATH": sysconfig.get_path("purelib")}
    assert b"No module named" in call(launcher["PYTHON"], "-m", "patterns2_edu", **hidden).stderr
    python = [sys.executable] if os.name == "nt" else []  # elsewhere, ./run.py is enough
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    said = succeed(*python, checkout / "run.py", "host", "8B", PATH=path, **hidden)
    assert "8B is open" in said  # by the class server, a process of its own


@pytest.mark.parametrize(
    ("system", "py", "typed"),
    [("darwin", "py", "python3"), ("win32", "py.exe", "py -3"), ("win32", None, "python")],
)
def test_windows_is_never_advised_a_bare_py_which_may_open_the_store(
    system, py, typed, monkeypatch
):
    monkeypatch.setattr(shutil, "which", lambda _: py)
    assert runpy.run_path(str(ROOT / "run.py"))["python_to_type"](system) == typed


def test_a_folder_whose_name_python_cannot_use_is_a_sentence(checkout):
    odd = checkout.rename(checkout.with_name(f"Year 7{os.pathsep}8"))
    assert b"Rename the folder" in call(sys.executable, odd / "run.py").stderr


@pytest.mark.parametrize(
    ("system", "private", "mode"),
    [("darwin", True, 0o700), ("darwin", False, 0o777), ("win32", True, 0o777)],
)
def test_only_windows_leaves_a_private_folder_to_inherit_its_permissions(
    system, private, mode, tmp_path, monkeypatch
):
    asked = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(os, "mkdir", lambda _, mode: asked.append(mode))
        make_folder(tmp_path / "classes", private=private)
    assert asked == [mode]


def test_a_file_is_never_written_under_a_name_that_icloud_would_hide(tmp_path, monkeypatch):
    drafts, replace = [], os.replace
    monkeypatch.setattr(os, "replace", lambda old, new: drafts.append(old) or replace(old, new))
    write_whole(tmp_path / "lesson.ipynb", b"{}")
    assert [Path(draft).name.startswith(".") for draft in drafts] == [False]


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_the_list_of_rooms_says_where_the_saves_really_are(home, tmp_path):
    (real := tmp_path / "LocalCache").mkdir()
    home.symlink_to(real)
    p2.play(1)
    assert f"saved in {real.resolve()}\n" in CliRunner().invoke(main, ["rooms"]).output


@pytest.mark.parametrize(("ci", "exit_code"), [("true", 1), ("", 0)])
def test_a_missing_browser_is_loud_and_fails_ci(ci, exit_code, tmp_path):
    tests = ["tests/browser/test_records.py", "tests/browser/test_other_browsers.py"]
    command = [sys.executable, "-m", "pytest", *tests, "-p", "no:cacheprovider"]
    done = call(*command, cwd=ROOT, CI=ci, PATTERNS2_BROWSER="no-such-browser", PATH=tmp_path)
    assert done.returncode == exit_code
    for reason in (b"NO BROWSER", b"The Firefox test needs", b"The WebKit test needs"):
        assert (b"Failed: " if ci else b"! ") + b"NOT RUN: " + reason in done.stdout
