"""The routes: one for each role, which gives its view and takes its messages."""

import re
import time
from dataclasses import replace
from http import HTTPStatus

from ...game.actions import Action
from ...game.class_views import dashboard_view, projector_view, seat_view
from ...game.class_views.event import billboard, host_view
from ...game.class_views.visitor import visitor_view
from ...game.errors import InputError, RuleError
from ...game.notation import read_name
from ...game.state import HOST
from ...puzzles.syllabus import MENU
from ...rooms.classes import latest_class, saved_path
from ...rooms.codec import from_plain
from ...science.questions import Question
from .. import protocol as wire
from ..codes import read_code
from ..keyring import erase_room
from . import office, paper
from .feed import PROJECTOR, TEACHER
from .guards import MOST_BYTES_FROM_A_TEACHER
from .handler import Api, Guarded, Reply
from .hosted import HostedRoom
from .invite import connection, invite

_TOKEN = re.compile(r"[\w-]{20,64}", re.ASCII)
_ALIASES_OFFERED = 3


class DoorRoute(Api):
    async def respond(self, code: str) -> Reply:
        room = await self.by_code(code)
        if not self.posted:
            door: Reply = {"id": room.identity.id, "name": room.identity.name}
            if room.identity.is_event:
                offered = [] if room.state.hosted.locked else room.free_aliases(_ALIASES_OFFERED)
                door |= {"event": True, "aliases": offered}
            return door | ({"user": self.user.name} if self.user else {})
        request = from_plain(self.message(), wire.AT_THE_DOOR)
        if self.user:
            seat = await room.enter_as(self.user.name)
        elif isinstance(request, wire.NewSeat):
            if not _TOKEN.fullmatch(request.token):
                raise InputError("A seat's token is 20 to 64 random letters, digits or dashes.")
            if request.check and request.token not in room.state.hosted.tokens:
                _check_name(room, request.name)
            seat = await room.enter(request.name, request.token)
        else:
            typed, members = read_code(request.code), room.state.hosted.members.values()
            seat = next((each.seat for each in members if each.code == typed), None) or self.wrong(
                code + typed,
                HTTPStatus.FORBIDDEN,
                "No seat in this room has that code. Your teacher can look yours up.",
            )
        return {"token": room.state.hosted.members[seat].token, "name": room.state.names[seat]}


class SeatRoute(Api):
    async def respond(self, code: str) -> Reply:
        room = self.find(code)
        if not room or self.key not in room.state.hosted.tokens:
            room = await self.by_code(code)  # which may have opened during the wait
        seat = room.state.hosted.tokens.get(self.key)
        if not seat or (self.user and not _is_hers(room, seat, self.user.name)):
            self.wrong(self.key, HTTPStatus.FORBIDDEN, "This room has no such seat. Join it again.")
        self.house.guards.keys.spend(self.key)
        number, lesson = self.number("round"), self.number("lesson")
        await room.greet(seat)
        answer = None
        if self.posted:
            allowed = wire.FROM_A_VISITOR if room.identity.is_event else wire.FROM_A_SEAT
            request = from_plain(self.message(), allowed)
            if isinstance(request, Action):
                await room.act(request, seat, self.tab)
            else:
                answer = await self.house.thinkers.answer(room, seat, request, self.tab)
        else:
            await self.await_news(room, seat)
            await room.give_sheet(seat)
        state, presence, now = room.state, room.attendance.presence, time.time()
        if room.identity.is_event:
            return _reply(room, visitor_view(state, seat, now), answer=answer)
        view = seat_view(state, seat, presence, now, number, lesson)
        return _reply(room, replace(view, by_login=True) if self.user else view, answer=answer)


