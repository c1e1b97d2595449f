"""A room: seats, rounds and their log. Every way to play goes through `Room.act`."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import RLock
from typing import Any, Protocol, TypeVar, cast

from .actions import Action
from .errors import PatternsError
from .events import Entry, Event
from .referee.judge import game_rule, judge
from .state import HOST, RoomState
from .watched import Watched

S = TypeVar("S", bound=RoomState, covariant=True)
Outcome = Entry | PatternsError | None
"""What an action did, why it was refused, or None if it already stood."""


class Log(Protocol):
    """Where a room's entries are kept."""

    def after(self, known: Sequence[str]) -> list[Entry]:
        """The next entries after those whose ids are known. Empty only at the end."""

    def writing(self) -> AbstractContextManager[object]:
        """Keep other writers out. What was appended is safe once this ends without an error."""

    def append(self, entry: Entry) -> None: ...


def all_of(log: Log) -> list[Entry]:
    found, ids = list[Entry](), list[str]()
    while more := log.after(ids):
        found += more
        ids += [entry.id for entry in more]
    return found


class MemoryLog(list[Entry]):
    """A log that is never saved."""

    def after(self, known: Sequence[str]) -> list[Entry]:
        return self[len(known) :]

    def writing(self) -> AbstractContextManager[object]:
        return nullcontext()


class _Holding(Protocol[S]):
    """Lets the type checker see which state a subclass of `Room` holds."""

    def new_state(self) -> S: ...


class Room(Watched):
    """Judges actions, appends them to its log, and keeps the state that the log builds."""

    def __init__(self, log: Log | None = None, clock: Callable[[], float] = time.time) -> None:
        super().__init__()
        self.clock = clock
        self._log = MemoryLog() if log is None else log
        # JupyterLab may deliver a click on one thread while a cell runs on another.
        self._lock = RLock()
        self._clear()
        self._torn = False
        self._take_in()

    def new_state(self) -> RoomState:
        """Return the state of an empty room. A variant overrides this and `rule`."""
        return RoomState()

    def rule(self, state: Any, seat: int, action: Action, now: float) -> list[Event]:
        """Return the events that an action causes. `state` is of the type of `new_state`."""
        return game_rule(state, seat, action, now)

    @property
    def game(self) -> str:
        """Tells a saved room from any other, for `once`. It is empty for one in memory."""
        return "" if isinstance(self._log, MemoryLog) else "".join(self._ids[:1])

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
    def reading(self: _Holding[S]) -> Iterator[S]:
        """The state, held still. It has the secret in it: build a view, and hand out that."""
        room: Any = self
        with room._lock:
            yield room.unlocked_state()

    def unlocked_state(self: _Holding[S]) -> S:
        """Return the state without taking the lock, for a caller that has only one thread."""
        room: Any = self
        if room._torn:
            room._replay()
        return cast(S, room._state)

    def entries(self) -> list[Entry]:
        """The whole log. Like the state, it has the secret in it."""
        return all_of(self._log)

    def _judge(self, action: Action, seat: int) -> Outcome:
        if any(action.id in self._done.get(by, ()) for by in (*self._state.seats_of(seat), None)):
            return None
        now = self.clock()
        try:
            events = judge(self.rule, self._state, seat, action, now)
        except PatternsError as refusal:
            return refusal
        source = action.device, action.typed_in
        return Entry(action.id, now, tuple(events), seat, *source) if events else None

    def _clear(self) -> None:
        self._state = self.new_state()
        self._ids: list[str] = []
        self._done: dict[int | None, set[str]] = {}

    def _replay(self) -> None:
        self._torn = True
        self._clear()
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
        self._state.take(entry)
        self._ids.append(entry.id)
        self._done.setdefault(entry.by, set()).add(entry.id)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        before = len(self._ids)
        try:
            with self.reading():
                yield
        finally:  # a refused action may still have brought in another kernel's moves
            if len(self._ids) != before:
                self.changed()
