"""Finds what a lesson's author has still to write or mend, though its file can be read.

The editor and `patterns2 lesson check` ask. The reader does not, because rooms and work files keep
their lessons, and must open whatever those lack.
"""

from collections.abc import Iterator
from dataclasses import replace

from ..file_format.faults import Fault, Key, Section
from ..file_format.lesson_file import LessonFile
from ..file_format.prose import markup_fault
from ..file_format.toml_text import as_table
from .forms import KeyForm, Table, lesson_forms, strings

_EMPTY = "{key} is empty. Write it."
_EMPTY_INSIDE = "A box under {key} is empty. Write it."


def unfinished(lesson: LessonFile) -> Iterator[Fault]:
    """Yield a fault for each box that would reach a student empty, or with its markup unread."""
    forms, table = lesson_forms(), as_table(lesson.text)
    for number, step in enumerate(table["steps"], 1):
        for fault in _step_faults(forms.of_kind(step["kind"]), step):
            yield replace(fault, section=Section(f"Step {number}"))
    yield from _markup_faults(forms.about, table)


def _step_faults(forms: tuple[KeyForm, ...], step: Table) -> Iterator[Fault]:
    if step["kind"] == "read" and not any(step.get(k) for k in ("heading", "text", "loop")):
        yield Fault("It has nothing to read. Write its {key}.", {"key": Key("text")})
    for part in (each for each in forms if each.key != "script"):
        for form, holder, key in strings((part,), step):
            if form.needed and form.control == "line" and not holder[key].strip():
                yield Fault(_EMPTY if holder is step else _EMPTY_INSIDE, {"key": Key(part.key)})
    yield from _markup_faults(forms, step)


def _markup_faults(forms: tuple[KeyForm, ...], table: Table) -> Iterator[Fault]:
    for form, holder, key in strings(forms, table):
        if form.control in ("text", "line") and (why := markup_fault(holder[key])):
            yield Fault("{sentence}", {"sentence": why})
