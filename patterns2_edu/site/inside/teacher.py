"""A class that no server holds: its teacher leads on the projector, and collects homework."""

import time
from dataclasses import dataclass

from ...classroom.base.mode import ViewRequest
from ...classroom.base.state import ClassState
from ...classroom.saved_classes import erase_file, lessons_folder
from ...game.errors import InputError
from ...game.notation import read_name
from ...lessons.file_format.lesson_file import LessonFile
from ...lessons.lookup import COURSE, built_in, in_room, own_lesson, shipped
from ...lessons.state import AFTER, BEFORE
from ...notebook.widgets.controllers import Controller, kind_of
from ...service import messages
from ...service.class_service import ClassService
from ...service.replies import fields_of
from ...service.room import LocalRoom
from ...service.workers import InlineWorkers, run_now
from ...storage.codec import from_plain
from ..front_page import offer

_NO_WAY_IN = {"link": "", "home": "", "code": "", "qr": {"size": 0, "path": ""}, "open": False}


def class_room(name: str) -> LocalRoom:
    """Open the class of that name in this browser, creating it if it is new."""
    return run_now(LocalRoom.open(read_name(name.strip() or "My class")))


def erase_class(name: str) -> None:
    """Delete the class of that name from this browser."""
    erase_file(class_room(name).path, None)


def _to_set(state: ClassState) -> list[LessonFile]:
    """The course, then her own: the site's, the sound ones in her editor, and this class's."""
    from ...lessons.editor import drafts

    folder = lessons_folder()
    written = (drafts.opened(folder, each.name) for each in drafts.listed(folder))
    lessons = [*map(shipped, (*COURSE, BEFORE, AFTER)), *built_in().values()]
    lessons += [own_lesson(each.text) for each in written if not each.fault]
    taught = [in_room(state, number) for number in state.lessons.kept]
    titles = {each.title for each in lessons if each.is_own}
    lessons += [each for each in taught[::-1] if each.title not in titles]
    return list({each.number: each for each in lessons}.values())


@dataclass
class ProjectorController(Controller):
    """Shows the projector's screen."""

    room: LocalRoom

    @property
    def service(self) -> ClassService:
        return ClassService(self.room, InlineWorkers())

    def view(self, *, private: bool) -> object:
        reply = self.service.projector_reply(ViewRequest({}, time.time()))
        return {**fields_of(reply), "invite": _NO_WAY_IN}

    def handle(self, message: object) -> object:
        raise InputError("That cannot be done on this screen.")


class TeacherController(ProjectorController):
    """Shows the teacher's screen, and passes its requests to the service."""

    def view(self, *, private: bool) -> object:
        reply = self.service.teacher_reply(ViewRequest({}, time.time()))
        code = self.room.state.hosted.identity.code
        return {**fields_of(reply), "invite": {**_NO_WAY_IN, "code": code}}

    def handle(self, message: object) -> object:
        if kind_of(message) == "lessons to set":
            return [offer(each) for each in _to_set(self.room.state)]
        request = from_plain(message, messages.from_the_teacher(self.room.mode.kind))
        return run_now(self.service.handle_teacher(request))
