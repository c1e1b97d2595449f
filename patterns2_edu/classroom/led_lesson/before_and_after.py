"""What changed in a class between the six questions before the course, and the same six after."""

from dataclasses import dataclass

from ...lessons.activities.questions import option_in
from ...lessons.file_format.steps import SurveyStep
from ...lessons.lookup import shipped
from ...lessons.state import AFTER, BEFORE
from ..base.state import ClassState
from ..homework.attempts import answers_that_count

CAUTION = (
    "These questions are our own, and have not been validated. Seeing them twice can raise a "
    "score by itself, and in one class a change of a few students may be chance."
)


@dataclass(frozen=True)
class ChangeRow:
    """How many chose the best answer each time, out of the `students` who answered both times."""

    topic: str
    students: int
    before: int
    after: int


@dataclass(frozen=True)
class Change:
    rows: list[ChangeRow]
    caution: str = CAUTION


def change(state: ClassState) -> Change:
    seats, rows = state.hosted.people, []
    for step in shipped(AFTER).steps:
        if isinstance(step, SurveyStep):
            before, after = (_marks(state, seats, lesson, step) for lesson in (BEFORE, AFTER))
            both = before.keys() & after.keys()
            right = (sum(marks[seat] for seat in both) for marks in (before, after))
            rows.append(ChangeRow(step.heading, len(both), *right))
    return Change(rows)


def _marks(state: ClassState, seats: set[int], lesson: int, step: SurveyStep) -> dict[int, bool]:
    answered = ((seat, answers_that_count(state, seat, lesson, step.id)) for seat in seats)
    chosen = ((seat, option_in(step, hers[0])) for seat, hers in answered if hers)
    return {seat: option.id == step.right for seat, option in chosen if option}
