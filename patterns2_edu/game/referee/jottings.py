"""Keeping what is half written. It is not a move in the game, so it waits for no pause or clock."""

from ...conference.actions import JotInLab
from ...lessons.answers import MAX_WRITTEN
from .. import actions as act
from .. import events as ev
from ..errors import InputError
from ..notation import read_name
from ..notation.text import read_unfinished
from ..state import RoomState

MAX_JOTTED = 20_000
"""Characters in all the boxes of one sheet or lab, with their names."""


def judge(state: RoomState, seat: int, action: act.Jot | JotInLab) -> list[ev.Event]:
    """One that comes after its sheet or conference has ended is dropped without a refusal."""
    where: ev.JottedIn
    if isinstance(action, act.Jot):
        where, number, played = "round", action.round, state.rounds.get(action.round)
        sheet = played.sheets.get(seat) if played else None
        is_open = bool(sheet and sheet.status == "open")
    else:
        where, number = "conference", action.conference
        meeting = state.conferences.get(number)
        is_open = bool(meeting and seat in meeting.lab_of and not meeting.closed)
    boxes = {read_name(box): read_unfinished(text) for box, text in action.boxes.items()}
    held = state.jottings.of(seat, where, number)
    new = {box: text for box, text in boxes.items() if text != held.get(box, "")}
    if not (is_open and new):
        return []
    event = ev.Jotted(seat, where, number, new)
    size = sum(len(box) + len(text) for box, text in state.jottings.after(event).items())
    if size > MAX_JOTTED or (any(new.values()) and state.written[seat] > MAX_WRITTEN):
        raise InputError("There is too much unfinished writing to keep. Save it, or shorten it.")
    return [event]
