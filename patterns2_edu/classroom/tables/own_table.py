"""What a student sees of her own table, and what it may decide without those who are away."""

from collections.abc import Collection

from ...game.match_state import NOT_OVER, MatchState
from ...game.state import RoomState
from ...game.views import draft_view, match_view, round_view
from ...game.words import listing
from ..views.common import Presence, miniatures
from ..views.seat import OwnTable

_TOO_FEW = "Too few of your table are connected to decide that. Wait, or ask your teacher."


def own_table(
    state: RoomState, table: MatchState, seat: int, presence: Presence, now: float
) -> OwnTable:
    played, is_open = table.rounds[-1] if table.rounds else None, state.hosted.tables_open
    designing = table.in_play and table.designer == seat
    has_turn = is_open and seat in table.to_design
    return OwnTable(
        number=table.table,
        open=is_open,
        match=match_view(state, table),
        round=round_view(state, played.deal.round, now) if played else None,
        to_design=tuple(state.names[each] for each in table.to_design if each in presence),
        away=tuple(state.names[each] for each in table.seats if each not in presence),
        here=sum(each in presence for each in table.seats),
        can_reveal=table.in_play and not why_not_reveal(state, table, presence, now),
        can_end=not table.finished and not why_not_end(table, presence),
        played_out=table.finished,
        turn_kept=has_turn and table.kept_her_turn(seat),
        draft=draft_view(state, seat, "Your pattern", covered=False) if has_turn else None,
        vetoed=seat in state.hosted.vetoed,
        sheets=miniatures(played.sheets) if played and designing else None,
    )


def why_not_reveal(
    state: RoomState, table: MatchState, present: Collection[int], now: float
) -> str | None:
    """For a table with a round in play."""
    played = table.rounds[-1]
    if played.seconds_left(now) == 0 or not played.open_seats:
        return None
    if working := [state.names[seat] for seat in played.open_seats if seat in present]:
        return f"Wait for {listing(working)} to finish."
    return None if _most_are_here(table, present) else _TOO_FEW


def why_not_end(table: MatchState, present: Collection[int]) -> str | None:
    """Why a table cannot end its own match, with turns still to come."""
    waiting = any(seat in present and not table.kept_her_turn(seat) for seat in table.to_design)
    if waiting or table.in_play or not table.rounds:
        return NOT_OVER
    return None if _most_are_here(table, present) else _TOO_FEW


def _most_are_here(table: MatchState, present: Collection[int]) -> bool:
    return 2 * sum(seat in present for seat in table.seats) > len(table.seats)
