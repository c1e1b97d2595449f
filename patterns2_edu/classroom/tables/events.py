"""Events of a class that plays at tables."""

from ...game.devices import DRAFT
from ...game.event_kinds import event
from ...game.events import Change, Event
from ...game.grid import CELLS


@event("tables set", whose="the room's")
class TablesSet(Event):
    """The class is at tables, which play these matches."""

    matches: tuple[int, ...]


@event("tables ended", whose="the room's")
class TablesEnded(Event):
    """The class stops playing at tables."""


@event("moved", whose="the room's")
class Moved(Event):
    """A seat joins the match at a table, and leaves any other."""

    seat: int
    match: int


@event("match ended", whose="the room's", since=2)
class MatchEnded(Event):
    """A table or the teacher ends a match, with turns still to come."""

    match: int


@event("turn kept", whose="the room's", since=2)
class TurnKept(Event):
    """A Designer keeps her turn, since too few sheets were finished for her to score."""

    round: int


@event("vetoed", whose="the room's")
class Vetoed(Event):
    """The teacher rejects a student's pattern."""

    seat: int

    def changes(self) -> Change:
        return self.seat, DRAFT, CELLS
