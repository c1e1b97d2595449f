"""What a mode provides. The room, the referee and the service know a mode only by this class."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeVar, cast

from ...conference.state import ConferenceState, Edition
from ...game import events as ev
from ...game.actions import Action, ClassAction
from ...game.round_state import RoundState
from .actions import Enter

S = TypeVar("S")
"""Always `ClassState`, which cannot be named here because it holds a mode."""
Presence = Mapping[int, Literal["working", "idle"]]
"""The seats that are connected, and whether each has acted of late."""
Audience = int | str
"""A seat, the teacher or the projector."""
TEACHER, PROJECTOR = "teacher", "projector"


@dataclass(frozen=True)
class RoomKind:
    """Says whether a room is a class or an event, which never changes.

    The modes of one kind take turns in it.

    `opener` is the function and the command that open one. `has_records` says whether it keeps
    students' work, and so takes a class list and lessons.
    """

    noun: str
    opener: str
    is_event: bool
    has_records: bool
    max_seats: int | None


@dataclass(frozen=True)
class ViewRequest:
    """Who is connected at this moment, and what a screen has asked to see."""

    presence: Presence
    now: float
    round: int | None = None
    lesson: int | None = None
    wall: bool = False
    seat: int | None = None
    find: str = ""
    by_login: bool = field(default=False, kw_only=True)
    conference: int | None = field(default=None, kw_only=True)
    only_leads: bool = field(default=False, kw_only=True)
    """Whether it is the teacher's phone, which gets no student's id or seat code."""
    has: Edition | None = field(default=None, kw_only=True)


class Mode(ABC, Generic[S]):
    """One way to play in a hosted room. A room is in one mode at a time: `state.mode`.

    A mode holds nothing itself. It keeps what it knows of a room in a `StatePart` of the state.
    A class's mode subclasses `ClassMode`, and then needs only `starts` and `judge`.
    """

    name: ClassVar[str]
    """The name of its folder. Screens are told it."""
    kind: ClassVar[RoomKind]
    actions: ClassVar[type[ClassAction]]
    """The base of the actions that `complete` and `judge` take."""
    from_a_seat: ClassVar[Mapping[str, type[Action]]] = {}
    from_the_teacher: ClassVar[Mapping[str, type[Action]]] = {}
    """The messages that each may send, by their `type`."""

    # These are called whichever mode the room is in.

    @abstractmethod
    def starts(self, state: S, event: ev.Event) -> bool:
        """Say whether an event, which has not yet been applied, puts the room in this mode."""

    def complete(self, state: S, seat: int, action: Any) -> Action:
        """Return one of its actions with whatever needs dice or a file, such as a new pattern."""
        return cast(Action, action)

    @abstractmethod
    def judge(self, state: S, seat: int, action: Any, now: float) -> list[ev.Event]:
        """Return the events of one of its actions, none if it already stands, or refuse it."""

    def amend(self, state: S, action: Action, events: list[ev.Event]) -> list[ev.Event]:
        """Return the events of any accepted action, with those that this mode adds."""
        return events

    def apply(self, state: S, event: ev.Event) -> None:
        """Update this mode's part of the state, once the shared parts have taken in an event."""

    # The rest are called only while the room is in this mode.

    def time_passes(self, state: S, until: float) -> None:
        """Count the time from the log's last entry `until` the one that is about to be applied."""

    def seconds_left(self, state: S, now: float) -> float | None:
        """Return the seconds on its own timer, if it has one: by default, its conference's.

        Keep a `Timer(state.clock)` from `game/clock.py`. It stops during a pause, and if this
        reports it, while the server is down.
        """
        meeting = self.conference(state)
        return meeting.seconds_left(now) if meeting else None

    def due(self, state: S, now: float, presence: Presence) -> list[Action]:
        """Return the actions that its clock calls for. The server asks about once a second."""
        return []

    def why_not_leave(self, state: S) -> str:
        """Return the sentence that refuses to start anything else, or "" if that is allowed.

        While there is one, the dashboard offers the `endButton` of the mode's screens in place of
        anything new, and stopping the room pauses it.
        """
        return ""

    def title(self, state: S) -> str:
        """Return what the screens call this activity, while the class has no round of its own."""
        return "Getting ready"

    def lesson(self, state: S) -> int:
        """Return the number of the lesson that the class is on, or 0."""
        return 0

    def conference(self, state: S) -> ConferenceState | None:
        """Return the conference that the room is holding, or has just closed."""
        return None

    def latest_rounds(self, state: S) -> list[RoundState]:
        """Return the rounds that the teacher is watching."""
        return []

    def in_play(self, state: S) -> list[RoundState]:
        """Return the rounds that must end, or be left, before anything else starts."""
        return [played for played in self.latest_rounds(state) if not played.over]

    @abstractmethod
    def round_of(self, state: S, seat: int) -> RoundState | None:
        """Return the round that a seat is playing, or has just played."""

    def holds_queries(self, state: S, played: RoundState) -> bool:
        """Say whether a round's queries are closed for now."""
        return False

    @abstractmethod
    def enter(self, state: S, action: Enter, now: float) -> list[ev.Event]:
        """Return the events that give a newcomer a seat."""

    def names_offered(self, state: S) -> list[str] | None:
        """Return the names that a newcomer chooses from, or None if she types her own."""
        return None

    def place(self, state: S, seat: int, now: float) -> list[ev.Event]:
        """Return the events that give a new or returning seat what it needs to take part."""
        return []

    @abstractmethod
    def on_contact(self, state: S, seat: int, now: float) -> Action | None:
        """Return the action to make for a seat that has just been heard from, if any."""

    @abstractmethod
    def seat_view(self, state: S, seat: int, looking: ViewRequest) -> object:
        """Return what one student or visitor may know."""

    @abstractmethod
    def teacher_view(self, state: S, looking: ViewRequest) -> object:
        """Return what the teacher or host may know."""

    @abstractmethod
    def projector_view(self, state: S, looking: ViewRequest) -> object:
        """Return what anyone with the room code may know."""

    def audience(self, state: S, event: ev.Event) -> list[Audience] | None:
        """Return whose screens an event changes, if `audiences.py` does not say. None is all."""
        return None

    def neighbours(self, state: S, seat: int) -> list[int]:
        """Return the other seats whose screens show what this one does."""
        return []

    def sets_a_task(self, event: ev.Event) -> bool:
        """Say whether one of its events gives the whole class something new to do."""
        return False
