"""Takes one student out of a log, for good."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from secrets import token_hex

from ..conference.events import Adjourned, Published
from ..game import events as ev
from ..game.event_kinds import KINDS
from ..game.scoring import DesignerScore, score_designer
from .base.events import Admitted, Erased, Projected
from .base.state import ClassState
from .homework.events import FileCollected, FilesMoved
from .homework.files import HomeworkState
from .homework.format_2 import upgraded
from .led_lesson.events import Quoted
from .marking.events import Marked
from .marking.moved_homework import given_under_other_seats


def log_without(
    entries: Sequence[ev.Entry], state: ClassState, student: int, now: float
) -> Iterator[ev.Entry]:
    """Yield a log's entries without one student. `state` is what the entries add up to.

    Her seat stays as a nameless number, because others' matches refer to it. So does a pattern of
    hers that others have played. Homework that was taken back goes too, since it may be hers.
    """
    seats = state.hosted.seats_of(student)
    gone = (each for each in HomeworkState.of(state).files.values() if each.seat in (None, *seats))
    taken_for_her = {seat for each in gone for seat in each.former}
    her_marks = given_under_other_seats(entries, seats)
    for entry in entries:
        saved = [  # her words may have been put on the projector as a classmate's
            each
            for each in upgraded(entry, state.rounds).events
            if not (isinstance(each, Quoted) and each.seat in taken_for_her)
            if not (isinstance(each, Marked) and entry.id in her_marks)
        ]
        if events := tuple(filter(None, (_scrubbed(each, state, seats) for each in saved))):
            yield replace(entry, events=events)
    yield ev.Entry(token_hex(8), now, (ev.Removed(student), *map(Erased, seats)))


def _scrubbed(event: ev.Event, state: ClassState, seats: Collection[int]) -> ev.Event | None:
    whose, is_hers = KINDS[type(event)].whose, getattr(event, "seat", None) in seats
    if whose != "mixed":
        return None if whose == "hers" and is_hers else event
    match event:
        case ev.Seated(seat=seat):
            return ev.Seated(seat, f"Erased {seat}") if is_hers else event
        case Admitted():
            return replace(event, token=token_hex(16), code=token_hex(16)) if is_hers else event
        case ev.Revealed():
            if event.scores.keys().isdisjoint(seats):
                return event
            others = {seat: each for seat, each in event.scores.items() if seat not in seats}
            return ev.Revealed(event.round, others, _designers_score(event, state, seats))
        case Published():
            papers = state.conferences[event.conference].labs[event.lab].papers
            hers = (each.said.title for each in papers if each.said.seat in seats)
            return replace(event, title="") if event.title in hers else event  # or a revision's
        case Adjourned():
            labs = state.conferences[event.conference].labs
            shared = {n: each for n, each in event.credit.items() if set(labs[n].seats) - {*seats}}
            return replace(event, credit=shared)
        case FileCollected():
            return _what_stays(event, state, seats)
        case FilesMoved():
            files = tuple(
                it for it in event.files if HomeworkState.of(state).files[it].seat not in seats
            )
            return replace(event, files=files) if files else None
        case Projected():
            return replace(event, picks=tuple(each for each in event.picks if each[0] not in seats))
    raise TypeError(f"Nothing says how to take a student out of {type(event).__name__}")


def _what_stays(
    event: FileCollected, state: ClassState, seats: Collection[int]
) -> FileCollected | None:
    """Return a collected file as it may stay in the log, or None if it goes with the student.

    A classmate's file that was once taken for hers loses her name.
    """
    file = HomeworkState.of(state).files[event.file]
    if file.seat in seats:
        return None
    nameless = replace(event, name="", path="")
    if file.seat is None:  # its origin stays, so that it is still asked about
        return replace(nameless, work=replace(event.work, events=(), answers=(), traces=()))
    labels = _words(f"{event.name} {event.path}")
    bore_it = any(_words(state.names[seat]) <= labels for seat in seats)
    return nameless if bore_it or not file.former.isdisjoint(seats) else event


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))


def _designers_score(
    event: ev.Revealed, state: ClassState, seats: Collection[int]
) -> DesignerScore:
    """Return the Designer's score with no trace of the erased student's points.

    A classmate keeps the points that she won as Designer.
    """
    played = state.rounds[event.round]
    if played.deal.designer:
        return replace(event.designer, working="The working went with a sheet that was erased.")
    others = {seat: points for seat, points in played.counted().items() if seat not in seats}
    handed_in = [others[seat] for seat in others if played.sheets[seat].status == "handed in"]
    return score_designer(played.deal.rules, handed_in, len(others) - len(handed_in))
