"""What happened: accepted actions with their outcomes.

These records are the saved format. Reading them back never judges or scores anything again.
"""

# ruff: noqa: F403, F405
from dataclasses import dataclass

from ...classroom.base.events import *
from ...classroom.homework.events import *
from ...classroom.led_lesson.events import *
from ...conference.events import *
from ..events_ import *

DraftEvent = Painted | PaintUndone | PaintRedone
RoundEvent = Revealed | Voided | TimerSet | Suggested | Announced | SheetEvent
LessonEvent = Turned | KeptCompany | LessonKept | DraftsCarried
PlayEvent = DraftEvent | MatchBegan | Dealt | RoundEvent
Event = Seated | Answered | Jotted | LessonEvent | PlayEvent | ClassEvent | ConferenceEvent


@dataclass(frozen=True)
class Entry:
    """One line of a log: all that one action did, and when, in seconds since 1970."""

    id: str
    at: float
    events: tuple[Event, ...]
    by: int | None = None
    """The seat that asked. The first release did not record it."""
    device: str = ""
    typed_in: str = ""
