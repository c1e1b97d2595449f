"""The step on which the student's lab takes part in a conference."""

from ...conference.actions import Convene
from ...game.errors import InputError
from ...game.pattern import Pattern
from ..activity import Activity
from ..cards import CardView
from ..file_format.lesson_file import LessonFile
from ..file_format.steps import ConferenceStep


class ConferenceActivity(Activity[ConferenceStep], kind="conference"):
    """Shows the student's lab. It is done once the conference has given its verdict."""

    def show(self) -> CardView:
        return CardView(conference=True)

    def done(self) -> bool:
        return any(each.verdict for each in self.work.labs)

    def begun(self) -> bool:
        return any(each.papers or each.tests for each in self.work.labs) or self.done()


def convene_action(lesson: LessonFile) -> Convene:
    """Return the action that starts the lesson's conference.

    It has no pattern unless the step gives a grid.
    """
    if not (step := lesson.conference):
        raise InputError(f'“{lesson.title}” has no conference. Try p2.lesson("conference").')
    pattern = Pattern.parse(step.grid).cover() if step.grid else None
    about = pattern, step.budget, step.noise
    return Convene(*about, minutes=step.minutes, lab_size=step.lab_size, lesson=lesson.number)
