"""The examples in the README and the manual run, and the links lead somewhere."""

import doctest
import inspect
import re
import shlex
from dataclasses import MISSING, fields
from functools import reduce
from itertools import takewhile
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

import patterns2_edu as p2
from patterns2_edu.cli.commands import main
from patterns2_edu.lessons.file_format.steps import KINDS, Step
from patterns2_edu.notebook import kit
from patterns2_edu.notebook.debrief import Debrief
from patterns2_edu.notebook.lesson import Lesson
from patterns2_edu.service import messages
from patterns2_edu.storage.codec import EVENTS, read_entry
from tests.lessons.learner import work_through
from tests.network.devices import has_many_loopbacks

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *ROOT.glob("docs/**/*.md"), *ROOT.glob("lesson-plans/*.md")]


def prose(path):
    if path.suffix == ".ipynb":
        return "\n".join(cell.source for cell in nbformat.read(path, 4).cells)
    return path.read_text(encoding="utf-8")


def blocks(path, language):
    return re.findall(rf"```{language}\n(.*?)```", prose(path), re.DOTALL)


def documented(page, heading):
    """From a table of types and their fields: each type's fields."""
    table = prose(ROOT / "docs" / page).split(f"## {heading}\n")[1].split("\n## ")[0]
    header, _, *rows = [line.split("|") for line in table.splitlines() if line.startswith("|")]
    types, fields = header.index(" `type` "), header.index(" Fields ")
    return {
        kind: set(re.findall("`(.*?)`", row[fields]))
        for row in rows
        for kind in re.findall("`(.*?)`", row[types])
    }


def test_the_saved_format_is_as_documented():
    assert documented("reference/saved-data.md", "Events") == {
        name: {field.name for field in fields(kind)} for name, kind in EVENTS.items()
    }
    [example] = blocks(ROOT / "docs" / "reference/saved-data.md", "json")
    assert read_entry(example.encode()).events[0].answers == {"A1": "circle"}


def test_the_messages_are_as_documented():
    taken, listed = messages.MESSAGES, documented("reference/server.md", "Messages")
    assert set(listed) == set(taken)
    for name, kind in taken.items():
        needed = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}
        assert needed <= listed[name] <= {field.name for field in fields(kind)}, name


def test_lesson_files_are_as_documented(tmp_path):
    page = ROOT / "docs" / "reference/lesson-files.md"
    rows = [line.split("|") for line in prose(page).split("| `kind` |")[1].splitlines()[2:]]
    listed = {
        kind: set(re.findall("`(.*?)`", row[3]))
        for row in takewhile(lambda row: len(row) > 1, rows)
        for kind in re.findall("`(.*?)`", row[1])
    }
    common = set(Step.__struct_fields__)
    assert listed == {name: set(kind.__struct_fields__) - common for name, kind in KINDS.items()}
    [example] = blocks(page, "toml")
    (tmp_path / "stripes.toml").write_text(example, encoding="utf-8")
    assert work_through(tmp_path / "stripes.toml").sheet().status == "handed in"


@pytest.mark.parametrize(
    ("page", "heading", "owner"),
    [
        ("teachers/course.md", "A lesson", Lesson),
        ("teachers/course.md", "A debrief", Debrief),
        ("teachers/course.md", "`p2.plots.`", p2.plots),
        ("reference/python.md", "Call", p2),
        *(
            ("reference/python.md", name, getattr(p2, name))
            for name in ("Sheet", "Round", "Match", "Designer", "Pattern", "Classroom", "Seat")
        ),
    ],
)
def test_each_documented_parameter_can_be_given_by_its_name(page, heading, owner):
    rows = prose(ROOT / "docs" / page).split(f"\n| {heading} |")[1].split("\n\n")[0].splitlines()
    calls = re.findall(r"`([\w.]+)\((.*?)\)`", " ".join(row.split("|")[1] for row in rows[2:]))
    assert calls
    for path, parameters in calls:
        *start, name = path.split(".")
        taken = inspect.signature(getattr(reduce(getattr, start[1:], p2) if start else owner, name))
        assert set(re.findall(r"(?:^|, )\**(\w+)", parameters)) <= set(taken.parameters), path


def test_the_commands_for_an_event_run_as_shown(monkeypatch):
    monkeypatch.setattr("webbrowser.open", lambda link: True)
    [commands] = blocks(ROOT / "docs" / "teachers/events.md", "sh")
    for command in commands.splitlines():
        arguments = shlex.split(command, comments=True)[1:]
        if "--network" in arguments and not has_many_loopbacks():
            arguments.remove("--network")
        assert CliRunner().invoke(main, arguments).exit_code == 0, command


@pytest.mark.parametrize(
    "path", [page for page in PAGES if blocks(page, "pycon")], ids=lambda path: path.name
)
def test_the_examples_run_as_shown(path):
    examples = "\n".join(blocks(path, "pycon"))
    test = doctest.DocTestParser().get_doctest(examples, {}, path.name, path.name, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert attempted > 5
    assert failed == 0


def test_every_link_leads_to_a_file_also_in_a_teachers_copy(tmp_path):
    kit.copy_to(tmp_path)
    links = [
        path.parent / target
        for path in [*PAGES, *tmp_path.rglob("*.md"), *tmp_path.glob("*/*.ipynb")]
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose(path))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_every_link_to_a_heading_finds_it():
    for path in [*PAGES, *ROOT.glob("notebooks/*.ipynb")]:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", prose(path)):
            headings = re.findall("^#+ (.*)", prose(path.parent / (target or path.name)), re.M)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor.lower() in slugs, (path.name, anchor)


def test_every_public_name_is_in_the_manual():
    manual = prose(ROOT / "docs" / "reference/python.md")
    assert [name for name in p2.__all__ if f"p2.{name}" not in manual] == []
