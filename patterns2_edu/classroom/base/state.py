"""Where a hosted room stands: its members, its mode, and each mode's own part."""

from dataclasses import dataclass, field
from typing import Any, Self

from ...conference.events import Adjourned, Convened, RevealShown, Unveiled
from ...conference.state import ConferenceState
from ...game import events as ev
from ...game.round_state import RoundState
from ...lessons.state import LessonRoomState
from .events import Followed, Projected
from .hosting import Hosting
from .merging import merge
from .mode import Mode


@dataclass(repr=False, kw_only=True)
class ClassState(LessonRoomState):
    """The state of a class or an event, on top of its game, conferences and lessons."""

    mode: Mode["ClassState"]
    hosted: Hosting = field(default_factory=Hosting)
    parts: dict[type, Any] = field(default_factory=dict)
    """Read these through `StatePart.of`."""

    @property
    def lesson(self) -> int:
        """The number of the lesson that the class is on now, or 0."""
        return self.mode.lesson(self)

    @property
    def conference(self) -> ConferenceState | None:
        return self.mode.conference(self)

    @property
    def has_a_chair(self) -> bool:
        return True

    @property
    def class_round(self) -> RoundState | None:
        return self.rounds[self.hosted.round] if self.hosted.round else None

    @property
    def in_play(self) -> list[RoundState]:
        return self.mode.in_play(self)

    @property
    def is_under_way(self) -> bool:
        """Whether a class is in the middle of something, so that stopping it should pause it."""
        confers = self.conference and not (self.conference.closed or self.mode.kind.is_event)
        return bool(self.in_play or confers or self.mode.why_not_leave(self))

    def round_of(self, seat: int) -> RoundState | None:
        return self.mode.round_of(self, seat)

    def seats_of(self, player: int) -> list[int]:
        return self.hosted.seats_of(player)

    def is_player(self, seat: int) -> bool:
        return self.hosted.is_student(seat)

    def public_name(self, seat: int) -> str:
        """Return a student's alias, since a conference's journal is on the projector."""
        member = self.hosted.members.get(seat)
        return member.alias if member else self.names[seat]

    def holds_queries(self, played: RoundState) -> bool:
        return self.mode.holds_queries(self, played)

    def switch_to(self, mode: Mode["ClassState"]) -> None:
        """Put the room in a mode, with nothing left on its screens from before."""
        self.mode = mode
        self.clear_the_projector()
        self.hosted.follow(None)

    def clear_the_projector(self) -> None:
        """Put away a conference's late reveal and the practice board, which cover all else."""
        self.unveiled, self.hosted.practice = 0, None

    def leave_rounds(self, seat: int, *, keep_finished: bool = False) -> None:
        """Set a seat's sheets aside, so that nobody waits for it. They return if it does."""
        for played in self.in_play:
            played.suggestions.pop(seat, None)
            if not (keep_finished and played.is_finished(seat)):
                played.put_aside(seat)

    def apply(self, event: ev.Event, at: float) -> None:
        super().apply(event, at)
        self.hosted.apply(event)
        match event:
            case ev.Removed(seat=seat):
                self.leave_rounds(seat)
            case ev.Merged():
                merge(self, event)
            case ev.Dealt(is_for_the_class=True) | Followed() | Projected():
                self.clear_the_projector()
            case Convened() | Adjourned() | Unveiled() | RevealShown():
                self.hosted.practice = None
            case ev.Revealed(round=self.hosted.round):
                self.clear_the_projector()


class StatePart:
    """What one mode, or homework, knows of a room. Subclass it as a dataclass with defaults."""

    @classmethod
    def of(cls, state: ClassState) -> Self:
        """Return a room's own, which starts empty."""
        part: Self = state.parts.get(cls) or state.parts.setdefault(cls, cls())
        return part
