"""The desks of a hosted room. The kernel only relays between the screen and the class server.

Nothing of a class is put in a trait, so no name, code or key is saved with the notebook.
"""

from dataclasses import dataclass

from ..game.errors import InputError
from ..network.line import Line
from ..network.protocol import OldSeat
from ..network.seat import Door, RemoteLink, Seat
from ..rooms.codec import from_plain
from .desks import Desk


@dataclass(frozen=True)
class Look:
    wall: bool = False
    seat: int | None = None


@dataclass(frozen=True)
class Find:
    """Look for a room. With no text, go back to the start of the form."""

    text: str | None = None


@dataclass(frozen=True)
class NewName:
    name: str
    check: bool = False


@dataclass(frozen=True)
class CarryOn:
    name: str


@dataclass(frozen=True)
class Leave:
    pass


_ON_THE_FORM: dict[str, type[Find | NewName | OldSeat | CarryOn | Leave]] = {
    "find": Find,
    "new seat": NewName,
    "old seat": OldSeat,
    "carry on": CarryOn,
    "leave": Leave,
}


@dataclass(repr=False)
class DashboardDesk(Desk):
    line: Line
    component = "dashboard"

    def view(self, *, private: bool) -> object:
        line = self.line
        return {**line.latest, "trouble": line.trouble, "key": line.key} if private else {}

    def handle(self, message: object) -> object:
        if kind_of(message) == "look":
            look = from_plain(message, {"look": Look})
            self.line.query = {"wall": int(look.wall), "seat": look.seat}
        return relay(self.line, message)


@dataclass(repr=False)
class SeatDesk(Desk):
    seat: Seat
    component = "student"

    def view(self, *, private: bool) -> object:
        door, line = self.seat.door, self.seat.line
        if not private:
            return {}
        if line:
            return {**line.latest, "trouble": line.trouble}
        known = [kept.name for kept in self.seat.known(door)] if door else []
        return {"entrance": {"room": door and door.room, "asks": "link", "known": known}}

    def handle(self, message: object) -> object:
        seat = self.seat
        if seat.line and kind_of(message) not in _ON_THE_FORM:
            return relay(seat.line, message)
        request = from_plain(message, _ON_THE_FORM)
        if isinstance(request, Leave):
            seat.leave()
        elif seat.line:
            pass  # a second press of the button that has just seated her
        elif isinstance(request, Find):
            seat.door = None if request.text is None else Door.at(request.text)
            if seat.door and seat.door.user:
                seat.enter(seat.door, seat.door.user)
        elif not seat.door:
            raise InputError("Type the join link first.")
        elif isinstance(request, OldSeat):
            seat.sit(seat.door, *seat.door.knock(request))
        elif isinstance(request, NewName):
            seat.enter(seat.door, request.name, check=request.check)
        else:
            seat.enter(seat.door, request.name, again=True)
        return None


@dataclass(repr=False)
class PinnedDesk(Desk):
    """One round's sheet, which stays when the class moves on."""

    link: RemoteLink
    component = "student"

    def view(self, *, private: bool) -> object:
        if not private:
            return {}
        reply = self.link.reply(patient=False)
        return {**reply, "trouble": self.link.line.trouble, "pinned": True}

    def handle(self, message: object) -> object:
        return relay(self.link.line, message)


def kind_of(message: object) -> str:
    return str(message.get("type")) if isinstance(message, dict) else ""


def relay(line: Line, message: object) -> object:
    if line.trouble:  # the screen tries again, and waiting here would hold up the kernel
        raise line.trouble.error()
    return line.ask(message).get("answer")
