"""Judges which of the students' words and hypotheses the teacher puts on the projector."""

from collections.abc import Iterable

from ...game import events as ev
from ...game.errors import RuleError
from ...game.hypothesis_state import HypothesisView
from ...game.notation import read_answer, read_note
from ...game.referee.rounds import member
from ...game.round_state import RoundState
from ...game.words import count, listing
from ..base.state import ClassState
from ..homework.events import FilesMoved
from ..homework.files import HomeworkState
from ..views.camps import gives_away
from . import actions as act
from .events import Quoted
from .state import LeadState

MAX_QUOTES = 4


def judge(state: ClassState, action: act.Quote) -> list[ev.Event]:
    lead = LeadState.of(state)
    seat, source, quotes = (
        member(state, action.seat),
        read_note(action.source),
        lead.quotes,
    )
    if not action.shown:
        is_up = (seat, source) in quotes | lead.aired
        return [Quoted(seat, source, False)] if is_up else []
    if (seat, source) in quotes:
        return []
    if sum(author not in state.hosted.removed for author, _ in quotes) >= MAX_QUOTES:
        raise RuleError(f"The projector has room for {MAX_QUOTES}. Take one down first.")
    if action.hypothesis is None:
        return [Quoted(seat, source, True, read_answer(action.text))]
    played = state.class_round
    hypothesis = stated(played, seat, action.hypothesis)
    if played and not action.anyway:
        check_for_observations(played, [hypothesis])
    return [Quoted(seat, source, True, hypothesis.text, hypothesis.grid)]


def on_show(state: ClassState) -> list[Quoted]:
    """The words that the class can see: this step's, and those that a contest or a reveal tells."""
    lead, played = LeadState.of(state), state.class_round
    retold = played.sheets if played and (lead.contest or played.reveal) else {}
    earlier = {
        (seat, source): quote
        for (seat, source), quote in lead.aired.items()
        if seat in retold and any(h.text == quote.text for h in retold[seat].hypotheses.views())
    }
    shown = (earlier | lead.quotes).values()
    return [each for each in shown if each.seat not in state.hosted.removed]


def stated(played: RoundState | None, seat: int, number: int) -> HypothesisView:
    views = played.sheets[seat].hypotheses.views() if played and seat in played.sheets else ()
    if not 1 <= number <= len(views):
        raise RuleError("That hypothesis is not in the class's round. Choose another.")
    return views[number - 1]


def check_for_observations(played: RoundState, shown: Iterable[HypothesisView]) -> None:
    cells = sorted({cell for each in shown for cell in gives_away(each, played.given)})
    if cells and not played.over:
        raise RuleError(
            f"This gives away {count(len(cells), 'cell', 'cells')} that only some students have "
            f"observed: {listing(cells)}.",
            cells,
            code="gives away",
        )


def taken_down(state: ClassState, moved: FilesMoved) -> list[ev.Event]:
    """Return the events that take a student's quotes down when her homework proves another's."""
    file, lead = HomeworkState.of(state).files[moved.files[0]], LeadState.of(state)
    shown = lead.quotes | lead.aired if file.work.lesson in state.lessons.gone_through else {}
    return [Quoted(seat, source, False) for seat, source in shown if seat == file.seat]
