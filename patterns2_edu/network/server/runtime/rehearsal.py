"""A teacher gets ready: she looks at a step, or rehearses with computer students."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from ....classroom.led_lesson.actions import Teach
from ....classroom.led_lesson.mode import NO_LESSON
from ....classroom.led_lesson.walkthrough import preview
from ....classroom.saved_classes import REHEARSAL, class_path, lessons_folder
from ....classroom.state import MAX_COMPUTERS
from ....game.errors import InputError, RuleError
from ....game.state import HOST
from ....lessons.file_format.lesson_file import LessonFile
from ....lessons.finding import in_room, own
from ....reports.class_printing import Print, for_class
from ....service import messages
from ....service.new_lesson import set_for
from .invite import invite
from .open_room import OpenedRoom
from .registry import Registry


@dataclass(frozen=True)
class RehearsalRoom:
    code: str
    key: str
    home: str


async def handle(registry: Registry, room: OpenedRoom, order: messages.Preparing) -> object:
    match order:
        case messages.Simulate(students=students):
            if not 0 <= students <= MAX_COMPUTERS:
                raise InputError(f"A room has up to {MAX_COMPUTERS} computer students.")
            await registry.simulate(room, students)
            return None
        case messages.Preview(step=step, text=text):
            if text is None and not room.state.hosted.lesson:
                raise RuleError(NO_LESSON)
            lesson = await _lesson(room, room.state.hosted.lesson, text)
            return await registry.workers.think(room, HOST, preview, lesson, lesson.number_of(step))
        case Print():
            return await asyncio.to_thread(for_class, lessons_folder(room.owner), room.state, order)
    return await _rehearse(registry, room, await _lesson(room, order.lesson, order.text))


async def _lesson(room: OpenedRoom, number: int, text: str | None) -> LessonFile:
    return in_room(room.state, number) if text is None else await asyncio.to_thread(own, text)


async def _rehearse(registry: Registry, room: OpenedRoom, lesson: LessonFile) -> RehearsalRoom:
    """In a room of its own, so that it reveals nothing to her class and marks nobody absent."""
    if room.identity.name == REHEARSAL:
        raise RuleError("This is a rehearsal. Start another from your class's dashboard.")
    if class_path(REHEARSAL, room.owner).exists():
        await registry.close(await registry.open(REHEARSAL, room.owner), erase=True)
    scratch = await registry.open(REHEARSAL, room.owner)
    if room.address:  # she may be on her phone
        with suppress(RuleError):
            registry.admit(scratch, room.address)
    text = lesson.text if lesson.is_own else None
    await scratch.act(Teach(lesson.number, text, paced=True, set=await set_for(room, lesson)))
    return RehearsalRoom(
        scratch.identity.code, scratch.identity.key, invite(registry, scratch).home
    )
