"""Takes any action to the rule that covers it, and applies the rules that cover them all."""

from collections.abc import Callable
from typing import TypeVar

from .. import actions as act
from .. import events as ev
from ..errors import RuleError
from ..reruns import MADE_BEFORE
from ..state import RoomState
from ..views import QUERIES_HELD
from . import drafts, jottings, limits, matches, moves, rounds

S = TypeVar("S", bound=RoomState)
Rule = Callable[[S, int, act.Action, float], list[ev.Event]]


def judge(rule: Rule[S], state: S, seat: int, action: act.Action, now: float) -> list[ev.Event]:
    """Return the events that an action causes, none if it already stands, or raise a refusal.

    `rule` is `game_rule`, or a function that knows more kinds of action and falls back on it.
    """
    seats = state.seats_of(seat) if action.first_run else ()
    if any((each, action.typed_in) in state.typed_in for each in seats):
        raise RuleError("That box has made its moves already.", code=MADE_BEFORE)
    if not (events := rule(state, seat, action, now)):
        return []
    limits.check(state, seat, events)
    if state.devices.have_overtaken(seat, action):
        raise RuleError("That has been changed on another device since.", code="overtaken")
    return events


def game_rule(state: RoomState, seat: int, action: act.Action, now: float) -> list[ev.Event]:
    """Return the events of an action in Sackson's game, by the rule that covers it."""
    match action:
        case act.Jot():
            return jottings.judge(state, seat, action)
        case act.Move():
            played = rounds.find(state, action.round)
            events = moves.judge(played, seat, action, now)
            if events and isinstance(action, act.Query) and state.holds_queries(played):
                raise RuleError(QUERIES_HELD)
            return events
        case act.Edit():
            return drafts.judge(state.draft(seat), seat, action)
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
    raise TypeError(f"No rule covers {type(action).__name__}")
