"""Judges marks, handing back and replies."""

from collections.abc import Mapping

from ...game import events as ev
from ...game.errors import InputError, RuleError
from ...game.notation.text import read_answer, read_note
from ...game.words import listing, quoted
from ...lessons.file_format.rubric import Level
from ..base.state import ClassState
from . import actions as act
from . import new_rubric
from .comments import keep_both
from .events import FeedbackOpened, HandedBack, Marked, Replied, ReplyRead, WorthsSet
from .levels import read_level, worths_with
from .standing import standing
from .state import Assessment, Mark, Marks
from .tasks import Task, student_seat, students, task
from .work import counted_work

_MAX_DIGESTS = 20_000
"""Characters in the digests that a screen says it showed."""


def judge(state: ClassState, seat: int, action: act.MarkingAction) -> list[ev.Event]:
    """Return the events of a teacher's action, or of one from the student in `seat`."""
    marks = Marks.of(state)
    match action:
        case act.GiveMark():
            return _give(state, action)
        case act.HandBack():
            return _hand_back(state, action)
        case act.UseRubric():
            return new_rubric.asked_for(state, action.text)
        case act.SetWorths():
            worths = worths_with(state, action.worths)
            return [] if worths == marks.worths else [WorthsSet(worths)]
        case act.ReadReply():
            student = student_seat(state, action.seat)
            is_new = marks.get(student, action.lesson).has_new_reply
            return [ReplyRead(student, action.lesson)] if is_new else []
        case act.OpenFeedback(lesson=lesson):
            return [] if _returned(state, seat, lesson).opened else [FeedbackOpened(seat, lesson)]
        case act.ReplyToFeedback(lesson=lesson):
            earlier, text = _returned(state, seat, lesson).reply, read_note(action.text, "reply")
            if earlier and earlier != text:
                raise RuleError("You have replied to this already. Tell your teacher the rest.")
            return [] if earlier else [Replied(seat, lesson, text)]
    raise TypeError(f"No rule covers {type(action).__name__}")


def _give(state: ClassState, action: act.GiveMark) -> list[ev.Event]:
    seat, marked = student_seat(state, action.seat), task(state, action.lesson)
    mark = Marks.of(state).get(seat, marked.lesson)
    given = mark.given
    wanted = _read_levels(marked, given, action.levels)
    levels = {
        row: level
        for row, level in wanted.items()
        if (now := given.levels.get(row)) != level and action.was.get(row, now) == now
    }
    comment = given.comment if action.comment is None else _read_comment(given, action)
    work = counted_work(state, seat, marked.lesson).digests if action.work is None else action.work
    if len(repr(work)) > _MAX_DIGESTS:
        raise InputError("That mark names more work than a lesson can hold.")
    only_confirms = not levels and comment == given.comment
    if only_confirms and not (given and (given.is_joined or work != given.work)):
        return []
    changes = None if comment == given.comment else comment, None if work == given.work else work
    events: list[ev.Event] = [Marked(seat, marked.lesson, levels, *changes)]
    if only_confirms and given == mark.returned:  # so that her copy loses its flag too
        events.append(HandedBack(seat, marked.lesson))
    return events


def _read_comment(given: Assessment, action: act.GiveMark) -> str:
    typed = read_answer(action.comment, "comment")
    if action.over is None:
        return typed
    return read_answer(
        keep_both(given.comment, typed, read_answer(action.over, "comment")), "comment"
    )


def _read_levels(
    marked: Task, given: Assessment, levels: Mapping[str, str | None]
) -> dict[str, Level | None]:
    """Return levels under their rows' own names, whatever capitals they were typed in."""
    names = [*dict.fromkeys([*(row.name for row in marked.rubric), *given.levels])]
    rows = {name.casefold(): name for name in names}
    found: dict[str, Level | None] = {}
    for row, level in levels.items():
        if not (name := rows.get(row.strip().casefold())):
            has = f"Its rows are {listing(map(repr, names))}." if names else "It has no rows."
            raise InputError(
                f"The rubric of “{marked.title}” has no row called {quoted(row)}. {has}"
            )
        found[name] = None if level is None else read_level(level)
    return found


def _hand_back(state: ClassState, action: act.HandBack) -> list[ev.Event]:
    marked, marks = task(state, action.lesson), Marks.of(state)
    lesson = marked.lesson
    if not marks.by_lesson.get(lesson):
        raise RuleError(f"Nobody has a mark for “{marked.title}” yet, so nothing can go back.")
    named = students(state) if action.seats is None else action.seats
    return [
        HandedBack(seat, lesson)
        for seat in dict.fromkeys(student_seat(state, each) for each in named)
        if standing(marks.get(seat, lesson), counted_work(state, seat, lesson)).to_hand_back
    ]


def _returned(state: ClassState, seat: int, lesson: int) -> Mark:
    """Return a mark that has been handed back. The refusal does not say whether there is one."""
    if not (mark := Marks.of(state).get(seat, lesson)).returned:
        raise RuleError("Your teacher has not handed that lesson back.")
    return mark
