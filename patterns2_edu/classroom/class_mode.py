"""What the ways to play in a class have in common: its seats, and its three screens."""

from dataclasses import replace

from ..game import events as ev
from ..game.actions import Action
from ..game.errors import RuleError
from ..game.notation import read_name
from ..game.referee.rounds import MAX_SHEETS, next_seat, unique_name
from ..game.round_state import RoundState
from ..game.state import RoomState
from .base.actions import Arrive, Enter
from .base.mode import Looking, Mode, RoomKind
from .seats.aliases import alias
from .seats.rules import check_room
from .views import dashboard_view, projector_view, seat_view
from .views.seat import SeatView

A_CLASS = RoomKind("a class", "host", is_event=False, has_records=True, max_seats=MAX_SHEETS)


class ClassMode(Mode):
    kind = A_CLASS

    def enter(self, state: RoomState, action: Enter, now: float) -> list[ev.Event]:
        if state.hosted.locked and not action.on_paper:
            raise RuleError(
                "Your teacher has locked this room. If you have played here before, use your seat "
                "code.",
                code="locked",
            )
        check_room(state, self)
        seat, name = next_seat(state), unique_name(read_name(action.name), state.names.values())
        admitted = ev.Admitted(seat, alias(seat), action.token, action.code, action.on_paper)
        places = [] if action.on_paper else self.place(state, seat, now)
        known = [ev.Enrolled(seat, name, action.user)] if action.user else []
        return [ev.Seated(seat, name), admitted, *known, *places]

    def place(self, state: RoomState, seat: int, now: float) -> list[ev.Event]:
        return sheet_in(state.round_of(seat), seat, now)

    def greeting(self, state: RoomState, seat: int, now: float) -> Action | None:
        """Those who stay away get no sheet, and so no score."""
        return (
            Arrive() if seat not in state.hosted.removed and self.place(state, seat, now) else None
        )

    def seat_view(self, state: RoomState, seat: int, looking: Looking) -> SeatView:
        return seat_view(
            state, seat, looking.now, looking.round, looking.lesson, by_login=looking.by_login
        )

    def teacher_view(self, state: RoomState, looking: Looking) -> object:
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

    def projector_view(self, state: RoomState, looking: Looking) -> object:
        return projector_view(state, looking.presence, looking.now)

    def seats_concerned(self, event: ev.Event) -> list[int] | None:
        aside = isinstance(event, ev.Dealt) and event.aside
        for_the_room = ev.Projected | ev.Locked | ev.Followed | ev.Featured
        return [] if aside or isinstance(event, for_the_room) else None


def sheet_in(played: RoundState | None, seat: int, now: float) -> list[ev.Event]:
    """Gives her a sheet, if she has none and can still play one."""
    if not played or played.over or played.deal.shared or seat == played.deal.designer:
        return []
    in_time = played.seconds_left(now) != 0 or seat in played.set_aside
    return [ev.Joined(played.deal.round, seat)] if in_time and seat not in played.sheets else []
