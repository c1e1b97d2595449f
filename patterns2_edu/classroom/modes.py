"""The ways to play in a hosted room. To add one, write its module and list it here."""

from ..game.state import RoomState
from .conference_mode.mode import Conferring
from .drop_in.mode import DropIn
from .led_lesson.mode import Teaching
from .mode import Way
from .tables.mode import Tables
from .whole_class.mode import WholeClass

WAYS: tuple[Way, ...] = (DropIn(), Tables(), Teaching(), Conferring(), WholeClass())
"""The first that is on is the one in force, so a kind's usual way comes last."""


def way_of(state: RoomState) -> Way:
    is_event = state.hosted.identity.is_event
    return next(way for way in WAYS if way.kind.is_event == is_event and way.is_on(state))
