"""Who is in a hosted room."""

from .. import class_actions as act
from .. import events as ev
from ..aliases import ALIASES, alias
from ..errors import RuleError
from ..notation import read_name
from ..state import HOST, MatchState, RoomState
from .enrolment import enrol
from .rounds import MOST_AT_A_TABLE, MOST_SHEETS, next_seat, unique_name

REMOVED = "Your teacher has taken you out of this room, and can let you back in."
CLOSED_EVENT = "This table has closed for today. Thank you for coming!"
MOST_VISITORS = 5_000


def judge(state: RoomState, seat: int, action: act.SeatAction, now: float) -> list[ev.Event]:
    hosted = state.hosted
    match action:
        case act.Found():
            founded = ev.Founded(
                action.name, action.room_id, action.code, action.key, action.is_event
            )
            return [] if hosted.identity.id else [founded, ev.Seated(HOST, "The class")]
        case act.Enter():
            return _enter(state, action, now)
        case act.Enrol():
            return enrol(state, action)
        case act.Arrive():
            return arrive(state, seat, now)
        case act.Lock(locked=locked):
            return [] if hosted.locked == locked else [ev.Locked(locked)]
        case act.Rename(seat=other):
            others = (name for each, name in state.names.items() if each != other)
            name = unique_name(read_name(action.name), others)
            return [] if state.names[member(state, other)] == name else [ev.Seated(other, name)]
        case act.Remove(seat=other):
            return [] if member(state, other) in hosted.removed else [ev.Removed(other)]
        case act.Readmit(seat=other):
            if member(state, other) not in hosted.removed:
                return []
            if not hosted.identity.is_event:
                _check_room(state)
            missed = [n for n, r in state.rounds.items() if r.over and other in r.set_aside]
            restored = (ev.Joined(number, other) for number in missed)
            return [ev.Readmitted(other), *restored, *_place(state, other, now)]
    raise TypeError(f"No rule covers {type(action).__name__}")


def member(state: RoomState, seat: int) -> int:
    if seat not in state.hosted.members or seat in state.hosted.erased:
        raise RuleError("Nobody in this room has that seat.")
    return seat


def arrive(state: RoomState, seat: int, now: float) -> list[ev.Event]:
    """What a seat needs to take part. Those who stay away get no sheet, and so no score."""
    return [] if seat in state.hosted.removed else _place(state, seat, now)


def _enter(state: RoomState, action: act.Enter, now: float) -> list[ev.Event]:
    if action.token in state.hosted.tokens or (
        action.user and state.hosted.seat_with_id(action.user)
    ):
        return []
    if state.hosted.identity.is_event:
        return _visit(state, action)
    if state.hosted.locked and not action.on_paper:
        raise RuleError(
            "Your teacher has locked this room. If you have played here before, use your seat code."
        )
    _check_room(state)
    seat, name = next_seat(state), unique_name(read_name(action.name), state.names.values())
    admitted = ev.Admitted(seat, alias(seat), action.token, action.code, action.on_paper)
    places = [] if action.on_paper else _place(state, seat, now)
    known = [ev.Enrolled(seat, name, action.user)] if action.user else []
    return [ev.Seated(seat, name), admitted, *known, *places]


def _visit(state: RoomState, action: act.Enter) -> list[ev.Event]:
    """A visitor's name goes on the projector, so it can only be one of ours."""
    if state.hosted.locked:
        raise RuleError(CLOSED_EVENT)
    if action.name not in ALIASES:
        raise RuleError("Choose one of the names on the screen.")
    if len(state.hosted.members) >= MOST_VISITORS:
        raise RuleError(f"An event holds {MOST_VISITORS:,} visitors, and this one is full.")
    seat, name = next_seat(state), unique_name(action.name, state.names.values())
    admitted = ev.Admitted(seat, name, action.token, action.code, action.on_paper)
    return [ev.Seated(seat, name), admitted]


def _check_room(state: RoomState) -> None:
    if len(state.hosted.seats) >= MOST_SHEETS:
        raise RuleError(f"A room holds {MOST_SHEETS} students, and this one is full.")


def _place(state: RoomState, seat: int, now: float) -> list[ev.Event]:
    events: list[ev.Event] = []
    played = state.round_of(seat)
    on_paper = seat in state.hosted.members and state.hosted.members[seat].on_paper
    if state.hosted.tables_open and not state.table_of(seat) and not on_paper:
        last = state.hosted.last_table.get(seat)
        table = min(state.tables, key=_fullness) if last is None else state.tables[last]
        events.append(ev.Moved(seat, table.terms.match))
        played = table.rounds[-1] if table.rounds else None
    if not played or played.over or played.deal.shared or seat == played.deal.designer:
        return events
    in_time = played.seconds_left(now) != 0 or seat in played.set_aside
    if seat not in played.sheets and in_time:
        events.append(ev.Joined(played.deal.round, seat))
    return events


def _fullness(table: MatchState) -> tuple[bool, bool, int]:
    """A newcomer joins the smallest table that is still playing. She may be a seventh."""
    return len(table.seats) >= MOST_AT_A_TABLE, table.finished, len(table.seats)
