"""Notices an action that was made on an out-of-date screen, and would undo newer work.

A phone that has been offline may send its moves an hour late. Each says which `revision` of the
seat's work was on its screen. If another device has since changed what the move touches, the move
is refused, and the student is asked which to keep.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from . import actions as act
from . import events as ev
from .grid import CELLS

Topic = Hashable
"""The key of one piece of a seat's work: a sheet, an answer, half-written text, or `DRAFT`."""
DRAFT = "draft"
REST = "rest"
"""All of a topic that is not one of its cells, such as a sheet's notes."""
WHOLE = (*CELLS, REST)


@dataclass(repr=False)
class Devices:
    """Tracks which of a seat's devices last changed each part of its work."""

    revision: Counter[int] = field(default_factory=Counter)
    """How many times each seat's work has changed."""
    _changed: dict[Topic, dict[int, dict[tuple[str, str], int]]] = field(default_factory=dict)
    """By topic and seat: the revision at which each device last changed each part."""

    def note(self, event: ev.Event, device: str) -> None:
        """Record what an event changed, and the device that it came from."""
        if isinstance(event, ev.Revealed | ev.Voided):
            self._changed.pop(event.round, None)
        elif isinstance(event, ev.Merged):
            self._merge(event.seat, event.into)
        elif change := _change(event):
            seat, topic, parts = change
            self.revision[seat] = revision = self.revision[seat] + 1
            hers = self._changed.setdefault(topic, {}).setdefault(seat, {})
            for part in parts:
                hers[part, device] = revision
            if isinstance(event, ev.Jotted):  # an empty box has nothing to write over
                for key in [key for key in hers if event.boxes.get(key[0]) == ""]:
                    del hers[key]

    def have_overtaken(self, seat: int, action: act.Action) -> bool:
        """Say whether another device has changed what an action depends on."""
        if action.seen is None or not (needed := _needs(action)):
            return False
        topic, parts = needed
        return any(
            revision > action.seen and device != action.device and part in parts
            for (part, device), revision in self._changed.get(topic, {}).get(seat, {}).items()
        )

    def _merge(self, old: int, kept: int) -> None:
        """Make all the work of two merged seats count as new, since their revisions differ."""
        self.revision[kept] = revision = max(self.revision[old], self.revision[kept]) + 1
        for by_seat in self._changed.values():
            by_seat[kept] = dict.fromkeys([*by_seat.pop(old, ()), *by_seat.get(kept, ())], revision)


def _change(event: ev.Event) -> ev.Change | None:
    """Whose work an event changes, and which parts of it."""
    match event:
        case ev.Pencilled() | ev.Proposed():
            return event.seat, event.round, event.strokes
        case ev.PencilUndone():
            return event.seat, event.round, CELLS
        case ev.Decided(hypothesis=number) | ev.Supposed(parent=int(number)):
            return event.seat, event.round, [REST, f"hypothesis {number}"]
        case ev.SheetEvent():
            return event.seat, event.round, [REST]
        case ev.Painted():
            return event.seat, DRAFT, event.strokes
        case ev.PaintUndone() | ev.PaintRedone():
            return event.seat, DRAFT, CELLS
        case ev.Jotted():
            return event.seat, (event.where, event.number), event.boxes
    return event.changes()


def _needs(action: act.Action) -> act.Needs | None:
    """Return the work that must be as the sender's screen showed it. An addition needs none."""
    match action:
        case act.WriteNote() | act.TakeHint() | act.Suppose():
            return None
        case act.Jot():
            return ("round", action.round), action.boxes
        case act.Decide():
            return action.round, [f"hypothesis {action.hypothesis}"]
        case act.Guess() | act.Propose():
            return action.round, action.strokes
        case act.Query():
            return action.round, set(action.cells)
        case act.Move():
            return action.round, WHOLE
        case act.Paint():
            return DRAFT, action.strokes
        case act.Edit():
            return DRAFT, WHOLE
    return action.needs()
