"""Records to and from JSON: entries for the disk, actions and views for a screen."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar, cast

import msgspec

from ..game import actions as act
from ..game import events as ev
from ..game.errors import InputError, PatternsError
from ..game.event_kinds import EVENTS, KINDS
from ..game.grid import Cell, marks
from ..game.history import Experiment, Hint, Note, Proposal, Record
from ..game.pattern import Pattern
from ..game.views import SheetView

T = TypeVar("T")

MOVES: dict[str, type[act.Move]] = {
    "query": act.Query,
    "guess": act.Guess,
    "propose": act.Propose,
    "suppose": act.Suppose,
    "decide": act.Decide,
    "undo": act.UndoGuess,
    "note": act.WriteNote,
    "jot": act.Jot,
    "take hint": act.TakeHint,
    "hand in": act.HandIn,
    "drop out": act.DropOut,
}
EDITS: dict[str, type[act.Edit]] = {
    "paint": act.Paint,
    "paste": act.Paste,
    "undo paint": act.UndoPaint,
    "redo paint": act.RedoPaint,
}
_RECORDS: dict[str, type[Record]] = {
    "experiment": Experiment,
    "hypothesis": Proposal,
    "note": Note,
    "hint": Hint,
}


def to_json(record: object) -> bytes:
    return _ENCODER.encode(record)


def to_plain(record: object) -> Any:
    """A record as the dicts, lists, strings and numbers of JSON."""
    return msgspec.to_builtins(record, enc_hook=_encode, str_keys=True)


def from_plain(message: object, allowed: Mapping[str, type[T]]) -> T:
    """The record that a message describes, if its `"type"` is one of those allowed."""
    kind = message.get("type") if isinstance(message, dict) else None
    if not isinstance(kind, str) or kind not in allowed:
        raise InputError("That cannot be done on this screen.")
    try:
        return read_as(allowed[kind], message)
    except (msgspec.ValidationError, UnicodeError) as error:
        if isinstance(error.__cause__, PatternsError):
            raise error.__cause__ from None
        raise InputError(f"That {kind} cannot be read. {error}") from None


def read_as(kind: type[T], plain: object) -> T:
    return msgspec.convert(plain, kind, dec_hook=_decode, str_keys=True)


def read_sheet_view(plain: dict[str, Any]) -> SheetView:
    history = tuple(read_as(_RECORDS[record["kind"]], record) for record in plain["history"])
    return replace(read_as(SheetView, {**plain, "history": []}), history=history)


def write_entry(entry: ev.Entry) -> bytes:
    events = [*map(_write_event, entry.events)]
    source = {"device": entry.device, "typed_in": entry.typed_in}
    asker = {"by": entry.by} | {name: value for name, value in source.items() if value}
    return msgspec.json.encode({"id": entry.id, "at": entry.at, **asker, "events": events})


def format_for(entry: ev.Entry) -> int:
    """The oldest format that can hold it."""
    return max((KINDS[type(event)].since for event in entry.events), default=1)


def read_entry(body: bytes) -> ev.Entry:
    plain = msgspec.json.decode(body)
    events = tuple(map(_read_event, plain["events"]))
    source = plain.get("by"), plain.get("device", ""), plain.get("typed_in", "")
    return ev.Entry(plain["id"], plain["at"], events, *source)


def _write_event(event: ev.Event) -> dict[str, Any]:
    plain = {"type": KINDS[type(event)].name, **to_plain(event)}
    if nest := event.nests_events_in:
        plain[nest]["events"] = [*map(_write_event, getattr(event, nest).events)]
    return plain


def _read_event(plain: Any) -> ev.Event:
    kind = EVENTS.get(str(plain.get("type"))) if isinstance(plain, dict) else None
    if not kind or not (nest := kind.nests_events_in):
        return cast(ev.Event, from_plain(plain, EVENTS))
    inner = tuple(from_plain(each, EVENTS) for each in plain[nest]["events"])
    event: ev.Event = read_as(kind, {**plain, nest: {**plain[nest], "events": []}})
    return replace(event, **{nest: replace(getattr(event, nest), events=inner)})


def _encode(value: object) -> str:
    if isinstance(value, Cell):
        return str(value)
    if isinstance(value, Pattern):
        return marks(value)
    raise NotImplementedError(type(value))


def _decode(kind: type, value: Any) -> object:
    if kind is Pattern:
        return Pattern.parse(value)
    if kind is Cell:
        return Cell(value)
    raise NotImplementedError(kind)


_ENCODER = msgspec.json.Encoder(enc_hook=_encode)
