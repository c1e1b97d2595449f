"""What a student may know: her own sheet, and her own table."""

from dataclasses import dataclass

from ..events import Answer
from ..grid import Cell
from ..referee.tables import played_out, working
from ..state import HOST, MatchState, RoomState
from ..views import (
    DraftView,
    MatchView,
    RoundView,
    SheetView,
    draft_view,
    match_view,
    round_view,
    sheet_view,
)
from ..work import Work, reflection_on, work_view
from .common import Miniature, Presence, miniatures, title


@dataclass(frozen=True)
class OwnTable:
    """`draft` is hers while she has a turn to come. `sheets` are for the Designer of the round."""

    number: int
    open: bool
    match: MatchView
    round: RoundView | None
    to_design: tuple[str, ...]
    away: tuple[str, ...]
    can_reveal: bool
    played_out: bool
    draft: DraftView | None
    vetoed: bool
    sheets: list[Miniature] | None


@dataclass(frozen=True)
class SeatView:
    room: str
    name: str
    alias: str
    code: str
    stage: str
    removed: bool
    paused: bool
    sheet: SheetView | None = None
    shared: bool = False
    suggestion: Cell | None = None
    table: OwnTable | None = None
    reflection: Answer | None = None
    work: Work | None = None
    by_login: bool = False
    """On a JupyterHub her login finds her seat, so its code is of no use."""


def seat_view(
    state: RoomState,
    seat: int,
    presence: Presence,
    now: float,
    number: int | None = None,
    lesson: int | None = None,
) -> SeatView:
    """With `number`, only that round's sheet, if she has one. `lesson` adds her work in it."""
    hosted, member = state.hosted, state.hosted.members[seat]
    removed = seat in hosted.removed
    played = state.round_of(seat) if number is None else state.rounds.get(number)
    table = state.table_of(seat) if number is None else None
    shared = bool(played and played.deal.shared)
    owner = HOST if shared else seat
    has_sheet = played and owner in played.sheets and not removed
    sheet = sheet_view(state, played.deal.round, owner, now) if played and has_sheet else None
    return SeatView(
        room=hosted.identity.name,
        name=state.names[seat],
        alias=member.alias,
        code=member.code,
        stage=f"Table {state.tables.index(table) + 1}" if table else title(state),
        removed=removed,
        paused=hosted.paused,
        sheet=sheet,
        shared=shared,
        suggestion=played.suggestions.get(seat) if played else None,
        table=_own_table(state, table, seat, presence, now) if table else None,
        reflection=reflection_on(state, seat, sheet) if sheet else None,
        work=work_view(state, seat, now, lesson) if lesson and not removed else None,
    )


def _own_table(
    state: RoomState, table: MatchState, seat: int, presence: Presence, now: float
) -> OwnTable:
    played, is_open = table.rounds[-1] if table.rounds else None, state.hosted.tables_open
    designing = table.in_play and table.designer == seat
    has_turn = is_open and seat in table.to_design
    return OwnTable(
        number=state.tables.index(table) + 1,
        open=is_open,
        match=match_view(state, table),
        round=round_view(state, played.deal.round, now) if played else None,
        to_design=tuple(state.names[each] for each in table.to_design if each in presence),
        away=tuple(state.names[each] for each in table.seats if each not in presence),
        can_reveal=bool(played and table.in_play and not working(played, presence, now)),
        played_out=played_out(table, presence),
        draft=draft_view(state, seat, "Your pattern", covered=False) if has_turn else None,
        vetoed=seat in state.hosted.vetoed,
        sheets=miniatures(played.sheets) if played and designing else None,
    )
