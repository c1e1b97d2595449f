"""Judges the start of a match, and of each turn as Designer."""

from .. import actions as act
from .. import events as ev
from ..errors import RuleError
from ..pattern import Pattern
from ..state import RoomState
from .rounds import next_seat

MIN_PLAYERS = 3
MAX_PLAYERS = 20


def check_players(names: tuple[str, ...]) -> None:
    if len(names) < MIN_PLAYERS:
        raise RuleError(
            f"A match needs at least {MIN_PLAYERS} players: a Designer and two scientists. "
            "With fewer, solve a puzzle together."
        )
    if len(names) > MAX_PLAYERS:
        raise RuleError(f"A match seats up to {MAX_PLAYERS} players. Play in teams, or split up.")


def begin(state: RoomState, action: act.BeginMatch) -> list[ev.Event]:
    if action.match in state.matches:
        return []
    check_players(action.names)
    newcomers = [name for name in action.names if state.seat_of(name) is None]
    new_seats = {name: seat for seat, name in enumerate(newcomers, next_seat(state))}
    seats = tuple(state.seat_of(name) or new_seats[name] for name in action.names)
    seated = [ev.Seated(seat, name) for name, seat in new_seats.items()]
    return [*seated, ev.MatchBegan(action.match, seats, action.rules, action.turns)]


def deal_turn(state: RoomState, action: act.DealTurn) -> list[ev.Event]:
    match = state.matches[action.match]
    if action.turn <= len(match.rounds):
        return []
    if match.in_play:
        raise RuleError(f"Round {len(match.rounds)} is still in play. Reveal it first.")
    if (designer := match.designer) is None:
        raise RuleError("This match is over: everyone has had their turn as Designer.")
    pattern = action.pattern or Pattern(state.draft(designer).grid)
    number = max(state.rounds, default=0) + 1
    return [
        ev.Dealt(
            number, pattern, match.terms.rules, action.story, match=action.match, designer=designer
        ),
        *(ev.Joined(number, seat) for seat in match.terms.seats if seat != designer),
    ]
