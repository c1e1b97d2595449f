"""Lets a student find a room, and take a new seat or her old one."""

import re
from http import HTTPStatus
from unicodedata import combining, normalize

from msgspec import UNSET

from ..classroom.base.state import ClassState
from ..game.errors import InputError, RuleError
from ..game.notation import read_name
from ..game.refusal import TurnedAway
from .codes import read_code
from .messages import JoinRequest, NewSeat
from .replies import JoinReply, RoomDescription
from .room import ServedRoom

NO_SEAT = "This room has no such seat: your teacher may have erased it. Join it again."
_TOKEN = re.compile(r"[\w-]{20,64}", re.ASCII)


class WrongSeatCode(TurnedAway):
    """No seat has the `typed` code. A server counts these, to slow a guesser."""

    def __init__(self, typed: str) -> None:
        sentence = "No seat in this room has that code. Your teacher can look yours up."
        super().__init__(HTTPStatus.FORBIDDEN, sentence)
        self.typed = typed


def describe(room: ServedRoom, user: str | None) -> RoomDescription:
    """Return what a newcomer may know of the room."""
    hosted, aliases = room.state.hosted, room.mode.names_offered(room.state)
    return RoomDescription(
        hosted.identity.id,
        hosted.identity.name,
        listed=bool(hosted.enrolled) or UNSET,
        event=UNSET if aliases is None else room.mode.kind.is_event,
        aliases=UNSET if aliases is None else aliases,
        user=user or UNSET,
    )


async def join(room: ServedRoom, request: JoinRequest, user: str | None) -> JoinReply:
    """Seat a student. A JupyterHub's `user` gets her own seat, whatever she has asked for."""
    if user:
        seat = await room.enter_as(user)
    elif isinstance(request, NewSeat):
        seat = await _new_seat(room, request)
    else:
        seat = _old_seat(room.state, read_code(request.code))
    return JoinReply(room.state.hosted.members[seat].token, room.state.names[seat])


def seat_of(state: ClassState, token: str) -> int:
    """Return the seat that a token opens, or refuse."""
    if not (seat := state.hosted.tokens.get(token)):
        raise TurnedAway(HTTPStatus.FORBIDDEN, NO_SEAT, code="no seat")
    return seat


async def _new_seat(room: ServedRoom, request: NewSeat) -> int:
    hosted = room.state.hosted
    if not _TOKEN.fullmatch(request.token):
        raise InputError("A seat's token is 20 to 64 random letters, digits or dashes.")
    if request.check and request.token not in hosted.tokens and not hosted.locked:
        _check_name(room, read_name(request.name))
    return await room.enter(request.name, request.token)


def _old_seat(state: ClassState, code: str) -> int:
    for member in state.hosted.members.values():
        if member.code == code:
            return state.hosted.tokens[member.token]
    raise WrongSeatCode(code)


def _check_name(room: ServedRoom, name: str) -> None:
    """Refuse an absent student's name, or part of one on the class list, without saying which."""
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
    """Return a name's words without case, accents or initials: `zoe m.` is part of `Zoë Müller`."""
    plain = "".join(c for c in normalize("NFKD", name.casefold()) if not combining(c))
    return {word for word in re.findall(r"\w+", plain) if word[1:] or not word.isascii()}
