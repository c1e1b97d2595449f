"""The routes: one for each role, which gives its view and takes its messages."""

import time
from dataclasses import replace
from http import HTTPStatus

from ....classroom.class_list.request import ReadRoster
from ....classroom.homework.collecting import CollectWork
from ....classroom.homework.overview import ListAttempts, homework, list_attempts
from ....classroom.led_lesson.actions import Teach
from ....classroom.led_lesson.projector_view import lesson_wall
from ....classroom.led_lesson.teacher_view import lead_view
from ....classroom.saved_classes import REHEARSAL, latest_class, lessons_folder, saved_path
from ....conference import reveals
from ....conference.views import chair_view, hall_view
from ....game.actions import Action
from ....game.errors import InputError, RuleError
from ....game.refusal import TurnedAway
from ....game.state import HOST
from ....lessons.finding import in_room, menu, on_offer
from ....lessons.presses import StepRequest
from ....reports.class_printing import Print
from ....science.questions import Question
from ....service import (
    authoring,
    class_list,
    conferences,
    messages,
    new_lesson,
    paper,
    records,
    steps,
)
from ....service.homework import collect
from ....storage.codec import from_plain
from ..runtime import rehearsal
from ..runtime.feed import PROJECTOR, TEACHER
from ..runtime.invite import invite, reach, to_the_dashboard
from ..runtime.open_room import OpenedRoom
from .guards import LONG_MESSAGES
from .handler import Api, Guarded, Reply


class SeatRoute(Api):
    async def respond(self, code: str) -> Reply:
        room = self.find(code)
        if not room or self.key not in room.state.hosted.tokens:
            room = await self.by_code(code)  # which may have opened during the wait
        seat = self._seat(room)
        self.registry.guards.keys.spend(self.key)
        looking = self.looking(room)
        await room.greet(seat)
        answer = None
        if self.posted:
            request = from_plain(self.message(), messages.from_a_seat(room.mode.kind))
            if isinstance(request, StepRequest):
                answer = await steps.handle(self.registry.workers, room, seat, request, self.tab)
            elif isinstance(request, Action):
                await room.act(request, seat, self.tab)
            else:
                answer = await self.registry.workers.answer(room, seat, request, self.tab)
        else:
            await self.await_news(room, seat)
            await room.give_sheet(self._seat(room))
        player, lesson = await steps.catch_up(room, self._seat(room)), None
        seat = self._seat(room)  # it may have been merged or erased meanwhile
        looking = replace(looking, now=time.time())
        view = room.mode.seat_view(room.state, seat, looking)
        lab = conferences.seen_from(room.state, seat, looking, player)
        if player and not (looking.round or looking.lesson or looking.conference):
            lesson = steps.SeatLesson(player.view(), room.state.hosted.teaching)
        unveiled = reveals.on_show_to(room.state, seat, looking.now)
        return _reply(room, view, answer=answer, lesson=lesson, conference=lab, unveiled=unveiled)

    def _seat(self, room: OpenedRoom) -> int:
        seat = room.state.hosted.tokens.get(self.key)
        if not seat or not self.login.holds(room, seat):
            self.wrong(
                self.key,
                HTTPStatus.FORBIDDEN,
                "This room has no such seat: your teacher may have erased it. Join it again.",
                code="no seat",
            )
        return seat


