"""What a class and an event share: a handle on one room of the class server."""

import warnings
from base64 import b64decode
from contextlib import suppress
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Self, get_args

from ...classroom.recovery import read_class_file
from ...classroom.saved_classes import class_path, saved_path
from ...conference import terms
from ...conference.actions import Adjourn, Convene
from ...conference.events import Titles
from ...conference.lab import Proceedings
from ...conference.local import on_pattern
from ...conference.views import ChairView
from ...game.errors import InputError, RuleError
from ...game.notation import read_name, read_number
from ...game.referee.rounds import read_round
from ...game.refusal import TurnedAway
from ...game.reruns import once
from ...game.rules import Rules
from ...game.words import listing, quoted
from ...reports.exports import export_bytes, read_kind
from ...reports.lab_report import Location
from ...reports.seat_cards import LOCAL_LINKS, is_local
from ...service.messages import Admit, CloseRoom, Fetch, OpenRoom, Stop, message_for
from ...storage.codec import read_as
from ...storage.files import write_keeping_earlier
from ...storage.home import home
from .. import process
from ..connection import Connection, Reply, with_retries
from . import hub

_hosted: dict[Path, "RoomHandle"] = {}


class RoomHandle:
    """Sends a teacher's or host's requests to one room, over its `connection`."""

    IS_EVENT = False
    CONFERENCE_MINUTES = terms.MINUTES

    def __init__(self, name: str, connection: Connection) -> None:
        self.name, self.connection = name, connection

    @classmethod
    def open(cls, name: str, network: bool | str | None) -> Self:
        """Open a room, starting the server if need be. A name always gets the same handle."""
        name = read_name(name)
        if not isinstance(network, bool | str | None):
            raise InputError(
                f"network= is True, False or an address in quotes, not {quoted(network)}."
            )

        def open_room() -> Reply:
            server = (None if cls.IS_EVENT else hub.service()) or process.ensure()
            return {**server.ask(OpenRoom(name, cls.IS_EVENT)), "url": server.url}

        # The server may have been ending with its last room just then.
        opened = with_retries(open_room)
        if news := opened.get("recovered"):
            print(news)
        if not isinstance(room := _hosted.get(class_path(name)), cls):
            room = _hosted[class_path(name)] = cls(opened["name"], Connection("", ""))
        room.connection.url = f"{opened['url']}api/rooms/{opened['code']}/teacher"
        room.connection.key = opened["key"]
        room.connection.ask(None if network is None else message_for(Admit(network)))
        return room

    @property
    def address(self) -> str:
        """The join link. It works only on this computer until the room is opened to the network."""
        self.connection.catch_up()
        return str(self.connection.latest["invite"]["link"])

    @property
    def projector(self) -> str:
        """The address of the projector page, which holds no secret."""
        return f"{self.connection.latest['invite']['home']}/projector"

    def export(self, path: Location, *, separator: str = ",") -> Path:
        """Write a file, even after `stop()`. Its ending says what it holds.

        `.csv` and `.xlsx` are scores, `.zip` lab reports, `.html` seat cards, `.sqlite` the room.
        """
        return export(self.name, path, link=self.address, separator=separator, local=self.IS_EVENT)

    def start_conference(
        self,
        pattern: object = None,
        *,
        budget: int = terms.BUDGET,
        noise: float = 0.0,
        seed: int | None = None,
        lab_size: int = 1,
        minutes: float | None = None,
        waves: bool = True,
        titles: Titles | None = None,
        number: int | None = None,
    ) -> None:
        """Start a conference on a pattern, Designer, rule or puzzle: by default, a surprise.

        Cells come within reach in `waves`, over so many `minutes`. Until you approve them, `titles`
        are "open", "off the wall" or "held". With `number=2` it starts the second only once.

        >>> room = p2.host("Period 3")
        >>> room.start_conference(lambda row, column: row)
        >>> p2.join(room.address, "Ada").lab().budget
        2
        >>> room.close_conference(reveal=False).won
        """
        if titles not in (None, *get_args(Titles)):
            choices = listing(f'"{each}"' for each in get_args(Titles))
            raise InputError(f"The choices for titles= are {choices}, not {quoted(titles)}.")
        start = Convene(
            budget=read_number(budget, "The budget", terms.MAX_BUDGET),
            noise=terms.read_noise(noise),
            seed=terms.read_seed(seed),
            waves=bool(waves),
            minutes=Rules(minutes=minutes).minutes or self.CONFERENCE_MINUTES,
            lab_size=read_number(lab_size, "The size of a lab", terms.MAX_IN_A_LAB),
            titles=titles or ("held" if self.IS_EVENT else "off the wall"),
            number=None if number is None else read_round(number),
        )
        self._send_once(on_pattern(pattern, start))

    def close_conference(self, reveal: bool = True) -> Proceedings:
        """End it. With `reveal=False` Nature keeps her secret, unless you reveal it later."""

        def adjourn() -> int:
            if not (view := self._send(None)["conference"]):
                raise RuleError("This room has no conference just now. Start one first.")
            self._send(closing := Adjourn(bool(reveal), conference=view["journal"]["conference"]))
            return closing.conference

        closed = once(self.connection.key, Adjourn(bool(reveal), conference=0), adjourn)
        view = self._send(None)["conference"]
        if not view or view["journal"]["conference"] != closed:
            raise RuleError(f"Conference {closed} is closed, and the room has gone on since.")
        return Proceedings.of(read_as(ChairView, view))

    def stop(self) -> None:
        """Shut the room. Nothing is lost, and opening it again brings it all back."""
        once(self.connection.key, Stop(), lambda: int(close(self.name, local=self.IS_EVENT)))
        with suppress(TurnedAway):
            self.connection.ask()

    def _send_once(self, request: object) -> None:
        """Send a request that changes the room. A notebook's cell sends it only once."""

        def send() -> None:
            self._send(request)

        once(self.connection.key, request, send)

    def _send(self, request: object, **query: int) -> Reply:
        message = None if request is None else message_for(request)
        try:
            return with_retries(lambda: self.connection.ask(message, query or None))
        except TurnedAway as error:
            if error.status not in (0, 404):
                raise
            call = f"p2.{'event' if self.IS_EVENT else 'host'}({self.name!r})"
            again = f"{self.name} is closed. Run {call} to open it again."
            raise error if error.code else TurnedAway(error.status, again) from None

    def __repr__(self) -> str:
        return f"{self.name} · {'closed' if self.connection.trouble else 'the dashboard'}"


