"""What each lesson deals, from `syllabus.toml`: the same alone as in a class."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

from ..game.errors import InputError
from ..game.events import Assignment, Story
from ..game.notation import read_cells, read_number
from ..game.pattern import Pattern
from ..game.rules import Rules
from ..game.words import count, quoted

LINEAGE = 9
"""The side trip, which has cards and no pattern."""


@dataclass(frozen=True, repr=False)
class Part:
    pattern: Pattern
    story: Story
    rules: Rules
    assignment: Assignment


@dataclass(frozen=True, repr=False)
class Outline:
    number: int
    title: str
    reflection: str
    parts: tuple[Part, ...]

    def __repr__(self) -> str:
        return f"{'Side trip' if self.number == LINEAGE else f'Lesson {self.number}'}: {self.title}"


def outline(lesson: object) -> Outline:
    if lesson in ("lineage", LINEAGE):
        return OUTLINES[LINEAGE]
    return OUTLINES[read_number(lesson, "The lesson's number", LINEAGE - 1)]


def lesson_part(lesson: object, part: object) -> Part:
    found = outline(lesson)
    try:
        return found.parts[read_number(part, "The pattern's number", len(found.parts)) - 1]
    except InputError:
        has = count(len(found.parts), "pattern")
        raise InputError(f"“{found.title}” has {has}, so there is no {quoted(part)}.") from None


def _outline(number: int, entry: dict[str, Any]) -> Outline:
    listed, parts = entry.get("parts", []), []
    for n, part in enumerate(listed, 1):
        label = f"Lesson {number}" + (f", pattern {n}" if len(listed) > 1 else "")
        given = read_cells(part["given"]) if "given" in part else ()
        parts.append(
            Part(
                Pattern.parse(part["grid"]).cover(),
                Story(label, part["title"], part["rule"]),
                Rules(**part.get("rules", {})),
                Assignment(number, n, part["task"], entry["reflection"], given),
            )
        )
    return Outline(number, entry["title"], entry["reflection"], tuple(parts))


_ENTRIES = tomllib.loads((files(__package__) / "syllabus.toml").read_text(encoding="utf-8"))
OUTLINES = {int(number): _outline(int(number), entry) for number, entry in _ENTRIES.items()}
MENU = [
    {
        "lesson": each.number,
        "part": part.assignment.part,
        "label": f"{part.story.label}: {each.title}",
        "rules": str(part.rules),
    }
    for each in OUTLINES.values()
    for part in each.parts
]
"""What the dashboard offers."""
