"""Where a match stands: whose turn it is, and the running totals."""

from dataclasses import dataclass, field

from . import events as ev
from .round_state import RoundState

NOT_OVER = "This match is not over yet. Finish it first."


@dataclass(repr=False, eq=False)
class MatchState:
    """One match's players, rounds and totals."""

    terms: ev.MatchBegan
    seats: list[int]
    """Who is at the table now. In a class, people come and go."""
    rounds: list[RoundState] = field(default_factory=list)
    """A void round is not among them, so its Designer has her turn again."""
    moved_on: set[int] = field(default_factory=set)
    """Those who went to another table. What they scored here stays on the scoreboard."""
    ended: bool = False
    """Whether it was ended with turns still to come."""
    before: "MatchState | None" = None
    """The match that the same table or party played last."""
    table: int = 0
    sitting: int = 0
    """In a class, its table's number, and how many times the class had been split into tables."""

    @property
    def to_design(self) -> list[int]:
        """The turns that are left, going round in seating order. Second tries come last."""
        if self.ended:
            return []
        had = [each.deal.designer for each in self.rounds if not each.turn_kept]
        left = [s for turn in range(self.terms.turns) for s in self.seats if had.count(s) <= turn]
        return sorted(left, key=self.kept_her_turn)

    def kept_her_turn(self, seat: int) -> bool:
        return any(each.turn_kept and each.deal.designer == seat for each in self.rounds)

    @property
    def length(self) -> int:
        return len(self.rounds) + len(self.to_design)

    @property
    def in_play(self) -> bool:
        return bool(self.rounds) and not self.rounds[-1].over

    @property
    def finished(self) -> bool:
        return not self.to_design and not self.in_play

    @property
    def designer(self) -> int | None:
        """Whose pattern is in play or comes next."""
        return self.rounds[-1].deal.designer if self.in_play else next(iter(self.to_design), None)

    def points(self, seat: int) -> list[int | None]:
        """A seat's points in each revealed round, as scientist or as Designer."""
        return [each.points(seat) for each in self.rounds if each.reveal]

    def totals(self) -> dict[int, int]:
        scored = [s for s in sorted(self.moved_on) if any(p is not None for p in self.points(s))]
        return {seat: sum(filter(None, self.points(seat))) for seat in [*self.seats, *scored]}
