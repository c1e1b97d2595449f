"""Runs hints, replays, trials, imports and exports in other processes, so that no move waits."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from http import HTTPStatus
from threading import Thread
from typing import Any, TypeVar

from ....game.refusal import TurnedAway
from ....science.demonstration import PATTERNS, Thought, demonstrate
from ....service.workers import Pool
from ..guards import too_many

T = TypeVar("T")
MAX_QUICK_JOBS, MAX_SLOW_JOBS, MAX_FILE_JOBS = 200, 40, 30


class ProcessPool:
    """Processes that start as they are needed. Each asker may have one question waiting."""

    def __init__(self, max_waiting: int, processes: int = 1) -> None:
        self._max_waiting, self._processes = max_waiting, processes
        self._pool: ProcessPoolExecutor | None = None
        self._askers: set[Hashable] = set()

    async def ask(self, asker: Hashable, work: Callable[..., T], *arguments: Any) -> T:
        if asker in self._askers or len(self._askers) >= self._max_waiting:
            raise too_many("The computer is still thinking. Ask again in a moment.")
        self._pool = self._pool or ProcessPoolExecutor(
            self._processes, multiprocessing.get_context("spawn"), _set_up_worker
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


class ProcessWorkers:
    """Runs the service's slow work in other processes, and its disk work in threads."""

    def __init__(self) -> None:
        self._pools: dict[Pool, ProcessPool] = {
            "quick": ProcessPool(max_waiting=MAX_QUICK_JOBS),
            "slow": ProcessPool(max_waiting=MAX_SLOW_JOBS, processes=min(4, os.cpu_count() or 1)),
            "files": ProcessPool(max_waiting=MAX_FILE_JOBS),
        }
        self._demonstrations: dict[int, list[Thought]] = {}

    async def run(self, pool: Pool, asker: Hashable, work: Callable[..., T], *arguments: Any) -> T:
        return await self._pools[pool].ask(asker, work, *arguments)

    async def run_io(self, work: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.to_thread(work, *arguments)

    async def demonstration(self, turn: int) -> list[Thought]:
        """Return a game for an event's projector. The games repeat, so each is worked out once."""
        if (n := turn % len(PATTERNS)) not in self._demonstrations:
            self._demonstrations[n] = await self.run("slow", ("demonstration", n), demonstrate, n)
        return self._demonstrations[n]

    def stop(self) -> None:
        for pool in self._pools.values():
            pool.stop()


def _set_up_worker() -> None:
    """Keep to one core, give way to the server, and end with it even if it is killed."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(os, "nice"):
        os.nice(10)

    def follow_the_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    Thread(target=follow_the_server, daemon=True).start()
