"""Turns a work file into what a room keeps: its sheets, its answers and its trail."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ...conference.events import ConferenceEvent
from ...conference.record import lab_records
from ...game import events as ev
from ...game.referee.rounds import settle
from ...game.state import SOLO_SEAT
from ...lessons.events import Answer, Answered
from ...lessons.state import LessonRoomState
from .events import SavedWork
from .trail import PAPERS, answer_trace, trace
from .work_file import WorkFile, read_work_file


def read_saved_work(content: bytes | None) -> tuple[WorkFile, SavedWork]:
    """Return a work file, and what it comes to. An unfinished sheet is scored as it stands."""
    file, state, entries = read_work_file(content)
    lesson, log = file.lesson_file(), [it for each in entries for it in each.events]
    events: list[ev.Event] = []
    for number, played in sorted(state.rounds.items()):
        if any(played.effort(SOLO_SEAT)):
            moves = (it for it in log if isinstance(it, ev.SheetEvent) and it.round == number)
            events += [replace(played.deal, solo=False), *moves, settle(played, {})]
    answers = _answers_as_saved(state, log)
    given = Counter(answer_trace(it.answer) for it in log if isinstance(it, Answered))
    replaced = given - Counter(map(answer_trace, answers))
    elsewhere = [each for each in entries if _is_not_collected(each.events[0])]
    traces = (*file.rewritten, *replaced.elements(), *(trace(each.id) for each in elsewhere))
    told = (*answers, *_papers(state, lesson.number))
    return file, SavedWork(
        lesson.number, lesson.set, _origin(file, entries), tuple(events), told, traces
    )


def _answers_as_saved(state: LessonRoomState, log: list[ev.Event]) -> list[Answer]:
    """Returns the answers that stand, without the ids that a migration adds to the state.

    Those would change the file's trail.
    """
    saved: dict[str, list[Answer]] = {}
    for event in log:
        if isinstance(event, Answered):
            saved.setdefault(event.answer.card, []).append(event.answer)
    standing = state.all_cards(SOLO_SEAT)
    return [each for kept in standing for each in saved[kept[0].card][-len(kept) :]]


def _is_not_collected(event: ev.Event) -> bool:
    """Say whether a class's room leaves an event out, as it does painting and lab moves."""
    return isinstance(event, ev.Painted | ev.PaintUndone | ev.PaintRedone | ConferenceEvent)


def _origin(file: WorkFile, entries: list[ev.Entry]) -> str:
    """Return the id of the student's first move that is not a draft, since drafts get left out."""
    answers = ((each.id, it) for each in entries for it in each.events)
    drafts = {id for id, it in answers if isinstance(it, Answered) and it.answer.replaces}
    return next((id[:40] for id in file.made if id not in drafts), "")


def _papers(state: LessonRoomState, lesson: int) -> Iterator[Answer]:
    """Yield a solo conference as answers, since a class's room keeps only its story."""
    for record in lab_records(state, SOLO_SEAT):
        for paper in record.papers:
            said = f"Paper {paper.number}, {paper.status}: {paper.title}"
            asked = "My papers, in a conference among computer labs"
            yield Answer(lesson, PAPERS, "step", asked, said, " ".join(paper.story))
