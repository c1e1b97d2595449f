"""A class split into tables, each playing a match.

Nothing waits for one person: whoever has not yet designed may start the next round. But an absence
decides nothing. To go on without those who are away takes most of the table, or the teacher.
"""

from dataclasses import replace
from math import ceil
from random import Random
from typing import ClassVar

from ...game import events as ev
from ...game.errors import InputError, RuleError
from ...game.match_state import NOT_OVER, MatchState
from ...game.pattern import Pattern
from ...game.referee.matches import MIN_PLAYERS
from ...game.referee.rounds import MAX_AT_A_TABLE, find, settle
from ...game.state import HOST, RoomState
from ...game.words import count
from ..base import actions as act
from ..base.mode import Looking
from ..class_mode import ClassMode, sheet_in
from ..seats.rules import member
from ..views.seat import SeatView
from ..whole_class.mode import clear_the_way, uncounted_id
from .own_table import own_table, why_not_end, why_not_reveal


class Tables(ClassMode):
    actions = act.TableAction
    from_a_seat: ClassVar = {
        "take turn": act.TakeTurn,
        "reveal at table": act.RevealAtTable,
        "end match": act.EndMatch,
        "play again": act.PlayAgain,
    }
    from_the_teacher: ClassVar = {
        "form tables": act.FormTables,
        "end tables": act.EndTables,
        "end match": act.EndMatch,
        "move": act.MoveTo,
        "veto": act.Veto,
    }

    def is_on(self, state: RoomState) -> bool:
        return bool(state.hosted.tables)

    def judge(
        self, state: RoomState, seat: int, action: act.TableAction, now: float
    ) -> list[ev.Event]:
        if isinstance(action, act.FormTables):
            return _form(state, action)
        if isinstance(action, act.EndTables):
            reveals = [settle(played, {}) for played in state.in_play]
            return [*reveals, ev.TablesEnded()] if state.hosted.tables_open else []
        if not state.hosted.tables_open:
            raise RuleError("The class is not playing at tables just now.")
        match action:
            case act.MoveTo():
                return _move(state, action)
            case act.Veto():
                return _veto(state, action)
            case act.TakeTurn():
                return _take_turn(state, seat, action)
            case act.RevealAtTable():
                return _reveal(state, seat, action, now)
            case act.EndMatch():
                return _end_match(state, seat, action)
            case act.PlayAgain():
                return _play_again(state, seat, action)
        raise TypeError(f"No rule covers {type(action).__name__}")

    def after(self, state: RoomState, events: list[ev.Event]) -> list[ev.Event]:
        """A Designer whose table was too small for her to score has not used up her turn."""
        if not state.hosted.tables_open or ev.TablesEnded() in events:
            return []
        reveals = (each for each in events if isinstance(each, ev.Revealed))
        return [ev.TurnKept(each.round) for each in reveals if each.designer.points is None]

    def place(self, state: RoomState, seat: int, now: float) -> list[ev.Event]:
        """Someone with no table goes back to her last, or else to the emptiest."""
        hosted = state.hosted
        if not hosted.tables_open or state.table_of(seat) or hosted.is_on_paper(seat):
            return super().place(state, seat, now)
        last = hosted.last_table.get(seat)
        table = min(state.tables, key=_fullness) if last is None else state.tables[last]
        return [ev.Moved(seat, table.terms.match), *sheet_in(state.round_at(table), seat, now)]

    def seat_view(self, state: RoomState, seat: int, looking: Looking) -> SeatView:
        view, table = super().seat_view(state, seat, looking), state.table_of(seat)
        if not table or looking.round is not None:
            return view
        hers = own_table(state, table, seat, looking.presence, looking.now)
        return replace(view, stage=f"Table {table.table}", table=hers)


