"""Says who is asking, by the keys that a request shows. `hub.py` asks a JupyterHub instead."""

from datetime import date
from http import HTTPStatus
from secrets import compare_digest, token_bytes
from typing import Any, NoReturn, Self

from ...protocol import KEY_HEADER, LOOPBACK
from ..runtime.invite import phone_key
from ..runtime.open_room import OpenedRoom
from .handler import GuardedHandler


class Login:
    """One request's sender, and what the sender may do.

    It must not keep its request, which keeps it: the server seldom collects cycles.
    """

    def __init__(self, request: GuardedHandler, user: str | None = None) -> None:
        self.key = request.request.headers.get(KEY_HEADER, "")
        self.user = user
        """The name by which her seats and rooms are found, if someone vouches for one."""

    @classmethod
    async def of(cls, request: GuardedHandler) -> Self:
        """Return the login of a request, or refuse it."""
        return cls(request)

    @classmethod
    def set_up(cls, root: str, static: str, page: str, given: dict[str, Any]) -> list[Any]:
        """Return its own routes, given the patterns of the root, the page's files and the page."""
        return []

    @classmethod
    def cookie_secret(cls) -> bytes:
        return token_bytes(32)

    @classmethod
    def may_own(cls, request: GuardedHandler, room: OpenedRoom) -> bool:
        """Return whether the sender may be the room's teacher, before the body has been read."""
        return cls(request).owns(room)

    def owns(self, room: OpenedRoom) -> bool:
        """Return whether the sender is the room's teacher."""
        return self._has(room.identity.key)

    def leads(self, room: OpenedRoom) -> bool:
        """Return whether the sender has today's key for the teacher's phone."""
        return self._has(phone_key(room.identity.key, date.today()))

    def holds(self, room: OpenedRoom, seat: int) -> bool:
        """Return whether the sender may use the seat whose token the request has."""
        return True

    def refuse_the_dashboard(self, request: GuardedHandler) -> NoReturn:
        request.refuse_guess(
            self.key,
            HTTPStatus.FORBIDDEN,
            "The dashboard needs the teacher's key. Open it from My classes, from the teacher's "
            "notebook, or with the link that the command printed. A phone's link lasts for one "
            "day: for a new one, press On my phone on that dashboard.",
        )

    async def check_may_open_rooms(self, request: GuardedHandler) -> None:
        if request.address != LOOPBACK or not self._has(request.registry.record.key):
            await request.limit_guessing()
            sentence = "That needs the server's key."
            request.refuse_guess(self.key, HTTPStatus.FORBIDDEN, sentence, code="no key")

    def check_request(self, request: object) -> None:
        """Refuse what this sender may not ask of the server itself."""

    def _has(self, key: str) -> bool:
        return compare_digest(self.key.encode(errors="replace"), key.encode())
