"""What the modes of a class share: taking a seat, the round's clock, and the three screens."""

from dataclasses import replace

from ..conference.clock import next_wave
from ..game import events as ev
from ..game.actions import Action
from ..game.errors import RuleError
from ..game.notation import read_name
from ..game.referee.rounds import MAX_SHEETS, next_seat, unique_name
from ..game.round_state import RoundState
from .base.actions import Arrive, Enter, RingBell
from .base.events import Admitted, Enrolled, Followed, Locked, Practised, Projected
from .base.mode import PROJECTOR, TEACHER, Audience, Mode, Presence, RoomKind, ViewRequest
from .base.state import ClassState
from .base.timers import bells
from .seats.aliases import alias
from .seats.rules import check_room
from .views.dashboard import DashboardView, dashboard_view
from .views.projector import ProjectorView, projector_view
from .views.seat import SeatView, seat_view

A_CLASS = RoomKind("a class", "host", is_event=False, has_records=True, max_seats=MAX_SHEETS)


class ClassMode(Mode[ClassState]):
    """The base of every mode of a class."""

    kind = A_CLASS

    def latest_rounds(self, state: ClassState) -> list[RoundState]:
        return [played] if (played := state.class_round) else []

    def round_of(self, state: ClassState, seat: int) -> RoundState | None:
        return state.class_round

    def due(self, state: ClassState, now: float, presence: Presence) -> list[Action]:
        """Ring the bell for a timer that has run out, and bring a conference's next wave."""
        bell: list[Action] = [RingBell()] if bells(state, now) else []
        return bell + (next_wave(state, now) if presence else [])

    def enter(self, state: ClassState, action: Enter, now: float) -> list[ev.Event]:
        if state.hosted.locked and not action.on_paper:
            raise RuleError(
                "Your teacher has locked this room. If you have played here before, use your seat "
                "code.",
                code="locked",
            )
        check_room(state)
        seat, name = next_seat(state), unique_name(read_name(action.name), state.names.values())
        admitted = Admitted(seat, alias(seat), action.token, action.code, action.on_paper)
        places = [] if action.on_paper else self.place(state, seat, now)
        known = [Enrolled(seat, name, action.user)] if action.user else []
        return [ev.Seated(seat, name), admitted, *known, *places]

    def place(self, state: ClassState, seat: int, now: float) -> list[ev.Event]:
        return sheet_for(state.round_of(seat), seat, now)

    def on_contact(self, state: ClassState, seat: int, now: float) -> Action | None:
        """Place a student once she is connected. One who stays away gets no sheet or score."""
        return (
            Arrive() if seat not in state.hosted.removed and self.place(state, seat, now) else None
        )

    def seat_view(self, state: ClassState, seat: int, looking: ViewRequest) -> SeatView:
        return seat_view(
            state, seat, looking.now, looking.round, looking.lesson, by_login=looking.by_login
        )

    def teacher_view(self, state: ClassState, looking: ViewRequest) -> DashboardView:
        view = dashboard_view(
            state,
            looking.presence,
            looking.now,
            wall=looking.wall,
            opened=looking.seat,
            number=looking.round,
        )
        if not looking.only_leads:
            return view
        return replace(view, students=[replace(row, id=None, code="") for row in view.students])

    def projector_view(self, state: ClassState, looking: ViewRequest) -> ProjectorView:
        return projector_view(state, looking.presence, looking.now)

    def audience(self, state: ClassState, event: ev.Event) -> list[Audience] | None:
        aside = isinstance(event, ev.Dealt) and event.aside
        return (
            [TEACHER, PROJECTOR]
            if aside or isinstance(event, Projected | Practised | Locked | Followed)
            else None
        )


def sheet_for(played: RoundState | None, seat: int, now: float) -> list[ev.Event]:
    """Return the event that gives a student a sheet, if she has none and can still play one."""
    if not played or played.over or played.deal.shared or seat == played.deal.designer:
        return []
    in_time = played.seconds_left(now, seat) != 0 or seat in played.set_aside
    return [ev.Joined(played.deal.round, seat)] if in_time and seat not in played.sheets else []
