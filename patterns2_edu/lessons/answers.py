"""The rule for saving a student's answer. Its step has judged it, so this checks only limits."""

from dataclasses import replace

from ..game import events as ev
from ..game.errors import InputError, RuleError
from ..game.notation import read_answer, read_name, read_number
from ..game.referee.limits import MAX_WRITTEN
from .actions import GiveAnswer
from .events import Answer, Answered
from .state import LessonRoomState

MAX_ANSWERS = 2_000
HIGHEST_LESSON = 999_999_999
_MAX_VALUES = 10


def judge(state: LessonRoomState, seat: int, action: GiveAnswer) -> list[ev.Event]:
    """Return the event that saves an answer, or none if it is saved already."""
    answer = _tidy(action.answer)
    past = state.answers_on(seat, answer.lesson, answer.card)
    if past == [answer] if answer.replaces else action.step != len(past):
        return []
    kept = sum(map(len, state.all_cards(seat))) - bool(answer.replaces and past)
    if kept >= MAX_ANSWERS or state.written[seat] > MAX_WRITTEN:
        raise RuleError(
            f"A seat holds {MAX_ANSWERS:,} answers, or {MAX_WRITTEN:,} characters with all their "
            "drafts, and this one is full."
        )
    return [Answered(seat, answer)]


def _tidy(answer: Answer) -> Answer:
    if len(answer.values) > _MAX_VALUES:
        raise InputError(f"An answer has at most {_MAX_VALUES} values.")
    return replace(
        answer,
        lesson=read_number(answer.lesson, "The lesson's number", HIGHEST_LESSON),
        card=read_name(answer.card),
        question=read_answer(answer.question),
        words=read_answer(answer.words),
        reply=read_answer(answer.reply),
        values={read_name(name): read_answer(value) for name, value in answer.values.items()},
    )
