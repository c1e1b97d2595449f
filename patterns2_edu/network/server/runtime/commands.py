"""Carries out the requests that need a server: addresses, rehearsals, and opening and closing."""

from ....classroom.base.hosting import MAX_COMPUTERS
from ....classroom.base.mode import TEACHER
from ....classroom.saved_classes import latest_class, saved_path
from ....classroom.summary import class_summaries
from ....game.errors import InputError
from ....reports.gradebook.records import MakeGradebook
from ....service import messages, records
from ....service.replies import Fetched
from .invite import Invite, invite, phone_invite
from .open_room import OpenedRoom
from .registry import Registry
from .rehearsal import RehearsalRoom, rehearse


async def for_room(
    registry: Registry, room: OpenedRoom, command: messages.ServerCommand
) -> Invite | RehearsalRoom | None:
    """Carry out a command from a room's dashboard, and return its answer if it has one."""
    match command:
        case messages.Admit(address=address):
            await registry.admit(room, address)
        case messages.CheckAgain():
            room.visitors.clear()
            room.feed.tell([TEACHER])
        case messages.Look():
            room.feed.tell([TEACHER])
        case messages.PhoneLink():
            return phone_invite(registry, room, with_key=not registry.settings.is_a_service)
        case messages.Simulate(students=students):
            if not 0 <= students <= MAX_COMPUTERS:
                raise InputError(f"A room has up to {MAX_COMPUTERS} computer students.")
            await registry.simulate(room, students)
        case messages.Rehearse():
            return await rehearse(registry, room, command)
        case messages.EraseSeat(seat=seat):
            await registry.erase_student(room, seat)
        case messages.EraseRoom():
            await registry.close(room, erase=True)
        case messages.Stop(keep_server=keep_server):
            await registry.close(room, keep_server=keep_server)
    return None


async def for_server(
    registry: Registry, request: messages.OwnerRequest | None, owner: str | None
) -> dict[str, object]:
    """Carry out a request to the server itself. With none, list the owner's open rooms.

    Every version must keep `quit`, since that is how a newer kit replaces an older server.
    """
    match request:
        case messages.ListClasses():
            asker = object()  # a page that is reloaded need not wait for its first request
            return {"answer": await registry.workers.run("files", asker, class_summaries, owner)}
        case messages.OpenRoom(name=name, is_event=is_event):
            opened = await registry.open_or_recover(name, owner, is_event=is_event)
            identity, news = opened.identity, {"recovered": opened.recovered}
            return {"name": identity.name, "code": identity.code, "key": identity.key, **news}
        case messages.CloseRoom(name=name, erase=erase):
            if room := registry.named(name, owner):
                await registry.close(room, erase=erase)
            return {"closed": bool(room), "ending": registry.ended.is_set()}
        case messages.Fetch():
            return {"answer": await _fetch(registry, request, owner)}
        case MakeGradebook():
            saved = await registry.workers.run_io(saved_path, request.room, owner)
            make = records.saved_gradebook
            return {"answer": await registry.workers.run("files", saved, make, saved, request)}
        case messages.Quit(keep_rooms=keep_rooms):
            await registry.quit(keep_rooms=keep_rooms)
    rooms = (room for room in registry.rooms.values() if room.owner == owner)
    links = {room.identity.name: invite(registry, room).link for room in rooms}
    return {"rooms": links, "public_url": registry.settings.public_url}


async def _fetch(registry: Registry, request: messages.Fetch, owner: str | None) -> Fetched:
    """Return a file made from a room that need not be open: by default, the latest class."""
    workers = registry.workers
    if request.room is None:
        if not (latest := await workers.run("files", owner, latest_class, owner)):
            raise InputError("You have no saved class yet. Host one, and play a round first.")
        return await records.fetch(workers, latest, None, request)
    saved = await workers.run_io(saved_path, request.room, owner)
    room = registry.named(request.room, owner)
    link = invite(registry, room).link if room else None
    return await records.fetch(workers, saved, link, request)
