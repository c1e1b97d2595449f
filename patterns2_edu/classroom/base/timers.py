"""Finds which of a hosted room's timers are running, and which have run out."""

from ...game.round_state import RoundState
from .state import ClassState


def has_a_timer_running(state: ClassState, now: float) -> bool:
    timed = [*state.in_play, state.conference]
    return not state.hosted.paused and any(each and each.seconds_left(now) for each in timed)


def just_timed_out(state: ClassState, now: float) -> list[RoundState]:
    """The rounds whose time has run out since the log's last entry."""
    return [r for r in state.in_play if r.seconds_left(state.latest_at) and not r.seconds_left(now)]
