"""What the teacher may know. It has no dealt pattern, so that she can play along."""

from dataclasses import dataclass
from itertools import islice

from ...game.grid import marks
from ...game.history import Note
from ...game.round_state import RoundState, SheetState
from ...game.state import HOST
from ...game.views import (
    DraftView,
    RoundView,
    SheetView,
    draft_view,
    round_view,
    sheet_view,
)
from .. import more_time
from ..base.events import Projected, Slide
from ..base.mode import Presence
from ..base.state import ClassState
from .common import Miniature, SharedSheet, Stage, miniatures, shared_sheet, stage
from .debrief import Failure, failures, kept_sheets, projection, slides
from .paper import PaperPlayer, paper_players
from .practice import PracticeView, practice_view

NOTES_ON_THE_WALL = 3


@dataclass(slots=True)
class OwnTime:
    """A student's time in a timed round, in which she has been `given` so many minutes more.

    She has `seconds_left` only while her sheet is open, and she has longer than the rest.
    """

    round: int
    given: float
    seconds_left: float | None


@dataclass(slots=True)
class StudentRow:
    """One student in the dashboard's list.

    `doing` is working, idle, offline, on paper, handed in, dropped out, Designer or removed.
    """

    seat: int
    name: str
    id: str | None
    alias: str
    code: str
    doing: str
    observed: int | None
    reopen: int | None
    """The round in which the student's sheet could be reopened."""
    table: int | None
    listed: bool
    """Whether the student is on the class list."""
    time: OwnTime | None
    allowance: int
    """The percentage of extra time that she has in every timed round."""
    is_computer: bool


@dataclass(frozen=True)
class StudentPattern:
    """A student's pattern: in play in `round`, or still a draft."""

    seat: int
    grid: str
    round: int | None


@dataclass(frozen=True)
class Wall:
    """Every sheet with its latest notes, and the whole of the one that the teacher has opened."""

    sheets: list[Miniature]
    notes: dict[int, list[str]]
    designs: list[StudentPattern]
    opened: SheetView | None


@dataclass(frozen=True)
class DashboardView:
    mode: str
    room: str
    stage: Stage
    locked: bool
    students: list[StudentRow]
    draft: DraftView
    shared: SharedSheet | None
    result: RoundView | None
    projection: Projected
    failures: dict[int, list[Failure]]
    wall: Wall | None
    paper: list[PaperPlayer]
    slides: list[Slide]
    offers: list[StudentPattern]
    practice: PracticeView | None


def dashboard_view(
    state: ClassState,
    presence: Presence,
    now: float,
    *,
    wall: bool = False,
    opened: int | None = None,
    number: int | None = None,
) -> DashboardView:
    """Return the dashboard.

    `opened` is a seat on the wall. With `number`, the result is that round's.
    """
    played = state.class_round
    scored = played if number is None else state.rounds.get(number)
    sheets = kept_sheets(state, played) if played and played.reveal else {}
    computers = state.hosted.computers
    return DashboardView(
        mode=state.mode.name,
        room=state.hosted.identity.name,
        stage=stage(state, now),
        locked=state.hosted.locked,
        students=[
            _student(state, seat, presence, now, computers) for seat in state.hosted.students
        ],
        draft=draft_view(state, HOST, "Your pattern", covered=False),
        shared=shared_sheet(state, now, own=True),
        result=round_view(state, scored.deal.round, now) if scored and scored.reveal else None,
        projection=projection(state),
        failures={seat: list(failures(sheet)) for seat, sheet in sheets.items() if seat != HOST},
        wall=_wall(state, opened, now) if wall else None,
        paper=paper_players(state),
        slides=slides(state),
        practice=practice_view(state),
        offers=[
            StudentPattern(seat, marks(offer), None)
            for seat, offer in state.hosted.offers.items()
            if seat not in state.hosted.removed
        ],
    )


def _student(
    state: ClassState, seat: int, presence: Presence, now: float, computers: set[int]
) -> StudentRow:
    member, played = state.hosted.members[seat], state.round_of(seat)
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
        table=None,
        listed=bool(listed),
        time=_own_time(state, live, seat, now) if live else None,
        allowance=state.hosted.allowances.get(seat, 0),
        is_computer=seat in computers,
    )


def _own_time(state: ClassState, played: RoundState, seat: int, now: float) -> OwnTime | None:
    if more_time.why_not(state, played, seat):
        return None
    has_more = played.extra_seconds(now, seat) and not played.is_finished(seat)
    left = played.seconds_left(now, seat) if has_more else None
    return OwnTime(played.deal.round, played.minutes_given.get(seat, 0), left)


def _wall(state: ClassState, opened: int | None, now: float) -> Wall:
    rounds = [played for played in state.mode.latest_rounds(state) if not played.deal.shared]
    designs = [
        StudentPattern(played.deal.designer, marks(played.deal.pattern), played.deal.round)
        for played in state.in_play
        if played.deal.designer
    ]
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
