"""A room that can hold conferences, and the rule that covers each of their actions."""

from typing import Any

from ..game import events as ev
from ..game.actions import Action
from ..game.referee import jottings
from ..game.referee.judge import game_rule
from ..game.room import Room
from . import actions as act
from . import rules
from .room_state import ConferenceRoomState


class ConferenceRoom(Room):
    """A room for Sackson's game and for conferences."""

    def new_state(self) -> ConferenceRoomState:
        return ConferenceRoomState()

    def rule(self, state: Any, seat: int, action: Action, now: float) -> list[ev.Event]:
        return conference_rule(state, seat, action, now)


def conference_rule(
    state: ConferenceRoomState, seat: int, action: Action, now: float
) -> list[ev.Event]:
    """Return the events of an action in a conference, or else in the game."""
    match action:
        case act.JotInLab(conference=number):
            meeting = state.conferences.get(number)
            is_open = bool(meeting and seat in meeting.lab_of and not meeting.closed)
            jotted = ev.Jotted(seat, "conference", number, action.boxes)
            return jottings.keep(state, jotted, is_open=is_open)
        case act.InConference():
            return rules.judge(state, seat, action)
        case act.Convene():
            return [] if rules.has_begun(state, action) else rules.convene(state, action)
    return game_rule(state, seat, action, now)
