"""Shows an attempt that was made at home as `Work`, for scores and lab reports."""

from ...lessons.state import LessonRoomState
from ...lessons.work import Work, work_view
from ..base.state import ClassState
from .attempts import Attempt
from .files import AT_HOME


def homework_view(state: ClassState, seat: int, attempt: Attempt) -> Work:
    """Return one attempt that a student made at home."""
    cards = {(said[0].lesson, card): said for card, said in attempt.cards.items()}
    alone = LessonRoomState(names={AT_HOME: state.names[seat]}, rounds=attempt.rounds)
    alone.answers, alone.lessons = {AT_HOME: cards}, state.lessons
    return work_view(alone, AT_HOME, now=0)
