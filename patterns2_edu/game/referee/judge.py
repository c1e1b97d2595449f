"""Takes any action to the rule that covers it, and applies the rules that cover them all."""

from ...classroom.base.hosting import REMOVED
from ...conference.actions import JotInLab
from ...lessons import answers
from .. import actions as act
from .. import events as ev
from ..errors import RuleError
from ..reruns import MADE_BEFORE
from ..state import RoomState
from ..views import QUERIES_HELD
from . import drafts, jottings, limits, matches, moves, rounds


def judge(state: RoomState, seat: int, action: act.Action, now: float) -> list[ev.Event]:
    """The events that an action causes: none if it already stands. Raises if it is refused."""
    if seat in state.hosted.removed:
        raise RuleError(REMOVED)
    seats = state.hosted.seats_of(seat) if action.first_run else ()
    if any((each, action.typed_in) in state.typed_in for each in seats):
        raise RuleError("That box has made its moves already.", code=MADE_BEFORE)
    events = _events(state, seat, action, now)
    if not events:
        return []
    limits.check(state, seat, events)
    is_hosted = state.hosted.identity.id or state.hosted.paused
    if is_hosted and not isinstance(events[0], ev.Jotted):
        from ...classroom.referee import in_the_room

        events = in_the_room(state, seat, action, events)
    if state.devices.have_overtaken(seat, action):
        raise RuleError("That has been changed on another device since.", code="overtaken")
    return events


def _events(state: RoomState, seat: int, action: act.Action, now: float) -> list[ev.Event]:
    match action:
        case act.Jot() | JotInLab():
            return jottings.judge(state, seat, action)
        case act.Move():
            played = rounds.find(state, action.round)
            events = moves.judge(played, seat, action, now)
            if events and isinstance(action, act.Query) and state.holds_queries(played):
                raise RuleError(QUERIES_HELD)
            return events
        case act.Edit():
            return drafts.judge(state.draft(seat), seat, action)
        case act.GiveAnswer():
            return answers.judge(state, seat, action)
        case act.NoteDown(event=event):
            return [event]
        case act.Deal():
            return rounds.deal(state, action)
        case act.Join():
            return rounds.join(state, action, now)
        case act.RenameScientist():
            return rounds.rename(state, action)
        case act.Withdraw():
            return rounds.withdraw(state, action)
        case act.Reveal():
            return rounds.reveal(state, action, now)
        case act.BeginMatch():
            return matches.begin(state, action)
        case act.DealTurn():
            return matches.deal_turn(state, action)
    from ...classroom import referee

    return referee.judge(state, seat, action, now)
