"""A teacher hands over her class's files of work. Another process reads them."""

from ..classroom.homework.collecting import Collection, Collector, CollectWork, read_all
from ..network.server.runtime.open_room import OpenedRoom
from ..network.server.runtime.workers import Workers


async def collect(workers: Workers, room: OpenedRoom, request: CollectWork) -> Collection:
    read = await workers.paperwork(room.path, read_all, request.files)
    collector = Collector(lambda: room.state, read, request.students)
    for action in collector.actions():
        with collector.skipping_if_refused():
            await room.act(action)
    return collector.told
