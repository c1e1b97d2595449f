"""A student's way through a lesson: which steps are open to her, and what each one shows.

She may go on as far as the first step that she has not done, and may skip that one. A teacher who
leads the class can bring her further, and can hold her back. Nothing of a later step is put in a
view, not even its id.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ..conference.views import LabView
from . import activities as activities
from .activities.votes import VoteActivity
from .activity import BY_KIND, Activity, NotYet
from .cards import CardView
from .events import PollStage
from .file_format.lesson_file import LessonFile
from .file_format.prose import Prose
from .file_format.steps import BoardStep, PredictStep, QuestionStep, Step
from .glossary import explained, explained_line
from .state import Pacing, Place
from .work import Work

ONLY_TO_READ = ("read", "slider", "result")
_FIRST = {
    "noted": "Write a note on your sheet",
    "supposed": "State a hypothesis",
    "drawn": "Save a hypothesis that fills every cell",
    "pencilled": "Pencil every cell",
    "observed": "Query a cell",
    "tested": "Query a cell that you have drawn",
    "finished": "Hand in your sheet",
}


@dataclass(frozen=True)
class StepView:
    """One step, as a screen shows it. `number` counts from 1.

    A step that is waiting has no prose, which could give something away. In a class, the student
    has `spare` time once she has done the last step that is open.
    """

    lesson: int
    id: str
    number: int
    heading: str
    text: tuple[Prose, ...]
    card: CardView
    done: bool
    spare: bool = False
    question: tuple[Prose, ...] = ()
    """Its card's title, with the glossary's words marked."""
    loop: str | None = None
    is_last: bool = False
    is_story: bool = False
    conference: LabView | None = None
    """A lab to show in a teacher's preview. A student's screen gets hers beside the lesson."""


@dataclass(frozen=True)
class Visited:
    """A step in the list of those that the student can go back to."""

    name: str
    done: bool


@dataclass(frozen=True)
class PlayerView:
    """The whole lesson, as a screen shows it: the current step, and the way to the others.

    `visited` are the steps from the first to the furthest that the student has been on.

    In a class that is kept together, the others are on step `together`, and `last` is as far as she
    may go. A notebook's cell plays only the steps from `first` to `last`.
    """

    title: str
    length: int
    step: StepView
    visited: list[Visited]
    last: int
    together: int | None
    first: int = 1


@dataclass(frozen=True)
class Player:
    """Works out, from one student's work, where she is in a lesson and what she may see."""

    lesson: LessonFile
    work: Work

    def activity(self, step: Step, *, with_slow_results: bool = False) -> Activity[Any]:
        """Return the activity that shows and judges a step just now."""
        if isinstance(step, QuestionStep) and self.poll(step) not in (None, "shown"):
            return VoteActivity(self.lesson, step, self.work)
        return BY_KIND[step.kind](self.lesson, step, self.work, with_slow_results)

    def poll(self, step: Step) -> PollStage | None:
        """Return the stage of the class's vote on a step, if there has been one."""
        polls = self.work.pacing.polls
        return polls.get(self.lesson.number_of(step.id)) if polls else None

    @property
    def last(self) -> int:
        """The index of the last step that the teacher has opened."""
        return (self.work.pacing.until or len(self.lesson.steps)) - 1

    @cached_property
    def at(self) -> int:
        """The index of the step that the student is on."""
        return place_in(self.lesson, self.work.place, self.work.pacing)

    @cached_property
    def furthest(self) -> int:
        """The index of the furthest step that the student has been on, or been brought to."""
        visited = self.work.place.visited
        been = (n for n, step in enumerate(self.lesson.steps) if step.id in visited)
        return max(0, self.work.pacing.reached - 1, *been)

    @cached_property
    def open(self) -> int:
        """The index of the last step that is open to the student."""
        steps, index = self.lesson.steps, self.furthest
        while index < self.last and self.activity(steps[index]).done():
            index += 1
        return index

    def patterns_due(self) -> list[int]:
        """Return the numbers of the patterns that the student has reached, and has no sheet for."""
        steps = self.lesson.steps[: self.open + 1]
        reached = dict.fromkeys(each.pattern for each in steps if isinstance(each, BoardStep))
        return [n for n in reached if not self.work.sheet(n) and n not in self.work.missed]

    @property
    def has_reached_conference(self) -> bool:
        step = self.lesson.conference
        return bool(step and self.lesson.number_of(step.id) <= self.open + 1)

    def check_awake(self, step: Step) -> None:
        """Raise `NotYet` if a step must still wait for the teacher or for an earlier step.

        Alone, or in a lesson that nobody teaches, a card waits only for the step named in its
        `after`.
        """
        index = self.lesson.number_of(step.id) - 1
        if index < self.work.pacing.reached:
            return
        if index > max(self.open, self.last):
            raise NotYet(self.waiting_for(index + 1), code="paced")
        if self.work.taught and index > self.open:
            first = self.lesson.steps[self.open]
            raise NotYet(f"First finish step {self.open + 1}: {step_name(first)}", code="ahead")
        if step.after and not self.activity(earlier := self.lesson.step(step.after)).done():
            task = f"Finish step {self.lesson.number_of(earlier.id)} ({step_name(earlier)})"
            task = _FIRST[earlier.until] if isinstance(earlier, BoardStep) else task
            raise NotYet(f"Play first! {task}, and this card will wake up.")

    def waiting_for(self, number: int) -> str:
        """Return the sentence for a step that the teacher has not opened."""
        return (
            f"Wait for your teacher to open step {number}. The class is on step "
            f"{self.work.pacing.step}."
        )

    def step_view(self, step: Step, *, with_slow_results: bool = False) -> StepView:
        """Return the view of one step, or of why it must wait."""
        activity, number = (
            self.activity(step, with_slow_results=with_slow_results),
            self.lesson.number_of(step.id),
        )
        try:
            self.check_awake(step)
            card, count = activity.show(), len(self.work.on(step.id))
            if count or activity.slow:
                own_prompt = card.own_prompt or activity.is_past_its_words()
                card = replace(card, slow=activity.slow, count=count, own_prompt=own_prompt)
        except NotYet as wait:
            skip_to = self.open + 2 if wait.code == "ahead" else None
            card = CardView("Coming up", str(wait), waiting=True, skip_to=skip_to)
        heading, text = ("", ()) if card.waiting else (step.heading, explained(step.text))
        done, is_last = activity.done(), self.work.taught and number == self.last + 1
        # Reading is done at once, and a class that is voting needs her.
        spare = done and is_last and step.kind not in ONLY_TO_READ and not card.ballot
        return StepView(
            self.lesson.number,
            step.id,
            number,
            heading,
            text,
            card,
            done,
            spare,
            explained_line(card.title, "" if card.own_prompt else step.text),
            None if card.waiting else step.loop,
            is_last=step is self.lesson.steps[-1],
            is_story=isinstance(step, PredictStep) and bool(step.outcome),
        )

    def view(self) -> PlayerView:
        """Return the view of the whole lesson, on the student's current step."""
        steps, pacing = self.lesson.steps, self.work.pacing
        been = steps[: min(self.furthest, self.last) + 1]
        here = self.step_view(steps[self.at])
        visited = [
            Visited(step_name(each), here.done if n == self.at else self.activity(each).done())
            for n, each in enumerate(been)
        ]
        together = pacing.step if pacing.until else None
        return PlayerView(repr(self.lesson), len(steps), here, visited, self.last + 1, together)


def place_in(lesson: LessonFile, place: Place, pacing: Pacing) -> int:
    """Return the index of the step that a student is on."""
    index = pacing.landing - 1 if pacing.landing else lesson.index(place.at) or 0
    return min(index, pacing.until - 1) if pacing.until else index


def step_name(step: Step) -> str:
    """Return a step's heading, or else a name for its kind."""
    return step.heading or _NAMES.get(step.kind, step.kind.capitalize())


_NAMES = {
    "check": "Check yourself",
    "fraction": "Check yourself",
    "result": "Your results",
    "write": "In your own words",
    "report": "Your work",
}
"""What to call a step that has no heading."""
