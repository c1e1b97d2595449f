"""Judges the stating of a hypothesis, and a scientist's decisions about it."""

from .. import actions as act
from .. import events as ev
from ..errors import InputError, RuleError
from ..grid import marks, with_strokes
from ..hypothesis_state import HypothesisView, restated, told
from ..notation.text import read_sentence
from ..round_state import SheetState

MAX_HYPOTHESES = 100
MAX_DECISIONS = 300
_ADVICE = "You can still pencil cells, query and hand in."


def outcome(sheet: SheetState, seat: int, move: act.Suppose | act.Decide) -> ev.Event | None:
    """Return the event of stating or deciding on a hypothesis, or None if it already stands."""
    views, why = sheet.hypotheses.views(), read_sentence(move.why, "reason")
    if isinstance(move, act.Decide):
        decided = _find(views, move.hypothesis)
        past = [each.text for each in decided.decisions]
        if move.anew:  # she may keep it again after a new failure, or after abandoning it
            past = [] if decided.surprises else past[-1:]
        if told(move.choice, why) in past:
            return None
        return ev.Decided(move.round, seat, move.hypothesis, move.choice, why)
    text, grid = read_sentence(move.text, "hypothesis"), with_strokes({}, move.grid)
    if not text and not grid:
        raise InputError("This hypothesis is empty. Say it in words, or draw some cells, or both.")
    if move.parent is not None:
        parent = _find(views, move.parent)
        if (parent.text, parent.grid) == (text, marks(grid)):
            raise InputError("That is the same hypothesis. Change its words or its cells.")
    if restated(views, text, grid, move.parent):
        return None
    return ev.Supposed(move.round, seat, text, grid, move.parent, why)


def check(sheet: SheetState, event: ev.Event) -> None:
    """Refuse a hypothesis or a decision that is over a sheet's limits."""
    if isinstance(event, ev.Supposed) and len(sheet.hypotheses.views()) >= MAX_HYPOTHESES:
        raise RuleError(
            f"A sheet holds {MAX_HYPOTHESES} hypotheses, and this one is full. {_ADVICE}"
        )
    if isinstance(event, ev.Decided):
        made = sum(len(each.decisions) for each in sheet.hypotheses.views())
        if made >= MAX_DECISIONS:
            raise RuleError(
                f"A sheet holds {MAX_DECISIONS} decisions, and this one is full. {_ADVICE}"
            )


def _find(views: tuple[HypothesisView, ...], number: int) -> HypothesisView:
    if not 1 <= number <= len(views):
        raise InputError(f"This sheet has no hypothesis {number}. State it first.")
    return views[number - 1]
