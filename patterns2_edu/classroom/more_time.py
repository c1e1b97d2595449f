"""Gives one student more time than her class: in one round, or as an allowance in every round.

She has a timer of her own (`RoundState.own_timers`), which only she and the teacher see.
"""

from ..game import events as ev
from ..game.errors import InputError, RuleError
from ..game.referee.rounds import member
from ..game.round_state import RoundState
from ..game.words import quoted
from .base.actions import GiveTime, SetAllowance
from .base.events import AllowanceSet, OwnTimerSet
from .base.rounds import round_in_play
from .base.state import ClassState

MAX_MINUTES = 120
MAX_PERCENT = 200


def read_minutes(minutes: object) -> float:
    if isinstance(minutes, int | float) and minutes is not True and 0 < minutes <= MAX_MINUTES:
        return float(minutes)
    raise InputError(
        f"More time is a number of minutes above 0 and up to {MAX_MINUTES}, not {quoted(minutes)}."
    )


def read_percent(percent: object) -> int:
    if type(percent) is not int or not 0 <= percent <= MAX_PERCENT:
        raise InputError(
            f"An allowance is a whole percentage from 0 to {MAX_PERCENT}, not {quoted(percent)}."
        )
    return percent


def why_not(state: ClassState, played: RoundState, seat: int) -> str:
    """Return the sentence that refuses a student more time in a round, or "" if she may have it."""
    name = state.names[seat]
    if not played.rules.minutes:
        return "This round has no timer, so nobody can run out of time."
    if played.deal.shared:
        return "The class shares this sheet. Add time for everyone."
    if seat in state.hosted.removed:
        return f"Readmit {name} first."
    if seat == played.deal.designer:
        return f"{name} is the Designer, and has no sheet in this round."
    return ""


def give(state: ClassState, action: GiveTime, now: float) -> list[ev.Event]:
    """Return the event that adds to a student's time, which starts from now if hers was up."""
    minutes, seat = read_minutes(action.minutes), member(state, action.seat)
    played = round_in_play(state, action.round)
    had = played.minutes_given.get(seat, 0)
    if action.had not in (None, had):
        return []
    if why := why_not(state, played, seat):
        raise RuleError(why)
    left = played.seconds_left(now, seat) or 0
    return [OwnTimerSet(action.round, seat, left + 60 * minutes, had + minutes)]


def set_allowance(state: ClassState, action: SetAllowance) -> list[ev.Event]:
    percent, seat = read_percent(action.percent), member(state, action.seat)
    return [] if state.hosted.allowances.get(seat, 0) == percent else [AllowanceSet(seat, percent)]


def apply(state: ClassState, event: ev.Event) -> None:
    """Set a student's own timer, or keep those with an allowance ahead of the round's."""
    match event:
        case OwnTimerSet(seat=seat):
            state.rounds[event.round].set_own_timer(seat, event.seconds)
            state.rounds[event.round].minutes_given[seat] = event.minutes
        case AllowanceSet(seat=seat) | ev.Merged(into=seat):
            for played in state.in_play:
                if played.seconds_left(state.latest_at):
                    _keep_ahead(state, played, seat, 60 * (played.rules.minutes or 0))
        case ev.Dealt() | ev.TimerSet():
            for seat in state.hosted.allowances:
                played = state.rounds[event.round]
                _keep_ahead(state, played, seat, played.seconds_left(state.latest_at) or 0)


def _keep_ahead(state: ClassState, played: RoundState, seat: int, of_seconds: float) -> None:
    """Give a student her allowance's share of so many seconds, unless she has that already."""
    extra, now = of_seconds * state.hosted.allowances.get(seat, 0) / 100, state.latest_at
    if extra > played.extra_seconds(now, seat) and not played.deal.shared:
        played.set_own_timer(seat, (played.seconds_left(now) or 0) + extra)
