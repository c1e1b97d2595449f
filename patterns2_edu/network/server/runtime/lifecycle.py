"""The server's life: it reopens the last server's rooms, checks on them each second, and ends."""

import asyncio
import logging
import time
from contextlib import suppress
from itertools import count

from ....classroom.base.mode import PROJECTOR, TEACHER
from ....classroom.saved_classes import class_path
from ....game.errors import PatternsError
from ... import process
from .registry import Registry

_SWEEP_SECONDS = 1
_SWEEPS_BETWEEN_ADDRESS_CHECKS = 5
_FOLDER_AWAY_SECONDS = 20


async def run(registry: Registry) -> None:
    """Serve until `registry.ended` is set."""
    await _reopen(registry)
    registry.ready.set()
    await registry.save_record(must=True)
    folder = _DataFolder(registry)
    for sweeps in count(1):
        with suppress(TimeoutError):
            await asyncio.wait_for(registry.ended.wait(), _SWEEP_SECONDS)
        if registry.ended.is_set():
            break
        try:
            await _sweep(registry, sweeps)
            await _close_idle_rooms(registry)
            if await folder.is_lost():
                registry.ended.set()
        except Exception:  # whatever went wrong, the class is better off with a server
            logging.exception("A routine check failed.")
    await asyncio.gather(*(room.interrupt(since=time.time()) for room in registry.rooms.values()))
    registry.interfaces.close_all_but(())
    registry.workers.stop()
    await asyncio.sleep(0.1)  # for the last replies to go out


async def _reopen(registry: Registry) -> None:
    """Take over the rooms of a server that was replaced or killed, unless that was long ago."""
    for label, address in registry.last_record.rooms.items():
        owner, _, name = label.rpartition("\n")
        try:
            file = await asyncio.to_thread(class_path(name, owner or None).stat)
            if time.time() - file.st_mtime < registry.settings.idle_seconds:
                await registry.admit(await registry.open(name, owner or None), address or False)
        except (PatternsError, OSError) as error:
            logging.warning("A room was not reopened as it was: %s", error)


async def _sweep(registry: Registry, sweeps: int) -> None:
    """Bring up to date whatever changes with time: limits, clocks, attendance and addresses."""
    registry.guards.sweep()
    await asyncio.gather(*(room.check_the_clock() for room in registry.rooms.values()))
    for room in registry.rooms.values():
        room.sweep()
    if sweeps % _SWEEPS_BETWEEN_ADDRESS_CHECKS == 0 and registry.interfaces.refresh():
        for room in registry.rooms.values():
            room.feed.tell([TEACHER, PROJECTOR])


async def _close_idle_rooms(registry: Registry) -> None:
    """Close each idle room on a Hub. Elsewhere, end the server once all of its rooms are idle.

    Tabs that were left open keep asking for news, so only actions count as use.
    """
    rooms, since = list(registry.rooms.values()), time.time() - registry.settings.idle_seconds
    if registry.settings.is_a_service:
        await asyncio.gather(*(registry.close(room) for room in rooms if room.active_at < since))
    elif max([registry.asked_at, *(room.active_at for room in rooms)]) < since:
        await registry.quit(keep_rooms=False)


class _DataFolder:
    """Watches the folder that has the server's lock and record."""

    def __init__(self, registry: Registry) -> None:
        self._registry, self._seen_at = registry, time.time()

    async def is_lost(self) -> bool:
        """Return whether it has gone for good, so that nobody could find the server or stop it.

        A network folder can be slow, or away for a while, and a class that is playing waits for it.
        """
        key = (await asyncio.to_thread(process.ServerRecord.load)).key
        if key or any(room.attendance.presence for room in self._registry.rooms.values()):
            self._seen_at = time.time()
        is_replaced = key not in ("", self._registry.record.key)
        return is_replaced or time.time() - self._seen_at > _FOLDER_AWAY_SECONDS
