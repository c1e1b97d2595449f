"""Reads a saved room, and lets go of one, in slices so short that no other room waits."""

import asyncio
import gc
import time
from pathlib import Path

from ....classroom.room import HostedRoom
from ....classroom.saved_classes import class_log
from ....game.errors import BusyError
from ....storage.saved_log import SavedLog

BUSY_SECONDS, BUSY_PAUSE = 10, 0.01
"""How long to keep trying a file that another program holds, and how often."""


async def load(path: Path) -> tuple[SavedLog, HostedRoom]:
    """The log is left open."""
    log = await asyncio.to_thread(class_log, path)  # which checks the whole file
    log.keep_open()
    room, read_at = HostedRoom(log, unread=True), time.monotonic()
    try:
        while True:
            try:
                if not room.read_some():
                    return log, room
            except BusyError:
                if time.monotonic() - read_at > BUSY_SECONDS:
                    raise
                await asyncio.sleep(BUSY_PAUSE)
                continue
            read_at = time.monotonic()
            gc.freeze()  # a room has no cycles, and a full collection of a big one is a stall
            await asyncio.sleep(0)
    except BaseException as error:
        log.close()
        if isinstance(error, LookupError):  # sound entries that do not add up to a game
            raise log.unusable("is damaged") from error
        raise


async def discard(room: HostedRoom, after: float = 0) -> None:
    """Python frees a year of rounds in one go otherwise. Nothing may read the room `after` this."""
    await asyncio.sleep(after)
    for _ in room.shed():
        await asyncio.sleep(0)
