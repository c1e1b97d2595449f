"""The server's life: its open rooms, the addresses that it listens at, and its end."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from itertools import count
from pathlib import Path
from secrets import token_urlsafe
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

import psutil
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ....classroom.base.mode import PROJECTOR, TEACHER
from ....classroom.recovery import CLASS_REPAIRS
from ....classroom.saved_classes import REHEARSAL, class_path, erase_student, erased_mark
from ....game.errors import DamageError, PatternsError, RuleError
from ....game.notation import read_name
from ....game.refusal import TurnedAway
from ....game.words import listing, quoted
from ....service.class_service import ClassService
from ....storage.recovery import recover
from ... import process
from ...keyring import erase_room
from ...protocol import LOOPBACK
from ..http.guards import Guards
from ..http.login import Login
from ..settings import DEFAULT_PORT, Settings
from .addresses import Address, network_addresses
from .computer_students import Computers
from .open_room import OpenedRoom
from .workers import ProcessWorkers

MAX_OPEN_ROOMS = 1_000
_REHEARSING = 12
_SWEEP_SECONDS = 1
_SWEEPS_BETWEEN_ADDRESS_CHECKS = 5
_FOLDER_AWAY_SECONDS = 20
_BACKLOG = 1024
_LONGEST_GATHERING = 5.0


class Registry:
    """`listener` makes the HTTP server for one of its addresses."""

    def __init__(
        self,
        settings: Settings,
        login: type[Login],
        listener: Callable[["Registry", str], HTTPServer],
    ) -> None:
        self.settings, self.guards, self.ended = settings, Guards(), asyncio.Event()
        self.login = login
        self.ready = asyncio.Event()
        """Set once the last server's rooms are open again."""
        self.workers, self._opening = ProcessWorkers(), 0
        self.rooms: dict[str, OpenedRoom] = {}
        self._computers: dict[OpenedRoom, Computers] = {}
        self.addresses: list[Address] = []
        self.addresses = self._find_addresses()
        self._listener = listener
        self._listening: dict[str, HTTPServer] = {}
        self._asked_at = self._folder_seen_at = time.time()
        self._turns = WeakValueDictionary[Path, asyncio.Lock]()
        self._saving = asyncio.Lock()
        self._last = process.ServerRecord.load()
        port = self._take_port(self._last.port)
        self.record = process.ServerRecord(port, os.getpid(), token_urlsafe(24), process.version())

    async def run(self) -> None:
        await self._reopen(self._last.rooms)
        self.ready.set()
        await self._save_record(must=True)
        for sweeps in count(1):
            with suppress(TimeoutError):
                await asyncio.wait_for(self.ended.wait(), _SWEEP_SECONDS)
            if self.ended.is_set():
                break
            try:
                await self._sweep(sweeps)
            except Exception:  # whatever went wrong, the class is better off with a server
                logging.exception("A routine check failed.")
        for room in list(self.rooms.values()):
            await room.interrupt(since=time.time())
        for listener in self._listening.values():
            listener.stop()
        self.workers.stop()
        await asyncio.sleep(0.1)  # for the last replies to go out

    async def open(
        self, name: str, owner: str | None = None, *, is_event: bool | None = None
    ) -> OpenedRoom:
        """Without `is_event`, a room of either kind will do."""
        name, self._asked_at = read_name(name), time.time()
        async with self._turn(class_path(name, owner)):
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
        """For a person, who can be told what a damaged file has lost."""
        path = class_path(read_name(name), owner)
        try:
            return await self.open(name, owner, is_event=is_event)
        except DamageError as damage:
            self._opening += 1
            try:
                async with self._turn(path):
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
        path = class_path(read_name(name), owner)
        return next((room for room in self.rooms.values() if room.path == path), None)

    async def close(self, room: OpenedRoom, *, erase: bool = False) -> None:
        """Stop for today. The server ends with its last room, unless a Hub runs it."""
        erase = erase or room.identity.name == REHEARSAL
        rehearsal = self.named(REHEARSAL, room.owner)
        hers = {each for each in self.rooms.values() if each.owner == room.owner}
        if rehearsal and rehearsal is not room and hers == {room, rehearsal}:
            await self.close(rehearsal)
        async with self._turn(room.path):
            if not room.closed:
                await room.close(pause=not erase, erased=erase)
            try:
                if erase:
                    await asyncio.to_thread(erase_room, room.path, room.state.hosted)
            finally:
                await self._forget(room)
                if not self.rooms and not self._opening and not self.login.is_a_service:
                    self.ended.set()

    async def simulate(self, room: OpenedRoom, students: int) -> None:
        await self._computers.setdefault(room, Computers(room, self.workers)).seat(students)

    async def erase_student(self, room: OpenedRoom, seat: int) -> None:
        async with self._turn(room.path):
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
        if self.login.is_a_service:
            return  # the Hub decides who can reach it
        self.addresses = self._find_addresses()
        choices = [each.address for each in self.addresses]
        if wanted and not choices:
            raise RuleError("This computer is not on a network. Connect it to the Wi-Fi first.")
        if wanted is True:
            wanted = room.address if room.address in choices else choices[0]
        address = None if wanted is False else wanted.strip()
        if address is not None and address not in choices:
            raise RuleError(
                f"{quoted(address)} is not this computer's address. It has {listing(choices)}."
            )
        if address and address not in self._listening:
            try:
                self._listen(address, self.record.port)
            except OSError as error:
                raise TurnedAway(
                    HTTPStatus.SERVICE_UNAVAILABLE,
                    f"The server cannot listen at {address}:{self.record.port} ({error.strerror}). "
                    "Choose another address, or stop the program that uses this one.",
                ) from error
        if address != room.address:
            room.address, room.visitors = address, set()
            room.feed.tell_all()
            await self._tidy()

    @property
    def gathering(self) -> float:
        """Seconds between views of a whole class. They are sent less often on a busy server."""
        present = sum(len(room.attendance.presence) for room in self.rooms.values())
        return min(0.1 + present / 400, _LONGEST_GATHERING)

    def is_own(self, address: str) -> bool:
        return address == LOOPBACK or any(each.address == address for each in self.addresses)

    def _turn(self, path: Path) -> asyncio.Lock:
        """Opening, closing and erasing all take a while, and a room has one at a time."""
        return self._turns.setdefault(path, asyncio.Lock())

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
        await self._save_record()
        if name == REHEARSAL and not is_event:
            await self.simulate(room, _REHEARSING)
        return room

    async def _forget(self, room: OpenedRoom) -> None:
        self._computers.pop(room, None)
        if self.rooms.get(room.identity.code) is room:
            del self.rooms[room.identity.code]
        await self._tidy()

    def _take_port(self, last: int) -> int:
        """The port that is set, else the one of last time, else the first that is free."""
        if service := urlsplit(self.settings.service_url or "").port:
            return self._listen(LOOPBACK, service)
        if self.settings.port:
            return self._listen(LOOPBACK, self.settings.port)
        usual = [] if self.settings.port == 0 else range(DEFAULT_PORT, DEFAULT_PORT + 20)
        for port in filter(None, [last, *usual]):
            with suppress(OSError):
                return self._listen(LOOPBACK, port)
        return self._listen(LOOPBACK, 0)

    def _listen(self, address: str, port: int) -> int:
        at = urlsplit(self.settings.service_url or "").hostname or address
        sockets = bind_sockets(port, at, socket.AF_INET, _BACKLOG)
        self._listening[address] = self._listener(self, address)
        self._listening[address].add_sockets(sockets)
        return int(sockets[0].getsockname()[1])

    async def _reopen(self, rooms: dict[str, str | None]) -> None:
        """Take over from a server that was replaced or killed, unless that was long ago."""
        for label, address in rooms.items():
            owner, _, name = label.rpartition("\n")
            try:
                file = await asyncio.to_thread(class_path(name, owner or None).stat)
                if time.time() - file.st_mtime < self.settings.idle_seconds:
                    await self.admit(await self.open(name, owner or None), address or False)
            except (PatternsError, OSError) as error:
                logging.warning("A room was not reopened as it was: %s", error)

    async def _sweep(self, sweeps: int) -> None:
        self.guards.sweep()
        await asyncio.gather(*(room.check_the_clock() for room in self.rooms.values()))
        for room in self.rooms.values():
            room.sweep()
        if sweeps % _SWEEPS_BETWEEN_ADDRESS_CHECKS == 0:
            before, self.addresses = self.addresses, self._find_addresses()
            for room in self.rooms.values() if before != self.addresses else ():
                room.feed.tell([TEACHER, PROJECTOR])
        # Tabs that were left open keep asking for news, so only actions count as use.
        used_at = max([self._asked_at, *(room.active_at for room in self.rooms.values())])
        if self.login.is_a_service:
            for room in list(self.rooms.values()):
                if time.time() - room.active_at > self.settings.idle_seconds:
                    await self.close(room)
        elif time.time() - used_at > self.settings.idle_seconds:
            await self.quit(keep_rooms=False)
        if await self._is_abandoned():
            self.ended.set()

    async def _is_abandoned(self) -> bool:
        """Whether its lock has gone for good, so that nobody could find it or stop it.

        A network folder can be slow, or away for a while, and a class that is playing waits for it.
        """
        key = (await asyncio.to_thread(process.ServerRecord.load)).key
        if key or any(room.attendance.presence for room in self.rooms.values()):
            self._folder_seen_at = time.time()
        is_replaced = key not in ("", self.record.key)
        return is_replaced or time.time() - self._folder_seen_at > _FOLDER_AWAY_SECONDS

    def _find_addresses(self) -> list[Address]:
        if given := self.settings.addresses:
            return [Address(each, "set for this computer") for each in given]
        try:
            return network_addresses()
        except (OSError, psutil.Error):  # an adapter can vanish while it is being listed
            return self.addresses

    async def _tidy(self) -> None:
        in_use = {LOOPBACK, *(room.address for room in self.rooms.values())}
        for address in set(self._listening) - in_use:
            self._listening.pop(address).stop()
        await self._save_record()

    async def _save_record(self, *, must: bool = False) -> None:
        if not self.ready.is_set():
            return  # the last server's record still lists the rooms that are to come
        async with self._saving:  # or an older list could be written last
            rooms = {
                "\n".join(filter(None, [room.owner, room.identity.name])): room.address
                for room in self.rooms.values()
            }
            with suppress(*([] if must else [OSError])):  # a full disk must not keep a room open
                await asyncio.to_thread(replace(self.record, rooms=rooms).save)


def _check_kind(room: OpenedRoom, is_event: bool | None) -> None:
    if is_event not in (None, (kind := room.mode.kind).is_event):
        name, opener = room.identity.name, kind.opener
        raise RuleError(f"{name} is {kind.noun}. Open it with `{opener}`, or choose another name.")
