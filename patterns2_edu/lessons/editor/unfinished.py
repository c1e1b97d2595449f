"""Finds what a lesson's author has still to write or mend, though its file can be read.

The editor and `patterns2 lesson check` ask. The reader does not, because rooms and work files keep
their lessons, and must open whatever those lack.
"""

from collections.abc import Iterator

from ..file_format.lesson_file import LessonFile
from ..file_format.prose import tangle
from ..file_format.toml_text import as_table
from .forms import KeyForm, Table, lesson_forms, strings


def unfinished(lesson: LessonFile) -> Iterator[str]:
    """A sentence for each box that would reach a student empty, or with its markup unread."""
    forms, table = lesson_forms(), as_table(lesson.text)
    for number, step in enumerate(table["steps"], 1):
        where, parts = f"Step {number}", forms.of_kind(step["kind"])
        if step["kind"] == "read" and not any(step.get(k) for k in ("heading", "text", "loop")):
            yield f"{where}: It has nothing to read. Write its `text`."
        for part in (each for each in parts if each.key != "script"):
            for form, holder, key in strings((part,), step):
                if form.needed and form.control == "line" and not holder[key].strip():
                    box = "" if holder is step else "A box under "
                    yield f"{where}: {box}`{part.key}` is empty. Write it."
        yield from (f"{where}: {each}" for each in _tangles(parts, step))
    yield from _tangles(forms.about, table)


def _tangles(forms: tuple[KeyForm, ...], table: Table) -> Iterator[str]:
    for form, holder, key in strings(forms, table):
        if form.control in ("text", "line") and (why := tangle(holder[key])):
            yield why
