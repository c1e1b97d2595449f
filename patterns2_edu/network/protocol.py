"""What the server and its clients agree on: headers, messages and refusals."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from ..game import actions as act
from ..game import class_actions as cls
from ..game.errors import InputError, NetworkError, PatternsError, PausedError, RuleError, SaveError
from ..rooms.codec import EDITS, MOVES, to_plain
from ..science.questions import QUESTIONS, Question

LOOPBACK = "127.0.0.1"
KEY_HEADER = "Patterns-Key"
"""A seat's token, a room's key or the server's key. There are no cookies."""
TAB_HEADER = "Patterns-Tab"
"""Any id of the client's choosing. Another site's page cannot add a header without our consent."""
HOLD_SECONDS = 15
"""The longest that a request waits for news."""
THINKING_SECONDS = 90
"""The longest to wait for the computer scientist, behind everyone else's questions."""


@dataclass(frozen=True)
class DealPuzzle(cls.StartRound):
    """Start a round on a numbered puzzle, or on a new one that this class has not had."""

    puzzle: int | None = None
    level: int = 2


@dataclass(frozen=True)
class DealLesson(cls.StartRound):
    """Start a round on one of a lesson's patterns, under the lesson's own rules."""

    lesson: int = 1
    part: int = 1


@dataclass(frozen=True)
class Admit:
    """Let the network in at `address`, or at the likeliest if it is True. False shuts it out."""

    address: str | bool


@dataclass(frozen=True)
class CheckAgain:
    pass


@dataclass(frozen=True)
class Look:
    """The dashboard wants another view, so its waiting request should come back."""


@dataclass(frozen=True)
class SeatOnPaper:
    """At an event the name is an alias, and is chosen for her."""

    name: str = ""
    id: str = ""


@dataclass(frozen=True)
class ForPaper:
    """Fetch a paper player's sheet, after querying the typed `cells` or making a `move` for her."""

    seat: int
    cells: str | None = None
    move: dict[str, Any] | None = None


@dataclass(frozen=True, repr=False)
class ReadRoster:
    """`content` is a file or pasted text, in base 64. An empty `id_column` means none."""

    content: str
    name_columns: tuple[str, ...] = ()
    id_column: str | None = None
    skip: int | None = None


@dataclass(frozen=True)
class Fetch:
    """A file made from a room. The server's route needs its `room`, or takes the latest class."""

    kind: str
    separator: str = ","
    room: str | None = None


@dataclass(frozen=True)
class EraseSeat:
    seat: int


@dataclass(frozen=True)
class EraseRoom:
    pass


@dataclass(frozen=True)
class Stop:
    pass


@dataclass(frozen=True)
class OpenRoom:
    name: str
    is_event: bool = False


@dataclass(frozen=True)
class CloseRoom:
    name: str


@dataclass(frozen=True)
class Quit:
    """With `keep_rooms`, the next server opens them again."""

    keep_rooms: bool = False


@dataclass(frozen=True, repr=False)
class NewSeat:
    """The client makes up the token, so that asking twice takes one seat.

    With `check`, a name that an absent student has is refused: it may be she, on a new device.
    """

    name: str
    token: str
    check: bool = False


@dataclass(frozen=True, repr=False)
class OldSeat:
    code: str


Paperwork = ReadRoster | Fetch | EraseSeat | EraseRoom
Order = Admit | CheckAgain | Look | SeatOnPaper | ForPaper | Paperwork | Stop
SLOW = (*QUESTIONS, "read roster", "fetch", "erase seat")
"""The messages whose answers may take `THINKING_SECONDS`."""

AT_THE_DOOR: dict[str, type[NewSeat | OldSeat]] = {"new seat": NewSeat, "old seat": OldSeat}
FROM_A_SEAT: dict[str, type[act.Action | Question]] = {
    **QUESTIONS,
    **MOVES,
    **EDITS,
    "answer": act.GiveAnswer,
    "suggest": cls.Suggest,
    "take turn": cls.TakeTurn,
    "reveal at table": cls.RevealAtTable,
    "play again": cls.PlayAgain,
}
FROM_A_VISITOR: dict[str, type[act.Action | Question]] = {
    **QUESTIONS,
    **MOVES,
    **EDITS,
    "next puzzle": cls.NextPuzzle,
    "offer design": cls.OfferDesign,
}
_IN_ANY_ROOM: dict[str, type[act.Action | Question | Order]] = {
    "void": cls.Void,
    "lock": cls.Lock,
    "remove": cls.Remove,
    "readmit": cls.Readmit,
    "seat on paper": SeatOnPaper,
    "for paper": ForPaper,
    "admit": Admit,
    "check again": CheckAgain,
    "look": Look,
    "stop": Stop,
}
FROM_THE_HOST: dict[str, type[act.Action | Question | Order]] = {
    **_IN_ANY_ROOM,
    "judge design": cls.JudgeDesign,
}
FROM_THE_TEACHER: dict[str, type[act.Action | Question | Order]] = {
    **QUESTIONS,
    **MOVES,
    **EDITS,
    **_IN_ANY_ROOM,
    "start": cls.StartRound,
    "deal puzzle": DealPuzzle,
    "deal lesson": DealLesson,
    "reveal": act.Reveal,
    "pause": cls.Pause,
    "timer": cls.SetTimer,
    "reopen": cls.Reopen,
    "project": cls.Project,
    "pick": cls.Pick,
    "rename": cls.Rename,
    "form tables": cls.FormTables,
    "end tables": cls.EndTables,
    "move": cls.MoveTo,
    "veto": cls.Veto,
    "read roster": ReadRoster,
    "enrol": cls.Enrol,
    "fetch": Fetch,
    "erase seat": EraseSeat,
    "erase room": EraseRoom,
}
FROM_THE_OWNER: dict[str, type[OpenRoom | CloseRoom | Fetch | Quit]] = {
    "open": OpenRoom,
    "close": CloseRoom,
    "fetch": Fetch,
    "quit": Quit,
}
_TYPES: dict[type, str] = {
    kind: name
    for table in (AT_THE_DOOR, FROM_A_SEAT, FROM_THE_TEACHER, FROM_THE_OWNER)
    for name, kind in table.items()
}


def message_for(request: object) -> dict[str, Any]:
    return {"type": _TYPES[type(request)], **to_plain(request)}


class TurnedAway(NetworkError):
    """A refusal by the server, not by the rules. Status 0 means that nothing answered."""

    def __init__(self, status: int, sentence: str) -> None:
        super().__init__(sentence)
        self.status = status


_STATUSES: dict[type[PatternsError], int] = {
    PausedError: HTTPStatus.LOCKED,
    RuleError: HTTPStatus.CONFLICT,
    InputError: HTTPStatus.BAD_REQUEST,
    SaveError: HTTPStatus.INSUFFICIENT_STORAGE,
}


@dataclass(frozen=True)
class Refusal:
    text: str
    cells: tuple[str, ...]
    status: int

    @classmethod
    def of(cls, error: PatternsError) -> "Refusal":
        known = (status for kind, status in _STATUSES.items() if isinstance(error, kind))
        status = error.status if isinstance(error, TurnedAway) else next(known, 500)
        return cls(str(error), tuple(map(str, error.cells)), int(status))

    def error(self) -> PatternsError:
        kind = next((kind for kind, status in _STATUSES.items() if status == self.status), None)
        return kind(self.text, self.cells) if kind else TurnedAway(self.status, self.text)
