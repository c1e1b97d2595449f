"""Finds which of a hosted room's timers are running, and which have run out."""

from ...game.round_state import RoundState
from .state import ClassState


def has_a_timer_running(state: ClassState, now: float) -> bool:
    """Say whether a round's timer, or the mode's own, is counting down."""
    left = [state.mode.seconds_left(state, now), *(it.seconds_left(now) for it in state.in_play)]
    return not state.hosted.paused and any(left)


def just_timed_out(state: ClassState, now: float) -> list[RoundState]:
    """The rounds whose time has run out since the log's last entry."""
    return [r for r in state.in_play if r.seconds_left(state.latest_at) and not r.seconds_left(now)]
