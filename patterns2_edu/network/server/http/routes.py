"""The JSON routes, one for each role. Each checks who is asking, waits, and calls the service."""

from dataclasses import replace
from http import HTTPStatus

from ....classroom.base.mode import PROJECTOR, TEACHER
from ....game.errors import RuleError
from ....game.refusal import TurnedAway
from ....service import messages
from ....service.joining import NO_SEAT, WrongSeatCode
from ....service.replies import Reply, fields_of
from ....storage.codec import from_plain
from ..guards import LONG_MESSAGES
from ..runtime import commands
from ..runtime.invite import connection_status, invite
from ..runtime.open_room import OpenedRoom
from .api import ApiHandler
from .handler import Body, GuardedHandler

_COOKIE_DAYS = 366


class JoinRoute(ApiHandler):
    """Describes a room to a newcomer, and gives her a new seat or her old one."""

    async def respond(self, code: str) -> Body:
        service, user = self.registry.service(await self.by_code(code)), self.login.user
        if not self.posted:
            return fields_of(service.describe(user))
        request = from_plain(self.message(), messages.FROM_A_NEWCOMER)
        try:
            joined = await service.join(request, user)
        except WrongSeatCode as wrong:
            self.refuse_guess(code + wrong.typed, wrong.status, str(wrong))
        if request.keep and not user:
            # Only the page reads it. Safari spares a cookie that a server set, and nothing else.
            name, path = f"patterns2-{code}", f"{self.registry.settings.prefix}/"
            self.set_cookie(
                name, joined.token, path=path, expires_days=_COOKIE_DAYS, samesite="Strict"
            )
        return fields_of(joined)


class SeatRoute(ApiHandler):
    """Takes a student's messages, and gives her screen."""

    async def respond(self, code: str) -> Body:
        room = self.find(code)
        if not room or self.key not in room.state.hosted.tokens:
            room = await self.by_code(code)  # which may have opened during the wait
        seat, service = self._seat(room), self.registry.service(room)
        self.registry.guards.keys.spend(self.key)
        looking, answer = self.looking(room), None
        await room.check_in(seat)
        if self.posted:
            request = from_plain(self.message(), messages.from_a_seat(room.mode.kind))
            answer = await service.handle_seat(seat, request, self.tab)
        else:
            await self.await_news(room, seat)
            await room.give_sheet(self._seat(room))
        self._seat(room)  # the student may have lost it meanwhile
        return _body(room, await service.seat_reply(self.key, looking), answer=answer)

    def _seat(self, room: OpenedRoom) -> int:
        seat = room.state.hosted.tokens.get(self.key)
        if not seat or not self.login.holds(room, seat):
            self.refuse_guess(self.key, HTTPStatus.FORBIDDEN, NO_SEAT, code="no seat")
        return seat


class TeacherRoute(ApiHandler):
    """Takes the teacher's messages, and gives the dashboard."""

    def prepare(self) -> None:
        room = self.registry.rooms.get(self.path_args[0])
        if room and self.login_class.may_own(self, room):
            self.max_bytes = max(LONG_MESSAGES.values())  # she may be sending a class list
        super().prepare()

    async def respond(self, code: str) -> Body:
        registry, room = self.registry, self.find(code)
        if not room or not (self.login.owns(room) or self.login.leads(room)):
            room = await self.by_code(code)
        if (only_leads := not self.login.owns(room)) and not self.login.leads(room):
            self.login.refuse_the_dashboard(self)
        registry.guards.keys.spend(self.key if only_leads else room.identity.key)
        self.looking(room)  # a query that cannot be read is refused before anything is done
        answer = None
        if self.posted:
            answer = await self._handle(room, only_leads=only_leads)
        else:
            await self.await_news(room, TEACHER, registry.view_interval)
        looking = replace(self.looking(room), only_leads=only_leads)
        reply = registry.service(room).teacher_reply(looking)
        network = {
            "invite": invite(registry, room),
            "connection": connection_status(registry, room),
        }
        return _body(room, reply, answer=answer, **network)

    async def _handle(self, room: OpenedRoom, *, only_leads: bool) -> object:
        request = from_plain(self.message(), messages.from_the_teacher(room.mode.kind))
        if only_leads and not messages.is_for_a_phone(request):
            raise RuleError("Your phone can only lead the class. Do that on your computer.")
        if isinstance(request, messages.ServerCommand):
            return await commands.for_room(self.registry, room, request)
        link = invite(self.registry, room).link
        return await self.registry.service(room).handle_teacher(request, self.tab, link)


class ProjectorRoute(ApiHandler):
    """Gives the projector's screen, to anyone who has the room's code."""

    SUPPORTED_METHODS = ("GET",)

    async def respond(self, code: str) -> Body:
        room = await self.by_code(code)
        if turn := self.number("demonstration"):
            return {"thoughts": await self.registry.workers.demonstration(turn)}
        await self.await_news(room, PROJECTOR, self.registry.view_interval)
        reply = self.registry.service(room).projector_reply(self.looking(room))
        return _body(room, reply, invite=invite(self.registry, room))


class ServerRoute(ApiHandler):
    """Opens and closes rooms, for whoever has the server's key, or for a Hub's teachers."""

    def prepare(self) -> None:
        if self.registry.settings.is_a_service:  # elsewhere, Python reads the room's file itself
            self.max_bytes = LONG_MESSAGES["gradebook"]
        super().prepare()

    async def respond(self, code: str) -> Body:
        await self.login.check_may_open_rooms(self)
        request = from_plain(self.message(), messages.FROM_THE_OWNER) if self.posted else None
        self.login.check_request(request)
        return await commands.for_server(self.registry, request, self.login.user)


class NoRoute(GuardedHandler):
    """Refuses every other address."""

    def get(self) -> None:
        self.refuse(TurnedAway(HTTPStatus.NOT_FOUND, "There is nothing at this address."))

    post = get


def _body(room: OpenedRoom, reply: Reply, **more: object) -> Body:
    """Return the service's reply with the fields that only a server has.

    `closed` is for the screen that has just closed the room, as the server may not answer again.
    """
    return {"stamp": room.feed.stamp, "closed": room.closed, **fields_of(reply), **more}