class TeacherRoute(Api):
    def prepare(self) -> None:
        room = self.house.rooms.get(self.path_args[0])
        self.key = self.request.headers.get(wire.KEY_HEADER, "")
        if room and (self.house.settings.service_url or self.has_key(room.identity.key)):
            self.most_bytes = MOST_BYTES_FROM_A_TEACHER  # she may be sending a class list
        super().prepare()

    def _owns(self, room: HostedRoom) -> bool:
        if self.user:
            return self.user.teaches and self.user.name == room.owner
        return self.has_key(room.identity.key)

    async def respond(self, code: str) -> Reply:
        room = self.find(code)
        if not room or not self._owns(room):
            room = await self.by_code(code)
        if self.user and not self._owns(room):
            raise wire.TurnedAway(
                HTTPStatus.FORBIDDEN, "Only this room's teacher can open its dashboard."
            )
        if not self._owns(room):
            self.wrong(
                self.key,
                HTTPStatus.FORBIDDEN,
                "The dashboard needs the teacher's key. Open it from the teacher's notebook, or "
                "with the link that `patterns2 host` prints.",
            )
        self.house.guards.keys.spend(room.identity.key)
        wall, opened, number = (self.number(name) for name in ("wall", "seat", "round"))
        answer = None
        if self.posted:
            allowed = wire.FROM_THE_HOST if room.identity.is_event else wire.FROM_THE_TEACHER
            answer = await self._obey(room, from_plain(self.message(), allowed))
        else:
            await self.await_news(room, TEACHER, self.house.gathering)
        state, presence, now = room.state, room.attendance.presence, time.time()
        ways_in = {"invite": invite(self.house, room), "connection": connection(self.house, room)}
        if room.identity.is_event:
            hosts = host_view(state, presence, uncovered=bool(wall))
            return _reply(room, hosts, answer=answer, **ways_in)
        view = dashboard_view(state, presence, now, wall=bool(wall), opened=opened, number=number)
        return _reply(room, view, answer=answer, lessons=MENU, **ways_in)

    async def _obey(self, room: HostedRoom, request: Action | Question | wire.Order) -> object:
        match request:
            case Action():
                await room.act(request, tab=self.tab)
            case wire.Admit(address=address):
                self.house.admit(room, address)
            case wire.CheckAgain():
                room.visitors.clear()
                room.feed.tell([TEACHER])
            case wire.Look():
                room.feed.tell([TEACHER])
            case wire.SeatOnPaper():
                return await paper.seat(room, request)
            case wire.ForPaper():
                return await paper.play(room, request)
            case wire.ReadRoster():
                return await office.preview(self.house.thinkers, room, request)
            case wire.Fetch():
                link = invite(self.house, room).link
                return await office.fetch(self.house.thinkers, room.path, link, request)
            case wire.EraseSeat(seat=seat):
                room.erase(seat)
            case wire.EraseRoom():
                self.house.close(room)
                erase_room(room.path)
            case wire.Stop():
                self.house.close(room)
            case _:
                return await self.house.thinkers.answer(room, HOST, request, self.tab)
        return None


class ProjectorRoute(Api):
    SUPPORTED_METHODS = ("GET",)

    async def respond(self, code: str) -> Reply:
        room = await self.by_code(code)
        if room.identity.is_event and (turn := self.number("demonstration")):
            return {"thoughts": await self.house.thinkers.demonstration(turn)}
        await self.await_news(room, PROJECTOR, self.house.gathering)
        state, presence, now = room.state, room.attendance.presence, time.time()
        view = billboard(state) if room.identity.is_event else projector_view(state, presence, now)
        return _reply(room, view, invite=invite(self.house, room))


class ServerRoute(Api):
    """For the owner of the server's record, or a Hub's teachers. Every version keeps `quit`."""

    async def respond(self, code: str) -> Reply:
        house, owner = self.house, self.user.name if self.user else None
        if self.user and not self.user.teaches:
            sentence = "Only a teacher can do that. Ask the Hub's administrator to make you one."
            raise wire.TurnedAway(HTTPStatus.FORBIDDEN, sentence)
        if not self.user and (self.address != wire.LOOPBACK or not self.has_key(house.record.key)):
            await self.pass_gate()
            self.wrong(self.key, HTTPStatus.FORBIDDEN, "That needs the server's key.")
        match from_plain(self.message(), wire.FROM_THE_OWNER) if self.posted else None:
            case wire.OpenRoom(is_event=True) | wire.Quit() if self.user:
                raise InputError("The Hub's service does not do that.")
            case wire.OpenRoom(name=name, is_event=is_event):
                identity = house.open(name, owner, is_event=is_event).identity
                return {"name": identity.name, "code": identity.code, "key": identity.key}
            case wire.CloseRoom(name=name):
                if room := house.named(name, owner):
                    house.close(room)
                return {"closed": bool(room), "ending": house.ended.is_set()}
            case wire.Fetch() as request:
                return {"answer": await self._fetch(request, owner)}
            case wire.Quit(keep_rooms=keep_rooms):
                house.quit(keep_rooms=keep_rooms)
        hers = (room for room in house.rooms.values() if room.owner == owner)
        return {"rooms": {room.identity.name: invite(house, room).link for room in hers}}

    async def _fetch(self, request: wire.Fetch, owner: str | None) -> object:
        house = self.house
        if request.room is not None:
            saved, room = saved_path(request.room, owner), house.named(request.room, owner)
            return await office.fetch(
                house.thinkers, saved, invite(house, room).link if room else None, request
            )
        if not (latest := await house.thinkers.paperwork(owner, latest_class, owner)):
            raise InputError("You have no saved class yet. Host one, and play a round first.")
        return await office.fetch(house.thinkers, latest, None, request)


class NoRoute(Guarded):
    def get(self) -> None:
        self.refuse(wire.TurnedAway(HTTPStatus.NOT_FOUND, "There is nothing at this address."))

    post = get


def _check_name(room: HostedRoom, typed: str) -> None:
    seat, hosted = room.state.seat_of(name := read_name(typed)), room.state.hosted
    if seat in hosted.seats and seat not in room.attendance.presence and not hosted.locked:
        raise RuleError(
            f"{name} already has a seat here. If that is you, use your seat code: your teacher can "
            f"look it up. If you are another {name}, press Join again."
        )


def _is_hers(room: HostedRoom, seat: int, user: str) -> bool:
    listed = room.state.hosted.enrolled.get(seat)
    return bool(listed and listed.id and listed.id.casefold() == user.casefold())


def _reply(room: HostedRoom, view: object, **more: object) -> Reply:
    return {"stamp": room.feed.stamp, "event": room.identity.is_event, "view": view, **more}
