"""What a hosted room has besides its rounds: who belongs to it, and what the teacher has set."""

from dataclasses import dataclass, field
from hashlib import sha256

from ...game import events as ev

MAX_COMPUTERS = 60
REMOVED = "Your teacher has taken you out of this room, and can let you back in."


@dataclass(repr=False)
class ClassState:
    identity: ev.Founded = field(default_factory=lambda: ev.Founded("", "", "", ""))
    members: dict[int, ev.Admitted] = field(default_factory=dict)
    tokens: dict[str, int] = field(default_factory=dict)
    enrolled: dict[int, ev.Enrolled] = field(default_factory=dict)
    erased: set[int] = field(default_factory=set)
    removed: set[int] = field(default_factory=set)
    merged: dict[int, int] = field(default_factory=dict)
    """For a student's second seat, the one that it became part of."""
    vetoed: set[int] = field(default_factory=set)
    locked: bool = False
    paused: bool = False
    eyes_up: bool = False
    """Whether the pause leaves the boards in view."""
    round: int | None = None
    """The latest round of the whole class. None before the first, and at tables."""
    tables: tuple[int, ...] = ()
    """The match at each table. They stay on show after they end, until the next round."""
    tables_open: bool = False
    sittings: int = 0
    """How many times the class has been split into tables."""
    last_table: dict[int, int] = field(default_factory=dict)
    """For a seat that has left a table, that table's place in `tables`."""
    projection: ev.Projected = field(default_factory=ev.Projected)
    slide_chosen: bool = False
    taught: ev.Taught | None = None
    """The latest lesson that was given to every seat."""
    ever_taught: set[int] = field(default_factory=set)
    teaching: bool = False
    """Whether the class is on that lesson now, and has not gone on to a round or to tables."""
    conference: int = 0
    """The one that it has on by itself. It stays on show after it closes, until the next thing."""
    unveiled: int = 0
    """The conference whose reveal is on every screen, until the room is shown something else."""
    designs: dict[int, ev.Offered] = field(default_factory=dict)
    approved: dict[int, bool] = field(default_factory=dict)
    """For each visitor's design that the host has judged."""

    @property
    def lesson(self) -> int:
        """The number of the lesson that the class is on now, or 0."""
        return self.taught.lesson if self.taught and self.teaching else 0

    @property
    def seats(self) -> list[int]:
        """Everyone who has joined and has not been removed."""
        return [seat for seat in self.members if seat not in self.removed]

    @property
    def students(self) -> list[int]:
        """The same, and those who were removed but not erased."""
        return [seat for seat in self.members if self.is_student(seat)]

    def computer_tokens(self) -> list[str]:
        """Those of the seats that computer students take. Only the room's key leads to them."""
        seeds = (f"{self.identity.key} {n}".encode() for n in range(MAX_COMPUTERS))
        return [sha256(seed).hexdigest() for seed in seeds]

    @property
    def computers(self) -> set[int]:
        theirs = set(self.computer_tokens())
        return {seat for seat, member in self.members.items() if member.token in theirs}

    @property
    def people(self) -> set[int]:
        """The `seats` that are not computer students'."""
        return set(self.seats) - self.computers

    def is_student(self, seat: int) -> bool:
        return seat in self.members and seat not in self.erased and seat not in self.merged

    def is_on_paper(self, seat: int) -> bool:
        return seat in self.members and self.members[seat].on_paper

    def seats_of(self, student: int) -> list[int]:
        """Her seat, and any that were merged into it."""
        return [student, *(seat for seat, into in self.merged.items() if into == student)]

    def seat_with_id(self, id: str) -> int | None:
        wanted = id.casefold()
        return next(
            (s for s, e in self.enrolled.items() if e.id and e.id.casefold() == wanted), None
        )

    def note_a_reveal(self, event: ev.Event) -> None:
        """Call it before `apply`. One table's next match is not news for the whole room."""
        match event:
            case ev.Unveiled() | ev.RevealShown(shown=True):
                self.unveiled = event.conference
            case ev.Revealed(round=self.round) | ev.TablesEnded() | ev.Projected():
                self.unveiled = 0
            case ev.TablesSet() if not self.tables_open:
                self.unveiled = 0
            case ev.LeadMove() | ev.Featured() | ev.Quoted() | ev.Adjourned() | ev.RevealShown():
                self.unveiled = 0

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
            case ev.Merged(seat=seat, into=into):
                for each in self.seats_of(seat):
                    self.merged[each] = self.tokens[self.members[each].token] = into
                self.removed.add(seat)
            case ev.Locked(locked=locked):
                self.locked = locked
            case ev.Paused(paused=paused):
                self.paused, self.eyes_up = paused, event.eyes_up
            case ev.Projected():
                self.projection, self.slide_chosen = event, True
            case ev.Taught():
                self.taught, self.teaching = event, True
                self.ever_taught.add(event.lesson)
                self._follow(None)
            case ev.Convened(lesson=None):
                self._follow(None)
                self.teaching, self.conference = False, event.conference
            case ev.Followed():
                self._follow(event.round)
            case ev.Dealt(match=None, visit=None, aside=False, assignment=part):
                self.teaching &= bool(part and part.lesson == self.lesson)
                self._follow(event.round)
            case ev.Dealt(designer=int(seat)):
                self.vetoed.discard(seat)
            case ev.TablesSet(matches=matches):
                if not self.tables_open:
                    self.sittings += 1
                    self.last_table.clear()
                self.round, self.tables, self.tables_open = None, matches, True
                self.teaching, self.conference = False, 0
            case ev.TablesEnded():
                self.tables_open = False
                self.vetoed.clear()
            case ev.Offered(design=design):
                self.designs[design] = event
            case ev.Judged(design=design):
                self.approved[design] = event.approved
            case ev.Vetoed(seat=seat):
                self.vetoed.add(seat)

    def _follow(self, number: int | None) -> None:
        self.round, self.tables, self.conference, self.unveiled = number, (), 0, 0
        self.projection, self.slide_chosen = ev.Projected(self.projection.ranking), False
