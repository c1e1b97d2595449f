"""What everyone may know about an event, and what its host may. Neither has a live answer."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from ..grid import marks
from ..history import History
from ..referee.visits import RULES
from ..scoring import score_designer
from ..state import RoomState, RoundState
from ..words import count
from .common import Presence
from .paper import PaperPlayer, paper_players

LEADERS, LATEST = 3, 3


@dataclass(frozen=True)
class Entry:
    """A finished puzzle. One with no `level` was a visitor's design."""

    round: int
    seat: int
    name: str
    level: int | None
    points: int
    first: bool


@dataclass(frozen=True)
class Design:
    """`grid` is for the host alone, and only when she asks."""

    design: int
    name: str
    status: Literal["waiting", "approved", "removed"]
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
            f"{count(self.visitors, 'visitor')} finished {count(self.puzzles, 'puzzle')}, made "
            f"{count(self.observations, 'observation')}, tested "
            f"{count(self.predictions, 'prediction')} ({self.refuted} failed), and designed "
            f"{count(self.designs, 'pattern')}."
        )


@dataclass(frozen=True)
class Billboard:
    """The projector's view. `leaders` has the best first attempts at each level."""

    room: str
    closed: bool
    successes: list[Entry]
    leaders: dict[int, list[Entry]]
    designers: list[Design]
    totals: Totals | None


@dataclass(frozen=True)
class Visitor:
    seat: int
    name: str
    removed: bool
    entries: list[Entry]


@dataclass(frozen=True)
class HostView:
    room: str
    closed: bool
    playing: int
    totals: Totals
    visitors: list[Visitor]
    """Those with an entry or a design, the latest first."""
    designs: list[Design]
    paper: list[PaperPlayer]


def billboard(state: RoomState) -> Billboard:
    found = [each for each in entries(state) if each.seat not in state.hosted.removed]
    leaders = defaultdict[int, list[Entry]](list)
    for each in sorted(found, key=lambda each: -each.points):
        if each.level and each.first and each.points > 0 and len(leaders[each.level]) < LEADERS:
            leaders[each.level].append(each)
    shown = [each for each in designs(state) if each.status == "approved"]
    return Billboard(
        room=state.hosted.identity.name,
        closed=state.hosted.locked,
        successes=[each for each in reversed(found) if each.points > 0][:LATEST],
        leaders=dict(leaders),
        designers=sorted(shown, key=lambda each: (each.points is None, -(each.points or 0))),
        totals=totals(state) if state.hosted.locked else None,
    )


def host_view(state: RoomState, presence: Presence, *, uncovered: bool) -> HostView:
    hosted, hers = state.hosted, defaultdict[int, list[Entry]](list)
    for each in reversed(entries(state)):
        hers[each.seat].append(each)
    seats = dict.fromkeys([*hers, *(each.seat for each in hosted.designs.values())])
    return HostView(
        room=hosted.identity.name,
        closed=hosted.locked,
        playing=sum(seat in state.visits and not state.visits[seat][-1].over for seat in presence),
        totals=totals(state),
        visitors=[Visitor(s, state.names[s], s in hosted.removed, hers[s]) for s in seats],
        designs=designs(state, uncovered=uncovered),
        paper=paper_players(state),
    )


def entries(state: RoomState) -> list[Entry]:
    """In the order that they were finished. A removed one still uses up her first attempt."""
    found = []
    for seat, rounds in state.visits.items():
        tried = set()
        for played in rounds:
            level = played.deal.visit.level if played.deal.visit else None
            if (points := played.counted().get(seat)) is not None:
                entry = Entry(
                    played.deal.round, seat, state.names[seat], level, points, level not in tried
                )
                found.append((played.touched_at, entry))
            tried.add(level)
    return [entry for _, entry in sorted(found, key=lambda pair: pair[0])]


def designs(state: RoomState, *, uncovered: bool = False, by: int | None = None) -> list[Design]:
    """Each with its Designer's score, from everyone who has finished it so far."""
    hosted, plays = state.hosted, defaultdict[int, list[tuple[int, RoundState]]](list)
    for played in state.rounds.values() if hosted.designs else ():
        visit = played.deal.visit
        if visit and visit.design and played.reveal and visit.seat not in hosted.removed:
            plays[visit.design].append((visit.seat, played))
    found = []
    for number, each in hosted.designs.items():
        if by not in (None, each.seat):
            continue
        scores = [r.counted()[s] for s, r in plays[number] if r.sheets[s].status == "handed in"]
        score = score_designer(RULES, scores, dropouts=len(plays[number]) - len(scores))
        verdict = False if each.seat in hosted.removed else hosted.approved.get(number)
        found.append(
            Design(
                design=number,
                name=state.names[each.seat],
                status="waiting" if verdict is None else "approved" if verdict else "removed",
                plays=len(plays[number]),
                points=score.points,
                grid=marks(each.pattern) if uncovered else None,
            )
        )
    return found


def totals(state: RoomState) -> Totals:
    """A visitor counts once she has made an observation or finished a puzzle."""
    sheets = [(s, r.sheets[s]) for s, rounds in state.visits.items() for r in rounds]
    tested = [each.held for _, sheet in sheets for each in History(sheet.history).predictions]
    return Totals(
        visitors=len({s for s, sheet in sheets if sheet.observations or sheet.status != "open"}),
        puzzles=sum(sheet.status in ("handed in", "dropped out") for _, sheet in sheets),
        observations=sum(len(sheet.observations) for _, sheet in sheets),
        predictions=len(tested),
        refuted=tested.count(False),
        designs=len(state.hosted.designs),
    )
