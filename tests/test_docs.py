"""The examples in the README and the manual run, and the links lead somewhere."""

import doctest
import re
from pathlib import Path

import nbformat
import pytest

import patterns2_edu as p2

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("lesson-plans/*.md")]


def prose(path):
    if path.suffix == ".ipynb":
        return "\n".join(cell.source for cell in nbformat.read(path, 4).cells)
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name", ["README.md", "docs/python.md", "docs/scientist.md", "docs/course.md", "docs/school.md"]
)
def test_the_examples_run_as_shown(name):
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", prose(ROOT / name), re.DOTALL))
    test = doctest.DocTestParser().get_doctest(examples, {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    assert attempted > 5
    assert failed == 0


def test_every_link_leads_to_a_file():
    links = [
        path.parent / target
        for path in [*PAGES, *ROOT.glob("notebooks/*.ipynb")]
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", prose(path))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_every_public_name_is_in_the_manual():
    manual = prose(ROOT / "docs" / "python.md")
    assert [name for name in p2.__all__ if f"p2.{name}" not in manual] == []
