"""Hints, replays, trials and paperwork are done in other processes, so that no move waits."""

import asyncio
import multiprocessing
import os
import time
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from http import HTTPStatus
from threading import Thread
from typing import Any, TypeVar

from ....game.errors import RuleError
from ....game.pattern import Pattern
from ....game.referee.rounds import find
from ....game.refusal import TurnedAway
from ....game.state import HOST
from ....game.views import sheet_view
from ....reports.lab_report import of_sheet
from ....science.coach import next_hint
from ....science.demonstration import PATTERNS, Thought, demonstrate
from ....science.questions import AskHint, AskReport, AskTrial, Question
from ....science.replay import replay
from ....science.trial import try_out
from ..http.guards import too_many
from .open_room import OpenedRoom

T = TypeVar("T")


class Worker:
    """Processes that start as they are needed. Each asker may have one question waiting."""

    def __init__(self, max_waiting: int, processes: int = 1) -> None:
        self._most_waiting, self._processes = max_waiting, processes
        self._pool: ProcessPoolExecutor | None = None
        self._askers: set[Hashable] = set()

    async def ask(self, asker: Hashable, work: Callable[..., T], *arguments: Any) -> T:
        if asker in self._askers or len(self._askers) >= self._most_waiting:
            raise too_many("The computer is still thinking. Ask again in a moment.")
        self._pool = self._pool or ProcessPoolExecutor(
            self._processes, multiprocessing.get_context("spawn"), _settle_in
        )
        self._askers.add(asker)
        try:
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))
        except (BrokenExecutor, OSError):
            self._pool = None
            sentence = "Part of the class server had to restart. Try again."
            raise TurnedAway(HTTPStatus.SERVICE_UNAVAILABLE, sentence) from None
        finally:
            self._askers.discard(asker)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


class Workers:
    def __init__(self) -> None:
        # A trial takes a second or two, and a hint must not queue behind thirty of them.
        self._quick = Worker(max_waiting=200)
        self._slow = Worker(max_waiting=40, processes=min(4, os.cpu_count() or 1))
        self._clerk = Worker(max_waiting=30)
        self._shows: dict[int, list[Thought]] = {}

    async def answer(self, room: OpenedRoom, seat: int, question: Question, tab: str) -> object:
        state, asker = room.state, (room.identity.code, seat)
        if isinstance(question, AskTrial):
            pattern, rules = Pattern(state.draft(seat).grid), question.rules or state.latest_rules
            return await self._slow.ask(asker, try_out, pattern, rules)
        if seat not in find(state, question.round).sheets:
            whose = "The class has no shared sheet" if seat == HOST else "You have no sheet"
            raise RuleError(f"{whose} in that round.")
        view = sheet_view(state, question.round, seat, time.time())
        if isinstance(question, AskHint):
            await room.act(await self._quick.ask(asker, next_hint, view), seat, tab)
            return None
        return await self._quick.ask(
            asker, of_sheet if isinstance(question, AskReport) else replay, view
        )

    async def think(
        self, room: OpenedRoom, seat: int, work: Callable[..., T], *arguments: Any
    ) -> T:
        """For a lesson's step that takes the computer a while."""
        return await self._slow.ask((room.identity.code, seat), work, *arguments)

    async def rehearse(self, room: OpenedRoom, work: Callable[..., T], *arguments: Any) -> T:
        """For a room's computer students, who take turns."""
        return await self._quick.ask((room.identity.code, "computers"), work, *arguments)

    async def paperwork(self, asker: Hashable, work: Callable[..., T], *arguments: Any) -> T:
        return await self._clerk.ask(asker, work, *arguments)

    async def demonstration(self, turn: int) -> list[Thought]:
        """They go round and round, so each is worked out once."""
        if (number := turn % len(PATTERNS)) not in self._shows:
            self._shows[number] = await self._slow.ask(("show", number), demonstrate, number)
        return self._shows[number]

    def stop(self) -> None:
        for each in (self._quick, self._slow, self._clerk):
            each.stop()


def _settle_in() -> None:
    """Keep to one core, give way to the server, and end with it even if it is killed."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(10)

    def follow_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    Thread(target=follow_the_server, daemon=True).start()
