"""What a student may know: her own sheet, and her own table."""

from dataclasses import dataclass

from ...game.events import Answer
from ...game.grid import Cell
from ...game.state import HOST, RoomState
from ...game.views import DraftView, MatchView, RoundView, SheetView, draft_view, sheet_view
from ...lessons.work import Work, lesson_work, reflection_on
from ..led_lesson.contest_view import ContestView
from .common import Miniature, title


@dataclass(frozen=True)
class OwnTable:
    """`draft` is hers while she has a turn to come. `sheets` are for the Designer of the round."""

    number: int
    open: bool
    match: MatchView
    round: RoundView | None
    to_design: tuple[str, ...]
    away: tuple[str, ...]
    here: int
    can_reveal: bool
    can_end: bool
    """Whether the table may end its match without the turns that are left."""
    played_out: bool
    turn_kept: bool
    draft: DraftView | None
    vetoed: bool
    sheets: list[Miniature] | None


@dataclass(frozen=True)
class PastimeView:
    """Her extra puzzle, or else her draft. That is `offered` if her teacher has it as it is."""

    sheet: SheetView | None = None
    draft: DraftView | None = None
    offered: bool = False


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
    revision: int = 0
    by_login: bool = False
    """On a JupyterHub her login finds her seat, so its code is of no use."""
    eyes_up: bool = False
    designing: bool = False
    """Whether the class is playing her pattern."""
    contest: ContestView | None = None
    pastime: PastimeView | None = None


def seat_view(
    state: RoomState,
    seat: int,
    now: float,
    number: int | None = None,
    lesson: int | None = None,
    *,
    by_login: bool = False,
) -> SeatView:
    """With `number`, only that round's sheet, if she has one. `lesson` adds her work in it."""
    hosted, member = state.hosted, state.hosted.members[seat]
    removed = seat in hosted.removed
    played = state.round_of(seat) if number is None else state.rounds.get(number)
    shared = bool(played and played.deal.shared)
    owner = HOST if shared else seat
    has_sheet = played and owner in played.sheets and not removed
    sheet = None
    if played and has_sheet:
        sheet = sheet_view(state, played.deal.round, owner, now, own=not shared)
    return SeatView(
        room=hosted.identity.name,
        name=state.names[seat],
        alias=member.alias,
        code=member.code,
        stage=title(state),
        removed=removed,
        paused=hosted.paused,
        eyes_up=hosted.eyes_up,
        designing=bool(played and played.deal.designer == seat and not played.void),
        sheet=sheet,
        shared=shared,
        suggestion=played.suggestions.get(seat) if played else None,
        by_login=by_login,
        reflection=reflection_on(state, seat, sheet) if sheet else None,
        work=lesson_work(state, seat, lesson, now) if lesson and not removed else None,
        revision=state.devices.revision[seat],
    )


def pastime_view(state: RoomState, seat: int, now: float) -> PastimeView | None:
    lead = state.lead
    if lead.pastimes.get(seat) == "design":
        offered = seat in lead.offers and lead.offers[seat].pattern == state.draft(seat).grid
        draft = draft_view(state, seat, "A pattern for the class", covered=False)
        return PastimeView(draft=draft, offered=offered)
    played = state.rounds.get(lead.puzzles.get(seat, 0)) if seat in lead.pastimes else None
    if played and played.sheet_of(seat):
        return PastimeView(sheet_view(state, played.deal.round, seat, now, own=True))
    return None
