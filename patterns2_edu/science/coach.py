"""Gives a student hints, method first, from nothing but what the sheet shows."""

from ..game.actions import TakeHint
from ..game.grid import CELLS, Cell, Symbols, disagreements
from ..game.history import Experiment, Hint, History, Proposal
from ..game.reruns import once
from ..game.sheet import Sheet, view_of
from ..game.views import SheetView
from ..game.words import listing
from . import hypothesis_hints
from .belief import Belief, as_indices, infer

_STEPS = 3


def hint(sheet: Sheet) -> Hint:
    """Return the next hint for a sheet. It is recorded in the sheet's history, and costs no points.

    First comes how your hypothesis stands, or one that is already ruled out. Then comes a cell
    worth querying, and only then a kind of rule. A new query starts the steps again.

    >>> sheet = p2.play(4)
    >>> _ = sheet.query("A1", "F1")
    >>> p2.hint(sheet)
    Hint: “The right half mirrors the left” is already ruled out. It would make A1 and F1 match,
    and they do not. Which of your own ideas could you rule out like that?
    """
    view = view_of(sheet)

    def take() -> int:
        sheet.link.send(next_hint(view))
        return sum(isinstance(each, Hint) for each in sheet.history)

    taken = once(sheet.link.game, TakeHint(0, "", (), round=view.round), take)
    return [each for each in sheet.history if isinstance(each, Hint)][taken - 1]


def next_hint(view: SheetView) -> TakeHint:
    """Return the action that records a sheet's next hint. Each query restarts the three steps."""
    step = 1
    for record in view.history:
        if isinstance(record, Experiment | Hint):
            step = min(_STEPS, record.step + 1) if isinstance(record, Hint) else 1
    if step == 1:
        text, cells = hypothesis_hints.status_hint(view) or _refutation_hint(view)
    elif step == 2:
        text, cells = hypothesis_hints.next_test_hint(view) or _query_hint(view)
    else:
        text, cells = _family_hint(infer(view.observations))
    if step == _STEPS and view.queries_left != 0:
        text += " Query again to get new hints."
    return TakeHint(step, text, cells, round=view.round)


def _refutation_hint(view: SheetView) -> tuple[str, tuple[Cell, ...]]:
    """Point to an idea that the observations rule out: the student's own, or else a simple rule."""
    own = next((each for each in reversed(view.history) if isinstance(each, Proposal)), None)
    kept = own and all(own.guesses.get(cell) == symbol for cell, symbol in view.guesses.items())
    if own and kept and (wrong := disagreements(view.observations, {**own.guesses})):
        return (
            f"Your last hypothesis is ruled out by {listing(wrong)}. Can you mend it, or is it "
            "time to start again?"
        ), wrong
    latest = [each for each in view.history if isinstance(each, Experiment)][-1:]
    failed = [each.cell for each in History(latest).predictions if not each.held]
    if failed and view.guesses:
        return (
            f"You predicted wrongly at {listing(failed)}, so the idea behind that is ruled out. "
            "Does any of your pencil still come from it? Mend the idea, or start again."
        ), tuple(failed)
    if found := _simplest_refuted(view.observations):
        words, pair = found
        return (
            f"“{words}” is already ruled out. It would make {listing(pair)} match, and they do "
            "not. Which of your own ideas could you rule out like that?"
        ), pair
    return (
        "Nothing simple is ruled out yet. Think of a rule, find two cells that it would make "
        "match, and query them."
    ), ()


def _simplest_refuted(observations: Symbols) -> tuple[str, tuple[Cell, Cell]] | None:
    from .explain import simplest_refuted

    found = simplest_refuted(as_indices(observations))
    return found and (found[0], (CELLS[found[1]], CELLS[found[2]]))


def _query_hint(view: SheetView) -> tuple[str, tuple[Cell, ...]]:
    """Suggest a cell to query. Naming the rival rules would give away more than the next hint."""
    belief = infer(view.observations)
    rivals = belief.rivals()
    if view.queries_left == 0 or not belief.next_cell:
        return (
            "There is nothing more to query. Check your idea against every cell you have seen.",
            (),
        )
    if belief.should_hand_in:
        return (
            "I see nothing left that is worth a query. Does your idea explain every cell that "
            "you have seen? Then it may be time to hand in."
        ), ()
    for n, second in enumerate(rivals):
        for first in rivals[:n]:
            for cell, symbol in first.predictions.items():
                if (other := second.predictions.get(cell, symbol)) != symbol:
                    claims = listing(sorted([symbol.phrase, other.phrase]))
                    return (
                        f"Two rules that fit so far disagree about {cell}: they predict {claims}. "
                        "Pencil what your own idea predicts there, then query it."
                    ), (Cell(cell),)
    return (
        f"It is too soon to compare rules, but {belief.next_cell} should teach you the most. "
        "Pencil what you expect there, then query it."
    ), (belief.next_cell,)


def _family_hint(belief: Belief) -> tuple[str, tuple[Cell, ...]]:
    """Name the kind of rule that fits best, or the kinds that are still worth a test."""
    if not belief.rule_fits:
        kinds = dict.fromkeys(each.family for each in belief.hypotheses(12) if each.is_rule)
        worth = f" Kinds that are still worth a test: {'; '.join([*kinds][:3])}." if kinds else ""
        return belief.verdict + worth, ()
    return (
        f"Think about {belief.hypotheses(1)[0].family}. That kind fits best of those that I know, "
        "which is not proof."
    ), ()
