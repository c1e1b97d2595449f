"""What every request goes through: the guards, the headers, and refusals as sentences."""

from http import HTTPStatus
from typing import Any, NoReturn

import msgspec
from tornado.web import RequestHandler, stream_request_body

from ....game.errors import InputError, PatternsError
from ....game.refusal import Refusal, TurnedAway
from ....storage.codec import to_json
from ...protocol import TAB_HEADER
from ..guards import LONG_MESSAGES, MAX_BYTES, MAX_ID_LENGTH, MAX_ITEMS, check_site
from ..runtime.registry import Registry

Body = dict[str, object]


class _Typed(msgspec.Struct):
    type: str = ""


@stream_request_body
class GuardedHandler(RequestHandler):
    """Checks a request's site and size, and writes refusals. It came in at our `address`."""

    max_bytes = MAX_BYTES

    def initialize(self, registry: Registry, address: str) -> None:
        self.registry, self.address = registry, address
        self.sender = str(self.request.remote_ip)
        self.tab = self.request.headers.get(TAB_HEADER, "")[:MAX_ID_LENGTH]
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
        """Return the request's JSON, or refuse it if it is unreadable or too big."""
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

    async def limit_guessing(self) -> None:
        """Slow or refuse a sender who has no good key, and has asked too often or too wrongly."""
        guards = self.registry.guards
        guards.tabs.spend((self.sender, self.tab))
        guards.addresses.spend(self.sender)
        await guards.codes.wait(self.sender, self.tab)

    def refuse_guess(self, guess: str, status: int, sentence: str, code: str = "") -> NoReturn:
        """Refuse a wrong key or code, and count it against the sender."""
        self.registry.guards.codes.note_wrong(self.sender, self.tab, guess)
        raise TurnedAway(status, sentence, code=code)

    def _check_size(self, size: int) -> None:
        if size > self.max_bytes:
            raise TurnedAway(
                HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
                f"That request is too big: the limit is {self.max_bytes:,} bytes.",
            )


def _longest(message: object) -> int:
    """Return how many items the message's longest field has."""
    fields = message.values() if isinstance(message, dict) else ()
    return max((len(each) for each in fields if isinstance(each, list | dict)), default=0)
