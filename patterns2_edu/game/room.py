"""A room: seats, rounds and their log. Every way to play goes through `Room.act`."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import RLock
from typing import Protocol

from .actions import Action
from .events import Entry
from .referee import judge
from .state import HOST, RoomState


class Log(Protocol):
    """Where a room's entries are kept."""

    def after(self, known: Sequence[str]) -> list[Entry]:
        """The entries that follow those whose ids are known."""

    def writing(self) -> AbstractContextManager[object]:
        """Keep other writers out. What was appended is safe once this ends without an error."""

    def append(self, entry: Entry) -> None: ...


class MemoryLog(list[Entry]):
    def after(self, known: Sequence[str]) -> list[Entry]:
        return self[len(known) :]

    def writing(self) -> AbstractContextManager[object]:
        return nullcontext()


class Room:
    def __init__(self, log: Log | None = None, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self._log = MemoryLog() if log is None else log
        self._watchers: list[Callable[[], None]] = []
        # JupyterLab may deliver a click on one thread while a cell runs on another.
        self._lock = RLock()
        self._replay()

    def act(self, action: Action, seat: int = HOST) -> None:
        """Judge an action, log it, and only then let it take effect."""
        with self._changing():
            with self._log.writing():
                self._apply(self._log.after(self._ids))
                now = self.clock()
                events = [] if action.id in self._done else judge(self._state, seat, action, now)
                entries = [Entry(action.id, now, tuple(events))] if events else []
                for entry in entries:
                    self._log.append(entry)
            self._apply(entries)

    def catch_up(self) -> None:
        """Take in what other kernels have played."""
        with self._changing():
            self._apply(self._log.after(self._ids))

    @contextmanager
    def reading(self) -> Iterator[RoomState]:
        """The state, held still. It has the secret in it: build a view, and hand out that."""
        with self._lock:
            if self._torn:
                self._replay()
            yield self._state

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call `watcher` after every change."""
        self._watchers.append(watcher)

    def _replay(self) -> None:
        entries = self._log.after([])
        self._torn, self._state = True, RoomState()
        self._ids: list[str] = []
        self._done: set[str] = set()
        self._apply(entries)

    def _apply(self, entries: list[Entry]) -> None:
        self._torn = True  # if the kernel is interrupted here, the next reader starts afresh
        for entry in entries:
            for event in entry.events:
                self._state.apply(event, entry.at)
            self._ids.append(entry.id)
            self._done.add(entry.id)
        self._torn = False

    @contextmanager
    def _changing(self) -> Iterator[None]:
        before = len(self._ids)
        try:
            with self.reading():
                yield
        finally:  # a refused action may still have brought in another kernel's moves
            if len(self._ids) != before:
                for watcher in self._watchers:
                    watcher()
