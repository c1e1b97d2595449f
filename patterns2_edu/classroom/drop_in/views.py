"""What everyone may know about an event, and what its host may. Neither has a live answer."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import nsmallest
from itertools import islice
from typing import Literal

from ...game.grid import marks
from ...game.scoring import score_designer
from ...game.words import count
from ..base.mode import Presence
from ..base.state import ClassState
from ..views.paper import PaperPlayer, paper_players
from .events import Offered
from .rules import RULES
from .state import DropInState, Finish

LEADERS, LATEST, DESIGNERS = 3, 3, 100
LISTED = 100
"""How many visitors, and how many designs, the host sees at once."""
Verdict = Literal["waiting", "approved", "removed"]


@dataclass(frozen=True)
class EventScore:
    """A finished puzzle. One with no `level` was a visitor's design."""

    round: int
    seat: int
    name: str
    level: int | None
    points: int
    first: bool


@dataclass(frozen=True)
class Design:
    """A visitor's pattern, with its score. Only the host gets its `grid`, when she asks."""

    design: int
    name: str
    status: Verdict
    plays: int
    points: int | None
    grid: str | None = None


@dataclass(frozen=True, repr=False)
class Totals:
    """An event in numbers. Nothing here says who."""

    visitors: int
    puzzles: int
    observations: int
    predictions: int
    refuted: int
    designs: int

    def __repr__(self) -> str:
        return (
            f"{count(self.visitors, 'visitor', 'visitors')} finished "
            f"{count(self.puzzles, 'puzzle', 'puzzles')}, made "
            f"{count(self.observations, 'observation', 'observations')}, tested "
            f"{count(self.predictions, 'prediction', 'predictions')} ({self.refuted} failed), and "
            f"designed {count(self.designs, 'pattern', 'patterns')}."
        )


@dataclass(frozen=True)
class EventProjectorView:
    """The projector's view. `leaders` has the best first attempts at each level."""

    room: str
    closed: bool
    successes: list[EventScore]
    leaders: dict[int, list[EventScore]]
    designers: list[Design]
    totals: Totals | None


@dataclass(frozen=True)
class Visitor:
    seat: int
    name: str
    removed: bool
    entries: list[EventScore]


@dataclass(frozen=True)
class HostView:
    room: str
    closed: bool
    playing: int
    totals: Totals
    visitors: list[Visitor]
    """Those with an entry or a design, the latest first."""
    designs: list[Design]
    """Those that wait for the host, and the latest of the rest."""
    paper: list[PaperPlayer]


def event_projector_view(state: ClassState) -> EventProjectorView:
    hosted = state.hosted

    def successes(finishes: Iterable[Finish], most: int) -> list[EventScore]:
        shown = (f for f in finishes if f.points > 0 and f.visit.seat not in hosted.removed)
        return [*islice(_entries(state, shown), most)]

    visits = DropInState.of(state)
    leaders = {level: successes(best, LEADERS) for level, best in visits.best.items()}
    approved = (each for each in visits.designs.values() if _status(state, each) == "approved")
    return EventProjectorView(
        room=hosted.identity.name,
        closed=hosted.locked,
        successes=successes(reversed(visits.finishes), LATEST),
        leaders={level: best for level, best in leaders.items() if best},
        designers=nsmallest(
            DESIGNERS,
            (design(state, each) for each in approved),
            key=lambda each: (each.points is None, -(each.points or 0)),
        ),
        totals=totals(state) if hosted.locked else None,
    )


def host_view(
    state: ClassState, presence: Presence, *, uncovered: bool, find: str = ""
) -> HostView:
    """Return what the host may know. `find` is part of a name, to reach earlier visitors."""
    hosted, event, sought = state.hosted, DropInState.of(state), find.strip().casefold()
    offered = [*reversed(event.designs.values())]
    seats = dict.fromkeys([*reversed(event.by_visitor), *(each.seat for each in offered)])
    named = [*islice((seat for seat in seats if sought in state.names[seat].casefold()), LISTED)]
    offered.sort(
        key=lambda e: (_status(state, e) != "waiting", bool(sought) and e.seat not in named)
    )
    listed = sorted(offered[:LISTED], key=lambda each: each.design)

    def visitor(seat: int) -> Visitor:
        hers = _entries(state, reversed(event.by_visitor.get(seat, ())))
        return Visitor(seat, state.names[seat], seat in hosted.removed, list(hers))

    return HostView(
        room=hosted.identity.name,
        closed=hosted.locked,
        playing=sum(seat in event.rounds and not event.rounds[seat][-1].over for seat in presence),
        totals=totals(state),
        visitors=[visitor(seat) for seat in named],
        designs=[design(state, each, uncovered=uncovered) for each in listed],
        paper=paper_players(state),
    )


def design(state: ClassState, offer: Offered, *, uncovered: bool = False) -> Design:
    """Return a design with its Designer's score, from everyone who has finished it so far."""
    plays = [
        (played.reveal.scores[seat].points, sheet.status)
        for played in DropInState.of(state).plays.get(offer.design, ())
        for seat, sheet in played.sheets.items()
        if played.reveal and seat not in state.hosted.removed
    ]
    scores = [points for points, status in plays if status == "handed in"]
    return Design(
        design=offer.design,
        name=state.names[offer.seat],
        status=_status(state, offer),
        plays=len(plays),
        points=score_designer(RULES, scores, dropouts=len(plays) - len(scores)).points,
        grid=marks(offer.pattern) if uncovered else None,
    )


def totals(state: ClassState) -> Totals:
    """Return the event in numbers.

    A visitor counts once she has made an observation or finished a puzzle.
    """
    visits = DropInState.of(state)
    counts = visits.counts
    return Totals(
        visitors=len(visits.active),
        puzzles=counts["puzzles"],
        observations=counts["observations"],
        predictions=counts["predictions"],
        refuted=counts["refuted"],
        designs=len(visits.designs),
    )


def _status(state: ClassState, offer: Offered) -> Verdict:
    verdict = offer.seat not in state.hosted.removed and DropInState.of(state).approved.get(
        offer.design
    )
    return "waiting" if verdict is None else "approved" if verdict else "removed"


def _entries(state: ClassState, finishes: Iterable[Finish]) -> Iterator[EventScore]:
    """Yield the scores to show. One that the host removed still used up a first attempt."""
    for each in finishes:
        if not each.played.void:
            seat, level, number = each.visit.seat, each.visit.level, each.played.deal.round
            yield EventScore(number, seat, state.names[seat], level, each.points, each.first)
