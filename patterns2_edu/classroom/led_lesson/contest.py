"""Judges a deciding experiment, in which the class chooses one cell to tell some camps apart."""

from itertools import combinations

from ...game import events as ev
from ...game.errors import InputError, RuleError
from ...game.grid import CELLS, Cell, disagreements
from ...game.history import Note
from ...game.round_state import RoundState
from ..base.state import ClassState
from ..views.camps import Camp, SeatsHypothesis, camps, held_now
from ..views.debrief import kept_sheets
from . import actions as act
from .events import CellChosen, Committed, ContestBegan, ContestEnded, Voted
from .quotes import check_for_observations, stated
from .state import Contest, LeadState

MAX_SIDES = 4
USUAL_SIDES = 3


def judge(
    state: ClassState, action: act.ContestAction, at_hand: RoundState | None
) -> list[ev.Event]:
    """Return the events of a teacher's action. A new experiment is on the round `at_hand`."""
    contest = LeadState.of(state).contest
    if isinstance(action, act.BeginContest):
        return _begin(state, action, at_hand)
    if isinstance(action, act.EndContest):
        return [ContestEnded()] if contest else []
    if not contest:
        raise RuleError("No experiment is going on. Choose some camps to compare first.")
    played = state.rounds[contest.round]
    if isinstance(action, act.ChooseCell):
        cell = action.cell or _favourite(contest, played)
        return [] if contest.cell else [CellChosen(_hidden(cell, played))]
    if not contest.cell:
        raise RuleError("The class has not chosen a cell yet.")
    answer = ev.Announced(contest.round, contest.cell, played.deal.pattern[contest.cell])
    return [] if contest.answer else [answer]


def take_part(state: ClassState, seat: int, action: act.VoteForCell | act.Commit) -> list[ev.Event]:
    """Return the events of a student's vote or prediction.

    A prediction that comes after Nature's answer cannot count, so it is kept as a note.
    """
    contest = LeadState.of(state).contest
    if isinstance(action, act.VoteForCell):
        if not contest or contest.votes.get(seat) == action.cell:
            return []
        return [Voted(seat, _hidden(action.cell, state.rounds[contest.round]))]
    if contest and (contest.round, contest.cell) == (action.round, action.cell):
        if contest.predictions.get(seat) == action.symbol:
            return []
        if not contest.answer:
            return [Committed(seat, action.symbol)]
    played = state.rounds.get(action.round)
    note = f"I predicted {action.symbol.phrase} at {action.cell}, too late for the class's count."
    if played and seat in played.sheets and Note(note) not in played.sheets[seat].history:
        return [ev.Noted(action.round, seat, note)]
    return []


def _begin(
    state: ClassState, action: act.BeginContest, played: RoundState | None
) -> list[ev.Event]:
    under_way = LeadState.of(state).contest
    if under_way and not under_way.answer:
        raise RuleError("An experiment is going on. Finish it or stop it first.")
    if not played or played.over:
        raise RuleError("An experiment needs a pattern that is still hidden.")
    found, _ = camps(held_now(played, kept_sheets(state, played)), played.given)
    if action.sides is None:
        chosen = _largest_rivals(found, played)
    elif 2 <= len(action.sides) <= MAX_SIDES:
        chosen = [(seat, stated(played, seat, number)) for seat, number in action.sides]
    else:
        raise InputError(f"Choose from 2 to {MAX_SIDES} camps.")
    if not any(_differ(one, other, played) for one, other in combinations(chosen, 2)):
        raise RuleError(
            "These agree on every hidden cell, so no experiment can decide. Try others."
        )
    if not action.anyway:
        check_for_observations(played, (each for _, each in chosen))
    sizes = {(seat, each.number): camp.students for camp in found for seat, each in camp.members}
    sides = tuple((seat, each.number, sizes.get((seat, each.number), 1)) for seat, each in chosen)
    return [ContestBegan(played.deal.round, sides)]


def _largest_rivals(found: list[Camp], played: RoundState) -> list[SeatsHypothesis]:
    """A hypothesis for each of the largest camps that some other camp disagrees with."""
    flags = [camp.members[0] for camp in found]
    for first in flags:
        if rivals := [each for each in flags if _differ(first, each, played)]:
            return [first, *rivals][:USUAL_SIDES]
    raise RuleError(
        "An experiment needs two camps that disagree, and the class has none yet. Wait for more "
        "ideas to be saved, or leave the experiment out."
    )


def _differ(one: SeatsHypothesis, other: SeatsHypothesis, played: RoundState) -> bool:
    """Whether two hypotheses predict different symbols in some hidden cell."""
    return bool({*disagreements(one[1].symbols(), {**other[1].symbols()})} - played.given.keys())


def _favourite(contest: Contest, played: RoundState) -> Cell:
    """Return the cell with the most votes, or of those that tie, the one that splits most sides."""
    tally, given = contest.tally(), played.given
    return max(CELLS, key=lambda cell: (cell not in given, tally[cell], contest.claims(cell)))


def _hidden(cell: Cell, played: RoundState) -> Cell:
    if cell in played.given:
        raise RuleError(f"Everyone has seen {cell} already. Choose another cell.", [cell])
    return cell
