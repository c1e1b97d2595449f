"""The route by which a student finds a room, and takes a new seat or her old one."""

import re
from http import HTTPStatus
from unicodedata import combining, normalize

from ....game.errors import InputError, RuleError
from ....game.notation import read_name
from ....service import messages
from ....service.codes import read_code
from ....storage.codec import from_plain
from ..runtime.open_room import OpenedRoom
from .handler import Api, Reply

_TOKEN = re.compile(r"[\w-]{20,64}", re.ASCII)
_COOKIE_DAYS = 366


class DoorRoute(Api):
    async def respond(self, code: str) -> Reply:
        room = await self.by_code(code)
        if not self.posted:
            return self._describe(room)
        request = from_plain(self.message(), messages.AT_THE_DOOR)
        user = self.login.user
        seat = await (room.enter_as(user) if user else self._seat(room, request))
        token = room.state.hosted.members[seat].token
        if request.keep and not user:
            # Only the page reads it. Safari spares a cookie that a server set, and nothing else.
            where = f"{self.registry.settings.prefix}/"
            self.set_cookie(
                f"patterns2-{code}", token, path=where, expires_days=_COOKIE_DAYS, samesite="Strict"
            )
        return {"token": token, "name": room.state.names[seat]}

    def _describe(self, room: OpenedRoom) -> Reply:
        hosted = room.state.hosted
        door: Reply = {"id": room.identity.id, "name": room.identity.name}
        if hosted.enrolled:
            door["listed"] = True
        if (offered := room.mode.names_offered(room.state)) is not None:
            door |= {"event": room.mode.kind.is_event, "aliases": offered}
        return door | ({"user": self.login.user} if self.login.user else {})

    async def _seat(self, room: OpenedRoom, request: messages.NewSeat | messages.OldSeat) -> int:
        hosted = room.state.hosted
        if isinstance(request, messages.NewSeat):
            if not _TOKEN.fullmatch(request.token):
                raise InputError("A seat's token is 20 to 64 random letters, digits or dashes.")
            if request.check and request.token not in hosted.tokens and not hosted.locked:
                _check_name(room, read_name(request.name))
            return await room.enter(request.name, request.token)
        typed = read_code(request.code)
        found = next((each for each in hosted.members.values() if each.code == typed), None)
        if not found:
            self.wrong(
                room.identity.code + typed,
                HTTPStatus.FORBIDDEN,
                "No seat in this room has that code. Your teacher can look yours up.",
            )
        return hosted.tokens[found.token]


def _check_name(room: OpenedRoom, name: str) -> None:
    """It may be an absent student's, or part of a name on the class list, which is not told."""
    state, words = room.state, _words(name)
    hosted, seat = state.hosted, state.seat_of(name)
    listed = (_words(state.names[each]) for each in hosted.enrolled if each not in hosted.removed)
    is_listed = any(words <= hers or hers <= words for hers in listed if words and hers)
    if is_listed or (seat in hosted.seats and seat not in room.attendance.presence):
        raise RuleError(
            f"{name} already has a seat here. If that is you, use your seat code: your teacher can "
            f"look it up. If you are another {name}, press Join again.",
            code="namesake",
        )


def _words(name: str) -> set[str]:
    """Without case, accents or initials: `zoe m.` is part of `Zoë Müller`."""
    plain = "".join(c for c in normalize("NFKD", name.casefold()) if not combining(c))
    return {word for word in re.findall(r"\w+", plain) if word[1:] or not word.isascii()}
