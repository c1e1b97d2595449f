"""What a student who has finished early may do: a puzzle of her own, or a pattern for the class."""

from ...game import events as ev
from ...game.errors import RuleError
from ...game.pattern import Pattern
from ...game.rules import Rules
from ...game.state import RoomState
from ..whole_class.mode import uncounted_id
from . import actions as act

PUZZLE_LEVEL = 4


def judge(state: RoomState, seat: int, action: act.Sidetrack | act.OfferPattern) -> list[ev.Event]:
    lead = state.lead
    if isinstance(action, act.OfferPattern):
        if not state.hosted.taught:
            raise RuleError("Your teacher has not asked for patterns.")
        offer = ev.PatternOffered(seat, Pattern(state.draft(seat).grid))
        return [] if lead.offers.get(seat) == offer else [offer]
    if not state.hosted.lesson:
        return []
    last = state.rounds.get(lead.puzzles.get(seat, 0))
    if action.to == "puzzle" and action.puzzle and (not last or last.over):
        number, (pattern, story) = uncounted_id(state), action.puzzle
        dealt = ev.Dealt(number, pattern, Rules(), story, solo=True, aside=True)
        return [dealt, ev.Joined(number, seat), ev.Sidetracked(seat, "puzzle", number)]
    return [] if lead.pastimes.get(seat) == action.to else [ev.Sidetracked(seat, action.to)]
