"""Installing, importing and the `patterns2` command."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from patterns2_edu import kit
from patterns2_edu.cli import main

ROOT = Path(__file__).parent.parent
PLAN = "lesson-plans/01-ask-nature.md"


def call(*command, cwd=None, **env):
    environment = {**os.environ, **{name: str(value) for name, value in env.items()}}
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment,
        capture_output=True,
        timeout=300,
        check=False,
    )


def succeed(*command, **options):
    done = call(*command, **options)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode(errors="replace")


@pytest.fixture
def checkout(tmp_path):
    copy = tmp_path / "checkout"
    for folder in ("patterns2_edu", *kit.FOLDERS):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "run.py"):
        shutil.copy(ROOT / name, copy)
    return copy


def test_init_restores_missing_files_updates_untouched_ones_and_keeps_changed_ones(
    checkout, tmp_path, monkeypatch
):
    monkeypatch.setattr(kit, "source", lambda: checkout)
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
heavy = {"numpy", "matplotlib", "tornado", "ipywidgets", "IPython"}
print(sorted(heavy & set(sys.modules)), threading.active_count())
"""
    assert succeed(sys.executable, "-c", script).strip() == "[] 1"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works_outside_the_checkout(source, checkout, tmp_path):
    if source == "wheel":
        succeed(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=checkout)
        [what] = checkout.glob("dist/*.whl")
    else:
        if not shutil.which("git"):
            pytest.skip("git is not installed")
        author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
            succeed("git", *command, cwd=checkout)
        what = f"git+{checkout.as_uri()}"
    site = tmp_path / "site"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    succeed(sys.executable, "-m", "pip", "install", *offline, "--target", site, what)
    script = """
import patterns2_edu as p2
print(p2.__file__, ".p2-board" in p2.widget(p2.play(1))._esm)
"""
    said = succeed(sys.executable, "-c", script, cwd=tmp_path, PYTHONPATH=site)
    assert said.strip() == f"{site / 'patterns2_edu' / '__init__.py'} True"
    succeed(sys.executable, "-m", "patterns2_edu", "init", "kit", cwd=tmp_path, PYTHONPATH=site)
    for folder in kit.FOLDERS:
        shipped = {path.name for path in (ROOT / folder).glob("[!.]*")}
        assert {path.name for path in (tmp_path / "kit" / folder).iterdir()} == shipped
    assert (site / "patterns2_edu" / "py.typed").exists()
    assert (site / "patterns2_edu" / "lab_defaults").is_dir()
    assert list(site.glob("patterns2_edu-*.dist-info/licenses/LICENSE"))


def test_a_first_start_without_a_network_says_so_and_can_be_tried_again(checkout):
    offline = {"PIP_NO_INDEX": 1, "PIP_FIND_LINKS": checkout, "PIP_CONFIG_FILE": os.devnull}
    done = call(sys.executable, checkout / "run.py", "--version", **offline)
    assert done.returncode == 1
    assert b"Check the connection, then run this again" in done.stderr
    assert not (checkout / ".venv" / "installed").exists()


@pytest.mark.parametrize(("ci", "exit_code"), [("true", 1), ("", 0)])
def test_a_missing_browser_is_loud_and_fails_ci(ci, exit_code):
    command = [sys.executable, "-m", "pytest", "tests/browser/test_records.py"]
    command += ["-p", "no:cacheprovider"]
    done = call(*command, cwd=ROOT, CI=ci, PATTERNS2_BROWSER="no-such-browser")
    assert done.returncode == exit_code
    assert b"NO BROWSER" in done.stdout
