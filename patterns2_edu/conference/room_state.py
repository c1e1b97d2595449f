"""A room's conferences, on top of its game."""

from dataclasses import dataclass, field

from ..game import events as ev
from ..game.clock import Timer
from ..game.state import RoomState
from .events import Adjourned, ConferenceEvent, Convened, RevealShown, Unveiled
from .state import ConferenceState


@dataclass(repr=False)
class ConferenceRoomState(RoomState):
    conferences: dict[int, ConferenceState] = field(default_factory=dict)
    unveiled: int = 0
    """The conference whose reveal is on every screen, until the room is shown something else."""

    @property
    def conference(self) -> ConferenceState | None:
        """The conference that the room is holding, or has just closed."""
        return self.free_conference

    @property
    def free_conference(self) -> ConferenceState | None:
        """The latest conference that is not part of a lesson."""
        return next((c for c in reversed(self.conferences.values()) if not c.terms.lesson), None)

    @property
    def has_a_chair(self) -> bool:
        """Whether a teacher or host runs the conference. If not, the player brings the waves."""
        return False

    def lesson_conference(self, lesson: int) -> ConferenceState | None:
        return next((c for c in self.conferences.values() if c.terms.lesson == lesson), None)

    def public_name(self, seat: int) -> str:
        """Return the name under which a seat's lab publishes."""
        return self.names[seat]

    def apply(self, event: ev.Event, at: float) -> None:
        super().apply(event, at)
        if isinstance(event, ConferenceEvent):
            self._apply_to_its_conference(event)
        elif isinstance(event, ev.Paused | ev.Removed | ev.Readmitted | ev.Merged):
            for meeting in self.conferences.values():
                meeting.notice(event)

    def _apply_to_its_conference(self, event: ConferenceEvent) -> None:
        if isinstance(event, Convened):
            self.conferences[event.conference] = ConferenceState(event, Timer(self.clock))
        else:
            self.conferences[event.conference].apply(event)
        match event:
            case Unveiled() | RevealShown(shown=True):
                self.unveiled = event.conference
            case Convened(lesson=None) | Adjourned() | RevealShown():
                self.unveiled = 0
