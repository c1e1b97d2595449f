"""The slowest requests that we know of on each route, at their limits or just over them."""

import io
import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import count
from secrets import token_hex

from openpyxl import Workbook

import patterns2_edu as p2
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.saved_classes import class_log, class_path
from patterns2_edu.classroom.seats.aliases import ALIASES
from patterns2_edu.classroom.whole_class.actions import StartRound
from patterns2_edu.game import actions as act
from patterns2_edu.game.notation.text import ANSWER_LIMIT, NOTE_LIMIT, TEXT_LIMIT
from patterns2_edu.game.referee.limits import MAX_SEATS, MAX_WRITTEN
from patterns2_edu.game.referee.moves import MAX_NOTES, MAX_PROPOSALS
from patterns2_edu.game.referee.rounds import MAX_SHEETS
from patterns2_edu.lessons.actions import GiveAnswer
from patterns2_edu.lessons.events import Answer
from patterns2_edu.network import process
from patterns2_edu.network.protocol import KEY_HEADER, LOOPBACK, TAB_HEADER
from patterns2_edu.network.server.guards import MAX_ITEMS
from patterns2_edu.storage.home import home, read_room

from .rooms import PUZZLES, save_class, save_event

Work = Callable[[], object]
Request = tuple[str, Callable[[], Work]]
"""Its name, and what makes it ready to send. Only the sending is timed."""
ACCENTS = "a" + "\u0301\u0316" * 24_000
ROUNDS = 30


def slow_requests(only: str) -> Iterator[Request]:
    for name, room in {"class": _a_full_class, "year": _a_year, "event": _a_full_event}.items():
        if only in name:
            yield from room()


def _ready(path: str, key: str, status: int = 200, /, **message: object) -> Callable[[], Work]:
    return partial(_send, path, key, status, **message)


def _send(path: str, key: str, status: int = 200, /, **message: object) -> Work:
    """Return a function that sends a request. It parses no reply, to spare the server's cores."""
    body = json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode()

    def request() -> None:
        with closing(
            HTTPConnection(LOOPBACK, process.ServerRecord.load().port, timeout=600)
        ) as line:
            headers = {KEY_HEADER: key, TAB_HEADER: token_hex(4)}
            line.request(
                "POST" if message else "GET", f"/api/{path}", body if message else None, headers
            )
            reply = line.getresponse()
            content = reply.read()
        assert reply.status == status, content[:300]

    return request


def _a_full_class() -> Iterator[Request]:
    tokens = [token_hex(16) for _ in range(MAX_SHEETS)]
    save_class("Full", tokens, 1, "FFFFF")
    _fill_a_seat("Full")
    room, door, names = p2.host("Full"), "rooms/FFFFF", count()
    seat = partial(_ready, f"{door}/seat", tokens[1])
    teacher = partial(_ready, f"{door}/teacher?wall=1&seat=1", room.connection.key)
    crowd = [{"name": f"Student {n}", "id": f"{n}"} for n in range(50_000)]

    def enrolling() -> Work:
        fresh = p2.host(f"New {next(names)}").connection
        return _send(fresh.url.partition("/api/")[2], fresh.key, type="enrol", students=crowd[:500])

    def in_turn(*messages: dict[str, object]) -> Work:
        for token in tokens:  # everyone is connected
            _send(f"{door}/seat", token)()
        steps = [teacher(**message)() for message in messages]
        return lambda: [step() for step in steps]

    def a_round() -> Work:
        number = 3 + next(names)
        reveal = {"type": "reveal", "round": number, "force": True}
        return in_turn({"type": "deal puzzle", "number": number}, reveal)

    yield from {
        "door: a name of 48,000 accents": _ready(
            door, "", 400, type="new seat", token=token_hex(16), check=True, name=ACCENTS
        ),
        "seat: a note of 48,000 accents": seat(400, type="note", round=2, text=ACCENTS),
        "seat: a paste of 4,999 lines": seat(400, type="paste", text="o\n" * 4_999),
        "seat: a paste of 10,000 ligatures": seat(400, type="paste", text="ﷺ" * TEXT_LIMIT),
        "seat: a query of 5,000 cells": seat(type="query", round=2, cells=[" a1"] * MAX_ITEMS),
        "seat: a sheet full of notes, hints and hypotheses": _ready(f"{door}/seat", tokens[0]),
        "seat: a lesson with 20 MB of answers": _ready(f"{door}/seat?lesson=1", tokens[0]),
        "teacher: the wall of 500, with that sheet open": teacher(),
        "teacher: a query of 3 MB": teacher(413, type="query", round=2, cells=["a1"] * 590_000),
        "teacher: a workbook of ten tall tabs": teacher(
            type="read roster", content=_tall_workbook()
        ),
        "teacher: enrolling 50,000": teacher(413, type="enrol", students=crowd),
        "teacher: enrolling 500": enrolling,
    }.items()
    room.reveal(force=True)
    yield "projector: the reveal for 500", _ready(f"{door}/projector", "")
    yield "teacher: dealing to 500, and revealing", a_round
    yield (
        "teacher: 500 into tables, and back",
        partial(in_turn, {"type": "form tables"}, {"type": "end tables"}),
    )


