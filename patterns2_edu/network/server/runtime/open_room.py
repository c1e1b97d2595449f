"""One open room: it commits its actions in batches, and tells the screens that they concern."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ....classroom import audiences
from ....classroom.base.actions import Interrupt, Pause
from ....classroom.base.mode import TEACHER
from ....classroom.base.state import ClassState
from ....classroom.base.timers import has_a_timer_running
from ....classroom.saved_classes import class_path
from ....game import events as ev
from ....game.actions import Action
from ....game.errors import PatternsError, SaveError
from ....game.referee.rounds import member
from ....game.refusal import Refusal
from ....game.state import HOST
from ....service.room import ServedRoom
from ... import keyring
from ...protocol import closed_room
from .feed import Feed
from .room_writer import RoomWriter

_MAX_VISITORS = 1_000
_ASLEEP_SECONDS = 15
_FULL = (
    "The teacher's computer could not save that, so it has not happened yet. Its disk may be "
    "full: free some space."
)
_UNSAVED = (
    "The teacher's computer could not save that, so it has not happened yet. Your teacher's "
    "screen says why."
)
_REPLACED = (
    "This room's file on the teacher's computer was replaced or removed. Your moves wait until "
    "your teacher opens the room again."
)
_background_tasks: set[asyncio.Task[None]] = set()


@dataclass(slots=True)
class _Request:
    action: Action
    seat: int
    tab: str | None
    answer: asyncio.Future[None]


class OpenedRoom(ServedRoom):
    """A room on the class server, with its queue of actions and its waiting screens."""

    def __init__(self, path: Path, owner: str | None, writer: RoomWriter) -> None:
        super().__init__(path, owner)
        self._writer = writer
        self.identity = self.state.hosted.identity
        self.feed = Feed()
        self.address: str | None = None
        """Where the network may come in."""
        self.visitors: set[str] = set()
        """The other devices that have got through since the connection check began."""
        self.closed: Refusal | None = None
        """What to tell its screens, once it is."""
        self.ended = asyncio.Event()
        self.disk_trouble: str | None = None
        self.recovered: str | None = None
        """What its file had lost, if that was damaged when it was opened."""
        self.active_at = self._awake_at = time.time()
        self._queue: list[_Request] = []
        """The actions that wait for the next commit."""
        self._writing = asyncio.Lock()
        """Held for each commit, and while a student is erased from the file."""
        self._due: set[type[Action]] = set()
        """What the clock has asked for, and is not yet saved."""

    @staticmethod
    async def open(name: str, owner: str | None, *, is_event: bool) -> "OpenedRoom":
        """Open a room's file, or create it. `is_event` matters only for a room that is new."""
        path = class_path(name, owner)
        self = OpenedRoom(path, owner, await RoomWriter.open(path))
        try:
            await self.found(name, is_event=is_event)
            self.identity = self.state.hosted.identity
            await self.interrupt(since=0)  # the last server may have been killed
        except BaseException:
            await self._writer.close()
            raise
        return self

    @property
    def state(self) -> ClassState:
        return self._writer.state

    async def act(self, action: Action, seat: int = HOST, tab: str | None = None) -> None:
        """Queue an action, and return once it is on disk. All that is queued shares one commit."""
        await self.check_the_clock()  # a move can be the first thing to happen after a sleep
        if self.closed:
            raise self.closed.error()
        loop = asyncio.get_running_loop()
        request = _Request(self.completed(action, seat), seat, tab, loop.create_future())
        if not self._queue:
            _in_background(self._commit_queue())
        self._queue.append(request)
        await request.answer

    async def erase(self, seat: int, rewrite: Callable[[], Awaitable[None]]) -> None:
        """Erase a student, whom `rewrite` takes out of the file. Moves wait until it is done."""
        hosted = self.state.hosted
        tokens = [hosted.members[each].token for each in hosted.seats_of(member(self.state, seat))]
        async with self._writing:
            await rewrite()
            old, self._writer = self._writer, await RoomWriter.open(self.path)
        self.attendance.forget(seat)
        self.feed.tell_all()
        await old.close()
        await asyncio.to_thread(keyring.forget, *tokens)  # she may have used this login

    async def is_current(self) -> bool:
        """Return whether its file is still the one that it has been writing."""
        return await self._writer.is_current()

    async def interrupt(self, since: float) -> None:
        """Keep the time from `since` until now off any timer, because nobody could play."""
        if has_a_timer_running(self.state, since):
            with suppress(PatternsError):  # the dashboard says if it could not be saved
                await self.act(Interrupt(since))

    async def check_the_clock(self) -> None:
        """Notice if the laptop's lid was shut, or its clock was set, since the last check."""
        since, self._awake_at = self._awake_at, time.time()
        if not 0 <= self._awake_at - since <= _ASLEEP_SECONDS:
            await self.interrupt(since)

    def on_arrival(self, seat: int) -> None:
        self.feed.tell(audiences.onlookers(self.state, seat))

    def note_visitor(self, address: str) -> None:
        """Note that another device has got through, for the dashboard's connection check."""
        if len(self.visitors) < _MAX_VISITORS:
            self.visitors.add(address)
            self.feed.tell([TEACHER])

    def sweep(self) -> None:
        """Bring attendance up to date, and do whatever the mode's clock says is due."""
        for seat in self.attendance.sweep(self.feed.is_waiting):
            self.feed.tell(audiences.onlookers(self.state, seat))
        for action in self.mode.due(self.state, time.time(), self.attendance.presence):
            self._by_the_clock(action)

    def _by_the_clock(self, action: Action) -> None:
        """Act in the background, unless a slow disk is still saving the same from a second ago."""

        async def act() -> None:
            try:
                with suppress(PatternsError):  # the dashboard says if it could not be saved
                    await self.act(action)
            finally:
                self._due.remove(type(action))

        if type(action) not in self._due:
            self._due.add(type(action))
            _in_background(act())

    async def close(self, *, pause: bool, erased: bool = False) -> None:
        """Close the room, and tell its screens. With `pause`, any game is paused first."""
        if pause and self.state.is_under_way:
            with suppress(SaveError):
                await self.act(Pause(True))
        self.closed = Refusal.of(closed_room(erased=erased))
        refused, self._queue = self._queue, []
        self._fail(refused, closed_room(erased=erased))
        await self._writer.close()
        self.ended.set()
        self.feed.tell_all()

    async def _commit_queue(self) -> None:
        """Commit all that has queued by the time that the commit before it ends."""
        async with self._writing:
            batch, self._queue = self._queue, []
            # A batch that fails makes the writer read its log again, and a single action does not.
            first = 1 if self.disk_trouble else len(batch)
            try:
                await self._commit(batch[:first])
                await self._commit(batch[first:])
            except Exception as error:
                if isinstance(error, SaveError):
                    self._note_disk_trouble(str(error))
                self._fail(batch, error)

    async def _commit(self, batch: list[_Request]) -> None:
        if not batch:
            return
        if self.closed:
            raise self.closed.error()
        outcomes = await self._writer.commit([(each.action, each.seat) for each in batch])
        for request, outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, PatternsError):
                self._fail([request], outcome)
                continue
            if not request.answer.done():
                request.answer.set_result(None)
            if outcome:
                self._note_disk_trouble(None)
                self._announce(outcome, request)

    def _fail(self, requests: list[_Request], error: Exception) -> None:
        for request in requests:
            if not request.answer.done():
                request.answer.set_exception(_error_for(request.seat, error))

    def _announce(self, entry: ev.Entry, request: _Request) -> None:
        """Wake the screens that a saved entry concerns."""
        self.active_at = entry.at
        if request.seat in self.attendance.presence:
            self.attendance.mark_active([request.seat])
        for event in entry.events:
            if isinstance(event, ev.Removed | ev.Merged):
                self.attendance.forget(event.seat)
            elif audiences.is_a_fresh_start(self.state, event):
                self.attendance.mark_active(list(self.attendance.presence))
            if (concerned := audiences.concerned(self.state, event)) is None:
                self.feed.tell_all()
            elif concerned:
                self.feed.tell(concerned, request.tab)
        if readers := audiences.readers(self.state, entry):
            self.feed.tell_soon(readers, request.tab)

    def _note_disk_trouble(self, trouble: str | None) -> None:
        if trouble != self.disk_trouble:
            self.disk_trouble = trouble
            self.feed.tell([TEACHER])


def _error_for(seat: int, error: Exception) -> Exception:
    """Return the error that a seat is told. A student's has no path on the teacher's computer."""
    if isinstance(error, SaveError) and seat != HOST:
        return SaveError({"replaced": _REPLACED, "full": _FULL}.get(error.code, _UNSAVED))
    return error


def _in_background(work: Coroutine[None, None, None]) -> None:
    """Start a task and keep it, because the event loop holds a task only weakly."""
    _background_tasks.add(task := asyncio.create_task(work))
    task.add_done_callback(_background_tasks.discard)