def table_count(students: int, size: int) -> int:
    """The number of tables that comes nearest to `size`, with three to six at each.

    >>> table_count(30, 4), table_count(7, 6), table_count(5, 3)
    (8, 2, 1)
    """
    possible = range(ceil(students / MAX_AT_A_TABLE), students // MIN_PLAYERS + 1)
    return min(possible, key=lambda tables: abs(students / tables - size))


def _form(state: RoomState, action: act.FormTables) -> list[ev.Event]:
    if not MIN_PLAYERS <= action.size <= MAX_AT_A_TABLE:
        raise InputError(f"A table seats {MIN_PLAYERS} to {MAX_AT_A_TABLE} students.")
    resumed, seats = clear_the_way(state), list(action.present)
    if len(seats) < MIN_PLAYERS:
        raise RuleError(
            f"A table needs {MIN_PLAYERS} students, and the room has "
            f"{count(len(seats), 'student', 'students')} connected. Play a round with everyone "
            "instead."
        )
    first, tables = _next_match(state), table_count(len(seats), action.size)
    Random(first).shuffle(seats)  # so that each new split mixes the class afresh
    began = [
        ev.MatchBegan(first + n, tuple(seats[n::tables]), action.rules, 1) for n in range(tables)
    ]
    return [*resumed, *began, ev.TablesSet(tuple(each.match for each in began))]


def _move(state: RoomState, action: act.MoveTo) -> list[ev.Event]:
    if not 1 <= action.table <= len(state.tables):
        raise RuleError(f"There is no table {action.table}.")
    table, name = state.tables[action.table - 1], state.names[member(state, action.seat)]
    if action.seat in table.seats:
        return []
    if action.seat in state.hosted.removed:
        raise RuleError(f"Readmit {name} first.")
    if sum(seat in action.present for seat in table.seats) >= MAX_AT_A_TABLE:
        raise RuleError(f"Table {action.table} is full. Move someone from it first.")
    return [ev.Moved(action.seat, table.terms.match)]


def _veto(state: RoomState, action: act.Veto) -> list[ev.Event]:
    seat = member(state, action.seat)
    played = state.round_of(seat) if action.round is None else find(state, action.round)
    # A draft that went into play as the teacher reached for the button is vetoed all the same.
    if played and played.deal.designer == seat and not played.void:
        return [ev.Voided(played.deal.round), ev.Vetoed(seat)]
    return [ev.Vetoed(seat)] if action.round is None and state.draft(seat).grid else []


def _take_turn(state: RoomState, seat: int, action: act.TakeTurn) -> list[ev.Event]:
    table = _own_table(state, seat, action.match)
    if table.in_play and table.designer == seat:
        return []
    if table.in_play or action.turn != len(table.rounds) + 1:
        raise RuleError("Someone else started a round first. Your pattern is kept for later.")
    if seat not in table.to_design:
        raise RuleError("You have had your turn as Designer in this match.")
    pattern, number = Pattern(state.draft(seat).grid), uncounted_id(state)
    scientists = [other for other in table.seats if other != seat and other in action.present]
    if not scientists:
        raise RuleError("Nobody else at your table is connected. Ask your teacher to move you.")
    return [
        ev.Dealt(number, pattern, table.terms.rules, match=action.match, designer=seat),
        *(ev.Joined(number, other) for other in scientists),
    ]


def _reveal(state: RoomState, seat: int, action: act.RevealAtTable, now: float) -> list[ev.Event]:
    played = find(state, action.round)
    table = _own_table(state, seat, played.deal.match)
    if played.over:
        return []
    if why := why_not_reveal(state, table, action.present, now):
        raise RuleError(why)
    return [settle(played, {})]


def _end_match(state: RoomState, seat: int, action: act.EndMatch) -> list[ev.Event]:
    if action.match not in state.hosted.tables or state.matches[action.match].finished:
        return []
    if seat == HOST and state.matches[action.match].in_play:
        raise RuleError("That table has a round in play. Reveal it or void it first.")
    if seat != HOST and (why := why_not_end(_own_table(state, seat, action.match), action.present)):
        raise RuleError(why)
    return [ev.MatchEnded(action.match)]


def _play_again(state: RoomState, seat: int, action: act.PlayAgain) -> list[ev.Event]:
    if action.match not in state.hosted.tables:
        return []  # someone else at the table pressed first
    table, number = _own_table(state, seat, action.match), _next_match(state)
    if not table.finished:
        raise RuleError(NOT_OVER)
    return [
        ev.MatchBegan(number, tuple(table.seats), table.terms.rules, 1),
        ev.TablesSet(tuple(number if n == action.match else n for n in state.hosted.tables)),
    ]


def _own_table(state: RoomState, seat: int, match: int | None) -> MatchState:
    table = state.table_of(seat)
    if not table or table.terms.match != match:
        raise RuleError("That is not the match at your table.")
    return table


def _next_match(state: RoomState) -> int:
    return max(state.matches, default=0) + 1


def _fullness(table: MatchState) -> tuple[bool, bool, int]:
    """A newcomer joins the smallest table that is still playing. She may be a seventh."""
    return len(table.seats) >= MAX_AT_A_TABLE, table.finished, len(table.seats)
