"""A conference's clock: when a wave's time is up, it brings the next cells within reach.

Each conference has a `Timer` (`game/clock.py`), which `state.py` sets again at every wave.
A hosted room asks `next_wave` about once a second, through its mode's `due`.
"""

from ..game.actions import Action
from .actions import Widen
from .room_state import ConferenceRoomState


def next_wave(state: ConferenceRoomState, now: float) -> list[Action]:
    """Return the action that brings the next wave, if the room's conference is due for one."""
    meeting = state.conference
    if not meeting or state.clock.paused or meeting.seconds_left(now) != 0:
        return []
    return [Widen(meeting.wave, conference=meeting.number)]
