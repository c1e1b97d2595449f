"""Judges the keeping of half-written text, which waits for no pause or clock."""

from .. import actions as act
from .. import events as ev
from ..errors import InputError
from ..notation import read_name
from ..notation.text import read_unfinished
from ..state import RoomState
from .limits import MAX_WRITTEN

MAX_JOTTED = 20_000
"""Characters in all the boxes of one sheet or lab, with their names."""


def judge(state: RoomState, seat: int, action: act.Jot) -> list[ev.Event]:
    """Keep a sheet's half-written text. After the sheet has ended, drop it without a refusal."""
    played = state.rounds.get(action.round)
    sheet = played.sheets.get(seat) if played else None
    jotted = ev.Jotted(seat, "round", action.round, action.boxes)
    return keep(state, jotted, is_open=bool(sheet and sheet.status == "open"))


def keep(state: RoomState, jotted: ev.Jotted, *, is_open: bool) -> list[ev.Event]:
    """Return an event for those of the boxes that have changed, within the limits."""
    seat, where, number = jotted.seat, jotted.where, jotted.number
    boxes = {read_name(box): read_unfinished(text) for box, text in jotted.boxes.items()}
    held = state.jottings.of(seat, where, number)
    new = {box: text for box, text in boxes.items() if text != held.get(box, "")}
    if not (is_open and new):
        return []
    event = ev.Jotted(seat, where, number, new)
    size = sum(len(box) + len(text) for box, text in state.jottings.after(event).items())
    if size > MAX_JOTTED or (any(new.values()) and state.written[seat] > MAX_WRITTEN):
        raise InputError("There is too much unfinished writing to keep. Save it, or shorten it.")
    return [event]
