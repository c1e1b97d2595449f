"""Whose screens an event concerns. A student's move must not wake the whole class."""

from ...game import events as ev
from ...game.state import HOST, RoomState
from .feed import PROJECTOR, TEACHER, Audience


def concerned(state: RoomState, event: ev.Event) -> list[Audience] | None:
    """None means everyone."""
    at_an_event = state.hosted.identity.is_event
    match event:
        case ev.Painted(seat=seat) | ev.PaintUndone(seat=seat) | ev.PaintRedone(seat=seat):
            return [seat, TEACHER]
        case ev.Seated(seat=seat) | ev.Admitted(seat=seat) | ev.Suggested(seat=seat):
            return [seat, *onlookers(state, seat)]
        case ev.SheetEvent(seat=seat) if seat != HOST:
            return [seat, *onlookers(state, seat)]
        case ev.Answered(seat=seat) | ev.Enrolled(seat=seat):
            return [seat]
        case ev.Dealt() | ev.Revealed() if at_an_event:
            return []  # it comes with an event on her own sheet, and concerns no other visitor
        case ev.Projected() | ev.Locked() if not at_an_event:
            return [TEACHER, PROJECTOR]
    return None


def onlookers(state: RoomState, seat: int) -> list[Audience]:
    table = state.table_of(seat)
    neighbours = [other for other in table.seats if other != seat] if table else []
    return [TEACHER, PROJECTOR, *neighbours]


def is_a_fresh_start(event: ev.Event) -> bool:
    """Whether the whole class has just been given something to do, so that nobody is idle."""
    match event:
        case ev.Dealt(match=None, visit=None) | ev.Paused(paused=False):
            return True
    return False
