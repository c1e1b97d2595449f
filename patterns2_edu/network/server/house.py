"""The server's life: its open rooms, the addresses that it listens at, and its end."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from secrets import token_urlsafe
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from ...game.errors import PatternsError, RuleError
from ...game.notation import read_name
from ...game.words import listing, quoted
from ...rooms.classes import class_path
from .. import process
from ..protocol import LOOPBACK, TurnedAway
from .addresses import Address, network_addresses
from .feed import PROJECTOR, TEACHER
from .guards import Guards
from .hosted import HostedRoom
from .settings import DEFAULT_PORT, Settings
from .thinkers import Thinkers

_SWEEP_SECONDS = 1
_SWEEPS_BETWEEN_ADDRESS_CHECKS = 5
_BACKLOG = 1024
_LONGEST_GATHERING = 5.0


class House:
    """`listener` makes the HTTP server for one of its addresses."""

    def __init__(self, settings: Settings, listener: Callable[["House", str], HTTPServer]) -> None:
        self.settings, self.guards, self.ended = settings, Guards(), asyncio.Event()
        self.thinkers = Thinkers()
        self.rooms: dict[str, HostedRoom] = {}
        self.addresses = self._find_addresses()
        self._listener = listener
        self._listening: dict[str, HTTPServer] = {}
        self._asked_at = time.time()
        last = process.Record.load()
        port = self._take_port(last.port)
        self.record = process.Record(port, os.getpid(), token_urlsafe(24), process.version())
        self._reopen(last.rooms)
        self._save_record(must=True)

    async def run(self) -> None:
        sweeps = 0
        while not self.ended.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self.ended.wait(), _SWEEP_SECONDS)
            self._sweep(sweeps := sweeps + 1)
        for listener in self._listening.values():
            listener.stop()
        self.thinkers.stop()
        await asyncio.sleep(0.1)  # for the last replies to go out

    def open(
        self, name: str, owner: str | None = None, *, is_event: bool | None = None
    ) -> HostedRoom:
        """Without `is_event`, a room of either kind will do."""
        if self.ended.is_set():
            raise TurnedAway(0, "The class server is stopping. Try again.")
        self._asked_at = time.time()
        was_open = self.named(name, owner)
        room = was_open or HostedRoom(read_name(name), owner, is_event=bool(is_event))
        if is_event not in (None, room.identity.is_event):
            if not was_open:
                room.close(pause=False)
            kind, call = ("an event", "event") if room.identity.is_event else ("a class", "host")
            raise RuleError(
                f"{room.identity.name} is {kind}. Open it with `{call}`, or choose another name."
            )
        if was_open:
            return room
        if twin := self.rooms.get(room.identity.code):
            room.close(pause=False)
            other = twin.identity.name if twin.owner == owner else "Another teacher's room"
            raise RuleError(f"{other} is open, and has the same code. Stop it first.")
        self.rooms[room.identity.code] = room
        self._save_record()
        return room

    def named(self, name: str, owner: str | None = None) -> HostedRoom | None:
        path = class_path(read_name(name), owner)
        return next((room for room in self.rooms.values() if room.path == path), None)

    def close(self, room: HostedRoom) -> None:
        """Stop for today. The server ends with its last room, unless a Hub runs it."""
        room.close(pause=True)
        del self.rooms[room.identity.code]
        self._tidy()
        if not self.rooms and not self.settings.service_url:
            self.ended.set()

    def quit(self, *, keep_rooms: bool) -> None:
        for room in [] if keep_rooms else list(self.rooms.values()):
            self.close(room)
        self.ended.set()

    def admit(self, room: HostedRoom, wanted: str | bool) -> None:
        """Open a room to the network at one address, or shut it."""
        if self.settings.service_url:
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
            self._tidy()

    @property
    def gathering(self) -> float:
        """Seconds between views of a whole class. They are sent less often on a busy server."""
        present = sum(len(room.attendance.presence) for room in self.rooms.values())
        return min(0.1 + present / 400, _LONGEST_GATHERING)

    def is_own(self, address: str) -> bool:
        return address == LOOPBACK or any(each.address == address for each in self.addresses)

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

    def _reopen(self, rooms: dict[str, str | None]) -> None:
        """Take over from a server that was replaced or killed, unless that was long ago."""
        for label, address in rooms.items():
            owner, _, name = label.rpartition("\n")
            try:
                idle = time.time() - class_path(name, owner or None).stat().st_mtime
                if idle < self.settings.idle_seconds:
                    self.admit(self.open(name, owner or None), address or False)
            except (PatternsError, OSError) as error:
                logging.warning("A room was not reopened as it was: %s", error)

    def _sweep(self, count: int) -> None:
        self.guards.sweep()
        for room in self.rooms.values():
            room.sweep()
        if count % _SWEEPS_BETWEEN_ADDRESS_CHECKS == 0:
            before, self.addresses = self.addresses, self._find_addresses()
            for room in self.rooms.values() if before != self.addresses else ():
                room.feed.tell([TEACHER, PROJECTOR])
        # Tabs that were left open keep asking for news, so only actions count as use.
        used_at = max([self._asked_at, *(room.active_at for room in self.rooms.values())])
        if self.settings.service_url:
            for room in list(self.rooms.values()):
                if time.time() - room.active_at > self.settings.idle_seconds:
                    self.close(room)
        elif time.time() - used_at > self.settings.idle_seconds:
            self.quit(keep_rooms=False)
        if not process.folder().exists():  # its lock has gone, so nobody could find or stop it
            self.ended.set()

    def _find_addresses(self) -> list[Address]:
        given = self.settings.addresses
        return (
            [Address(each, "set for this computer") for each in given]
            if given
            else network_addresses()
        )

    def _tidy(self) -> None:
        in_use = {LOOPBACK, *(room.address for room in self.rooms.values())}
        for address in set(self._listening) - in_use:
            self._listening.pop(address).stop()
        self._save_record()

    def _save_record(self, *, must: bool = False) -> None:
        rooms = {
            "\n".join(filter(None, [room.owner, room.identity.name])): room.address
            for room in self.rooms.values()
        }
        with suppress(*([] if must else [OSError])):  # a full disk must not keep a room open
            replace(self.record, rooms=rooms).save()
