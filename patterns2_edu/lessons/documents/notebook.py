"""Writes a lesson's notebook: prose between the cards, and the Python that each step adds."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..file_format.lesson_file import LessonFile
from ..file_format.prose import escaped, markdown
from ..file_format.steps import BoardStep, Exercise, Step
from ..state import NAMED

_HOW = (
    "Click a code box and press **Shift+Enter** to run it. In a class, press *Join my class* "
    "first. To see one step at a time instead, change the box's last line to `lesson`."
)
_TYPING = (
    "You play by typing in the boxes. Python skips a line that starts with `#`, so delete the `#` "
    "and its space when you are ready. If you would rather not type, press on the boards."
)
_SAVED = (
    "Your work is saved as you go, and the Python that you write goes in your lab report. To "
    "hand in work that you did alone, press *Save my work* on the last card. If a "
    "board or card goes missing, choose *Run ▸ Run All Cells*. No move is made twice."
)
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def notebook(lesson: LessonFile, file: str = "") -> str:
    """Return the lesson's notebook as JSON. It opens a teacher's own lesson from `file`."""
    filled = (each for each in _cells(lesson, file) if each[0] == "code" or each[1])
    cells = [_cell(n, *each) for n, each in enumerate(filled)]
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    whole = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


class Source(NamedTuple):
    """A code cell as it is shipped. An exercise has a `place` among those of its step."""

    step: Step
    place: int | None
    code: str


def sources(lesson: LessonFile) -> dict[str, Source]:
    """Return each shipped code cell: an exercise by its cell's id, and a card by its step's."""
    cards = {step.id: Source(step, None, _showing_code(step)) for step in lesson.steps}
    return cards | {
        _exercise_id(lesson, step, n): Source(step, n, exercise.code)
        for step in lesson.steps
        for n, exercise in enumerate(step.python)
        if exercise.code is not None
    }


def _showing_code(step: Step) -> str:
    """Return the code that shows a step, or nothing for a step that is only prose."""
    if isinstance(step, BoardStep):
        return f"lesson.board({step.pattern})"
    return f"lesson.card({_literal(step.id)})" if step.kind != "read" or step.loop else ""


def _exercise_id(lesson: LessonFile, step: Step, n: int) -> str:
    return f"yours-{lesson.number}-{lesson.index(step.id)}-{n}"


def _cells(lesson: LessonFile, file: str) -> Iterator[tuple[str, str, str]]:
    """Yield each cell's type and source, with its id if it is an exercise."""
    keys = lesson.keys
    which: str | int = file or NAMED.get(lesson.number) or lesson.number
    length = f"About {lesson.minutes} minutes. " * bool(lesson.minutes)
    about = f"*{escaped(f'{length}Age {keys.age} and up. {keys.needs}')}*"
    opening = f"import patterns2_edu as p2\n\nlesson = p2.lesson({_literal(which)})\n"
    typed = any(step.python for step in lesson.steps if isinstance(step, BoardStep))
    for n, step in enumerate(lesson.steps):
        prose = [f"## {escaped(step.heading)}" * bool(step.heading), markdown(step.text)]
        if n == 0:
            prose = [f"# {escaped(repr(lesson))}", about, *prose, _HOW, _TYPING * typed]
        yield "markdown", _joined(*prose), ""
        if code := (opening * (n == 0) + _showing_code(step)).strip():
            yield "code", code, ""
        for place, exercise in enumerate(step.python):
            yield "markdown", markdown(exercise.text), ""
            if exercise.code is not None:
                yield "code", exercise.code.strip(), _exercise_id(lesson, step, place)
            yield "markdown", _worked_answer(exercise), ""
    yield "markdown", _joined(markdown(keys.onward), _SAVED), ""


def _worked_answer(exercise: Exercise) -> str:
    if not exercise.answer:
        return ""
    return _joined(
        f"<details><summary><b>Worked answer: {escaped(exercise.title)}</b></summary>",
        _fenced("python", exercise.answer),
        _fenced("text", exercise.prints),
        markdown(exercise.explanation),
        "</details>",
    )


def _fenced(language: str, text: str) -> str:
    fence = "`" * max(3, text.count("`") + 1)
    return text and f"{fence}{language}\n{text.strip()}\n{fence}"


def _literal(value: str | int) -> str:
    return json.dumps(value, ensure_ascii=False)


def _joined(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))


def _cell(n: int, kind: str, source: str, id: str) -> dict[str, Any]:
    cell = {"cell_type": kind, "id": id or f"cell-{n}", "metadata": {}}
    ran: dict[str, Any] = {"execution_count": None, "outputs": []} if kind == "code" else {}
    return {**cell, **ran, "source": source.splitlines(keepends=True)}
