"""A room: seats, rounds and their log. Every way to play goes through `Room.act`."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import RLock
from typing import Protocol

from .actions import Action
from .events import Entry
from .referee import judge
from .state import HOST, RoomState


class Log(Protocol):
    """Where a room's entries are kept."""

    def news(self) -> list[Entry]:
        """The entries that others have added since this log was last read or written."""

    def writing(self) -> AbstractContextManager[object]:
        """Keep other writers out. What was appended is safe once this ends without an error."""

    def append(self, entry: Entry) -> None: ...


class MemoryLog(list[Entry]):
    def news(self) -> list[Entry]:
        return []

    def writing(self) -> AbstractContextManager[object]:
        return nullcontext()


class Room:
    def __init__(self, log: Log | None = None, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self._log = MemoryLog() if log is None else log
        self._state = RoomState()
        self._done: set[str] = set()
        self._watchers: list[Callable[[], None]] = []
        # JupyterLab may deliver a click on one thread while a cell runs on another.
        self._lock = RLock()
        self.catch_up()

    def act(self, action: Action, seat: int = HOST) -> None:
        """Judge an action, log it, and only then let it take effect."""
        with self._changing():
            entry = None
            with self._log.writing():
                self._apply(self._log.news())
                now = self.clock()
                if action.id not in self._done and (
                    events := judge(self._state, seat, action, now)
                ):
                    entry = Entry(action.id, now, tuple(events))
                    self._log.append(entry)
            self._apply([entry] if entry else [])

    def catch_up(self) -> None:
        """Take in what other kernels have played."""
        with self._changing():
            self._apply(self._log.news())

    @contextmanager
    def reading(self) -> Iterator[RoomState]:
        """The state, held still. It has the secret in it: build a view, and hand out that."""
        with self._lock:
            yield self._state

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call `watcher` after every change."""
        self._watchers.append(watcher)

    def _apply(self, entries: list[Entry]) -> None:
        for entry in entries:
            for event in entry.events:
                self._state.apply(event, entry.at)
            self._done.add(entry.id)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        before = len(self._done)
        try:
            with self._lock:
                yield
        finally:  # a refused action may still have brought in another kernel's moves
            if len(self._done) != before:
                for watcher in self._watchers:
                    watcher()
