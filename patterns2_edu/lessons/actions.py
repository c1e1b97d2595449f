"""What a lesson's steps ask a room to keep, once they have judged a press."""

from dataclasses import dataclass

from ..game.actions import Action, Needs
from ..game.devices import WHOLE
from .events import Answer, LessonEvent


@dataclass(frozen=True)
class GiveAnswer(Action):
    """Save a student's answer.

    `step` counts her earlier answers on the card, so that a second press adds nothing.
    """

    answer: Answer
    step: int = 0

    def needs(self) -> Needs:
        return (self.answer.lesson, self.answer.card), WHOLE


@dataclass(frozen=True)
class LogEvent(Action):
    """Log something about a lesson that needs no judging here, because its step has judged it."""

    event: LessonEvent
