"""Starts a lesson's conference, and chooses which conference a student is shown."""

from contextlib import suppress

from ..classroom.base.mode import ViewRequest
from ..classroom.base.state import ClassState
from ..conference.actions import JoinLab
from ..conference.rules import own_lab
from ..conference.views import LabView, lab_view
from ..game.errors import RuleError, SaveError
from ..lessons.activities.conference import convene_action
from ..lessons.player import Player
from .room import ServedRoom


async def join_if_reached(room: ServedRoom, seat: int, player: Player) -> None:
    """Give a lab to a student who has reached the conference. The first to do so starts it."""
    if not player.has_reached_conference:
        return
    with suppress(SaveError, RuleError):  # her step says that it is waiting
        if not room.state.conference:
            await room.act(convene_action(player.lesson), seat)
        if (meeting := room.state.conference) and own_lab(meeting, seat):
            await room.act(JoinLab(conference=meeting.number), seat)


def lab_view_for(
    state: ClassState, seat: int, looking: ViewRequest, player: Player | None
) -> LabView | None:
    """Return a student's lab in the room's conference, or in another that she asks for.

    A lesson's conference is not shown until she has reached it.
    """
    if looking.conference:
        meeting = state.conferences.get(looking.conference)
    else:
        meeting = state.lesson_conference(looking.lesson) if looking.lesson else state.conference
    if not meeting or seat in state.hosted.removed:
        return None
    if (lesson := meeting.terms.lesson) and seat not in meeting.lab_of:
        is_hers = player and player.lesson.number == lesson
        if not (player and is_hers and player.has_reached_conference):
            return None
    return lab_view(state, meeting, seat, looking.now, looking.has)
