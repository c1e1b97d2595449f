"""A class that no server holds: its teacher leads on the projector, and collects homework."""

import time
from base64 import b64encode
from dataclasses import dataclass, replace
from secrets import token_hex

from ...classroom import actions as cls
from ...classroom.class_list.request import ReadRoster
from ...classroom.class_mode import A_CLASS
from ...classroom.completing import lesson_for, with_pattern
from ...classroom.homework.collecting import Collection, Collector, CollectWork, read_all
from ...classroom.homework.overview import ListAttempts, homework, list_attempts
from ...classroom.led_lesson.actions import Teach
from ...classroom.led_lesson.projector_view import at_the_front, lesson_wall
from ...classroom.led_lesson.teacher_view import lead_view
from ...classroom.led_lesson.walkthrough import preview
from ...classroom.mode import Looking
from ...classroom.modes import mode_of
from ...classroom.saved_classes import (
    SavedClass,
    class_path,
    erase_file,
    lessons_folder,
    saved_classes,
)
from ...game.actions import Action
from ...game.errors import InputError
from ...game.notation import read_name
from ...game.room import Room
from ...game.state import HOST, RoomState
from ...lessons import rotation
from ...lessons.file_format.lesson_file import LessonFile
from ...lessons.finding import COURSE, built_in, in_room, on_offer, own, shipped
from ...lessons.presses import StepRequest, judge
from ...lessons.state import AFTER, BEFORE
from ...notebook.widgets.desks import Desk, kind_of
from ...reports.class_printing import Print, for_class
from ...service import class_list, messages
from ...service.codes import new_room_code
from ...storage.codec import from_plain
from ...storage.home import open_room
from ..front import offer

_NO_WAY_IN = {"link": "", "home": "", "code": "", "qr": {"size": 0, "path": ""}, "open": False}


def class_room(name: str) -> Room:
    name = read_name(name.strip() or "My class")
    room = open_room(class_path(name), "To start afresh, open a class with another name.")
    room.act(cls.Found(name, token_hex(16), new_room_code(), token_hex(16)))
    return room


def _to_set(state: RoomState) -> list[LessonFile]:
    """The course, then her own: the site's, the sound ones in her editor, and this class's."""
    from ...lessons.editor import drafts

    folder = lessons_folder()
    written = (drafts.opened(folder, each.name) for each in drafts.listed(folder))
    lessons = [*map(shipped, (*COURSE, BEFORE, AFTER)), *built_in().values()]
    lessons += [own(each.text) for each in written if not each.fault]
    taught = [in_room(state, number) for number in state.lessons.kept]
    titles = {each.title for each in lessons if each.is_own}
    lessons += [each for each in taught[::-1] if each.title not in titles]
    return list({each.number: each for each in lessons}.values())


@dataclass
class ProjectorDesk(Desk):
    room: Room

    @property
    def state(self) -> RoomState:
        with self.room.reading() as state:
            return state  # a worker has one thread

    def view(self, *, private: bool) -> object:
        state, now = self.state, time.time()
        number = state.hosted.lesson
        return {
            "view": mode_of(state).projector_view(state, Looking({}, now)),
            "wall": lesson_wall(state, in_room(state, number), set(), now) if number else None,
            "invite": _NO_WAY_IN,
        }

    def handle(self, message: object) -> object:
        raise InputError("That cannot be done on this screen.")


class TeacherDesk(ProjectorDesk):
    def view(self, *, private: bool) -> object:
        state, now = self.state, time.time()
        number = state.hosted.lesson
        return {
            "view": mode_of(state).teacher_view(state, Looking({}, now)),
            "lead": lead_view(state, in_room(state, number), {}, now) if number else None,
            "invite": {**_NO_WAY_IN, "code": state.hosted.identity.code},
            "homework": homework(state),
            "course": on_offer(),
            "rehearsal": False,
        }

    def handle(self, message: object) -> object:
        if kind_of(message) == "my classes":
            return sorted(each.name for each in saved_classes() if isinstance(each, SavedClass))
        if kind_of(message) == "lessons to set":
            return [offer(each) for each in _to_set(self.state)]
        state, path = self.state, class_path(self.state.hosted.identity.name)
        match request := from_plain(message, messages.from_the_teacher(A_CLASS)):
            case Teach():
                self._teach(request)
            case StepRequest():
                player = at_the_front(state, in_room(state, request.lesson), time.time())
                outcome = judge(player, HOST, request)
                if not isinstance(outcome, Action):
                    return outcome
                self._act(outcome)
            case Action():
                self._act(request)
            case messages.Preview(step=step, text=text):
                lesson = in_room(state, state.hosted.lesson) if text is None else own(text)
                return preview(lesson, lesson.number_of(step))
            case Print():
                return for_class(lessons_folder(), state, request)
            case CollectWork():
                return self._collect(request)
            case ListAttempts():
                return list_attempts(state, request)
            case ReadRoster():
                return class_list.preview(state, *class_list.read(request))
            case messages.Fetch(kind=kind):
                from ...reports.records import KINDS, record

                content = b64encode(record(path, kind, None, request.separator)).decode()
                return {"what": KINDS[kind], "content": content}
            case messages.EraseRoom():
                erase_file(path, None)
                self.room = class_room(state.hosted.identity.name)
            case _ if isinstance(request, messages.Authoring):
                from ...service import authoring

                return authoring.handle(lessons_folder(), request)
            case _:
                raise InputError("That needs the installed kit.")
        return None

    def _act(self, action: Action) -> None:
        self.room.act(with_pattern(self.state, HOST, action))

    def _teach(self, action: Teach) -> None:
        state, folder = self.state, lessons_folder()
        lesson = lesson_for(state, action)
        takes_a_turn = rotation.takes_a_turn(lesson, state)
        chosen = action.set or rotation.set_for(folder, lesson, state)
        self._act(replace(action, set=chosen))
        if takes_a_turn:
            rotation.note_set(folder, lesson, chosen)

    def _collect(self, request: CollectWork) -> Collection:
        collector = Collector(lambda: self.state, read_all(request.files), request.students)
        for action in collector.actions():
            with collector.skipping_if_refused():
                self._act(action)
        return collector.told
