"""Judges how a round starts, is joined and ends."""

from collections.abc import Iterable, Mapping
from itertools import chain

from .. import actions as act
from .. import events as ev
from ..errors import RuleError
from ..notation import read_name, read_number
from ..round_state import RoundState, Status
from ..scoring import score_designer, score_guesses
from ..state import MAX_ROUNDS, RoomState
from ..words import count, listing

MAX_SHEETS = 500
MAX_AT_A_TABLE = 6


def read_round(number: object) -> int:
    return read_number(number, "The round's number", MAX_ROUNDS)


def find(state: RoomState, number: int) -> RoundState:
    if number not in state.rounds:
        raise RuleError(f"Round {number} has not started.")
    return state.rounds[number]


def unique_name(name: str, taken: Iterable[str]) -> str:
    """Return a name that is not taken: the second Sam is `Sam (2)`."""
    used = {other.casefold() for other in taken}
    candidates = chain([name], (f"{name} ({n})" for n in range(2, len(used) + 2)))
    return next(candidate for candidate in candidates if candidate.casefold() not in used)


def next_seat(state: RoomState) -> int:
    return max(state.names, default=0) + 1


def deal(state: RoomState, action: act.Deal) -> list[ev.Event]:
    if action.round in state.rounds:
        return []
    terms = action.round, action.pattern, action.rules, action.story
    dealt = ev.Dealt(*terms, solo=bool(action.solo), assignment=action.assignment)
    return [dealt, *(_sit(state, action.round, action.solo) if action.solo else [])]


def join(state: RoomState, action: act.Join, now: float) -> list[ev.Event]:
    played, name = find(state, action.round), read_name(action.name)
    if action.another:
        name = unique_name(name, (state.names[seat] for seat in played.sheets))
    seat = state.seat_of(name)
    if seat in played.sheets:
        return []
    if played.over or played.seconds_left(now) == 0:
        raise RuleError(f"This round is over, so {name} cannot join. Start a new one.")
    if seat is not None and seat == played.deal.designer:
        raise RuleError(f"{state.names[seat]} is the Designer, and does not play this pattern.")
    if played.deal.match is not None:
        players = listing(state.names[seat] for seat in played.sheets)
        raise RuleError(f"{name} is not in this match. The scientists are {players}.")
    if len(played.sheets) >= MAX_SHEETS:
        raise RuleError(f"A round holds {MAX_SHEETS} sheets, and this one is full.")
    return _sit(state, action.round, name)


def rename(state: RoomState, action: act.RenameScientist) -> list[ev.Event]:
    if action.seat not in find(state, action.round).sheets:
        raise RuleError("That scientist is not in this round.")
    name = read_name(action.name)
    if state.seat_of(name) not in (None, action.seat):
        raise RuleError(f"{name} has played here too. Choose another name.")
    return [] if state.names[action.seat] == name else [ev.Seated(action.seat, name)]


def withdraw(state: RoomState, action: act.Withdraw) -> list[ev.Event]:
    played = find(state, action.round)
    if action.seat not in played.sheets:
        return []
    if played.over:
        raise RuleError("That round is over, so it cannot change.")
    if played.deal.match is not None:
        raise RuleError("Everyone in a match plays every round. She can drop out of this one.")
    return [ev.Withdrew(action.round, action.seat)]


def reveal(state: RoomState, action: act.Reveal, now: float) -> list[ev.Event]:
    played = find(state, action.round)
    if played.reveal:
        return []
    if played.void:
        raise RuleError("This round is void, so it has no reveal. Start another.")
    waiting = [state.names[seat] for seat in played.still_playing(now)]
    if waiting and not action.force:
        raise RuleError(
            f"The round has {count(len(waiting), 'open sheet', 'open sheets')}: "
            f"{listing(waiting)}. Wait, or end it early with reveal(force=True)."
        )
    return [settle(played, {})]


def settle(played: RoundState, just_closed: Mapping[int, Status]) -> ev.Revealed:
    """Score a round, taking in any sheets that close in the same action."""
    sheets = {**played.sheets, **played.set_aside}
    statuses = {seat: just_closed.get(seat, sheet.status) for seat, sheet in sheets.items()}
    scores = {
        seat: score_guesses(
            {} if statuses[seat] == "dropped out" else sheet.pencil.grid, played.deal.pattern
        )
        for seat, sheet in sheets.items()
    }
    handed_in = [scores[seat].points for seat in played.sheets if statuses[seat] == "handed in"]
    dropouts = [statuses[seat] for seat in played.sheets].count("dropped out")
    designer = score_designer(played.deal.rules, handed_in, dropouts)
    return ev.Revealed(played.deal.round, scores, designer)


def _sit(state: RoomState, number: int, name: str) -> list[ev.Event]:
    if seat := state.seat_of(name):
        return [ev.Joined(number, seat)]
    return [ev.Seated(next_seat(state), name), ev.Joined(number, next_seat(state))]


def member(state: RoomState, seat: int) -> int:
    """Return the seat, or refuse if no player has it."""
    if not state.is_player(seat):
        raise RuleError("Nobody in this room has that seat.")
    return seat
