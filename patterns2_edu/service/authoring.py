"""Carries out the lesson editor's requests, on the files of a teacher's own lessons."""

from dataclasses import dataclass
from pathlib import Path

from ..lessons.editor import drafts
from ..lessons.editor.forms import LessonForms, lesson_forms
from ..lessons.lookup import find
from ..lessons.state import LessonRoomState
from . import messages


@dataclass(frozen=True)
class OwnLessons:
    """The teacher's drafts, and the forms with which the editor changes one."""

    lessons: list[drafts.DraftRow]
    forms: LessonForms


def handle(folder: Path, request: messages.Authoring) -> OwnLessons | drafts.LessonDraft:
    """Return the draft that was begun, opened or saved, and otherwise the list of drafts."""
    match request:
        case messages.NewLesson(copy=copy, content=content):
            if content is not None:
                return drafts.begin(folder, content)
            return drafts.begin(folder, drafts.EMPTY if copy is None else find(copy).text)
        case messages.OpenLesson():
            return drafts.opened(folder, request.name)
        case messages.SaveLesson():
            return drafts.save(folder, request.name, request.version, request.table)
        case messages.DeleteLesson():
            drafts.delete(folder, request.name)
    return OwnLessons(drafts.listed(folder), lesson_forms())


def for_class(
    state: LessonRoomState, answer: OwnLessons | drafts.LessonDraft
) -> OwnLessons | drafts.LessonDraft:
    """Return an answer, with what this class has had of the lesson if it is a draft."""
    return answer if isinstance(answer, OwnLessons) else drafts.compared_with_class(answer, state)
