"""What a hosted room has besides its rounds: who belongs to it, and what the teacher has set."""

from dataclasses import dataclass, field

from . import events as ev


@dataclass(repr=False)
class ClassState:
    identity: ev.Founded = field(default_factory=lambda: ev.Founded("", "", "", ""))
    members: dict[int, ev.Admitted] = field(default_factory=dict)
    tokens: dict[str, int] = field(default_factory=dict)
    enrolled: dict[int, ev.Enrolled] = field(default_factory=dict)
    erased: set[int] = field(default_factory=set)
    removed: set[int] = field(default_factory=set)
    vetoed: set[int] = field(default_factory=set)
    locked: bool = False
    paused: bool = False
    round: int | None = None
    """The latest round of the whole class. None before the first, and at tables."""
    tables: tuple[int, ...] = ()
    """The match at each table. They stay on show after they end, until the next round."""
    tables_open: bool = False
    last_table: dict[int, int] = field(default_factory=dict)
    """For a seat that has left a table, that table's place in `tables`."""
    projection: ev.Projected = field(default_factory=ev.Projected)
    designs: dict[int, ev.Offered] = field(default_factory=dict)
    approved: dict[int, bool] = field(default_factory=dict)
    """For each visitor's design that the host has judged."""

    @property
    def seats(self) -> list[int]:
        """Everyone who has joined and has not been removed."""
        return [seat for seat in self.members if seat not in self.removed]

    @property
    def students(self) -> list[int]:
        """The same, and those who were removed but not erased."""
        return [seat for seat in self.members if seat not in self.erased]

    def seat_with_id(self, id: str) -> int | None:
        wanted = id.casefold()
        return next(
            (s for s, e in self.enrolled.items() if e.id and e.id.casefold() == wanted), None
        )

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.Founded():
                self.identity = event
            case ev.Admitted(seat=seat):
                self.members[seat], self.tokens[event.token] = event, seat
            case ev.Enrolled(seat=seat):
                self.enrolled[seat] = event
            case ev.Erased(seat=seat):
                self.erased.add(seat)
            case ev.Removed(seat=seat):
                self.removed.add(seat)
            case ev.Readmitted(seat=seat):
                self.removed.discard(seat)
            case ev.Locked(locked=locked):
                self.locked = locked
            case ev.Paused(paused=paused):
                self.paused = paused
            case ev.Projected():
                self.projection = event
            case ev.Dealt(match=None, visit=None):
                self.round, self.tables = event.round, ()
                self.projection = ev.Projected(self.projection.ranking)
            case ev.Dealt(designer=int(seat)):
                self.vetoed.discard(seat)
            case ev.TablesSet(matches=matches):
                self.round, self.tables, self.tables_open = None, matches, True
            case ev.TablesEnded():
                self.tables_open = False
                self.vetoed.clear()
                self.last_table.clear()
            case ev.Offered(design=design):
                self.designs[design] = event
            case ev.Judged(design=design):
                self.approved[design] = event.approved
            case ev.Vetoed(seat=seat):
                self.vetoed.add(seat)