def _a_year() -> Iterator[Request]:
    save_class("Year", [token_hex(16) for _ in range(300)], ROUNDS, "YYYYY")
    what, seats = f"300 students and {ROUNDS} rounds", count(1)
    owner = partial(_send, "server", process.ServerRecord.load().key, name="Year")
    room = p2.host("Year")
    copy = room.export(home() / "year.sqlite")
    teacher = partial(_send, "rooms/YYYYY/teacher", room.connection.key)

    def reopening() -> Work:
        owner(type="close")()
        return owner(type="open")

    def erasing() -> Work:
        if not class_path("Year").exists():
            p2.host(p2.import_room(copy))
        return teacher(type="erase room")

    yield f"server: opening {what}", reopening
    for kind in ("xlsx", "zip", "sqlite"):
        yield f"teacher: the .{kind} of {what}", partial(teacher, type="fetch", kind=kind)
    yield f"teacher: erasing one of {what}", lambda: teacher(type="erase seat", seat=next(seats))
    yield f"teacher: erasing all {what}", erasing


def _a_full_event() -> Iterator[Request]:
    tokens = [token_hex(16) for _ in range(MAX_SEATS - 100)]
    save_event("Fair", tokens, "VVVVV")
    key, door, visitors = p2.event("Fair").connection.key, "rooms/VVVVV", iter(tokens)

    def next_puzzle(choice: str) -> Work:
        return _send(f"{door}/seat", next(visitors), type="next puzzle", choice=choice)

    requests: dict[str, Callable[[], Work]] = {
        "door: a new visitor after 4,900": lambda: _send(
            door, "", type="new seat", name=ALIASES[0], token=token_hex(16)
        ),
        "seat: her next puzzle, among 4,900": partial(next_puzzle, "harder"),
        "seat: a visitor's design, among 4,900": partial(next_puzzle, "design"),
        "teacher: the host's search of 4,900": _ready(f"{door}/teacher?wall=1&find=x", key),
        "projector: the event of 4,900": _ready(f"{door}/projector", ""),
    }
    yield from requests.items()


def _fill_a_seat(name: str) -> None:
    """Start round 2, in which seat 1 writes as much as the limits allow."""
    room, words = read_room(HostedRoom, class_log(class_path(name))), "x" * (NOTE_LIMIT - 10)
    room.act(StartRound(pattern=PUZZLES[0].pattern, present=tuple(range(1, MAX_SHEETS + 1))))
    actions: list[act.Action] = []
    for n in range(MAX_NOTES):
        actions += [
            act.WriteNote(f"{n} {words}", round=2),
            act.TakeHint(1, f"{n} {words}", p2.CELLS, round=2),
        ]
    actions += [act.Propose({**PUZZLES[n % 2].pattern}, round=2) for n in range(MAX_PROPOSALS)]  # type: ignore[dict-item]
    long = "x" * ANSWER_LIMIT
    for n in range(MAX_WRITTEN // (3 * ANSWER_LIMIT)):
        actions.append(GiveAnswer(Answer(1, f"card {n}", "check", long, long, long)))
    room.act_together([(action, 1) for action in actions])


def _tall_workbook() -> str:
    book = Workbook()
    for _ in range(10):
        book.create_sheet()["A4000"] = "Ada Lovelace"
    book.save(content := io.BytesIO())
    return b64encode(content.getvalue()).decode()
