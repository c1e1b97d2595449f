"""Judges the actions at an event, where each visitor has rounds of her own."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, takewhile

from ...game import events as ev
from ...game.errors import RuleError
from ...game.pattern import Pattern
from ...game.round_state import RoundState
from ...game.rules import Rules
from ...puzzles import puzzle
from ...science import demonstration
from ..base.state import ClassState
from . import actions as act
from .events import Judged, Offered
from .state import DropInState

CLOSED_EVENT = "This table has closed for today. Thank you for coming!"
RULES = Rules(query_limit=24)
"""A query limit allows blanks, so nobody has to fill the board, or can read all of it."""
TOP_LEVEL = 5
MAX_PUZZLES = 200
MAX_DESIGNS, MAX_DESIGNS_IN_ALL = 5, 2_000
_NEIGHBOURS = 200
_STOCK = 24
_STILL_PLAYING, _ON_SHOW = 10 * 60, 60
"""The seconds for which a sheet is taken to be in use after a move, and after its reveal."""


def complete(state: ClassState, seat: int, action: act.VisitAction) -> act.VisitAction:
    """Return the action with new puzzles to choose from. The projector's patterns are kept out."""
    match action:
        case act.NextPuzzle(choice=choice):
            level = next_level(state, seat, choice)
            made = (puzzle(level=level) for _ in range(_STOCK))
            stock = [(p.pattern, p.story) for p in made if p.pattern not in demonstration.PATTERNS]
            return replace(action, stock=tuple(stock))
        case act.OfferDesign() if state.draft(seat).grid in demonstration.PATTERNS:
            raise RuleError("That pattern is on the projector. Change it, and make it your own.")
    return action


def judge(state: ClassState, seat: int, action: act.VisitAction, now: float) -> list[ev.Event]:
    visits = DropInState.of(state)
    match action:
        case act.NextPuzzle():
            return _next_puzzle(state, seat, action, now)
        case act.OfferDesign():
            return _offer(state, seat)
        case act.JudgeDesign(design=design, approved=approved):
            if design not in visits.designs:
                raise RuleError("No visitor has offered that pattern.")
            stands = visits.approved.get(design) == approved
            return [] if stands else [Judged(design, approved)]
    raise TypeError(f"No rule covers {type(action).__name__}")


def next_level(state: ClassState, seat: int, choice: str) -> int:
    levels = [
        r.deal.visit.level for r in DropInState.of(state).rounds.get(seat, []) if r.deal.visit
    ]
    latest = next(filter(None, reversed(levels)), 0)
    return min(TOP_LEVEL, max(1, latest + (choice == "harder")))


def designs_for(state: ClassState, seat: int, now: float) -> Iterator[Offered]:
    """Yield the approved designs that are new to a visitor, and on no neighbour's screen."""
    visits = DropInState.of(state)
    hosted, nearby = state.hosted, [*visits.rounds.get(seat, []), *_live(state, now)]
    barred = {played.deal.pattern for played in nearby} if visits.approved else set()
    for number, each in visits.designs.items():
        is_others = each.seat != seat and each.seat not in hosted.removed
        if is_others and visits.approved.get(number) and each.pattern not in barred:
            yield each


def _next_puzzle(
    state: ClassState, seat: int, action: act.NextPuzzle, now: float
) -> list[ev.Event]:
    visits = DropInState.of(state)
    hers = visits.rounds.get(seat, [])
    if hers and not hers[-1].over:
        return []
    if state.hosted.locked:
        raise RuleError(CLOSED_EVENT)
    if len(hers) >= MAX_PUZZLES:
        raise RuleError(f"That makes {MAX_PUZZLES} puzzles. Press Next player for a new name.")
    if action.choice != "design":
        pattern, story = _freshest(state, action.stock, [*hers, *_live(state, now)])
        visit = ev.Visit(seat, level := next_level(state, seat, action.choice))
        story = ev.Story(f"Level {level}", story.title, story.rule)  # its own label is its code
    elif free := list(designs_for(state, seat, now)):
        design = min(free, key=lambda each: len(visits.plays.get(each.design, ())))
        pattern, visit, by = (
            design.pattern,
            ev.Visit(seat, None, design.design),
            state.names[design.seat],
        )
        story = ev.Story(
            f"{by}'s pattern", f"By {by}", "Only its Designer knows the rule in words."
        )
    else:
        raise RuleError("Someone else has just taken that pattern. Try again in a few minutes.")
    number = len(state.rounds) + 1
    return [
        ev.Dealt(number, pattern, RULES, story, solo=True, visit=visit),
        ev.Joined(number, seat),
    ]


def _freshest(
    state: ClassState, stock: tuple[tuple[Pattern, ev.Story], ...], nearby: list[RoundState]
) -> tuple[Pattern, ev.Story]:
    """A grid that nobody nearby has, and of the kind that has waited longest to be dealt."""
    barred = {played.deal.pattern for played in nearby}
    last_dealt = DropInState.of(state).last_dealt
    return min(stock, key=lambda each: (each[0] in barred, last_dealt.get(each[1].title, 0)))


def _live(state: ClassState, now: float) -> list[RoundState]:
    """Return the rounds that are likely to be on a screen, by how recently each was touched."""
    latest = (rounds[-1] for rounds in reversed(DropInState.of(state).rounds.values()))
    recent = takewhile(lambda r: now - r.touched_at < _STILL_PLAYING, islice(latest, _NEIGHBOURS))
    return [r for r in recent if not r.over or now - r.touched_at < _ON_SHOW]


def _offer(state: ClassState, seat: int) -> list[ev.Event]:
    hosted = state.hosted
    if hosted.locked:
        raise RuleError(CLOSED_EVENT)
    visits = DropInState.of(state)
    if sum(each.seat == seat for each in visits.designs.values()) >= MAX_DESIGNS:
        raise RuleError(f"A visitor may offer {MAX_DESIGNS} patterns, and you have.")
    if len(visits.designs) >= MAX_DESIGNS_IN_ALL:
        raise RuleError(f"An event holds {MAX_DESIGNS_IN_ALL:,} patterns, and this one is full.")
    return [Offered(len(visits.designs) + 1, seat, Pattern(state.draft(seat).grid))]
