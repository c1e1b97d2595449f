"""One open room: it commits its actions in batches, and tells the screens that they concern."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from http import HTTPStatus
from random import sample
from secrets import token_hex, token_urlsafe

from ...game import class_actions as cls
from ...game import events as ev
from ...game.actions import Action
from ...game.aliases import ALIASES
from ...game.erasure import without
from ...game.errors import PatternsError, RuleError, SaveError
from ...game.notation.text import NAME_LIMIT
from ...game.referee.seats import arrive, member
from ...game.room import MemoryLog, Room
from ...game.state import HOST, RoomState
from ...rooms.classes import class_log, class_path
from ...rooms.home import read_room
from .. import keyring
from ..codes import new_room_code, new_seat_code
from ..protocol import TurnedAway
from . import news
from .attendance import Attendance
from .dealer import with_pattern
from .feed import TEACHER, Feed

CLOSED = "No room with that code is open. Check the code, or ask your teacher to open the room."
_NEWCOMER = -1
_MOST_VISITORS = 1_000
_FULL = (
    "The teacher's computer could not save that, so it has not happened yet. Its disk may be "
    "full: free some space."
)


@dataclass(slots=True)
class _Request:
    action: Action
    seat: int
    tab: str | None
    answer: asyncio.Future[None]


class HostedRoom:
    def __init__(self, name: str, owner: str | None = None, *, is_event: bool = False) -> None:
        """`is_event` matters only for a room that is new."""
        self.owner, self.path = owner, class_path(name, owner)
        self._log = class_log(self.path)
        self._room = read_room(self._log)
        self._room.act(cls.Found(name, token_hex(16), new_room_code(), token_urlsafe(24), is_event))
        self._log.keep_open()
        self.identity = self.state.hosted.identity
        self.feed, self.attendance = Feed(), Attendance()
        self.address: str | None = None
        """Where the network may come in."""
        self.visitors: set[str] = set()
        """The other devices that have got through since the connection check began."""
        self.closed = False
        self.disk_trouble: str | None = None
        self.active_at = time.time()
        self._queue: list[_Request] = []

    @property
    def state(self) -> RoomState:
        with self._room.reading() as state:
            return state  # the server has one thread, so it holds still until the next await

    async def act(self, action: Action, seat: int = HOST, tab: str | None = None) -> None:
        """Returns once the action is on disk. Whatever came in meanwhile shares its commit."""
        if self.closed:
            raise TurnedAway(HTTPStatus.NOT_FOUND, CLOSED)
        loop = asyncio.get_running_loop()
        if not self._queue:
            loop.call_soon(self._commit)
        request = _Request(self._completed(action, seat), seat, tab, loop.create_future())
        self._queue.append(request)
        await request.answer

    async def enter(self, name: str, token: str, *, on_paper: bool = False) -> int:
        [(_, code)] = self._secrets(1)
        await self.act(cls.Enter(name, token, code, on_paper), _NEWCOMER)
        return self.state.hosted.tokens[token]

    async def enter_as(self, user: str) -> int:
        """The seat of someone whom a JupyterHub vouches for."""
        [(token, code)] = self._secrets(1)
        await self.act(cls.Enter(user[:NAME_LIMIT], token, code, user=user), _NEWCOMER)
        return self.state.hosted.seat_with_id(user) or _NEWCOMER

    def erase(self, seat: int) -> None:
        self._commit()
        kept = list(without(self._log.entries(), member(self.state, seat), time.time()))
        Room(MemoryLog(kept))  # it must add up to a game before it replaces one
        self._log.rewrite(kept)
        keyring.forget(self.state.hosted.members[seat].token)  # she may have used this login
        self._room = read_room(self._log)
        self.attendance.forget(seat)
        self.feed.tell_all()

    async def greet(self, seat: int) -> None:
        """A seat has been heard from."""
        if seat not in self.state.hosted.removed and self.attendance.see(seat):
            self.feed.tell(news.onlookers(self.state, seat))
        await self.give_sheet(seat)

    async def give_sheet(self, seat: int) -> None:
        """To a seat that was away at the deal, or to a visitor who has just come."""
        if self.identity.is_event and seat not in self.state.visits:
            with suppress(SaveError, RuleError):  # her screen says that the event has closed
                await self.act(cls.NextPuzzle(), seat)
        elif arrive(self.state, seat, time.time()):
            with suppress(SaveError):  # the dashboard says so
                await self.act(cls.Arrive(), seat)

    def free_aliases(self, number: int) -> list[str]:
        taken = set(self.state.names.values())
        free = [alias for alias in ALIASES if alias not in taken]
        return sample(free if len(free) >= number else ALIASES, number)

    def note_visitor(self, address: str) -> None:
        if len(self.visitors) < _MOST_VISITORS:
            self.visitors.add(address)
            self.feed.tell([TEACHER])

    def sweep(self) -> None:
        for seat in self.attendance.sweep(self.feed.is_waiting):
            self.feed.tell(news.onlookers(self.state, seat))

    def close(self, *, pause: bool) -> None:
        self._commit()
        if pause and (self.state.in_play or self.state.hosted.tables_open):
            with suppress(SaveError):
                self._room.act(cls.Pause(True))
        self.closed = True
        self._log.close()
        self.feed.tell_all()

    def _secrets(self, number: int) -> list[tuple[str, str]]:
        """Tokens and seat codes that nobody has."""
        taken, codes = {each.code for each in self.state.hosted.members.values()}, set[str]()
        while len(codes) < number:
            codes |= {new_seat_code()} - taken
        return [(token_hex(16), code) for code in codes]

    def _completed(self, action: Action, seat: int) -> Action:
        """The action, with what only the server knows."""
        action = with_pattern(self.state, seat, action)
        if isinstance(action, cls.Enrol):
            action = replace(action, secrets=tuple(self._secrets(len(action.students))))
        if isinstance(action, cls.WholeClassAction | cls.TableAction):
            here = self.attendance.in_class() if seat == HOST else self.attendance.presence
            action = replace(action, present=tuple(here))
        return action

    def _commit(self) -> None:
        # A batch that fails makes the room read its log again, and a single action does not.
        requests, self._queue = self._queue, []
        for batch in [[each] for each in requests] if self.disk_trouble else [requests]:
            try:
                self._commit_together(batch)
            except Exception as error:
                if isinstance(error, SaveError):
                    self._report(str(error))
                for request in batch:
                    if not request.answer.done():
                        request.answer.set_exception(_for(request.seat, error))

    def _commit_together(self, batch: list[_Request]) -> None:
        outcomes = self._room.act_together([(r.action, r.seat) for r in batch]) if batch else []
        for request, outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, PatternsError):
                request.answer.set_exception(outcome)
                continue
            request.answer.set_result(None)
            if outcome:
                self._report(None)
                self._announce(outcome, request)

    def _announce(self, entry: ev.Entry, request: _Request) -> None:
        self.active_at = entry.at
        if request.seat in self.attendance.presence:
            self.attendance.stir([request.seat])
        for event in entry.events:
            if isinstance(event, ev.Removed):
                self.attendance.forget(event.seat)
            elif news.is_a_fresh_start(event):
                self.attendance.stir(list(self.attendance.presence))
            if (audiences := news.concerned(self.state, event)) is None:
                self.feed.tell_all()
            elif audiences:
                self.feed.tell(audiences, request.tab)

    def _report(self, trouble: str | None) -> None:
        if trouble != self.disk_trouble:
            self.disk_trouble = trouble
            self.feed.tell([TEACHER])


def _for(seat: int, error: Exception) -> Exception:
    """Students are not told the paths on their teacher's computer."""
    return SaveError(_FULL) if isinstance(error, SaveError) and seat != HOST else error
