"""Keeps what a scientist has half written on a sheet or in a lab, so that she can go on.

A screen names its own boxes, and no rule reads them. Only their writer is shown them.
"""

from dataclasses import dataclass, field

from . import events as ev

Boxes = dict[str, str]


@dataclass(repr=False)
class Jottings:
    _by_seat: dict[int, dict[tuple[ev.JottedIn, int], Boxes]] = field(default_factory=dict)

    def of(self, seat: int, where: ev.JottedIn, number: int) -> Boxes:
        return dict(self._by_seat.get(seat, {}).get((where, number), {}))

    def after(self, event: ev.Jotted) -> Boxes:
        """Return a seat's boxes as this event would leave them."""
        boxes = self.of(event.seat, event.where, event.number) | event.boxes
        return {box: text for box, text in boxes.items() if text}

    def apply(self, event: ev.Jotted) -> None:
        self._by_seat.setdefault(event.seat, {})[event.where, event.number] = self.after(event)

    def merge(self, old: int, kept: int) -> None:
        for place, boxes in self._by_seat.pop(old, {}).items():
            self._by_seat.setdefault(kept, {})[place] = boxes | self.of(kept, *place)
