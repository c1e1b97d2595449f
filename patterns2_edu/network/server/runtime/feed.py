"""Long polling: a request waits here until there is news for whoever sent it."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from random import uniform
from secrets import token_hex

from ....classroom.base.mode import PROJECTOR, Audience
from ...protocol import HOLD_SECONDS
from ..guards import too_many

SOON_SECONDS = 0.3, 2.0
MAX_TABS = 20
MAX_PROJECTORS = 100


class Feed:
    """Holds one room's waiting requests, and releases those that a change concerns."""

    def __init__(self) -> None:
        self._run, self._count, self._news_for_all = token_hex(4), 0, 0
        self._news: dict[Audience, int] = {}
        self._waiting: defaultdict[Audience, dict[str, asyncio.Future[None]]] = defaultdict(dict)
        self._news_for_soon: dict[Audience, int] = {}
        self._releasing: set[asyncio.Future[None]] = set()

    @property
    def stamp(self) -> str:
        """The count of changes so far. It goes out with each view, and comes back as `after`."""
        return f"{self._run}.{self._count}"

    def tell(self, audiences: Iterable[Audience], spare: str | None = None) -> None:
        """Wake these screens now, except the `spare` tab, which has the news in its own reply."""
        self._count += 1
        for audience in audiences:
            self._news[audience] = self._count
            for tab, waiter in self._waiting[audience].items():
                if tab != spare:
                    release(waiter)

    def tell_soon(self, audiences: Iterable[Audience], spare: str | None = None) -> None:
        """Wake these screens at scattered moments, so that no move waits behind their replies."""
        self._count += 1
        for audience in audiences:
            self._news_for_soon[audience] = self._count
            for tab, waiter in self._waiting[audience].items():
                if tab != spare:
                    self._release_soon(waiter)

    def _release_soon(self, waiter: asyncio.Future[None]) -> None:
        if waiter not in self._releasing:
            self._releasing.add(waiter)
            asyncio.get_running_loop().call_later(uniform(*SOON_SECONDS), release, waiter)

    def tell_all(self) -> None:
        self.tell(list(self._waiting))
        self._news_for_all = self._count

    def is_waiting(self, audience: Audience) -> bool:
        return bool(self._waiting[audience])

    def is_up_to_date(self, audience: Audience, after: str) -> bool:
        """Return whether a screen with this stamp has had all the news that cannot wait."""
        return self._is_since(after, max(self._news_for_all, self._news.get(audience, 0)))

    def _is_since(self, after: str, latest: int) -> bool:
        run, _, count = after.partition(".")
        return run == self._run and count.isdecimal() and int(count[:18]) >= latest

    async def wait(
        self, audience: Audience, tab: str, waiter: asyncio.Future[None], after: str
    ) -> None:
        """Wait for news, for `waiter` to be released, or until we must show that we are alive."""
        waiting, most = (
            self._waiting[audience],
            MAX_PROJECTORS if audience == PROJECTOR else MAX_TABS,
        )
        if tab in waiting:
            release(waiting[tab])  # a request that its tab has given up on
        elif len(waiting) >= most:
            raise too_many(f"This screen is open in {most} places, the limit. Close one of them.")
        waiting[tab] = waiter
        if not self._is_since(after, self._news_for_soon.get(audience, 0)):
            self._release_soon(waiter)
        # At random, or a class that was woken together would keep coming back together.
        timer = asyncio.get_running_loop().call_later(
            HOLD_SECONDS * uniform(0.5, 1), release, waiter
        )
        try:
            await waiter
        finally:
            timer.cancel()
            self._releasing.discard(waiter)
            if waiting.get(tab) is waiter:
                del waiting[tab]


def release(waiter: asyncio.Future[None]) -> None:
    if not waiter.done():
        waiter.set_result(None)
