"""Takes the files of work that a teacher has collected into her class's room."""

from ..classroom.homework.collecting import Collection, Collector, CollectWork, read_all
from .room import ServedRoom
from .workers import Workers


async def collect(room: ServedRoom, workers: Workers, request: CollectWork) -> Collection:
    """Save each file that can be matched to a student, and return what became of them all."""
    read = await workers.run("files", room.path, read_all, request.files)
    collector = Collector(lambda: room.state, read, request.students)
    for action in collector.actions():
        with collector.skipping_if_refused():
            await room.act(action)
    return collector.told
