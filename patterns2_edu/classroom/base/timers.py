"""Finds which of a hosted room's timers are running, and which have run out."""

from ...game import events as ev
from ...game.round_state import RoundState
from .events import OwnTimerSet
from .state import ClassState


def has_a_timer_running(state: ClassState, now: float) -> bool:
    """Say whether a round's timer, or the mode's own, is counting down."""
    running = state.mode.seconds_left(state, now) or any(has_time(r, now) for r in state.in_play)
    return bool(running) and not state.hosted.paused


def has_time(played: RoundState, now: float) -> bool:
    """Say whether a round's timer has time on it, or that of a student who has more."""
    return bool(played.seconds_left(now) or with_more_time(played, now))


def with_more_time(played: RoundState, now: float) -> list[int]:
    """Return the seats whose sheets are open, and who have longer than the rest."""
    return [seat for seat in played.open_seats if played.extra_seconds(now, seat)]


def bells(state: ClassState, now: float) -> list[ev.Event]:
    """Return an event for each timer that has run out since the log's last entry."""
    rung: list[ev.Event] = []
    for played in state.in_play:
        number, then = played.deal.round, state.latest_at
        if played.seconds_left(then) and not played.seconds_left(now):
            rung.append(ev.TimerSet(number, 0, played.rules.minutes))
        rung += [
            OwnTimerSet(number, seat, 0, played.minutes_given.get(seat, 0))
            for seat in with_more_time(played, then)
            if not played.seconds_left(now, seat)
        ]
    return rung
