"""The controllers of a hosted room. The kernel only relays between the screen and the class server.

Nothing of a class is put in a trait, so no name, code or key is saved with the notebook.
"""

from dataclasses import dataclass

from ...conference.lab import Lab
from ...game.errors import InputError, RuleError
from ...game.refusal import Refusal
from ...game.sheet import Sheet
from ...game.words import quoted
from ...network.client.lab_link import RemoteLabLink
from ...network.client.room_handle import RoomHandle
from ...network.client.seat import FoundRoom, RemoteLink, Seat
from ...network.connection import LEFT, Connection
from ...service.messages import OldSeat
from ...storage.codec import from_plain
from .controllers import Controller, SheetController, kind_of
from .screen import Screen

_LEFT = {"trouble": Refusal.of(RuleError(LEFT))}


@dataclass(frozen=True)
class WallChoice:
    """Choose what the dashboard follows: the wall of boards, one seat, or a search."""

    wall: bool = False
    seat: int | None = None
    find: str = ""


@dataclass(frozen=True)
class Find:
    """Look for a room. With no text, go back to the start of the form."""

    text: str | None = None


@dataclass(frozen=True)
class NewName:
    """Take a new seat under this name."""

    name: str
    check: bool = False


@dataclass(frozen=True)
class CarryOn:
    """Go back to a seat that this login remembers."""

    name: str


@dataclass(frozen=True)
class Leave:
    """Leave the seat, and go back to the join form."""


_ON_THE_FORM: dict[str, type[Find | NewName | OldSeat | CarryOn | Leave]] = {
    "find": Find,
    "new seat": NewName,
    "old seat": OldSeat,
    "carry on": CarryOn,
    "leave": Leave,
}


@dataclass(repr=False)
class DashboardController(Controller):
    """Serves a teacher's dashboard."""

    connection: Connection
    component = "dashboard"

    def view(self, *, private: bool) -> object:
        connection = self.connection
        return (
            {**connection.latest, "trouble": connection.trouble, "key": connection.key}
            if private
            else {}
        )

    def handle(self, message: object) -> object:
        if kind_of(message) == "look":
            look = from_plain(message, {"look": WallChoice})
            self.connection.query = {"wall": int(look.wall), "seat": look.seat, "find": look.find}
        return relay(self.connection, message)


@dataclass(repr=False)
class SeatController(Controller):
    """Serves a student's screen, or the join form until she has a seat."""

    seat: Seat
    component = "student"

    def view(self, *, private: bool) -> object:
        found_room, connection = self.seat.found_room, self.seat.connection
        if not private:
            return {}
        if connection:
            return {**connection.latest, "trouble": connection.trouble}
        known = [kept.name for kept in self.seat.known(found_room)] if found_room else []
        form = {
            "room": found_room and found_room.room,
            "listed": bool(found_room and found_room.listed),
            "known": known,
        }
        return {"entrance": {**form, "asks": "link", "notice": self.seat.notice}}

    def handle(self, message: object) -> object:
        seat = self.seat
        if seat.connection and kind_of(message) not in _ON_THE_FORM:
            return relay(seat.connection, message)
        request = from_plain(message, _ON_THE_FORM)
        if isinstance(request, Leave):
            seat.leave()
        elif seat.connection:
            pass  # a second press of the button that has just seated her
        elif isinstance(request, Find):
            seat.found_room = None if request.text is None else FoundRoom.at(request.text)
            if seat.found_room and seat.found_room.user:
                seat.enter(seat.found_room, seat.found_room.user)
        elif not seat.found_room:
            raise InputError("Type the join link first.")
        elif isinstance(request, OldSeat):
            seat.connect(seat.found_room, *seat.found_room.request_seat(request))
        elif isinstance(request, NewName):
            seat.enter(seat.found_room, request.name, check=request.check)
        else:
            seat.enter(seat.found_room, request.name, again=True)
        return None


@dataclass(repr=False)
class PinnedController(Controller):
    """Serves a student's sheet in one round, which stays when the class moves on."""

    link: RemoteLink
    component = "student"

    def view(self, *, private: bool) -> object:
        if not private:
            return {}
        if self.link.connection.left:
            return _LEFT
        reply, connection = self.link.reply(patient=False), self.link.connection
        news = connection.latest.get("feedback")
        return {**reply, "feedback": news, "trouble": connection.trouble, "pinned": True}

    def handle(self, message: object) -> object:
        return relay(self.link.connection, message)


@dataclass(repr=False)
class RemoteLabController(Controller):
    """Serves a student's screen with her lab on it."""

    connection: Connection
    component = "student"

    def view(self, *, private: bool) -> object:
        reply = {**self.connection.latest, "trouble": self.connection.trouble, "pinned": True}
        return {} if not private else _LEFT if self.connection.left else reply

    def handle(self, message: object) -> object:
        return relay(self.connection, message)


def screen_for(thing: object) -> Screen:
    """Return a new widget for something in a hosted room, or refuse a thing that has no screen."""
    if isinstance(thing, Lab) and isinstance(thing.link, RemoteLabLink):
        return Screen(RemoteLabController(thing.link.connection), thing.link)
    if isinstance(thing, Sheet):
        controller = (
            PinnedController(thing.link)
            if isinstance(thing.link, RemoteLink)
            else SheetController(thing)
        )
        return Screen(controller, thing.link)
    if isinstance(thing, Seat):
        return Screen(SeatController(thing), thing)
    if isinstance(thing, RoomHandle):
        return Screen(DashboardController(thing.connection), thing.connection)
    raise InputError(
        "A sheet, Designer, round, party, lab, lesson, room or seat has a screen, not "
        f"{quoted(thing)}."
    )


def relay(connection: Connection, message: object) -> object:
    """Send a screen's message to the class server, and return its answer."""
    if connection.trouble:  # the screen tries again, and waiting here would hold up the kernel
        raise connection.trouble.error()
    return connection.ask(message).get("answer")
