"""A room: seats, rounds and their log. Every way to play goes through `Room.act`."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import RLock
from typing import Protocol

from .actions import Action
from .errors import PatternsError
from .events import Entry
from .referee import judge
from .state import HOST, RoomState
from .watched import Watched

Outcome = Entry | PatternsError | None
"""What an action did, why it was refused, or None if it already stood."""


class Log(Protocol):
    """Where a room's entries are kept."""

    def after(self, known: Sequence[str]) -> list[Entry]:
        """The next entries after those whose ids are known. Empty only at the end."""

    def writing(self) -> AbstractContextManager[object]:
        """Keep other writers out. What was appended is safe once this ends without an error."""

    def append(self, entry: Entry) -> None: ...


class MemoryLog(list[Entry]):
    def after(self, known: Sequence[str]) -> list[Entry]:
        return self[len(known) :]

    def writing(self) -> AbstractContextManager[object]:
        return nullcontext()


class Room(Watched):
    def __init__(self, log: Log | None = None, clock: Callable[[], float] = time.time) -> None:
        super().__init__()
        self.clock = clock
        self._log = MemoryLog() if log is None else log
        # JupyterLab may deliver a click on one thread while a cell runs on another.
        self._lock = RLock()
        self._replay()

    def act(self, action: Action, seat: int = HOST) -> None:
        """Judge an action, log it, and only then let it take effect."""
        (outcome,) = self.act_together([(action, seat)])
        if isinstance(outcome, PatternsError):
            raise outcome

    def act_together(self, requests: Sequence[tuple[Action, int]]) -> list[Outcome]:
        """Judge actions in turn, and log them in one commit. If that fails, none has happened.

        Each must see those before it, so all but the last take effect ahead of the commit.
        Nobody can read the room meanwhile, and after a failure it is rebuilt from its log.
        """
        outcomes: list[Outcome] = []
        waiting: list[Entry] = []
        with self._changing():
            with self._log.writing():
                self._take_in()
                for action, seat in requests:
                    if waiting:
                        self._torn = True
                        self._apply(waiting.pop())
                    outcomes.append(outcome := self._judge(action, seat))
                    if isinstance(outcome, Entry):
                        self._log.append(outcome)
                        waiting.append(outcome)
            self._torn = True
            if waiting:
                self._apply(waiting.pop())
            self._torn = False
        return outcomes

    def catch_up(self) -> None:
        """Take in what other kernels have played."""
        with self._changing():
            self._take_in()

    @contextmanager
    def reading(self) -> Iterator[RoomState]:
        """The state, held still. It has the secret in it: build a view, and hand out that."""
        with self._lock:
            if self._torn:
                self._replay()
            yield self._state

    def _judge(self, action: Action, seat: int) -> Outcome:
        now = self.clock()
        try:
            events = [] if action.id in self._done else judge(self._state, seat, action, now)
        except PatternsError as refusal:
            return refusal
        return Entry(action.id, now, tuple(events)) if events else None

    def _replay(self) -> None:
        self._torn = True
        self._state = RoomState()
        self._ids: list[str] = []
        self._done: set[str] = set()
        self._take_in()
        self._torn = False

    def _take_in(self) -> None:
        while entries := self._log.after(self._ids):
            # If the kernel is interrupted while the state is torn, the next reader starts afresh.
            was_torn, self._torn = self._torn, True
            for entry in entries:
                self._apply(entry)
            self._torn = was_torn

    def _apply(self, entry: Entry) -> None:
        for event in entry.events:
            self._state.apply(event, entry.at)
        self._ids.append(entry.id)
        self._done.add(entry.id)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        before = len(self._ids)
        try:
            with self.reading():
                yield
        finally:  # a refused action may still have brought in another kernel's moves
            if len(self._ids) != before:
                self.changed()
