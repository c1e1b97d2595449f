"""An event: each visitor has rounds of her own, and may offer a pattern for others to play."""

from .. import class_actions as act
from .. import events as ev
from ..errors import RuleError
from ..pattern import Pattern
from ..rules import Rules
from ..state import RoomState, RoundState
from .seats import CLOSED_EVENT

RULES = Rules(query_limit=24)
"""A query limit allows blanks, so nobody has to fill the board, or can read all of it."""
TOP_LEVEL = 5
MOST_PUZZLES = 200
MOST_DESIGNS = 5
_STILL_PLAYING, _ON_SHOW = 10 * 60, 60
"""The seconds for which a sheet is taken to be in use after a move, and after its reveal."""


def judge(state: RoomState, seat: int, action: act.VisitAction, now: float) -> list[ev.Event]:
    match action:
        case act.NextPuzzle():
            return _next_puzzle(state, seat, action, now)
        case act.OfferDesign():
            return _offer(state, seat)
        case act.JudgeDesign(design=design, approved=approved):
            if design not in state.hosted.designs:
                raise RuleError("No visitor has offered that pattern.")
            stands = state.hosted.approved.get(design) == approved
            return [] if stands else [ev.Judged(design, approved)]
    raise TypeError(f"No rule covers {type(action).__name__}")


def next_level(state: RoomState, seat: int, choice: str) -> int:
    levels = [r.deal.visit.level for r in state.visits.get(seat, []) if r.deal.visit]
    latest = next(filter(None, reversed(levels)), 0)
    return min(TOP_LEVEL, max(1, latest + (choice == "harder")))


def design_for(state: RoomState, seat: int, now: float) -> ev.Offered | None:
    """The least played of those that are new to her, and that no neighbour has on her screen."""
    hosted = state.hosted
    fit = [
        each
        for number, each in hosted.designs.items()
        if hosted.approved.get(number) and each.seat not in (seat, *hosted.removed)
    ]
    if not fit:
        return None
    barred = {r.deal.pattern for r in [*state.visits.get(seat, []), *_live(state, now)]}
    plays = [r.deal.visit.design for r in state.rounds.values() if r.deal.visit]
    free = (each for each in fit if each.pattern not in barred)
    return min(free, key=lambda each: plays.count(each.design), default=None)


def _next_puzzle(state: RoomState, seat: int, action: act.NextPuzzle, now: float) -> list[ev.Event]:
    hers = state.visits.get(seat, [])
    if hers and not hers[-1].over:
        return []
    if state.hosted.locked:
        raise RuleError(CLOSED_EVENT)
    if len(hers) >= MOST_PUZZLES:
        raise RuleError(f"That makes {MOST_PUZZLES} puzzles. Press Next player for a new name.")
    if action.choice != "design":
        pattern, story = _freshest(state, action.stock, [*hers, *_live(state, now)])
        visit = ev.Visit(seat, level := next_level(state, seat, action.choice))
        story = ev.Story(f"Level {level}", story.title, story.rule)  # its own label is its code
    elif design := design_for(state, seat, now):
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
    state: RoomState, stock: tuple[tuple[Pattern, ev.Story], ...], nearby: list[RoundState]
) -> tuple[Pattern, ev.Story]:
    """A grid that nobody nearby has, and of the kind that has waited longest to be dealt."""
    barred = {played.deal.pattern for played in nearby}
    last_dealt = {r.deal.story.title: n for n, r in state.rounds.items() if r.deal.story}
    return min(stock, key=lambda each: (each[0] in barred, last_dealt.get(each[1].title, 0)))


def _live(state: RoomState, now: float) -> list[RoundState]:
    """Those likely to be on a screen. Someone who wanders off does not hold a pattern for long."""
    latest = (rounds[-1] for rounds in state.visits.values())
    return [r for r in latest if now - r.touched_at < (_ON_SHOW if r.over else _STILL_PLAYING)]


def _offer(state: RoomState, seat: int) -> list[ev.Event]:
    hosted = state.hosted
    if hosted.locked:
        raise RuleError(CLOSED_EVENT)
    if sum(each.seat == seat for each in hosted.designs.values()) >= MOST_DESIGNS:
        raise RuleError(f"A visitor may offer {MOST_DESIGNS} patterns, and you have.")
    return [ev.Offered(len(hosted.designs) + 1, seat, Pattern(state.draft(seat).grid))]
