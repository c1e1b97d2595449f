"""The class holds a conference. A lesson or an event may also have one, which is judged here."""

from dataclasses import replace
from typing import ClassVar

from ...conference import actions as act
from ...conference import rules
from ...conference.events import Convened
from ...conference.local import with_surprise
from ...conference.room import conference_rule
from ...conference.state import ConferenceState
from ...game import events as ev
from ...game.actions import Action
from ...game.errors import RuleError
from ...game.pattern import Pattern
from ..base.rounds import NO_LESSON, clear_the_way
from ..base.state import ClassState
from ..class_mode import ClassMode


class ConferenceMode(ClassMode):
    name = "conference_mode"
    actions = act.ConferenceAction
    from_a_seat: ClassVar = act.FROM_A_LAB
    from_the_teacher: ClassVar = act.FROM_A_TEACHER

    def starts(self, state: ClassState, event: ev.Event) -> bool:
        return isinstance(event, Convened) and not event.lesson and state.mode.kind == self.kind

    def complete(self, state: ClassState, seat: int, action: act.ConferenceAction) -> Action:
        if not isinstance(action, act.Convene):
            return action
        if action.designed:
            return replace(action, pattern=Pattern(state.draft(seat).grid))
        return with_surprise(action)

    def judge(
        self, state: ClassState, seat: int, action: act.ConferenceAction, now: float
    ) -> list[ev.Event]:
        """Apply the conference's own rules, within what the rest of the room is doing."""
        before: list[ev.Event] = []
        match action:
            case act.Convene(lesson=lesson) if not rules.has_begun(state, action):
                if lesson and lesson != state.lesson:
                    raise RuleError(NO_LESSON)
                before = [] if lesson else clear_the_way(state)
            case act.Adjourn() if state.hosted.paused and state.conference:
                before = [ev.Paused(False)] if state.conference.number == action.conference else []
        events = conference_rule(state, seat, action, now)
        return events and [*before, *events]

    def title(self, state: ClassState) -> str:
        return "The conference"

    def conference(self, state: ClassState) -> ConferenceState | None:
        return state.free_conference

    def place(self, state: ClassState, seat: int, now: float) -> list[ev.Event]:
        """Give a student a lab. One on paper has no screen, and works with a neighbour's."""
        return [] if state.hosted.is_on_paper(seat) else rules.own_lab(state.conference, seat)
