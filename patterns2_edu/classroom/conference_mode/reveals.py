"""A conference's reveal, when it comes after the room has gone on to something else."""

from dataclasses import dataclass

from ...conference.state import Edition
from ...conference.views import JournalView, journal_view
from ..base.state import ClassState


@dataclass(frozen=True)
class EarlierConference:
    """A closed conference that still keeps its secret, or whose reveal is `on_show`."""

    conference: int
    labs: int
    papers: int
    on_show: bool


def earlier(state: ClassState) -> list[EarlierConference]:
    """Return the earlier conferences that the teacher can still reveal, or is showing."""
    return [
        EarlierConference(each.number, len(each.active_labs), len(each.papers), each.revealed)
        for each in state.conferences.values()
        if each.closed and each is not state.conference
        if not each.revealed or each.number == state.unveiled
    ]


def on_show(state: ClassState, now: float) -> JournalView | None:
    """The conference that was just revealed, without its papers."""
    if not (meeting := state.conferences.get(state.unveiled)):
        return None
    return journal_view(state, meeting, "wall", now, Edition(meeting.number, meeting.edition))


def on_show_to(state: ClassState, seat: int, now: float) -> JournalView | None:
    """Return the reveal that is on one seat's screen.

    While an event is open, a visitor who took no part is left to her puzzles.
    """
    hosted, meeting = state.hosted, state.conferences.get(state.unveiled)
    if not meeting or seat in hosted.removed:
        return None
    is_for_all = hosted.locked or not hosted.identity.is_event
    return on_show(state, now) if is_for_all or seat in meeting.lab_of else None
