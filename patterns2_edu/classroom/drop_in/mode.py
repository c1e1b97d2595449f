"""The event as a way to play."""

from random import sample
from typing import ClassVar

from ...conference.actions import FROM_A_LAB, FROM_A_TEACHER
from ...game import events as ev
from ...game.actions import Action
from ...game.errors import RuleError
from ...game.referee.rounds import next_seat, unique_name
from ...game.state import RoomState
from ..base import actions as act
from ..base.mode import Looking, Mode, RoomKind
from ..seats.aliases import ALIASES
from . import rules
from .views import billboard, host_view
from .visitor import visitor_view

_NAMES_OFFERED = 3


class DropIn(Mode):
    kind = RoomKind("an event", "event", is_event=True, has_records=False, max_seats=None)
    actions = act.VisitAction
    from_a_seat: ClassVar = {
        "next puzzle": act.NextPuzzle,
        "offer design": act.OfferDesign,
        **FROM_A_LAB,
    }
    from_the_teacher: ClassVar = {
        "void": act.Void,
        "judge design": act.JudgeDesign,
        **FROM_A_TEACHER,
    }

    def is_on(self, state: RoomState) -> bool:
        return True

    def judge(
        self, state: RoomState, seat: int, action: act.VisitAction, now: float
    ) -> list[ev.Event]:
        return rules.judge(state, seat, action, now)

    def enter(self, state: RoomState, action: act.Enter, now: float) -> list[ev.Event]:
        """A visitor's name goes on the projector, so it can only be one of ours."""
        if state.hosted.locked:
            raise RuleError(rules.CLOSED_EVENT)
        if action.name not in ALIASES:
            raise RuleError("Choose one of the names on the screen.")
        seat, name = next_seat(state), unique_name(action.name, state.names.values())
        return [
            ev.Seated(seat, name),
            ev.Admitted(seat, name, action.token, action.code, action.on_paper),
        ]

    def greeting(self, state: RoomState, seat: int, now: float) -> Action | None:
        return None if seat in state.event.rounds else act.NextPuzzle()

    def names_offered(self, state: RoomState) -> list[str]:
        """They are names that nobody has, while there are enough. A closed event offers none."""
        taken = set(state.names.values())
        free = [alias for alias in ALIASES if alias not in taken]
        offered = sample(free if len(free) >= _NAMES_OFFERED else ALIASES, _NAMES_OFFERED)
        return [] if state.hosted.locked else offered

    def seat_view(self, state: RoomState, seat: int, looking: Looking) -> object:
        return visitor_view(state, seat, looking.now)

    def teacher_view(self, state: RoomState, looking: Looking) -> object:
        return host_view(state, looking.presence, uncovered=looking.wall, find=looking.find)

    def projector_view(self, state: RoomState, looking: Looking) -> object:
        return billboard(state)

    def seats_concerned(self, event: ev.Event) -> list[int] | None:
        """A deal or a reveal comes with an event on one visitor's sheet, and is hers alone."""
        return [] if isinstance(event, ev.Dealt | ev.Revealed) else None
