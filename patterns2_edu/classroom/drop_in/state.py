"""An event's running tallies, so that no screen has to look through every visitor's rounds."""

from bisect import insort
from collections import Counter
from dataclasses import dataclass, field

from ...game import events as ev
from ...game.history import tally
from ...game.round_state import RoundState
from ..base.state import ClassState, StatePart
from .events import Judged, Offered


@dataclass(frozen=True, repr=False)
class Finish:
    """A finished puzzle. It is `first` if the visitor had been dealt no other at its level."""

    played: RoundState
    visit: ev.Visit
    points: int
    first: bool


@dataclass(repr=False)
class DropInState(StatePart):
    rounds: dict[int, list[RoundState]] = field(default_factory=dict)
    """Each visitor's. The visitor who acted last comes last."""
    plays: dict[int, list[RoundState]] = field(default_factory=dict)
    """The rounds on each design."""
    finishes: list[Finish] = field(default_factory=list)
    by_visitor: dict[int, list[Finish]] = field(default_factory=dict)
    """The visitor who finished last comes last."""
    best: dict[int, list[Finish]] = field(default_factory=dict)
    """The first attempts at each level, the highest score first."""
    last_dealt: dict[str, int] = field(default_factory=dict)
    """The latest round on each kind of puzzle, by its title."""
    active: set[int] = field(default_factory=set)
    """Those who have made an observation or finished a puzzle."""
    counts: Counter[str] = field(default_factory=Counter)
    designs: dict[int, Offered] = field(default_factory=dict)
    approved: dict[int, bool] = field(default_factory=dict)
    """For each visitor's design that the host has judged."""

    def apply(self, state: ClassState, event: ev.Event) -> None:
        match event:
            case Offered(design=design):
                self.designs[design] = event
                state.drafts.pop(event.seat, None)
            case Judged(design=design):
                self.approved[design] = event.approved
            case ev.Dealt(visit=ev.Visit() as visit):
                self._deal(state.rounds[event.round], visit)
            case ev.SheetEvent() | ev.Revealed() if state.rounds[event.round].deal.visit:
                self._count(state.rounds[event.round], event)

    def _deal(self, played: RoundState, visit: ev.Visit) -> None:
        self.rounds[visit.seat] = [*self.rounds.pop(visit.seat, ()), played]
        if visit.design:
            self.plays.setdefault(visit.design, []).append(played)
        if played.deal.story:
            self.last_dealt[played.deal.story.title] = played.deal.round

    def _count(self, played: RoundState, event: ev.SheetEvent | ev.Revealed) -> None:
        """Update the tallies, once the event has been applied to a visitor's round."""
        visit = played.deal.visit
        assert visit
        seat = visit.seat
        self.rounds[seat] = self.rounds.pop(seat)
        match event:
            case ev.Queried(answers=answers):
                self.active.add(seat)
                held, failed = tally(played.sheets[seat].history[-1:])
                self.counts.update(
                    observations=len(answers), predictions=held + failed, refuted=failed
                )
            case ev.HandedIn() | ev.DroppedOut():
                self.active.add(seat)
                self.counts["puzzles"] += 1
            case ev.Revealed() if (points := played.points(seat)) is not None:
                levels = [each.deal.visit.level for each in self.rounds[seat] if each.deal.visit]
                finish = Finish(played, visit, points, levels.count(visit.level) == 1)
                self.finishes.append(finish)
                self.by_visitor[seat] = [*self.by_visitor.pop(seat, ()), finish]
                if visit.level and finish.first:
                    insort(self.best.setdefault(visit.level, []), finish, key=lambda f: -f.points)
