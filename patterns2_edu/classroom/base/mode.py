"""What a way to play must provide. The referee and the server know a way only by this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

from ...conference.state import Edition
from ...game import events as ev
from ...game.actions import Action
from ...game.state import RoomState
from ..views.common import Presence
from .actions import ClassAction, Enter


@dataclass(frozen=True)
class RoomKind:
    """A room is one kind for good. The ways of one kind take turns in it.

    `opener` is the function and the command that open one. `has_records` says whether it keeps
    marks, and so takes a class list and lessons.
    """

    noun: str
    opener: str
    is_event: bool
    has_records: bool
    max_seats: int | None


@dataclass(frozen=True)
class Looking:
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


class Mode(ABC):
    kind: ClassVar[RoomKind]
    actions: ClassVar[type[ClassAction]]
    """The base of the actions that `judge` takes."""
    from_a_seat: ClassVar[Mapping[str, type[Action]]]
    from_the_teacher: ClassVar[Mapping[str, type[Action]]]
    """The messages that each may send, by their `type`."""

    @abstractmethod
    def is_on(self, state: RoomState) -> bool:
        """Whether a room of its kind is being played this way just now."""

    @abstractmethod
    def judge(self, state: RoomState, seat: int, action: Any, now: float) -> list[ev.Event]:
        """The events that one of its actions causes. It raises to refuse the action."""

    def after(self, state: RoomState, events: list[ev.Event]) -> list[ev.Event]:
        """The events that it adds to those of any action, while it is on."""
        return []

    @abstractmethod
    def enter(self, state: RoomState, action: Enter, now: float) -> list[ev.Event]:
        """Give a newcomer a seat."""

    def place(self, state: RoomState, seat: int, now: float) -> list[ev.Event]:
        """Give a seat that has been away whatever it needs to take part."""
        return []

    @abstractmethod
    def greeting(self, state: RoomState, seat: int, now: float) -> Action | None:
        """What the server should do for a seat that it has just heard from."""

    def names_offered(self, state: RoomState) -> list[str] | None:
        """The names that a newcomer chooses from. None means that she types her own."""
        return None

    @abstractmethod
    def seat_view(self, state: RoomState, seat: int, looking: Looking) -> object: ...

    @abstractmethod
    def teacher_view(self, state: RoomState, looking: Looking) -> object: ...

    @abstractmethod
    def projector_view(self, state: RoomState, looking: Looking) -> object: ...

    @abstractmethod
    def seats_concerned(self, event: ev.Event) -> list[int] | None:
        """For an event that is about no one seat: whose screens change. None means everyone's."""
