"""Events of a drop-in table: visitors' patterns, and the host's verdicts on them."""

from dataclasses import field

from ...game.event_kinds import event
from ...game.events import Event
from ...game.pattern import Pattern


@event("offered", whose="the room's")
class Offered(Event):
    """A visitor offers her pattern, for the host to judge."""

    design: int
    seat: int
    pattern: Pattern = field(repr=False)


@event("judged", whose="the room's")
class Judged(Event):
    """The host approves or rejects a visitor's design."""

    design: int
    approved: bool
