"""Who belongs to a hosted room, and what its teacher has set."""

from dataclasses import dataclass, field
from hashlib import sha256

from ...game import events as ev
from ...game.pattern import Pattern
from .events import (
    Admitted,
    AllowanceSet,
    Enrolled,
    Erased,
    Followed,
    Founded,
    Locked,
    PracticeBoard,
    Practised,
    Projected,
)

MAX_COMPUTERS = 60
REMOVED = "Your teacher has taken you out of this room, and can let you back in."


@dataclass(repr=False)
class Hosting:
    """A room's identity, members and class list, with its lock, pause and projector."""

    identity: Founded = field(default_factory=lambda: Founded("", "", "", ""))
    members: dict[int, Admitted] = field(default_factory=dict)
    tokens: dict[str, int] = field(default_factory=dict)
    enrolled: dict[int, Enrolled] = field(default_factory=dict)
    erased: set[int] = field(default_factory=set)
    removed: set[int] = field(default_factory=set)
    merged: dict[int, int] = field(default_factory=dict)
    """For a student's second seat, the one that it became part of."""
    allowances: dict[int, int] = field(default_factory=dict)
    """The percentage of extra time that a student has in every timed round."""
    locked: bool = False
    paused: bool = False
    eyes_up: bool = False
    """Whether the pause leaves the boards in view."""
    round: int | None = None
    """The latest round of the whole class. None before the first, and in other modes."""
    projection: Projected = field(default_factory=Projected)
    slide_chosen: bool = False
    practice: PracticeBoard | None = None
    offers: dict[int, Pattern] = field(default_factory=dict)
    """The pattern that each student has offered for the class to play."""
    words_shown: set[tuple[int, str]] = field(default_factory=set)
    """The hypotheses that the teacher has let the class read, by seat and sentence."""

    @property
    def seats(self) -> list[int]:
        """Everyone who has joined and has not been removed."""
        return [seat for seat in self.members if seat not in self.removed]

    @property
    def students(self) -> list[int]:
        """The `seats`, and those who were removed but not erased."""
        return [seat for seat in self.members if self.is_student(seat)]

    def computer_tokens(self) -> list[str]:
        """Return the tokens of computer students' seats. Only the room's key leads to them."""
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
        """Return a student's seat, and any that were merged into it."""
        return [student, *(seat for seat, into in self.merged.items() if into == student)]

    def seat_with_id(self, id: str) -> int | None:
        wanted = id.casefold()
        return next(
            (s for s, e in self.enrolled.items() if e.id and e.id.casefold() == wanted), None
        )

    def apply(self, event: ev.Event) -> None:
        match event:
            case Founded():
                self.identity = event
            case Admitted(seat=seat):
                self.members[seat], self.tokens[event.token] = event, seat
            case Enrolled(seat=seat):
                self.enrolled[seat] = event
            case Erased(seat=seat):
                self.erased.add(seat)
            case ev.Removed(seat=seat):
                self.removed.add(seat)
            case ev.Readmitted(seat=seat):
                self.removed.discard(seat)
            case ev.Merged(seat=seat, into=into):
                for each in self.seats_of(seat):
                    self.merged[each] = self.tokens[self.members[each].token] = into
                self.removed.add(seat)
                if percent := self.allowances.pop(seat, 0):
                    self.allowances[into] = max(percent, self.allowances.get(into, 0))
            case AllowanceSet(seat=seat):
                self.allowances[seat] = event.percent
            case Locked(locked=locked):
                self.locked = locked
            case ev.Paused(paused=paused):
                self.paused, self.eyes_up = paused, event.eyes_up
            case Projected():
                self.projection, self.slide_chosen = event, True
            case Practised():
                self.practice = event.board
            case Followed():
                self.follow(event.round)
            case ev.Dealt(is_for_the_class=True):
                self.follow(event.round)
                self.offers.pop(event.designer or 0, None)

    def follow(self, number: int | None) -> None:
        """Turn the dashboard and the projector to a round of the whole class, or to none."""
        self.round = number
        self.projection, self.slide_chosen = Projected(self.projection.ranking), False
