"""Who is in a hosted room."""

from ...game import events as ev
from ...game.errors import RuleError
from ...game.notation import read_name
from ...game.referee.rounds import unique_name
from ...game.state import HOST, RoomState
from ..base import actions as act
from ..base.mode import Mode
from .enrolment import enrol


def judge(
    state: RoomState, way: Mode, seat: int, action: act.SeatAction, now: float
) -> list[ev.Event]:
    hosted = state.hosted
    match action:
        case act.Found():
            founded = ev.Founded(
                action.name, action.room_id, action.code, action.key, action.is_event
            )
            return [] if hosted.identity.id else [founded, ev.Seated(HOST, "The class")]
        case act.Enter():
            known = action.user and hosted.seat_with_id(action.user)
            return [] if known or action.token in hosted.tokens else way.enter(state, action, now)
        case act.Enrol():
            return enrol(state, action)
        case act.Arrive():
            return way.place(state, seat, now)
        case act.Lock(locked=locked):
            return [] if hosted.locked == locked else [ev.Locked(locked)]
        case act.Rename(seat=other):
            others = (name for each, name in state.names.items() if each != other)
            name = unique_name(read_name(action.name), others)
            return [] if state.names[member(state, other)] == name else [ev.Seated(other, name)]
        case act.Merge():
            return _merge(state, action)
        case act.Remove(seat=other):
            return [] if member(state, other) in hosted.removed else [ev.Removed(other)]
        case act.Readmit(seat=other):
            if member(state, other) not in hosted.removed:
                return []
            check_room(state, way)
            restored = (
                ev.Joined(number, other)
                for number, played in state.rounds.items()
                if other in played.set_aside and (played.over or played.deal.match is None)
            )
            placed = dict.fromkeys([*restored, *way.place(state, other, now)])  # each sheet once
            return [ev.Readmitted(other), *placed]
    raise TypeError(f"No rule covers {type(action).__name__}")


def member(state: RoomState, seat: int) -> int:
    if not state.hosted.is_student(seat):
        raise RuleError("Nobody in this room has that seat.")
    return seat


def _merge(state: RoomState, action: act.Merge) -> list[ev.Event]:
    hosted, old, kept = state.hosted, action.seat, action.into
    if hosted.merged.get(old) == kept or hosted.merged.get(kept) == old:
        return []
    if member(state, old) == member(state, kept):
        raise RuleError("Choose two different seats.")
    if old in hosted.enrolled and kept in hosted.enrolled:
        raise RuleError(
            f"{state.names[old]} and {state.names[kept]} are both on the class list, so they are "
            "two students. If one is there by mistake, remove that one."
        )
    if old in hosted.enrolled:
        old, kept = kept, old
    if kept in hosted.removed:
        raise RuleError(f"Readmit {state.names[kept]} first.")
    events: list[ev.Event] = []
    table, own = state.table_of(old), state.table_of(kept)
    stays = own is table or (own and kept in action.present and old not in action.present)
    if hosted.tables_open and table and not stays:
        events.append(ev.Moved(kept, table.terms.match))
    better = tuple(
        number
        for number, played in state.rounds.items()
        if played.effort(old) > played.effort(kept)
        or (played.sheet_of(old) and not played.sheet_of(kept) and played.deal.designer != kept)
    )
    return [*events, ev.Merged(old, kept, better)]


def check_room(state: RoomState, way: Mode) -> None:
    if (most := way.kind.max_seats) and len(state.hosted.seats) >= most:
        raise RuleError(f"A room holds {most} students, and this one is full.")
