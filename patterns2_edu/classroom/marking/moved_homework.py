"""Takes a mark along with homework that turns out to be another student's."""

from collections.abc import Collection, Iterable, Iterator

from ...game import events as ev
from ..base.state import ClassState
from ..homework.attempts import Attempts, attempt_in, attempts
from ..homework.events import FilesMoved
from ..homework.files import CollectedFile, HomeworkState
from .events import Marked, MarkMoved
from .state import Marks
from .work import work_in


def following(state: ClassState, events: Iterable[ev.Event]) -> Iterator[ev.Event]:
    """Yield the events that move a mark, if these events move all the work that it was about.

    Whoever had it can no longer read it, and its new student waits for it to be handed back.
    """
    marks = Marks.of(state)
    for moved in (each for each in events if isinstance(each, FilesMoved)):
        files = [HomeworkState.of(state).files[id] for id in moved.files]
        lesson, holder = files[0].work.lesson, files[0].seat
        holders = [holder] if holder else sorted(files[0].former)  # it may have been taken back
        seats = (state.hosted.merged.get(each, each) for each in holders)
        source = next((seat for seat in seats if _is_about(state, seat, files)), None)
        if source and moved.seat and source != moved.seat:
            both = marks.get(moved.seat, lesson).given.joined(marks.get(source, lesson).given)
            read = {} if both.is_joined else both.work  # so that two marks together are flagged
            yield Marked(moved.seat, lesson, {**both.levels}, both.comment, read)
            yield MarkMoved(source, lesson, moved.seat)


def _is_about(state: ClassState, seat: int, files: list[CollectedFile]) -> bool:
    """Say whether a seat's mark was given for one of these files, or they are all of its work."""
    lesson = files[0].work.lesson
    given = Marks.of(state).get(seat, lesson).given
    if not (given and given.work):
        return False
    hers = [each.file for each in attempts(state, seat, lesson).listed]
    alone = (Attempts([attempt_in(each)], None, gone_through=False) for each in files)
    is_all = bool(hers) and all(each in files for each in hers)
    return is_all or any(work_in(each).digests == given.work for each in alone)


def given_under_other_seats(entries: Iterable[ev.Entry], seats: Collection[int]) -> set[str]:
    """Return the ids of the entries that marked a student's homework while it was a classmate's."""
    given: dict[tuple[int, int], list[str]] = {}

    def move(source: int, to: int, lesson: int) -> None:
        given.setdefault((to, lesson), []).extend(given.pop((source, lesson), ()))

    for entry in entries:
        for event in entry.events:
            match event:
                case Marked():
                    given.setdefault((event.seat, event.lesson), []).append(entry.id)
                case MarkMoved():
                    move(event.seat, event.to, event.lesson)
                case ev.Merged():
                    for lesson in [of for seat, of in given if seat == event.seat]:
                        move(event.seat, event.into, lesson)
    return {id for (seat, _), ids in given.items() if seat in seats for id in ids}