class TeacherRoute(Api):
    def prepare(self) -> None:
        room = self.registry.rooms.get(self.path_args[0])
        if room and self.registry.login.may_own(self, room):
            self.max_bytes = max(LONG_MESSAGES.values())  # she may be sending a class list
        super().prepare()

    async def respond(self, code: str) -> Reply:
        room = self.find(code)
        if not room or not (self.login.owns(room) or self.login.leads(room)):
            room = await self.by_code(code)
        if (only_leads := not self.login.owns(room)) and not self.login.leads(room):
            self.login.refuse_the_dashboard(self)
        self.registry.guards.keys.spend(self.key if only_leads else room.identity.key)
        looking, kind, answer = self.looking(room), room.mode.kind, None
        if self.posted:
            request = from_plain(self.message(), messages.from_the_teacher(kind))
            if only_leads and not messages.is_leading(request):
                raise RuleError("Your phone can only lead the class. Do that on your computer.")
            answer = await self._handle(room, request)
        else:
            await self.await_news(room, TEACHER, self.registry.gathering)
        state, now, lead = room.state, time.time(), None
        if number := state.hosted.lesson:
            lead = lead_view(state, in_room(state, number), room.attendance.quiet(), now)
        meeting = state.conference
        return _reply(
            room,
            room.mode.teacher_view(state, replace(looking, now=now, only_leads=only_leads)),
            only_leads=only_leads,
            lead=lead,
            conference=meeting and chair_view(state, meeting, now, looking.has),
            earlier=reveals.earlier(state),
            rehearsal=room.identity.name == REHEARSAL,
            answer=answer,
            invite=invite(self.registry, room),
            connection=reach(self.registry, room),
            lessons=menu() if kind.has_records else [],
            homework=[] if only_leads else homework(state),
            course=on_offer() if kind.has_records else [],
        )

    async def _handle(
        self, room: OpenedRoom, request: Action | Question | messages.Order
    ) -> object:
        match request:
            case Teach():
                await new_lesson.teach(room, request, self.tab)
            case StepRequest():
                return await steps.handle(self.registry.workers, room, HOST, request, self.tab)
            case Action():
                await room.act(request, tab=self.tab)
            case messages.Admit(address=address):
                self.registry.admit(room, address)
            case messages.CheckAgain():
                room.visitors.clear()
                room.feed.tell([TEACHER])
            case messages.PhoneLink():
                return to_the_dashboard(self.registry, room, with_key=not self.login.user)
            case messages.Look():
                room.feed.tell([TEACHER])
            case messages.SeatOnPaper():
                return await paper.seat(room, request)
            case messages.ForPaper():
                return await paper.play(room, request)
            case ReadRoster():
                read = await self.registry.workers.paperwork(room.path, class_list.read, request)
                return class_list.preview(room.state, *read)
            case CollectWork():
                return await collect(self.registry.workers, room, request)
            case ListAttempts():
                return list_attempts(room.state, request)
            case messages.Fetch():
                link = invite(self.registry, room).link
                return await records.fetch(self.registry.workers, room.path, link, request)
            case messages.Simulate() | messages.Rehearse() | messages.Preview() | Print():
                return await rehearsal.handle(self.registry, room, request)
            case _ if isinstance(request, messages.Authoring):
                asker, folder = (room.owner, self.tab), lessons_folder(room.owner)
                return await self.registry.workers.paperwork(
                    asker, authoring.handle, folder, request
                )
            case messages.EraseSeat(seat=seat):
                await self.registry.erase_student(room, seat)
            case messages.EraseRoom():
                await self.registry.close(room, erase=True)
            case messages.Stop():
                await self.registry.close(room)
            case _:
                return await self.registry.workers.answer(room, HOST, request, self.tab)
        return None


class ProjectorRoute(Api):
    SUPPORTED_METHODS = ("GET",)

    async def respond(self, code: str) -> Reply:
        room = await self.by_code(code)
        if turn := self.number("demonstration"):
            return {"thoughts": await self.registry.workers.demonstration(turn)}
        await self.await_news(room, PROJECTOR, self.registry.gathering)
        state, looking = room.state, self.looking(room)
        view, number = room.mode.projector_view(state, looking), state.hosted.lesson
        here = set(room.attendance.in_class())
        wall = lesson_wall(state, in_room(state, number), here, looking.now) if number else None
        meeting = state.conference
        hall = meeting and hall_view(state, meeting, looking.now, looking.has)
        shown = {"wall": wall, "conference": hall, "unveiled": reveals.on_show(state, looking.now)}
        return _reply(room, view, **shown, invite=invite(self.registry, room))


class ServerRoute(Api):
    """For the owner of the server's record, or a Hub's teachers. Every version keeps `quit`."""

    async def respond(self, code: str) -> Reply:
        registry, owner = self.registry, self.login.user
        await self.login.check_may_open_rooms(self)
        order = from_plain(self.message(), messages.FROM_THE_OWNER) if self.posted else None
        self.login.check_order(order)
        match order:
            case messages.OpenRoom(name=name, is_event=is_event):
                opened = await registry.open_or_recover(name, owner, is_event=is_event)
                identity, news = opened.identity, {"recovered": opened.recovered}
                return {"name": identity.name, "code": identity.code, "key": identity.key, **news}
            case messages.CloseRoom(name=name, erase=erase):
                if room := registry.named(name, owner):
                    await registry.close(room, erase=erase)
                return {"closed": bool(room), "ending": registry.ended.is_set()}
            case messages.Fetch() as request:
                return {"answer": await self._fetch(request, owner)}
            case messages.Quit(keep_rooms=keep_rooms):
                await registry.quit(keep_rooms=keep_rooms)
        hers = (room for room in registry.rooms.values() if room.owner == owner)
        return {"rooms": {room.identity.name: invite(registry, room).link for room in hers}}

    async def _fetch(self, request: messages.Fetch, owner: str | None) -> object:
        registry = self.registry
        if request.room is not None:
            saved, room = saved_path(request.room, owner), registry.named(request.room, owner)
            return await records.fetch(
                registry.workers, saved, invite(registry, room).link if room else None, request
            )
        if not (latest := await registry.workers.paperwork(owner, latest_class, owner)):
            raise InputError("You have no saved class yet. Host one, and play a round first.")
        return await records.fetch(registry.workers, latest, None, request)


class NoRoute(Guarded):
    def get(self) -> None:
        self.refuse(TurnedAway(HTTPStatus.NOT_FOUND, "There is nothing at this address."))

    post = get


def _reply(room: OpenedRoom, view: object, **more: object) -> Reply:
    """`closed` is for the screen that has just closed the room: the server may not answer again."""
    about = {"stamp": room.feed.stamp, "event": room.identity.is_event, "closed": room.closed}
    return {**about, "view": view, **more}
