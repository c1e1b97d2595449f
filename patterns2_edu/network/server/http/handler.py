"""What every request goes through: the guards, the headers, and refusals as sentences."""

import asyncio
import os
import time
from collections.abc import Awaitable
from contextlib import suppress
from http import HTTPStatus
from typing import Any, NoReturn

import msgspec
from tornado.web import RequestHandler, stream_request_body

from ....classroom.base.mode import Audience, ViewRequest
from ....classroom.saved_classes import erased_mark
from ....conference.state import Edition
from ....game.errors import InputError, PatternsError
from ....game.refusal import Refusal, TurnedAway
from ....service.codes import read_code
from ....storage.codec import to_json
from ...protocol import KEY_HEADER, LOOPBACK, PAGE_HEADER, TAB_HEADER, closed_room
from ..runtime.feed import release
from ..runtime.open_room import OpenedRoom
from ..runtime.registry import Registry
from . import assets
from .guards import LONG_MESSAGES, MAX_BYTES, MAX_ID_LENGTH, MAX_ITEMS, check_site
from .login import Login

Body = dict[str, object]


class _Typed(msgspec.Struct):
    type: str = ""


@stream_request_body
class Guarded(RequestHandler):
    """`address` is the one of ours that the request came in at."""

    max_bytes = MAX_BYTES

    def initialize(self, registry: Registry, address: str) -> None:
        self.registry, self.address = registry, address
        self.sender = str(self.request.remote_ip)
        self._body = bytearray()

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        headers = self.request.headers
        try:
            settings = self.registry.settings
            check_site(
                self.request.host, headers.get("Origin"), settings.public_url, settings.service_url
            )
            length = headers.get("Content-Length", "0")
            self._check_size(int(length[:12]) if length.isdecimal() else 0)
        except PatternsError as error:
            self.refuse(error)

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk[: self.max_bytes + 1 - len(self._body)]

    def message(self) -> object:
        self._check_size(len(self._body))
        try:
            if len(self._body) > MAX_BYTES:  # finding its type builds nothing, and so is quick
                kind = msgspec.json.decode(self._body, type=_Typed).type
                self.max_bytes = LONG_MESSAGES.get(kind, MAX_BYTES)
                self._check_size(len(self._body))
            message = msgspec.json.decode(self._body)
        except (ValueError, RecursionError):
            raise InputError("That request is not JSON in UTF-8.") from None
        if MAX_ITEMS < len(self._body) <= MAX_BYTES and _longest(message) > MAX_ITEMS:
            raise InputError(f"A list in a request has at most {MAX_ITEMS:,} items.")
        for name in ("id", "device") if isinstance(message, dict) else ():
            if len(str(message.get(name))) > MAX_ID_LENGTH:
                raise InputError(f"An action's {name} has at most {MAX_ID_LENGTH} characters.")
        return message

    def body_for(self, reply: Body) -> bytes:
        self.set_header("Content-Type", "application/json; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        return to_json({"refusal": None, **reply})

    def refuse(self, error: PatternsError) -> None:
        refusal = Refusal.of(error)
        self.set_status(refusal.status or HTTPStatus.SERVICE_UNAVAILABLE)
        self.finish(self.body_for({"refusal": refusal}))

    def write_error(self, status_code: int, **_: Any) -> None:
        ours = status_code >= HTTPStatus.INTERNAL_SERVER_ERROR
        sentence = "That went wrong on the server." if ours else "This address does not take that."
        self.refuse(TurnedAway(status_code, f"{sentence} Nothing has changed."))

    def _check_size(self, size: int) -> None:
        if size > self.max_bytes:
            raise TurnedAway(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                f"That request is too big: the limit is {self.max_bytes:,} bytes.",
            )


class Api(Guarded):
    """A route that `respond`s with JSON: to a message if it is a POST."""

    _waiter: asyncio.Future[None] | None = None
    login: Login

    def respond(self, code: str) -> Awaitable[Body]:
        raise NotImplementedError

    async def get(self, code: str = "") -> None:
        self.key = self.request.headers.get(KEY_HEADER, "")
        self.tab = self.request.headers.get(TAB_HEADER, "")[:MAX_ID_LENGTH]
        self.posted = self.request.method == "POST"
        try:
            if not self.tab:
                raise TurnedAway(HTTPStatus.FORBIDDEN, f"A request needs a {TAB_HEADER} header.")
            self._check_page()
            self.login = await self.registry.login.of(self)
            self.sender = self.login.user or self.sender  # on a Hub, all come through one proxy
            await self.registry.ready.wait()
            reply = await self.respond(read_code(code))
        except PatternsError as error:
            self.refuse(error)
            return
        self.finish(self.body_for(reply))

    post = get

    def _check_page(self) -> None:
        """A page from another version of the kit gets no more views, but its moves still count.

        The first release's page names no version. It is known by its referrer and its tab's id.
        """
        headers = self.request.headers
        is_page = PAGE_HEADER in headers or ("Referer" in headers and self.tab.startswith("p2-"))
        if is_page and not self.posted and headers.get(PAGE_HEADER) != assets.version():
            sentence = "Patterns II has been updated. Reload this page. Your work is kept."
            raise TurnedAway(HTTPStatus.SERVICE_UNAVAILABLE, sentence, code="reload")

    def compute_etag(self) -> None:
        """Views are never cached."""

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self._waiter:
            release(self._waiter)

    def find(self, code: str) -> OpenedRoom | None:
        """The room, if it is open to the way that this request came."""
        room = self.registry.rooms.get(code)
        if not room or self.address not in (LOOPBACK, room.address):
            return None
        forwarded = self.registry.settings.public_url and self.request.headers.get(
            "X-Forwarded-For"
        )
        visitor = forwarded.split(",")[-1].strip() if forwarded else self.sender
        if visitor not in room.visitors and not self.registry.is_own(visitor):
            room.note_visitor(visitor)
        return room

    async def by_code(self, code: str) -> OpenedRoom:
        """For a request that has no good key, and so may be guessing."""
        await self.pass_gate()
        if room := self.find(code):
            return room
        self.registry.guards.codes.note_wrong(self.sender, self.tab, code)
        raise closed_room(erased=await asyncio.to_thread(os.path.exists, erased_mark(code)))

    async def pass_gate(self) -> None:
        guards = self.registry.guards
        guards.tabs.spend((self.sender, self.tab))
        guards.addresses.spend(self.sender)
        await guards.codes.wait(self.sender, self.tab)

    def wrong(self, guess: str, status: int, sentence: str, code: str = "") -> NoReturn:
        self.registry.guards.codes.note_wrong(self.sender, self.tab, guess)
        raise TurnedAway(status, sentence, code=code)

    def number(self, name: str) -> int | None:
        if name not in self.request.query_arguments or not (text := self.get_query_argument(name)):
            return None
        if not (text.isdecimal() and len(text) < 10):
            raise InputError(f"{name}= takes a whole number.")
        return int(text)

    def looking(self, room: OpenedRoom) -> ViewRequest:
        """What the query asks to see."""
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
        """Given `after`, wait for news. Then `gather` more, for a screen that sees every move."""
        if after := self.get_query_argument("after", ""):
            if room.feed.knows_all(audience, after):
                self._waiter = asyncio.get_running_loop().create_future()
                await room.feed.wait(audience, self.tab, self._waiter, after)
            if gather:
                with suppress(TimeoutError):
                    await asyncio.wait_for(room.ended.wait(), gather)
        if room.closed:
            raise room.closed.error()
        if self.address not in (LOOPBACK, room.address):
            raise closed_room()


def _longest(message: object) -> int:
    """The items in a message's longest field. Each would be read as a cell or a student."""
    fields = message.values() if isinstance(message, dict) else ()
    return max((len(each) for each in fields if isinstance(each, list | dict)), default=0)
