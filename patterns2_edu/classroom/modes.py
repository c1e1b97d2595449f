"""The ways to play in a hosted room. To add one, write its module and list it here."""

from ..game.state import RoomState
from .base.mode import Mode
from .conference_mode.mode import ConferenceMode
from .drop_in.mode import DropIn
from .led_lesson.mode import LedLesson
from .tables.mode import Tables
from .whole_class.mode import WholeClass

MODES: tuple[Mode, ...] = (DropIn(), Tables(), LedLesson(), ConferenceMode(), WholeClass())
"""The first that is on is the one in force, so a kind's usual way comes last."""


def mode_of(state: RoomState) -> Mode:
    is_event = state.hosted.identity.is_event
    return next(way for way in MODES if way.kind.is_event == is_event and way.is_on(state))
