"""Reads the arguments of `room.gradebook`, and gets its file, whether the room is open or not."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import get_args

from ...classroom.class_list.cells import MAX_BYTES
from ...classroom.marking.levels import read_worth
from ...classroom.marking.tasks import task_number
from ...classroom.recovery import read_class_file
from ...classroom.saved_classes import saved_path
from ...game.errors import InputError
from ...game.words import listing, quoted
from ...lessons.file_format.rubric import LEVELS
from ...lessons.lookup import LessonSource
from ...reports.gradebook import records
from ...reports.gradebook.making import from_saved_room
from ...reports.gradebook.records import GradebookFile, Layout, MakeGradebook
from ...reports.lab_report import Location
from ...reports.spreadsheets import read_separator
from ...storage.codec import read_as
from ...storage.files import read_path
from . import hub

LAYOUTS: tuple[Layout, ...] = get_args(Layout)
_HOW_TO_SETTLE = {
    records.NEEDS_EXPORT: 'Give it like fill="export.csv".',
    records.NEEDS_LESSON: "Give it like lesson=2.",
    records.NEEDS_COLUMN: 'Give it like columns={{2: "new"}}, or in place of "new", one of {}.',
}


def read_request(
    layout: str,
    lesson: LessonSource | None,
    worths: object,
    fill: Location | None,
    columns: Mapping[LessonSource, str],
    separator: str,
) -> MakeGradebook:
    """Return the request for what a teacher has typed, or refuse it."""
    if (name := str(layout).strip().lower()) not in LAYOUTS:
        choices = listing(map(repr, LAYOUTS))
        raise InputError(f"There is no layout called {quoted(layout)}. There are {choices}.")
    if not isinstance(columns, Mapping) or not all(isinstance(it, str) for it in columns.values()):
        raise InputError(f'Give columns like {{2: "Lab report"}}, not {quoted(columns)}.')
    return MakeGradebook(
        name,
        lesson=None if lesson is None else task_number(lesson),
        worths=_read_worths(worths),
        fill=None if fill is None else _content(read_path(fill, "export.csv")),
        columns={task_number(each): column for each, column in columns.items()},
        separator=read_separator(separator),
    )


def fetch_gradebook(room: str, target: Path, request: MakeGradebook) -> GradebookFile:
    """Return the file that belongs at `target`, or refuse, naming the argument to give."""
    request = replace(request, room=room, ending=target.suffix.lower().removeprefix(".") or "none")
    if service := hub.service():
        answer = read_as(GradebookFile, service.ask(request)["answer"])
    else:
        answer, news = read_class_file(saved_path(room), partial(from_saved_room, request=request))
        if news:
            print(news)
    if answer.why:
        how = _HOW_TO_SETTLE.get(answer.code, "").format(listing(map(repr, answer.columns), 20))
        raise InputError(f"{answer.why} {how}".strip())
    return answer


def _read_worths(worths: object) -> dict[str, float]:
    if isinstance(worths, list | tuple) and len(worths) == len(LEVELS):
        worths = dict(zip(LEVELS, worths, strict=True))
    if not isinstance(worths, Mapping | None):
        raise InputError(f'Give worths like (1, 2, 3) or {{"secure": 5}}, not {quoted(worths)}.')
    return {str(level): read_worth(worth) for level, worth in (worths or {}).items()}


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        why = getattr(error, "strerror", error)
        raise InputError(f"{path.absolute()} cannot be opened ({why}). Check its name.") from None
