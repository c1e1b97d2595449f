"""Puts work that a student did elsewhere into her class's room, as if she had done it there."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from .. import events as ev
from ..clock import Timer
from ..notation import read_name
from ..referee.rounds import next_seat, settle, unique_name
from ..round_state import RoundState
from ..state import RoomState
from .actions import TakeWork
from .aliases import alias
from .seats import check_room, member
from .teaching import keep
from .ways import way_of
from .whole_class import next_round


def is_stale(state: RoomState, seat: int, action: TakeWork) -> bool:
    return action.at <= state.lessons.worked_at.get((seat, action.lesson), 0)


def take(state: RoomState, action: TakeWork, now: float) -> list[ev.Event]:
    """It replaces the sheets and the cards that it has work on, and leaves her others."""
    seat, events = member(state, action.seat) if action.seat else next_seat(state), list[ev.Event]()
    if is_stale(state, seat, action):
        return []
    if not action.seat:
        check_room(state, way_of(state))
        name = unique_name(read_name(action.name), state.names.values())
        events += [ev.Seated(seat, name), ev.Admitted(seat, alias(seat), action.token, action.code)]
    events += keep(state, action.kept) if action.kept else []
    numbers = count(next_round(state))
    rounds = [_round_for(state, deal, numbers, now) for deal in action.deals]
    events += [each.deal for each in rounds if each.deal.round not in state.rounds]
    cards = tuple(dict.fromkeys(each.card for each in action.answers))
    replaced = tuple(each.deal.round for each in rounds), cards
    events.append(ev.Collected(seat, action.lesson, min(action.at, now), action.origin, *replaced))
    for deal, played in zip(action.deals, rounds, strict=True):
        number = played.deal.round
        hers = [
            replace(it, round=number, seat=seat) for it in action.moves if it.round == deal.round
        ]
        # Her sheet is played on a copy of the round, to be scored beside the others.
        aside = {other: sheet for other, sheet in played.set_aside.items() if other != seat}
        copy = replace(played, sheets={**played.sheets}, set_aside=aside, suggestions={})
        for event in hers:
            copy.apply(event, now)
        events += [*hers, settle(copy, {})]
    return events + [ev.Answered(seat, each) for each in action.answers]


def _round_for(state: RoomState, deal: ev.Dealt, numbers: Iterator[int], now: float) -> RoundState:
    """The one in which the class finished that same pattern, or else a new one."""
    assert deal.assignment
    for number in reversed(state.lessons.rounds.get(deal.assignment.lesson, ())):
        played = state.rounds[number]
        terms = played.deal.pattern, played.deal.rules, set(played.given)
        if played.reveal and terms == (deal.pattern, deal.rules, set(deal.assignment.given)):
            return played
    part = replace(deal.assignment, homework=True)
    new = replace(deal, round=next(numbers), solo=False, assignment=part, aside=True)
    return RoundState(new, now, new.rules, Timer(state.clock))
