"""Takes a mark along with homework that turns out to be another student's."""

from collections.abc import Collection, Iterable, Iterator

from ...game import events as ev
from ..base.state import ClassState
from ..homework.attempts import attempts
from ..homework.events import FilesMoved
from ..homework.files import HomeworkState
from .events import HandedBack, Marked
from .state import Marks


def following(state: ClassState, events: Iterable[ev.Event]) -> Iterator[ev.Event]:
    """Yield the events that move a mark, if these events move all the work that it was about.

    Whoever had it can no longer read it, and its new student waits for it to be handed back.
    """
    marks = Marks.of(state)
    for moved in (each for each in events if isinstance(each, FilesMoved)):
        file = HomeworkState.of(state).files[moved.files[0]]
        if not (file.seat and moved.seat):
            continue
        lesson = file.work.lesson
        mark, hers = marks.get(file.seat, lesson), attempts(state, file.seat, lesson).listed
        if mark.given.work and mark.given and all(each.id in moved.files for each in hers):
            both = marks.get(moved.seat, lesson).given.joined(mark.given)
            yield Marked(moved.seat, lesson, {**both.levels}, both.comment, both.work)
            yield Marked(file.seat, lesson, dict.fromkeys(mark.given.levels), "", {})
            yield from [HandedBack(file.seat, lesson)] if mark.returned else []


def given_under_other_seats(entries: Iterable[ev.Entry], seats: Collection[int]) -> set[str]:
    """Return the ids of the entries that marked a student's homework while it was a classmate's."""
    given: dict[tuple[int, int], list[str]] = {}
    for entry in entries:
        marked = [(it.seat, it.lesson) for it in entry.events if isinstance(it, Marked)]
        if len(marked) == 1:
            given.setdefault(marked[0], []).append(entry.id)
        elif marked:
            to, source = marked
            given.setdefault(to, []).extend([*given.pop(source, ()), entry.id])
    return {id for (seat, _), ids in given.items() if seat in seats for id in ids}