def export(
    name: str, path: Location, *, link: str | None = None, separator: str = ",", local: bool = False
) -> Path:
    """Write a file from a saved room, whether it is open or not."""
    if not isinstance(path, str | PathLike):
        raise InputError(f'Name a file in quotation marks, like "scores.csv", not {quoted(path)}.')
    target = outside_the_rooms(Path(path).expanduser())
    kind = read_kind(target.suffix.lower().removeprefix("."), separator)
    if kind == "html" and link and is_local(link):
        warnings.warn(LOCAL_LINKS, stacklevel=3)
    if service := None if local else hub.service():
        write_keeping_earlier(target, fetch(service, name, kind, separator))
    else:
        make = partial(export_bytes, kind=kind, link=link, separator=separator)
        content, news = read_class_file(saved_path(name), make)
        if news:
            print(news)
        write_keeping_earlier(target, content)
    return target


def outside_the_rooms(target: Path) -> Path:
    """Return a path to write to, or refuse one that is among the saved rooms."""
    if home().resolve() / "classes" in target.resolve().parents:
        raise InputError("That is where the rooms themselves are kept. Choose another folder.")
    return target


def fetch(service: hub.Service, name: str | None, kind: str, separator: str = ",") -> bytes:
    """Return a file that a Hub's service makes from a room: by default, the latest class."""
    return b64decode(service.ask(Fetch(kind, separator, name))["answer"]["content"])


def close(name: str, *, local: bool = False, erase: bool = False) -> bool:
    """Close a room, and the server with its last one. False if the room was not open."""
    if service := None if local else hub.service():
        return bool(service.ask(CloseRoom(name, erase))["closed"])
    server = process.find()
    if not server:
        process.forget_rooms(name)
        return False
    try:
        reply = server.ask(CloseRoom(name, erase))
    except TurnedAway:
        if process.find():
            raise
        return False  # it was ending with its last room just then
    if reply["ending"]:
        process.await_end(server)
    return bool(reply["closed"])
