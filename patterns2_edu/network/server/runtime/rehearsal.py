"""Opens the room in which a teacher rehearses a lesson with computer students."""

from contextlib import suppress
from dataclasses import dataclass

from ....classroom.led_lesson.actions import Teach
from ....classroom.saved_classes import REHEARSAL, class_path
from ....game.errors import RuleError
from ....service.messages import Rehearse
from ....service.new_lesson import find_lesson, set_for
from .invite import invite
from .open_room import OpenedRoom
from .registry import Registry


@dataclass(frozen=True)
class RehearsalRoom:
    """What the teacher's browser needs to open the rehearsal's dashboard."""

    code: str
    key: str
    home: str


async def rehearse(registry: Registry, room: OpenedRoom, request: Rehearse) -> RehearsalRoom:
    """Begin the lesson in a room of its own, where it reveals nothing and marks nobody absent."""
    workers = registry.workers
    lesson = await find_lesson(room, workers, request.lesson, request.text)
    if room.identity.name == REHEARSAL:
        raise RuleError("This is a rehearsal. Start another from your class's dashboard.")
    if await workers.run_io(class_path(REHEARSAL, room.owner).exists):
        await registry.close(await registry.open(REHEARSAL, room.owner), erase=True)
    scratch = await registry.open(REHEARSAL, room.owner)
    if room.address:  # she may be on her phone
        with suppress(RuleError):
            await registry.admit(scratch, room.address)
    text = lesson.text if lesson.is_own else None
    chosen = await set_for(room, workers, lesson)
    await scratch.act(Teach(lesson.number, text, paced=True, set=chosen))
    return RehearsalRoom(
        scratch.identity.code, scratch.identity.key, invite(registry, scratch).home
    )
