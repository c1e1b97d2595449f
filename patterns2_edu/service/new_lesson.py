"""A class begins a lesson, with a set of patterns that its teacher's last classes did not have."""

import asyncio
from dataclasses import replace

from ..classroom.completing import lesson_for
from ..classroom.led_lesson.actions import Teach
from ..classroom.saved_classes import REHEARSAL, lessons_folder
from ..lessons import rotation
from ..lessons.file_format.lesson_file import LessonFile
from ..network.server.runtime.open_room import OpenedRoom


async def teach(room: OpenedRoom, action: Teach, tab: str) -> None:
    lesson = await asyncio.to_thread(lesson_for, room.state, action)  # which is then remembered
    takes_a_turn = rotation.takes_a_turn(lesson, room.state)
    chosen = await set_for(room, lesson) if action.set is None else action.set
    await room.act(replace(action, set=chosen), tab=tab)
    if takes_a_turn and room.identity.name != REHEARSAL:
        await asyncio.to_thread(rotation.note_set, lessons_folder(room.owner), lesson, chosen)


async def set_for(room: OpenedRoom, lesson: LessonFile) -> int:
    return await asyncio.to_thread(rotation.set_for, lessons_folder(room.owner), lesson, room.state)
