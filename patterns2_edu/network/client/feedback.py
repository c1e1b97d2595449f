"""A student's feedback as Python gives it, and how she names the lesson that it is about."""

from contextlib import suppress
from dataclasses import dataclass

from ...classroom.marking.tasks import task_number
from ...game.errors import InputError, RuleError
from ...game.words import listing, quoted
from ...lessons.lookup import SHIPPED, LessonSource
from ...lessons.state import NAMED
from ..connection import Connection, Reply, with_retries


@dataclass(frozen=True)
class Feedback:
    """What your teacher handed back for one lesson, and your `reply`, if you have sent one.

    `lesson` is like 2 or "taster". For a teacher's own lesson, or a conference, it is the title.
    """

    lesson: int | str
    levels: dict[str, str]
    comment: str
    reply: str


def fetch_feedback(connection: Connection) -> dict[int, Feedback]:
    """Return what has been handed back to a seat, oldest first, by the number of its task."""
    views = with_retries(lambda: connection.ask({"type": "feedback"})).get("answer") or []
    return {view["task"]["lesson"]: _read(view) for view in views}


def number_among(handed_back: dict[int, Feedback], lesson: LessonSource) -> int:
    """Return the task number of a `Feedback.lesson`, or of what `p2.lesson` takes, or refuse."""
    if not handed_back:
        raise RuleError("Your teacher has handed nothing back yet.")
    numbers = {str(each.lesson).casefold(): number for number, each in handed_back.items()}
    if number := numbers.get(str(lesson).strip().casefold()):
        return number
    with suppress(InputError):
        if (number := task_number(lesson)) in handed_back:
            return number
    hers = listing(repr(each.lesson) for each in handed_back.values())
    raise RuleError(f"You have no feedback on {quoted(lesson)}. You have some on {hers}.")


def _read(view: Reply) -> Feedback:
    task, levels = view["task"], view["levels"]
    number = task["lesson"]
    lesson = NAMED.get(number, number) if number in SHIPPED else task["title"]
    in_order = {row["name"]: levels[row["name"]] for row in task["rubric"] if row["name"] in levels}
    return Feedback(lesson, in_order | levels, view["comment"], view["reply"])
