"""Whose screens an event concerns. A student's move must not wake the whole class."""

from ..game import events as ev
from ..game.state import HOST, RoomState
from ..network.server.runtime.feed import PROJECTOR, TEACHER, Audience
from .modes import mode_of


def concerned(state: RoomState, event: ev.Event) -> list[Audience] | None:
    """None means everyone."""
    match event:
        case ev.Painted(seat=seat) | ev.PaintUndone(seat=seat) | ev.PaintRedone(seat=seat):
            return [seat, TEACHER]
        case ev.Seated(seat=seat) | ev.Admitted(seat=seat) | ev.Suggested(seat=seat):
            return [seat, *onlookers(state, seat)]
        case ev.SheetEvent(seat=seat) if seat != HOST:
            return [seat, *onlookers(state, seat)]
        case ev.Answered() | ev.Voted() | ev.Committed():
            return [event.seat, TEACHER, PROJECTOR]
        case ev.Turned() | ev.Sidetracked() | ev.PatternOffered():
            return [event.seat, TEACHER]
        case ev.Measured(lab=lab):
            return [TEACHER, *state.conferences[event.conference].labs[lab].seats]
        case ev.LabJoined(lab=lab):
            return [TEACHER, PROJECTOR, *state.conferences[event.conference].labs[lab].seats]
        case ev.Convened() | ev.Adjourned() | ev.Unveiled() | ev.RevealShown():
            return None
        case ev.ConferenceEvent():
            return [TEACHER, PROJECTOR]
        case ev.Jotted(seat=seat):
            return [TEACHER if seat == HOST else seat]
        case ev.HomeworkEvent() if state.hosted.lesson not in state.homework.gone_through:
            return [TEACHER]
        case ev.Enrolled(seat=seat):
            return [seat]
        case ev.Revealed(round=number) if state.rounds[number].deal.solo:
            return []
    seats = mode_of(state).seats_concerned(event)
    return None if seats is None else [TEACHER, PROJECTOR, *seats]


def readers(state: RoomState, entry: ev.Entry) -> list[int]:
    """The seats that follow a conference which this has changed. They need not hear at once."""
    for event in entry.events:
        if isinstance(event, ev.ConferenceEvent) and not isinstance(event, ev.Measured):
            meeting = state.conferences[event.conference]
            if not isinstance(event, ev.LabJoined):
                return list(meeting.lab_of)
            if meeting.terms.lab_size > 1:
                return state.hosted.seats
    return []


def onlookers(state: RoomState, seat: int) -> list[Audience]:
    table = state.table_of(seat)
    neighbours = [other for other in table.seats if other != seat] if table else []
    return [TEACHER, PROJECTOR, *neighbours]


def is_a_fresh_start(event: ev.Event) -> bool:
    """Whether the whole class has just been given something to do, so that nobody is idle."""
    match event:
        case ev.Dealt(match=None, visit=None, aside=False) | ev.Taught() | ev.Paused(paused=False):
            return True
    return isinstance(event, ev.LeadMove | ev.Convened)
