"""What every request goes through: the guards, the headers, and refusals as sentences."""

import asyncio
from collections.abc import Awaitable
from http import HTTPStatus
from secrets import compare_digest
from typing import TYPE_CHECKING, Any, NoReturn

import msgspec
from tornado.web import RequestHandler, stream_request_body

from ...game.errors import InputError, PatternsError
from ...rooms.codec import to_json
from ..codes import read_code
from ..protocol import KEY_HEADER, LOOPBACK, TAB_HEADER, Refusal, TurnedAway
from .feed import Audience, release
from .guards import MOST_BYTES, MOST_ID_LENGTH, check_site
from .hosted import CLOSED, HostedRoom
from .house import House

if TYPE_CHECKING:
    from .hub import User

Reply = dict[str, object]


@stream_request_body
class Guarded(RequestHandler):
    """`address` is the one of ours that the request came in at."""

    most_bytes = MOST_BYTES

    def initialize(self, house: House, address: str) -> None:
        self.house, self.address = house, address
        self.sender = str(self.request.remote_ip)
        self._body = b""

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        headers = self.request.headers
        try:
            settings = self.house.settings
            check_site(
                self.request.host, headers.get("Origin"), settings.public_url, settings.service_url
            )
            length = headers.get("Content-Length", "0")
            self._check_size(int(length[:12]) if length.isdecimal() else 0)
        except PatternsError as error:
            self.refuse(error)

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk[: self.most_bytes + 1 - len(self._body)]

    def message(self) -> object:
        self._check_size(len(self._body))
        try:
            message = msgspec.json.decode(self._body)
        except (ValueError, RecursionError):
            raise InputError("That request is not JSON in UTF-8.") from None
        if isinstance(message, dict) and len(str(message.get("id"))) > MOST_ID_LENGTH:
            raise InputError(f"An action's id has at most {MOST_ID_LENGTH} characters.")
        return message

    def answer(self, reply: Reply) -> None:
        self.set_header("Content-Type", "application/json; charset=utf-8")
        self.set_header("Cache-Control", "no-store")
        self.finish(to_json({"refusal": None, **reply}))

    def refuse(self, error: PatternsError) -> None:
        refusal = Refusal.of(error)
        self.set_status(refusal.status or HTTPStatus.SERVICE_UNAVAILABLE)
        self.answer({"refusal": refusal})

    def write_error(self, status_code: int, **_: Any) -> None:
        ours = status_code >= HTTPStatus.INTERNAL_SERVER_ERROR
        sentence = "That went wrong on the server." if ours else "This address does not take that."
        self.refuse(TurnedAway(status_code, f"{sentence} Nothing has changed."))

    def _check_size(self, size: int) -> None:
        if size > self.most_bytes:
            raise TurnedAway(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                f"That request is too big: the limit is {self.most_bytes:,} bytes.",
            )


class Api(Guarded):
    """A route that `respond`s with JSON: to a message if it is a POST."""

    _waiter: asyncio.Future[None] | None = None
    user: "User | None" = None
    """On a JupyterHub there always is one."""

    def respond(self, code: str) -> Awaitable[Reply]:
        raise NotImplementedError

    async def get(self, code: str = "") -> None:
        self.key = self.request.headers.get(KEY_HEADER, "")
        self.tab = self.request.headers.get(TAB_HEADER, "")[:MOST_ID_LENGTH]
        self.posted = self.request.method == "POST"
        try:
            if not self.tab:
                raise TurnedAway(HTTPStatus.FORBIDDEN, f"A request needs a {TAB_HEADER} header.")
            if self.house.settings.service_url:
                from .hub import identify

                self.user = await identify(self, self.house.settings.teachers)
                self.sender = self.user.name  # everyone comes through the same proxy
            self.answer(await self.respond(read_code(code)))
        except PatternsError as error:
            self.refuse(error)

    post = get

    def compute_etag(self) -> None:
        """Views are never cached."""

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self._waiter:
            release(self._waiter)

    def find(self, code: str) -> HostedRoom | None:
        """The room, if it is open to the way that this request came."""
        room = self.house.rooms.get(code)
        if not room or self.address not in (LOOPBACK, room.address):
            return None
        forwarded = self.house.settings.public_url and self.request.headers.get("X-Forwarded-For")
        visitor = forwarded.split(",")[-1].strip() if forwarded else self.sender
        if visitor not in room.visitors and not self.house.is_own(visitor):
            room.note_visitor(visitor)
        return room

    async def by_code(self, code: str) -> HostedRoom:
        """For a request that has no good key, and so may be guessing."""
        await self.pass_gate()
        return self.find(code) or self.wrong(code, HTTPStatus.NOT_FOUND, CLOSED)

    async def pass_gate(self) -> None:
        guards = self.house.guards
        guards.tabs.spend((self.sender, self.tab))
        guards.addresses.spend(self.sender)
        await guards.codes.wait(self.sender, self.tab)

    def wrong(self, guess: str, status: int, sentence: str) -> NoReturn:
        self.house.guards.codes.note_wrong(self.sender, self.tab, guess)
        raise TurnedAway(status, sentence)

    def has_key(self, key: str) -> bool:
        return compare_digest(self.key.encode(errors="replace"), key.encode())

    def number(self, name: str) -> int | None:
        text = self.get_query_argument(name, "")
        if text and not (text.isdecimal() and len(text) < 10):
            raise InputError(f"{name}= takes a whole number.")
        return int(text) if text else None

    async def await_news(self, room: HostedRoom, audience: Audience, gather: float = 0) -> None:
        """Given `after`, wait for news. Then `gather` more, for a screen that sees every move."""
        if after := self.get_query_argument("after", ""):
            if room.feed.knows_all(audience, after):
                self._waiter = asyncio.get_running_loop().create_future()
                await room.feed.wait(audience, self.tab, self._waiter)
            if gather and not room.closed:
                await asyncio.sleep(gather)
        if room.closed or self.address not in (LOOPBACK, room.address):
            raise TurnedAway(HTTPStatus.NOT_FOUND, CLOSED)
