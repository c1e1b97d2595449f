"""What a student's lab did in a conference, for her lesson's steps and her lab report."""

from dataclasses import dataclass

from ..game.grid import CELLS, Symbols
from . import messages
from .evidence import PaperState
from .paper_view import PaperView, paper_view
from .room_state import ConferenceRoomState
from .state import ConferenceState
from .views import believed, earned


@dataclass(frozen=True)
class LabRecord:
    """One student's lab in one conference.

    `truth` is as much of the pattern as the class knows. Once it closes, it has a `verdict`.
    """

    lesson: int | None
    name: str
    papers: tuple[PaperView, ...]
    tests: tuple[str, ...]
    credit: tuple[int, ...]
    truth: Symbols
    verdict: str


def lab_records(
    state: ConferenceRoomState, seat: int, lesson: int | None = None
) -> tuple[LabRecord, ...]:
    """Return a student's record in each conference, or in those of one lesson."""
    hers = (each for each in state.conferences.values() if seat in each.lab_of)
    return tuple(lab_record(state, c, seat) for c in hers if lesson in (None, c.terms.lesson))


def papers_of(state: ConferenceRoomState, meeting: ConferenceState, seat: int) -> list[PaperState]:
    """Return the papers of a student's lab, and any that she wrote in another."""
    lab, seats = meeting.lab_of[seat], state.seats_of(seat)
    return [p for p in meeting.papers if p.lab == lab.number or p.said.seat in seats]


def lab_record(state: ConferenceRoomState, meeting: ConferenceState, seat: int) -> LabRecord:
    """Return a student's record, with the `papers_of` her."""
    lab, papers = meeting.lab_of[seat], papers_of(state, meeting, seat)
    truth = meeting.terms.pattern if meeting.revealed else meeting.evidence.best
    return LabRecord(
        lesson=meeting.terms.lesson,
        name=state.public_name(lab.number),
        papers=tuple(paper_view(state, meeting, each, "teacher") for each in papers),
        tests=tuple(messages.test(each, closed=meeting.closed) for each in lab.tests),
        credit=earned(meeting, lab),
        truth={cell: symbol for cell in CELLS if (symbol := truth.get(cell))},
        verdict=messages.verdict(meeting, believed(meeting).agreed) if meeting.closed else "",
    )
