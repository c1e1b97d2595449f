"""Reads and writes one room's file in a thread of its own, so that the event loop never waits.

The room's state is kept twice. The thread judges against its copy, which runs ahead of the disk
while a batch is being committed. Views read the other, which takes an entry only once it is on
the disk. So no view can show what might yet be lost, and no reader has to wait for a commit.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

from ....classroom.room import HostedRoom
from ....classroom.saved_classes import class_log
from ....game.actions import Action
from ....game.errors import SaveError
from ....game.events import Entry
from ....game.room import Outcome
from ....storage.saved_log import SavedLog

T = TypeVar("T")


class RoomWriter:
    """Commits a room's actions. Its `state` has only what is committed, and changes on the loop."""

    _file: SavedLog
    _room: HostedRoom

    def __init__(self) -> None:
        self.state = HostedRoom().unlocked_state()
        self._saved: deque[Entry] = deque()
        """Entries that are on the disk, and not yet in `state`."""
        # A shared pool would let a few slow disks use up every room's threads.
        self._thread = ThreadPoolExecutor(1, "room")

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Read the room at `path`, creating its file if there is none."""
        self = cls()
        await self._in_thread(self._load, path)
        return self

    async def commit(self, requests: Sequence[tuple[Action, int]]) -> list[Outcome]:
        """Judge actions in turn, and save them in one commit. If that fails, none has happened."""
        return await self._in_thread(self._room.act_together, requests)

    async def is_current(self) -> bool:
        """Return whether the file at its path is still the one that it has been writing."""
        try:
            await self._in_thread(self._room.catch_up)
        except SaveError as error:
            return error.code == "busy"
        return True

    async def close(self) -> None:
        """Close the file, after any commit that has begun."""
        await self._in_thread(self._file.close)
        self._thread.shutdown(wait=False)

    async def _in_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(work, *arguments))
        finally:
            while self._saved:
                self.state.take(self._saved.popleft())

    def _load(self, path: Path) -> None:
        self._file = class_log(path)
        self._file.keep_open()
        log = _ReportingLog(self._file, self.state.take)  # nobody can read the state yet
        try:
            self._room = HostedRoom(log)
        except BaseException as error:
            self._file.close()
            if isinstance(error, LookupError):  # sound entries that do not add up to a game
                raise self._file.unusable("is damaged") from error
            raise
        log.on_saved = self._saved.append


class _ReportingLog:
    """A `Log` that passes each entry to `on_saved`, once and in order, when it is on the disk."""

    def __init__(self, file: SavedLog, on_saved: Callable[[Entry], None]) -> None:
        self._file, self.on_saved = file, on_saved
        self._reported: list[str] = []
        self._uncommitted: list[Entry] = []

    def after(self, known: Sequence[str]) -> list[Entry]:
        if (behind := len(self._reported) - len(known)) > 0:  # rebuilding after a failed commit
            self._file.after(self._reported)  # which refuses a file that has been replaced
            return self._file.after(known)[:behind]
        self._report(entries := self._file.after(known))
        return entries

    @contextmanager
    def writing(self) -> Iterator[None]:
        self._uncommitted = []
        with self._file.writing():
            yield
        self._report(self._uncommitted)

    def append(self, entry: Entry) -> None:
        self._file.append(entry)
        self._uncommitted.append(entry)

    def _report(self, entries: list[Entry]) -> None:
        for entry in entries:
            self._reported.append(entry.id)
            self.on_saved(entry)
