"""Judges the actions that change who is in a hosted room."""

from ...game import events as ev
from ...game.errors import RuleError
from ...game.notation import read_name
from ...game.referee.rounds import member, unique_name
from ...game.state import HOST
from ..base import actions as act
from ..base.events import Founded, Locked
from ..base.state import ClassState
from .enrolment import enrol


def judge(state: ClassState, seat: int, action: act.SeatAction, now: float) -> list[ev.Event]:
    hosted = state.hosted
    match action:
        case act.Found():
            founded = Founded(action.name, action.room_id, action.code, action.key, action.is_event)
            return [] if hosted.identity.id else [founded, ev.Seated(HOST, "The class")]
        case act.Enter():
            known = action.user and hosted.seat_with_id(action.user)
            return (
                []
                if known or action.token in hosted.tokens
                else state.mode.enter(state, action, now)
            )
        case act.Enrol():
            return enrol(state, action)
        case act.Arrive():
            return state.mode.place(state, seat, now)
        case act.Lock(locked=locked):
            return [] if hosted.locked == locked else [Locked(locked)]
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
            check_room(state)
            restored = (
                ev.Joined(number, other)
                for number, played in state.rounds.items()
                if other in played.set_aside and (played.over or played.deal.match is None)
            )
            placed = dict.fromkeys(
                [*restored, *state.mode.place(state, other, now)]
            )  # each sheet once
            return [ev.Readmitted(other), *placed]
    raise TypeError(f"No rule covers {type(action).__name__}")


def _merge(state: ClassState, action: act.Merge) -> list[ev.Event]:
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
    better = tuple(
        number
        for number, played in state.rounds.items()
        if played.effort(old) > played.effort(kept)
        or (played.sheet_of(old) and not played.sheet_of(kept) and played.deal.designer != kept)
    )
    return [ev.Merged(old, kept, better)]


def check_room(state: ClassState) -> None:
    """Refuse if the room has no seat left."""
    if (most := state.mode.kind.max_seats) and len(state.hosted.seats) >= most:
        raise RuleError(f"A room holds {most} students, and this one is full.")
