"""The lesson plans agree with the lessons."""

import re
from pathlib import Path

import pytest

import patterns2_edu as p2
from patterns2_edu.puzzles.syllabus import OUTLINES

FOLDER = Path(__file__).parents[2] / "lesson-plans"
SECTIONS = "Prepare|Steps|Questions|Misconceptions|Support and stretch|Exit question|Answers"


@pytest.mark.parametrize("number", range(1, 9))
def test_a_plan_has_every_part_fills_its_time_and_gives_the_right_answers(number):
    [path] = FOLDER.glob(f"0{number}-*.md")
    plan, index = (each.read_text(encoding="utf-8") for each in (path, FOLDER / "README.md"))
    assert plan.startswith(f"# {OUTLINES[number]}\n")
    assert re.findall("^## (.*)", plan, re.MULTILINE) == [*SECTIONS.split("|"), "With no computers"]
    starts, ends = zip(*re.findall(r"^\| (\d+)–(\d+) ", plan, re.MULTILINE), strict=True)
    assert starts == ("0", *ends[:-1])
    assert 45 <= int(ends[-1]) <= 50
    assert f"| Time | {ends[-1]} minutes." in plan
    assert re.search(rf"\({path.name}\).* \| {ends[-1]} \|", index)
    notebook = FOLDER.with_name("notebooks") / f"{path.stem}.ipynb"
    assert f"About {ends[-1]} minutes" in notebook.read_text(encoding="utf-8")
    grids = map(p2.Pattern.parse, re.findall(r"```text\n(.*?)```", plan, re.DOTALL))
    assert list(grids) == [part.pattern for part in OUTLINES[number].parts]
