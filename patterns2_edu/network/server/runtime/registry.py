"""The server's open rooms: opens, finds and closes them, and lists them in the server's record."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from secrets import token_urlsafe
from weakref import WeakValueDictionary

from tornado.httpserver import HTTPServer

from ....classroom.recovery import CLASS_REPAIRS
from ....classroom.saved_classes import REHEARSAL, class_path, erase_student, erased_mark
from ....game.errors import DamageError, RuleError
from ....game.notation import read_name
from ....game.refusal import TurnedAway
from ....service.class_service import ClassService
from ....storage.recovery import recover
from ... import process
from ...keyring import erase_room
from ...protocol import LOOPBACK
from ..guards import Guards
from ..settings import Settings
from .computer_students import ComputerStudents
from .interfaces import Interfaces
from .open_room import OpenedRoom
from .workers import ProcessWorkers

MAX_OPEN_ROOMS = 1_000
_STUDENTS_IN_A_REHEARSAL = 12
_MAX_VIEW_INTERVAL = 5.0


class Registry:
    """Holds the open rooms, and what they share. `listener` makes an address's HTTP server."""

    def __init__(
        self, settings: Settings, listener: Callable[["Registry", str], HTTPServer]
    ) -> None:
        self.settings, self.guards, self.workers = settings, Guards(), ProcessWorkers()
        self.rooms: dict[str, OpenedRoom] = {}
        """By code."""
        self.ready = asyncio.Event()
        """Set once the last server's rooms are open again."""
        self.ended = asyncio.Event()
        self.asked_at = time.time()
        """When someone last asked to open a room."""
        self._opening = 0
        self._computers: dict[OpenedRoom, ComputerStudents] = {}
        self._locks = WeakValueDictionary[Path, asyncio.Lock]()
        self._saving = asyncio.Lock()
        self.last_record = process.ServerRecord.load()
        self.interfaces = Interfaces(settings, partial(listener, self), self.last_record.port)
        port, key = self.interfaces.port, token_urlsafe(24)
        self.record = process.ServerRecord(port, os.getpid(), key, process.version())

    async def open(
        self, name: str, owner: str | None = None, *, is_event: bool | None = None
    ) -> OpenedRoom:
        """Return a room, opening it if need be. Without `is_event`, either kind will do."""
        name, self.asked_at = read_name(name), time.time()
        async with self._lock_for(class_path(name, owner)):
            if self.ended.is_set():
                raise TurnedAway(0, "The class server is stopping. Try again.")
            was_open = self.named(name, owner)
            if was_open and await was_open.is_current():
                _check_kind(was_open, is_event)
                return was_open
            if len(self.rooms) >= MAX_OPEN_ROOMS and not was_open:
                raise RuleError(f"{MAX_OPEN_ROOMS} rooms are open, the limit. Stop one first.")
            self._opening += 1
            try:
                return await self._load(name, owner, is_event, in_place_of=was_open)
            finally:
                self._opening -= 1

    async def open_or_recover(self, name: str, owner: str | None, *, is_event: bool) -> OpenedRoom:
        """Open a room, recovering a damaged file. Its `recovered` says what was lost."""
        path = class_path(read_name(name), owner)
        try:
            return await self.open(name, owner, is_event=is_event)
        except DamageError as damage:
            self._opening += 1
            try:
                async with self._lock_for(path):
                    news = await asyncio.to_thread(recover, path, damage, CLASS_REPAIRS)
            finally:
                self._opening -= 1
        room = await self.open(name, owner, is_event=is_event)
        room.recovered = news or room.recovered
        return room

    def service(self, room: OpenedRoom) -> ClassService:
        """Return the service that answers a room's requests, with this server's workers."""
        return ClassService(room, self.workers)

    def named(self, name: str, owner: str | None = None) -> OpenedRoom | None:
        """Return the open room of that name, if there is one."""
        path = class_path(read_name(name), owner)
        return next((room for room in self.rooms.values() if room.path == path), None)

    async def close(
        self, room: OpenedRoom, *, erase: bool = False, keep_server: bool = False
    ) -> None:
        """Close a room. The server ends with its last, unless it is kept or a Hub runs it."""
        keep_server = keep_server or self.settings.is_a_service
        erase = erase or room.identity.name == REHEARSAL
        rehearsal = self.named(REHEARSAL, room.owner)
        hers = {each for each in self.rooms.values() if each.owner == room.owner}
        if rehearsal and rehearsal is not room and hers == {room, rehearsal}:
            await self.close(rehearsal)
        async with self._lock_for(room.path):
            if not room.closed:
                await room.close(pause=not erase, erased=erase)
            try:
                if erase:
                    await asyncio.to_thread(erase_room, room.path, room.state.hosted)
            finally:
                await self._forget(room)
                if not self.rooms and not self._opening and not keep_server:
                    self.ended.set()

    async def simulate(self, room: OpenedRoom, students: int) -> None:
        await self._computers.setdefault(room, ComputerStudents(room, self.workers)).seat(students)

    async def erase_student(self, room: OpenedRoom, seat: int) -> None:
        async with self._lock_for(room.path):
            if room.closed:
                raise room.closed.error()
            asker = "erase", room.path
            rewrite = partial(self.workers.run, "files", asker, erase_student, room.path, seat)
            await room.erase(seat, rewrite)

    async def quit(self, *, keep_rooms: bool) -> None:
        for room in [] if keep_rooms else list(self.rooms.values()):
            await self.close(room)
        self.ended.set()

    async def admit(self, room: OpenedRoom, wanted: str | bool) -> None:
        """Open a room to the network at one address, or shut it."""
        if self.settings.is_a_service:
            return  # the Hub decides who can reach it
        address = self.interfaces.open(wanted, room.address)
        if address != room.address:
            room.address, room.visitors = address, set()
            room.feed.tell_all()
            await self._note_changes()

    @property
    def view_interval(self) -> float:
        """Seconds between views of a whole class. They are sent less often on a busy server."""
        present = sum(len(room.attendance.presence) for room in self.rooms.values())
        return min(0.1 + present / 400, _MAX_VIEW_INTERVAL)

    async def save_record(self, *, must: bool = False) -> None:
        """Write down which rooms are open, so that the next server can reopen them."""
        if not self.ready.is_set():
            return  # the last server's record still lists the rooms that are to come
        async with self._saving:  # or an older list could be written last
            rooms = {
                "\n".join(filter(None, [room.owner, room.identity.name])): room.address
                for room in self.rooms.values()
            }
            with suppress(*([] if must else [OSError])):  # a full disk must not keep a room open
                await asyncio.to_thread(replace(self.record, rooms=rooms).save)

    def _lock_for(self, path: Path) -> asyncio.Lock:
        """Return the lock that lets a room be opened, closed or erased by one request at a time."""
        return self._locks.setdefault(path, asyncio.Lock())

    async def _load(
        self, name: str, owner: str | None, is_event: bool | None, in_place_of: OpenedRoom | None
    ) -> OpenedRoom:
        room = await OpenedRoom.open(name, owner, is_event=bool(is_event))
        try:
            _check_kind(room, is_event)
            if (twin := self.rooms.get(room.identity.code)) and twin is not in_place_of:
                other = twin.identity.name if twin.owner == owner else "Another teacher's room"
                raise RuleError(f"{other} is open, and has the same code. Stop it first.")
        except RuleError:
            await room.close(pause=False)
            raise
        if in_place_of:  # its file was replaced. Its screens find this one when they next ask.
            room.address = in_place_of.address
            del self.rooms[in_place_of.identity.code]
        self.rooms[room.identity.code] = room
        if in_place_of:
            await in_place_of.close(pause=False)
        with suppress(OSError):  # an erased room can be imported again
            await asyncio.to_thread(erased_mark(room.identity.code).unlink)
        await self.save_record()
        if name == REHEARSAL and not is_event:
            await self.simulate(room, _STUDENTS_IN_A_REHEARSAL)
        return room

    async def _forget(self, room: OpenedRoom) -> None:
        self._computers.pop(room, None)
        if self.rooms.get(room.identity.code) is room:
            del self.rooms[room.identity.code]
        await self._note_changes()

    async def _note_changes(self) -> None:
        """Stop listening at the addresses that no room uses now, and save the record."""
        self.interfaces.close_all_but({LOOPBACK, *(room.address for room in self.rooms.values())})
        await self.save_record()


def _check_kind(room: OpenedRoom, is_event: bool | None) -> None:
    if is_event not in (None, (kind := room.mode.kind).is_event):
        name, opener = room.identity.name, kind.opener
        raise RuleError(f"{name} is {kind.noun}. Open it with `{opener}`, or choose another name.")
