"""The drop-in mode: an event, where each visitor plays at her own pace."""

from random import sample
from typing import ClassVar

from ...conference.actions import FROM_A_LAB, FROM_A_TEACHER
from ...conference.clock import next_wave
from ...conference.state import ConferenceState
from ...game import events as ev
from ...game.actions import Action
from ...game.errors import RuleError
from ...game.referee.rounds import next_seat, unique_name
from ...game.round_state import RoundState
from ..base.actions import Enter, Void
from ..base.events import Admitted, Founded
from ..base.mode import PROJECTOR, TEACHER, Audience, Mode, Presence, RoomKind, ViewRequest
from ..base.state import ClassState
from ..seats.aliases import ALIASES
from . import actions as act
from . import rules
from .state import DropInState
from .views import EventProjectorView, HostView, event_projector_view, host_view
from .visitor import VisitorView, visitor_view

_NAMES_OFFERED = 3


class DropIn(Mode[ClassState]):
    name = "drop_in"
    kind = RoomKind("an event", "event", is_event=True, has_records=False, max_seats=None)
    actions = act.VisitAction
    from_a_seat: ClassVar = {
        "next puzzle": act.NextPuzzle,
        "offer design": act.OfferDesign,
        **FROM_A_LAB,
    }
    from_the_teacher: ClassVar = {
        "void": Void,
        "judge design": act.JudgeDesign,
        **FROM_A_TEACHER,
    }

    def starts(self, state: ClassState, event: ev.Event) -> bool:
        return isinstance(event, Founded) and event.is_event

    def complete(self, state: ClassState, seat: int, action: act.VisitAction) -> Action:
        return rules.complete(state, seat, action)

    def judge(
        self, state: ClassState, seat: int, action: act.VisitAction, now: float
    ) -> list[ev.Event]:
        return rules.judge(state, seat, action, now)

    def apply(self, state: ClassState, event: ev.Event) -> None:
        DropInState.of(state).apply(state, event)

    def due(self, state: ClassState, now: float, presence: Presence) -> list[Action]:
        return next_wave(state, now) if presence else []

    def conference(self, state: ClassState) -> ConferenceState | None:
        return state.free_conference

    def round_of(self, state: ClassState, seat: int) -> RoundState | None:
        return rounds[-1] if (rounds := DropInState.of(state).rounds.get(seat)) else None

    def enter(self, state: ClassState, action: Enter, now: float) -> list[ev.Event]:
        """Seat a visitor under one of our aliases, because her name goes on the projector."""
        if state.hosted.locked:
            raise RuleError(rules.CLOSED_EVENT)
        if action.name not in ALIASES:
            raise RuleError("Choose one of the names on the screen.")
        seat, name = next_seat(state), unique_name(action.name, state.names.values())
        return [
            ev.Seated(seat, name),
            Admitted(seat, name, action.token, action.code, action.on_paper),
        ]

    def on_contact(self, state: ClassState, seat: int, now: float) -> Action | None:
        return None if seat in DropInState.of(state).rounds else act.NextPuzzle()

    def names_offered(self, state: ClassState) -> list[str]:
        """Return names that nobody has, while there are enough. A closed event offers none."""
        taken = set(state.names.values())
        free = [alias for alias in ALIASES if alias not in taken]
        offered = sample(free if len(free) >= _NAMES_OFFERED else ALIASES, _NAMES_OFFERED)
        return [] if state.hosted.locked else offered

    def seat_view(self, state: ClassState, seat: int, looking: ViewRequest) -> VisitorView:
        return visitor_view(state, seat, looking.now)

    def teacher_view(self, state: ClassState, looking: ViewRequest) -> HostView:
        return host_view(state, looking.presence, uncovered=looking.wall, find=looking.find)

    def projector_view(self, state: ClassState, looking: ViewRequest) -> EventProjectorView:
        return event_projector_view(state)

    def audience(self, state: ClassState, event: ev.Event) -> list[Audience] | None:
        """Leave the other visitors out of a deal or a reveal, which is of one visitor's puzzle."""
        return [TEACHER, PROJECTOR] if isinstance(event, ev.Dealt | ev.Revealed) else None
