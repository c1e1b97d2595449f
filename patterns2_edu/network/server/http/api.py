"""The base of the JSON routes: logs a request in, finds its room, and waits for news."""

import asyncio
import os
import time
from collections.abc import Awaitable
from contextlib import suppress
from http import HTTPStatus

from ....classroom.base.mode import Audience, ViewRequest
from ....classroom.saved_classes import erased_mark
from ....conference.state import Edition
from ....game.errors import InputError, PatternsError
from ....game.refusal import TurnedAway
from ....service.codes import read_code
from ...protocol import KEY_HEADER, LOOPBACK, PAGE_HEADER, TAB_HEADER, closed_room
from ..runtime.feed import release
from ..runtime.open_room import OpenedRoom
from ..runtime.registry import Registry
from . import assets
from .handler import Body, GuardedHandler
from .login import Login


class ApiHandler(GuardedHandler):
    """A route that `respond`s with JSON. A POST carries a message, and a GET may wait for news."""

    _waiter: asyncio.Future[None] | None = None
    login: Login

    def initialize(self, registry: Registry, address: str, login: type[Login] = Login) -> None:
        super().initialize(registry, address)
        self.login_class = login

    def respond(self, code: str) -> Awaitable[Body]:
        raise NotImplementedError

    async def get(self, code: str = "") -> None:
        self.key = self.request.headers.get(KEY_HEADER, "")
        self.posted = self.request.method == "POST"
        try:
            if not self.tab:
                raise TurnedAway(HTTPStatus.FORBIDDEN, f"A request needs a {TAB_HEADER} header.")
            self._check_page()
            self.login = await self.login_class.of(self)
            self.sender = self.login.user or self.sender  # on a Hub, all come through one proxy
            await self.registry.ready.wait()
            reply = await self.respond(read_code(code))
        except PatternsError as error:
            self.refuse(error)
            return
        self.finish(self.body_for(reply))

    post = get

    def _check_page(self) -> None:
        """Refuse a view to a page from another version of the kit. Its moves still count."""
        version = self.request.headers.get(PAGE_HEADER)
        if version not in (None, assets.version()) and not self.posted:
            sentence = "Patterns II has been updated. Reload this page. Your work is kept."
            raise TurnedAway(HTTPStatus.SERVICE_UNAVAILABLE, sentence, code="reload")

    def compute_etag(self) -> None:
        """Views are never cached."""

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self._waiter:
            release(self._waiter)

    def find(self, code: str) -> OpenedRoom | None:
        """Return the room with this code, if it is open at the address that the request came to."""
        room = self.registry.rooms.get(code)
        if not room or self.address not in (LOOPBACK, room.address):
            return None
        forwarded = self.registry.settings.public_url and self.request.headers.get(
            "X-Forwarded-For"
        )
        visitor = forwarded.split(",")[-1].strip() if forwarded else self.sender
        if visitor not in room.visitors and not self.registry.interfaces.is_own(visitor):
            room.note_visitor(visitor)
        return room

    async def by_code(self, code: str) -> OpenedRoom:
        """Return the room, or refuse, for a request that has no good key and so may be guessing."""
        await self.limit_guessing()
        if room := self.find(code):
            return room
        self.registry.guards.codes.note_wrong(self.sender, self.tab, code)
        raise closed_room(erased=await asyncio.to_thread(os.path.exists, erased_mark(code)))

    def number(self, name: str) -> int | None:
        """Return the whole number that the query gives this name, if any."""
        if name not in self.request.query_arguments or not (text := self.get_query_argument(name)):
            return None
        if not (text.isdecimal() and len(text) < 10):
            raise InputError(f"{name}= takes a whole number.")
        return int(text)

    def looking(self, room: OpenedRoom) -> ViewRequest:
        """Return what the query asks to see."""
        return ViewRequest(
            room.attendance.presence,
            time.time(),
            round=self.number("round"),
            lesson=self.number("lesson"),
            wall=bool(self.number("wall")),
            seat=self.number("seat"),
            find=self.get_query_argument("find", ""),
            by_login=bool(self.login.user),
            conference=self.number("conference"),
            has=Edition(self.number("journal") or 0, self.number("edition") or 0),
        )

    async def await_news(self, room: OpenedRoom, audience: Audience, gather: float = 0) -> None:
        """Wait for news if the query has `after`, and then for `gather` seconds more."""
        if after := self.get_query_argument("after", ""):
            if room.feed.is_up_to_date(audience, after):
                self._waiter = asyncio.get_running_loop().create_future()
                await room.feed.wait(audience, self.tab, self._waiter, after)
            if gather:
                with suppress(TimeoutError):
                    await asyncio.wait_for(room.ended.wait(), gather)
        if room.closed:
            raise room.closed.error()
        if self.address not in (LOOPBACK, room.address):
            raise closed_room()
