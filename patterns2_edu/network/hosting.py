"""What a class and an event share: a handle on one room of the class server."""

from base64 import b64decode
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Self

from ..game.errors import InputError
from ..game.notation import read_name
from ..game.words import quoted
from ..reports.lab_report import Location
from ..reports.records import read_kind, record
from ..rooms.classes import class_path, saved_path
from ..rooms.files import deliver
from ..rooms.home import home
from . import hub, process
from .line import Line, Reply, insist
from .protocol import Admit, CloseRoom, Fetch, OpenRoom, TurnedAway, message_for

_hosted: dict[Path, "Hosted"] = {}


class Hosted:
    IS_EVENT = False

    def __init__(self, name: str, line: Line) -> None:
        self.name, self.line = name, line

    @classmethod
    def open(cls, name: str, network: bool | str | None) -> Self:
        """The same handle each time, with the server started if need be."""
        name = read_name(name)
        if not isinstance(network, bool | str | None):
            raise InputError(
                f"network= is True, False or an address in quotes, not {quoted(network)}."
            )

        def open_room() -> Reply:
            server = (None if cls.IS_EVENT else hub.service()) or process.ensure()
            return {**server.ask(OpenRoom(name, cls.IS_EVENT)), "url": server.url}

        opened = insist(open_room)  # the server may have been ending with its last room just then
        if not isinstance(room := _hosted.get(class_path(name)), cls):
            room = _hosted[class_path(name)] = cls(opened["name"], Line("", ""))
        room.line.url = f"{opened['url']}api/rooms/{opened['code']}/teacher"
        room.line.key = opened["key"]
        room.line.ask(None if network is None else message_for(Admit(network)))
        return room

    @property
    def address(self) -> str:
        """The join link. It works only on this computer until the room is opened to the network."""
        self.line.catch_up()
        return str(self.line.latest["invite"]["link"])

    @property
    def projector(self) -> str:
        """The address of the projector page, which holds no secret."""
        return f"{self.line.latest['invite']['home']}/projector"

    def export(self, path: Location, *, separator: str = ",") -> Path:
        """Write a file, even after `stop()`. Its ending says what it holds.

        `.csv` and `.xlsx` are marks, `.zip` lab reports, `.html` seat cards, `.sqlite` the room.
        """
        return export(self.name, path, link=self.address, separator=separator, local=self.IS_EVENT)

    def stop(self) -> None:
        """Shut the room. Nothing is lost, and opening it again brings it all back."""
        close(self.name, local=self.IS_EVENT)
        with suppress(TurnedAway):
            self.line.ask()

    def _send(self, request: object, **query: int) -> Reply:
        message = None if request is None else message_for(request)
        try:
            return insist(lambda: self.line.ask(message, query or None))
        except TurnedAway as error:
            if error.status not in (0, 404):
                raise
            call = f"p2.{'event' if self.IS_EVENT else 'host'}({self.name!r})"
            again = f"{self.name} is closed. Run {call} to open it again."
            raise TurnedAway(error.status, again) from None

    def __repr__(self) -> str:
        return f"{self.name} · {'closed' if self.line.trouble else 'the dashboard'}"


def export(
    name: str, path: Location, *, link: str | None = None, separator: str = ",", local: bool = False
) -> Path:
    """Write a file from a saved room, whether it is open or not."""
    if not isinstance(path, str | PathLike):
        raise InputError(f'Name a file in quotation marks, like "marks.csv", not {quoted(path)}.')
    target = Path(path).expanduser()
    kind = read_kind(target.suffix.lower().removeprefix("."), separator)
    if home().resolve() / "classes" in target.resolve().parents:
        raise InputError("That is where the rooms themselves are kept. Choose another folder.")
    if service := None if local else hub.service():
        deliver(target, fetch(service, name, kind, separator))
    else:
        deliver(target, record(saved_path(name), kind, link, separator))
    return target


def fetch(service: hub.Service, name: str | None, kind: str, separator: str = ",") -> bytes:
    return b64decode(service.ask(Fetch(kind, separator, name))["answer"]["content"])


def close(name: str, *, local: bool = False) -> bool:
    """Close a room, and the server with its last one. False if the room was not open."""
    if service := None if local else hub.service():
        return bool(service.ask(CloseRoom(name))["closed"])
    server = process.find()
    if not server:
        process.forget_rooms(name)
        return False
    try:
        reply = server.ask(CloseRoom(name))
    except TurnedAway:
        if process.find():
            raise
        return False  # it was ending with its last room just then
    if reply["ending"]:
        process.await_end(server)
    return bool(reply["closed"])
