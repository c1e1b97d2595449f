"""Records to and from JSON: entries for the disk, actions and views for a screen."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec

from ..game import actions as act
from ..game import events as ev
from ..game.errors import InputError
from ..game.grid import Cell
from ..game.pattern import Pattern

T = TypeVar("T")

# These names are the saved format. The classes may be renamed; the names may not.
EVENTS: dict[str, type[ev.Event]] = {
    "seated": ev.Seated,
    "painted": ev.Painted,
    "paint undone": ev.PaintUndone,
    "paint redone": ev.PaintRedone,
    "match began": ev.MatchBegan,
    "dealt": ev.Dealt,
    "joined": ev.Joined,
    "queried": ev.Queried,
    "pencilled": ev.Pencilled,
    "proposed": ev.Proposed,
    "pencil undone": ev.PencilUndone,
    "noted": ev.Noted,
    "handed in": ev.HandedIn,
    "dropped out": ev.DroppedOut,
    "revealed": ev.Revealed,
}
_EVENT_NAMES = {kind: name for name, kind in EVENTS.items()}

MOVES: dict[str, type[act.Move]] = {
    "query": act.Query,
    "guess": act.Guess,
    "undo": act.UndoGuess,
    "note": act.WriteNote,
    "hand in": act.HandIn,
    "drop out": act.DropOut,
}
EDITS: dict[str, type[act.Edit]] = {
    "paint": act.Paint,
    "paste": act.Paste,
    "undo paint": act.UndoPaint,
    "redo paint": act.RedoPaint,
}


def to_plain(record: object) -> Any:
    """A record as the dicts, lists, strings and numbers of JSON."""
    return msgspec.to_builtins(record, enc_hook=_encode, str_keys=True)


def from_plain(message: object, allowed: Mapping[str, type[T]]) -> T:
    """The record that a message describes, if its `"type"` is one of those allowed."""
    kind = message.get("type") if isinstance(message, dict) else None
    if not isinstance(kind, str) or kind not in allowed:
        raise InputError("That cannot be done on this screen.")
    try:
        return msgspec.convert(message, allowed[kind], dec_hook=_decode, str_keys=True)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"That {kind} cannot be read. {error}") from None


def write_entry(entry: ev.Entry) -> bytes:
    events = [{"type": _EVENT_NAMES[type(event)], **to_plain(event)} for event in entry.events]
    return msgspec.json.encode({"id": entry.id, "at": entry.at, "events": events})


def read_entry(body: bytes) -> ev.Entry:
    plain = msgspec.json.decode(body)
    events = tuple(from_plain(event, EVENTS) for event in plain["events"])
    return ev.Entry(plain["id"], plain["at"], events)


def _encode(value: object) -> str:
    if isinstance(value, Pattern):
        return "".join(symbol.mark for symbol in value.values())
    if isinstance(value, Cell):
        return str(value)
    raise NotImplementedError(type(value))


def _decode(kind: type, value: Any) -> object:
    if kind is Pattern:
        return Pattern.parse(value)
    if kind is Cell:
        return Cell(value)
    raise NotImplementedError(kind)
