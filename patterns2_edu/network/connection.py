"""A kernel's connection to the class server.

It uses `http.client`, which knows nothing of proxies and follows no redirect: a school's
`HTTP_PROXY` cannot swallow a request, and a key goes nowhere but where it is sent.
"""

import json
import logging
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from secrets import token_hex
from threading import Event, Lock, Thread
from typing import Any, cast
from urllib.parse import urlencode, urlsplit

from ..game.errors import PatternsError, RuleError
from ..game.refusal import Refusal, TurnedAway
from ..game.watched import Watched
from ..service.messages import SLOW
from ..storage.codec import read_as
from .protocol import HOLD_SECONDS, KEY_HEADER, TAB_HEADER, THINKING_SECONDS

Reply = dict[str, Any]
Query = Mapping[str, object]

ANSWER_SECONDS = 5.0
THREAD = "patterns2 connection"
LEFT = (
    "This belongs to whoever sat here before. Say who you are in the form above, and then choose "
    "Run ▸ Run All Cells."
)
_PAUSES = (0.2, 0.5, 1.0)
_RECONNECT_SECONDS = 1.5
_WORTH_RETRYING = (0, HTTPStatus.TOO_MANY_REQUESTS)
_KERNEL = token_hex(8)
_hub_tokens: dict[str, str] = {}


def call(
    url: str,
    message: object = None,
    *,
    key: str = "",
    tab: str = _KERNEL,
    seconds: float = ANSWER_SECONDS,
) -> Reply:
    """Send one request, as a POST if it has a message. A refusal is raised as its kind of error."""
    headers = {KEY_HEADER: key, TAB_HEADER: tab}
    if token := next((token for base, token in _hub_tokens.items() if url.startswith(base)), None):
        headers["Authorization"] = f"token {token}"
    _, reply = exchange(url, message, headers, seconds)
    try:
        refusal = reply["refusal"] and read_as(Refusal, reply["refusal"])
    except (ValueError, KeyError, TypeError):
        where = urlsplit(url).netloc
        raise TurnedAway(
            0, f"Something other than Patterns II answers at {where}. Check the address."
        ) from None
    if refusal:
        raise refusal.error()
    return cast(Reply, reply)


def exchange(
    url: str, message: object, headers: Mapping[str, str], seconds: float = ANSWER_SECONDS
) -> tuple[int, Any]:
    """Send one request, and return the status, and the JSON if that is what came back."""
    parts = urlsplit(url)
    connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    method, body = ("GET", None) if message is None else ("POST", json.dumps(message).encode())
    try:
        with closing(connect(parts.netloc, timeout=seconds)) as http:
            typed = {**headers, "Content-Type": "application/json"}
            http.request(method, f"{parts.path}?{parts.query}", body, typed)
            response = http.getresponse()
            content = response.read()
    except (OSError, HTTPException, UnicodeError):
        raise TurnedAway(
            0,
            f"Nothing answers at {parts.netloc}. Check that the room is open, that the address is "
            "the one on the teacher's screen, and that you are on the same Wi-Fi. Then try again.",
        ) from None
    with suppress(ValueError):
        return response.status, json.loads(content)
    return response.status, None


def use_hub_token(base: str, token: str) -> None:
    """Show a JupyterHub token at addresses that start with `base`, and nowhere else."""
    _hub_tokens[base] = token


def with_retries(request: Callable[[], Reply]) -> Reply:
    """Try a request again through a short break in the Wi-Fi. Its id makes it count once."""
    deadline = time.monotonic() + ANSWER_SECONDS
    for pause in _PAUSES:
        try:
            return request()
        except TurnedAway as error:
            if error.status not in _WORTH_RETRYING or time.monotonic() > deadline:
                raise
        time.sleep(pause)
    return request()


class Connection(Watched):
    """Holds the latest reply for one seat or one dashboard, and follows it in the background."""

    def __init__(self, url: str, key: str) -> None:
        super().__init__()
        self.url, self.key = url, key
        self.query: Query = {}
        """Which view is followed."""
        self.latest: Reply = {}
        self.trouble: Refusal | None = None
        """Why `latest` may be out of date."""
        self.left = False
        """Whether its student has left this kernel. It then shows nothing, and sends nothing."""
        self._tab = token_hex(8)
        self._lock = Lock()
        self._following: Event | None = None

    def ask(self, message: object = None, query: Query | None = None) -> Reply:
        """Send a message, or only fetch the view. Another `query` leaves `latest` alone."""
        if self.left:
            raise RuleError(LEFT)
        return self._exchange(message, self.query if query is None else query)

    def catch_up(self) -> None:
        # Otherwise every click would wait for a server that is known to be away.
        if not (self.trouble or self.left):
            with suppress(TurnedAway):
                self.ask()

    def watch(self, watcher: Callable[[], None]) -> None:
        super().watch(watcher)
        self.follow()

    def follow(self) -> None:
        """Start long polling in a thread, so that `latest` stays up to date."""
        if not self._following:
            self._following = Event()
            Thread(target=self._follow, args=[self._following], name=THREAD, daemon=True).start()

    def hang_up(self) -> None:
        """Stop long polling."""
        if self._following:
            self._following.set()
        self._following = None

    def _follow(self, hung_up: Event) -> None:
        while not hung_up.is_set():
            try:
                self._exchange(None, self.query, None if self.trouble else self.latest.get("stamp"))
            except PatternsError as error:
                self._note(Refusal.of(error))
                hung_up.wait(_RECONNECT_SECONDS)
            except Exception:  # one screen that fails to draw must not cut off the others
                logging.getLogger(__name__).debug("A screen failed.", exc_info=True)
                hung_up.wait(_RECONNECT_SECONDS)

    def _exchange(self, message: object, query: Query, after: str | None = None) -> Reply:
        wanted = {name: value for name, value in {**query, "after": after}.items() if value}
        url, seconds = f"{self.url}?{urlencode(wanted)}", ANSWER_SECONDS
        if after:
            seconds += HOLD_SECONDS
        elif isinstance(message, dict) and str(message.get("type")) in SLOW:
            seconds = THINKING_SECONDS
        try:
            reply = call(url, message, key=self.key, tab=self._tab, seconds=seconds)
        except TurnedAway as error:
            if error.status in (0, HTTPStatus.NOT_FOUND):
                self._note(Refusal.of(error))
            raise
        with self._lock:
            news = query == self.query and not _is_older(reply, self.latest)
            if news:
                closed = reply.get("closed")
                self.latest, self.trouble = reply, read_as(Refusal, closed) if closed else None
        if news:
            self.changed()
        return reply

    def _note(self, trouble: Refusal) -> None:
        # The server ends with its last room, and "closed" says more than "nothing answers".
        closed = self.trouble and self.trouble.status == HTTPStatus.NOT_FOUND
        if trouble != self.trouble and not (closed and trouble.status == 0):
            self.trouble = trouble
            self.changed()


def _is_older(reply: Reply, other: Reply) -> bool:
    """Return whether a reply was overtaken. A stamp is the server's run, and a count within it."""
    (run, count), (other_run, other_count) = (
        r.get("stamp", ".0").split(".") for r in (reply, other)
    )
    return bool(run == other_run and int(count) < int(other_count))
