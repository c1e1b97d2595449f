"""The referee's part in a room with a server. A game that is played alone never loads it."""

from ..game import actions as act
from ..game import events as ev
from ..game.errors import PausedError
from ..game.state import HOST, RoomState
from .base import actions as cls
from .homework import rules as homework
from .led_lesson.actions import OpenPattern
from .modes import MODES, mode_of
from .seats import rules


def judge(state: RoomState, seat: int, action: act.Action, now: float) -> list[ev.Event]:
    match action:
        case cls.HomeworkAction():
            return homework.judge(state, action)
        case cls.SeatAction():
            return rules.judge(state, mode_of(state), seat, action, now)
    for way in MODES:
        if isinstance(action, way.actions):
            return way.judge(state, seat, action, now)
    raise TypeError(f"No rule covers {type(action).__name__}")


def in_the_room(
    state: RoomState, seat: int, action: act.Action, events: list[ev.Event]
) -> list[ev.Event]:
    """Any action's events, with what the way to play adds and what a pause allows."""
    events = events + mode_of(state).after(state, events)
    if state.hosted.paused:
        if seat != HOST and not isinstance(action, cls.SeatAction | OpenPattern):
            raise PausedError("Your teacher has paused the class. Wait until it goes on.")
        whole_class = isinstance(action, act.Reveal) and action.round == state.hosted.round
        if whole_class or isinstance(action, cls.EndTables):
            return [ev.Paused(False), *events]  # or the pause would hide the reveal
    return events
