"""Takes one student out of a log, for good."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from secrets import token_hex

from . import events as ev

_HER_OWN = ev.SheetEvent | ev.DraftEvent | ev.Answered | ev.Suggested | ev.Enrolled


def without(entries: Iterable[ev.Entry], seat: int, now: float) -> Iterator[ev.Entry]:
    """Her seat stays as a nameless number, because others' matches refer to it.

    So does a pattern of hers that others have played.
    """
    for entry in entries:
        if events := tuple(filter(None, (_scrubbed(event, seat) for event in entry.events))):
            yield replace(entry, events=events)
    yield ev.Entry(token_hex(8), now, (ev.Removed(seat), ev.Erased(seat)))


def _scrubbed(event: ev.Event, seat: int) -> ev.Event | None:
    match event:
        case ev.Seated() if event.seat == seat:
            return ev.Seated(seat, f"Erased {seat}")
        case ev.Admitted() if event.seat == seat:
            return replace(event, token=token_hex(16), code=token_hex(16))
        case ev.Revealed():
            return replace(event, scores={s: each for s, each in event.scores.items() if s != seat})
        case ev.Projected():
            return replace(event, picks=tuple(each for each in event.picks if each[0] != seat))
    return None if isinstance(event, _HER_OWN) and event.seat == seat else event
