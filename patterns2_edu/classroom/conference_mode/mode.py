"""The class holds a conference. A lesson or an event may also have one, which is judged here."""

from typing import ClassVar

from ...conference import actions as act
from ...conference import rules
from ...game import events as ev
from ...game.errors import RuleError
from ...game.state import RoomState
from ..class_mode import ClassMode
from ..led_lesson.mode import NO_LESSON
from ..whole_class.mode import clear_the_way


class ConferenceMode(ClassMode):
    actions = act.ConferenceAction
    from_a_seat: ClassVar = act.FROM_A_LAB
    from_the_teacher: ClassVar = act.FROM_A_TEACHER

    def is_on(self, state: RoomState) -> bool:
        return bool(state.hosted.conference)

    def judge(
        self, state: RoomState, seat: int, action: act.Convene | act.InConference, now: float
    ) -> list[ev.Event]:
        if isinstance(action, act.InConference):
            events = rules.judge(state, seat, action)
            is_on = state.conference and state.conference.number == action.conference
            closes = is_on and isinstance(action, act.Adjourn) and events
            ends_a_pause = closes and state.hosted.paused
            return [ev.Paused(False), *events] if ends_a_pause else events
        return [] if _has_begun(state, action) else _convene(state, action)

    def place(self, state: RoomState, seat: int, now: float) -> list[ev.Event]:
        """Someone on paper has no screen, so she works with a neighbour's lab."""
        return [] if state.hosted.is_on_paper(seat) else rules.own_lab(state.conference, seat)


def _has_begun(state: RoomState, action: act.Convene) -> bool:
    """A cell that is run again finds its conference under way."""
    if action.lesson:
        return bool(state.lesson_conference(action.lesson))
    if action.number:
        return action.number in state.conferences
    meeting = state.conference
    if not meeting or meeting.closed or meeting.terms.lesson:
        return False
    terms = meeting.terms
    asked = (
        action.budget,
        action.noise,
        action.minutes,
        action.lab_size,
        action.titles,
        action.waves,
    )
    begun = (
        terms.budget,
        terms.noise,
        terms.minutes,
        terms.lab_size,
        terms.titles,
        len(terms.waves) > 1,
    )
    return asked == begun and (action.surprise or action.pattern == terms.pattern)


def _convene(state: RoomState, action: act.Convene) -> list[ev.Event]:
    if not action.lesson:
        return [*clear_the_way(state), *rules.convene(state, action)]
    if state.hosted.identity.id and state.hosted.lesson != action.lesson:
        raise RuleError(NO_LESSON)
    return rules.convene(state, action)
