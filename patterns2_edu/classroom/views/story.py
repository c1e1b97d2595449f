"""The story of a class's ideas in a revealed round: what came up, and what became of it."""

from collections import Counter
from dataclasses import dataclass

from ...game.grid import CELLS, Cell, Symbols, disagreements
from ...game.hypothesis_state import FAILED
from ...game.round_state import RoundState
from ...game.words import count
from ..base.state import ClassState
from .camps import Camp, SeatsHypothesis, camps, ever_held
from .debrief import kept_sheets

MAX_TOLD = 6
_KEPT_FOR_SURVIVORS = 2


@dataclass(frozen=True)
class CampStory:
    """What became of one camp's idea.

    It has `text` only if the teacher has picked a member's sentence.
    """

    grid: Symbols
    students: int
    text: str
    fate: str
    cell: Cell | None
    survived: bool


@dataclass(frozen=True)
class IdeasStory:
    """A round's main ideas, with the earliest first and the survivors last."""

    stories: list[CampStory]
    has_more: bool
    given: Symbols


def story(state: ClassState, played: RoundState) -> IdeasStory:
    """Return the story of a revealed round.

    Right ideas are grouped apart from wrong ones, however few cells the difference is.
    """
    truth, by_fit = _truth(played), dict[bool, list[SeatsHypothesis]]({True: [], False: []})
    for seat, each in ever_held(played, kept_sheets(state, played)):
        by_fit[not disagreements(truth, {**each.symbols()})].append((seat, each))
    survivors, wrong = (camps(by_fit[fits], played.given)[0] for fits in (True, False))
    found = sorted([*survivors, *wrong], key=lambda camp: -camp.students)
    kept = survivors[:_KEPT_FOR_SURVIVORS]
    told = [*kept, *(camp for camp in found if not any(camp is each for each in kept))][:MAX_TOLD]
    told.sort(key=lambda camp: min((each.known, each.number) for _, each in camp.members))
    stories = sorted(
        (_camp_story(state, played, camp) for camp in told), key=lambda it: it.survived
    )
    return IdeasStory(stories, len(found) > len(told), played.given)


def _camp_story(state: ClassState, played: RoundState, camp: Camp) -> CampStory:
    grid, truth = camp.typical.symbols(), _truth(played)
    picked = (
        each.text for seat, each in camp.members if (seat, each.text) in state.hosted.words_shown
    )
    about = grid, camp.students, next(picked, "")
    if not (wrong := disagreements(truth, {**grid})):
        return CampStory(*about, "Survived: it fits the pattern.", None, True)
    seen = Counter(c for _, each in camp.members for c in each.symbols(FAILED) if c in wrong)
    if not seen:
        fate = f"Wrong in {count(len(wrong), 'cell', 'cells')}, but its camp never tested there."
        return CampStory(*about, fate, wrong[0], False)
    cell = seen.most_common(1)[0][0]
    fate = f"Refuted at {cell}: it said {grid[cell]}, and Nature said {truth[cell]}."
    return CampStory(*about, fate, cell, False)


def _truth(played: RoundState) -> Symbols:
    return {cell: played.deal.pattern[cell] for cell in CELLS}
