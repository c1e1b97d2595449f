"""What the teacher may know. A dealt puzzle is not part of it, so that she can play unseeing."""

from dataclasses import dataclass
from itertools import islice

from ...game.events import Projected, Slide
from ...game.grid import marks
from ...game.history import Note
from ...game.match_state import MatchState
from ...game.round_state import SheetState
from ...game.state import HOST, RoomState
from ...game.views import (
    DraftView,
    MatchView,
    RoundView,
    SheetView,
    draft_view,
    match_view,
    round_view,
    sheet_view,
)
from .common import Miniature, Presence, SharedSheet, Stage, miniatures, shared_sheet, stage
from .debrief import Failure, failures, kept_sheets, projection, slides
from .paper import PaperPlayer, paper_players

NOTES_ON_THE_WALL = 3


@dataclass(slots=True)
class StudentRow:
    """`doing` is working, idle, offline, on paper, handed in, dropped out, Designer or removed."""

    seat: int
    name: str
    id: str | None
    alias: str
    code: str
    doing: str
    observed: int | None
    reopen: int | None
    """The round in which her sheet could be reopened."""
    table: int | None
    listed: bool
    """Whether she is on the class list."""


@dataclass(frozen=True)
class TablePattern:
    """A student's pattern: in play in `round`, or still a draft."""

    seat: int
    grid: str
    round: int | None


@dataclass(frozen=True)
class Wall:
    """Every sheet with its latest notes, and the whole of the one that the teacher has opened."""

    sheets: list[Miniature]
    notes: dict[int, list[str]]
    designs: list[TablePattern]
    opened: SheetView | None


@dataclass(frozen=True)
class TableCard:
    match: MatchView
    round: RoundView | None
    here: int


@dataclass(frozen=True)
class DashboardView:
    room: str
    stage: Stage
    locked: bool
    students: list[StudentRow]
    draft: DraftView
    shared: SharedSheet | None
    tables: list[TableCard]
    result: RoundView | None
    projection: Projected
    failures: dict[int, list[Failure]]
    wall: Wall | None
    paper: list[PaperPlayer]
    slides: list[Slide]
    offers: list[TablePattern]


def dashboard_view(
    state: RoomState,
    presence: Presence,
    now: float,
    *,
    wall: bool = False,
    opened: int | None = None,
    number: int | None = None,
) -> DashboardView:
    """`opened` is a seat on the wall. With `number`, the result is that round's."""
    played = state.class_round
    scored = played if number is None else state.rounds.get(number)
    sheets = kept_sheets(state, played) if played and played.reveal else {}
    tables = {seat: table for table in reversed(state.tables) for seat in table.seats}
    return DashboardView(
        room=state.hosted.identity.name,
        stage=stage(state, now),
        locked=state.hosted.locked,
        students=[
            _student(state, seat, tables.get(seat), presence) for seat in state.hosted.students
        ],
        draft=draft_view(state, HOST, "Your pattern", covered=False),
        shared=shared_sheet(state, now, own=True),
        tables=[_table(state, table, presence, now) for table in state.tables],
        result=round_view(state, scored.deal.round, now) if scored and scored.reveal else None,
        projection=projection(state),
        failures={seat: list(failures(sheet)) for seat, sheet in sheets.items() if seat != HOST},
        wall=_wall(state, opened, now) if wall else None,
        paper=paper_players(state),
        slides=slides(state),
        offers=[
            TablePattern(seat, marks(offer.pattern), None)
            for seat, offer in state.lead.offers.items()
            if seat not in state.hosted.removed
        ],
    )


def _student(
    state: RoomState, seat: int, table: MatchState | None, presence: Presence
) -> StudentRow:
    member, played = state.hosted.members[seat], state.round_at(table)
    live = played if played and not played.over else None
    sheet = live.sheets.get(seat) if live else None
    finished = live.deal.round if live and sheet and sheet.status != "open" else None
    doing: str = presence.get(seat, "on paper" if member.on_paper else "offline")
    if seat in state.hosted.removed:
        doing = "removed"
    elif sheet and finished:
        doing = sheet.status
    elif live and live.deal.designer == seat and seat in presence:
        doing = "Designer"
    return StudentRow(
        seat=seat,
        name=state.names[seat],
        id=listed.id if (listed := state.hosted.enrolled.get(seat)) else None,
        alias=member.alias,
        code=member.code,
        doing=doing,
        observed=len(sheet.observations) if sheet else None,
        reopen=finished,
        table=table.table if table else None,
        listed=bool(listed),
    )


def _table(state: RoomState, table: MatchState, presence: Presence, now: float) -> TableCard:
    played = round_view(state, table.rounds[-1].deal.round, now) if table.rounds else None
    return TableCard(
        match_view(state, table), played, sum(seat in presence for seat in table.seats)
    )


def _wall(state: RoomState, opened: int | None, now: float) -> Wall:
    rounds = [played for played in state.latest_rounds if not played.deal.shared]
    designs = [
        TablePattern(played.deal.designer, marks(played.deal.pattern), played.deal.round)
        for played in state.in_play
        if played.deal.designer
    ]
    waiting = [seat for table in state.tables for seat in table.to_design if seat in state.drafts]
    if state.hosted.tables_open:
        designs += [TablePattern(seat, marks(state.drafts[seat].grid), None) for seat in waiting]
    hers = state.round_of(opened) if opened else None
    number = hers.deal.round if hers and opened in hers.sheets else None
    # Someone who was moved may have left a finished sheet at her old table.
    sheets = {
        seat: sheet
        for played in rounds
        for seat, sheet in played.sheets.items()
        if played.deal.match is None or seat in state.matches[played.deal.match].seats
    }
    return Wall(
        sheets=miniatures(sheets),
        notes={s: _latest_notes(sheet) for s, sheet in sheets.items()},
        designs=designs,
        opened=sheet_view(state, number, opened, now) if number and opened else None,
    )


def _latest_notes(sheet: SheetState) -> list[str]:
    notes = (each.text for each in reversed(sheet.history) if type(each) is Note)
    return [*islice(notes, NOTES_ON_THE_WALL)][::-1]
