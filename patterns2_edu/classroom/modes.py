"""The modes of a hosted room. To add one, write its folder and list it here."""

from ..game.actions import Action
from .base.mode import Mode
from .base.state import ClassState
from .conference_mode.mode import ConferenceMode
from .drop_in.mode import DropIn
from .led_lesson.mode import LedLesson
from .tables.mode import Tables
from .whole_class.mode import WholeClass

MODES: tuple[Mode[ClassState], ...] = (
    WholeClass(),
    Tables(),
    LedLesson(),
    ConferenceMode(),
    DropIn(),
)
"""A new room is in the first."""


def owner_of(action: Action) -> Mode[ClassState] | None:
    """Return the mode that judges an action, whichever mode the room is in."""
    return next((mode for mode in MODES if isinstance(action, mode.actions)), None)
