"""What a lab, the projector and the teacher may know of a conference.

Each has the same journal. A screen that says which edition it has is sent only the papers that
have changed since.
"""

from collections import Counter
from dataclasses import dataclass, field

from ..game.grid import CELLS, Cell, Symbol, Symbols
from . import messages
from .consensus import Consensus, consensus
from .credit import LINES, credit
from .events import Titles
from .evidence import commonest
from .paper_view import PaperView, Reader, paper_view
from .room_state import ConferenceRoomState
from .state import ConferenceState, Edition, LabState
from .terms import TO_WIN


@dataclass(frozen=True)
class LabCredit:
    name: str
    points: int


@dataclass(frozen=True)
class Ending:
    """How a conference ended.

    A screen shows the `headline` and the `figure` in place of the longer `verdict`. Only a reveal
    brings the `pattern`, its `rule`, and whether the class has `won`.
    """

    verdict: str
    headline: str
    figure: str
    credit: list[LabCredit]
    won: bool | None = None
    pattern: Symbols | None = None
    rule: str = ""


@dataclass(frozen=True)
class JournalView:
    """The public side of a conference.

    Its `papers` are those that have changed `since` an edition, or all of them if that is 0.

    `seen` has the commonest public reading of each cell.
    """

    conference: int
    edition: int
    since: int
    papers: list[PaperView]
    terms: str
    goal: str
    to_win: int
    noisy: bool
    wave: int
    reach: list[Cell]
    upcoming: tuple[Cell, ...]
    seconds_left: float | None
    seen: Symbols
    settled: list[Cell]
    agreed: Symbols
    contested: dict[Cell, tuple[Symbol, ...]]
    news: list[str]
    lines: tuple[tuple[str, str], ...]
    ending: Ending | None


@dataclass(frozen=True)
class OwnTest:
    paper: int
    cell: Cell
    symbol: Symbol | None
    text: str


@dataclass(frozen=True)
class OwnLab:
    """What a lab alone knows.

    `known` is the commonest of all the readings that it has seen, which are in `readings`.

    `private` are the cells that it has read and not shown, and it cannot dispute those that are
    `certain`. It has `left` queries to spend now, and more `to_come`. `titles` are those of its own
    papers, approved or not.
    """

    number: int
    name: str
    members: list[str]
    own: dict[Cell, list[Symbol]]
    readings: dict[Cell, dict[Symbol, int]]
    known: Symbols
    private: list[Cell]
    certain: list[Cell]
    left: int
    to_come: int
    tests: list[OwnTest]
    titles: dict[int, str]
    credit: tuple[int, ...]


@dataclass(frozen=True)
class LabRow:
    lab: int
    name: str
    seats: list[int]
    members: list[str]
    left: int = 0
    papers: int = 0
    points: int = 0


@dataclass(frozen=True)
class LabView:
    """What one student may know of a conference.

    Until her `lab` has done something, she has other `choices`, and perhaps `may_found` one.

    Alone, she also `chairs`.
    """

    journal: JournalView
    lab: OwnLab | None
    choices: list[LabRow]
    may_found: bool
    chairs: bool
    paused: bool
    jottings: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ChairView:
    """What the teacher may know of a conference: no private reading, and no hidden pattern.

    The titles of some papers are `waiting` for her to approve them. Its reveal may be `on_show`.
    """

    journal: JournalView
    labs: list[LabRow]
    waiting: list[int]
    titles: Titles
    in_teams: bool
    on_show: bool


@dataclass(frozen=True)
class ConferenceProjectorView:
    """What the projector shows of a conference."""

    journal: JournalView
    labs: int


def journal_view(
    state: ConferenceRoomState,
    meeting: ConferenceState,
    reader: Reader,
    now: float,
    has: Edition | None = None,
) -> JournalView:
    is_current = has and has.conference == meeting.number and has.edition <= meeting.edition
    since, evidence = has.edition if has and is_current else 0, meeting.evidence
    belief = believed(meeting)
    return JournalView(
        conference=meeting.number,
        edition=meeting.edition,
        since=since,
        papers=[paper_view(state, meeting, p, reader) for p in meeting.papers if p.edition > since],
        terms=messages.terms(meeting),
        goal=f"The class wins together if what it agrees on scores {TO_WIN} of 36.",
        to_win=TO_WIN,
        noisy=evidence.noisy,
        wave=meeting.wave,
        reach=[cell for cell in CELLS if cell in meeting.reach],
        upcoming=meeting.upcoming,
        seconds_left=meeting.seconds_left(now),
        seen={cell: symbol for cell, symbol in evidence.best.items() if symbol},
        settled=[cell for cell in CELLS if cell in evidence.settled],
        agreed=belief.agreed,
        contested=belief.contested,
        news=meeting.once("news", meeting.edition, lambda: messages.news(state, meeting)),
        lines=LINES,
        ending=_ending(state, meeting, belief.agreed) if meeting.closed else None,
    )


def lab_view(
    state: ConferenceRoomState,
    meeting: ConferenceState,
    seat: int,
    now: float,
    has: Edition | None = None,
) -> LabView:
    lab, choices = meeting.lab_of.get(seat), []
    in_teams = meeting.terms.lab_size > 1
    may_choose = not meeting.closed and (not lab or (in_teams and not lab.effort))
    if may_choose and in_teams:
        rows = (_row(state, meeting, each) for each in meeting.labs.values() if each is not lab)
        choices = [row for row in rows if 0 < len(row.seats) < meeting.terms.lab_size]
    founded = meeting.labs.get(seat)
    return LabView(
        journal=journal_view(state, meeting, "lab", now, has),
        lab=own_lab_view(state, meeting, lab) if lab else None,
        choices=choices,
        may_found=may_choose and not (founded and meeting.members(founded)),
        chairs=not state.has_a_chair and len(meeting.terms.waves) > 1,
        paused=state.clock.paused,
        jottings=state.jottings.of(seat, "conference", meeting.number),
    )


def chair_view(
    state: ConferenceRoomState, meeting: ConferenceState, now: float, has: Edition | None = None
) -> ChairView:
    def row(lab: LabState) -> LabRow:
        plain = _row(state, meeting, lab)
        about = meeting.queries_left(lab), len(lab.papers), sum(earned(meeting, lab))
        return LabRow(plain.lab, plain.name, plain.seats, plain.members, *about)

    unread = (paper for paper in meeting.papers if not (paper.approved or paper.hidden))
    return ChairView(
        journal=journal_view(state, meeting, "teacher", now, has),
        labs=[row(lab) for lab in meeting.active_labs],
        waiting=[p.number for p in unread if p.said.title and meeting.titles != "open"],
        titles=meeting.titles,
        in_teams=meeting.terms.lab_size > 1,
        on_show=state.unveiled == meeting.number,
    )


def conference_projector_view(
    state: ConferenceRoomState, meeting: ConferenceState, now: float, has: Edition | None = None
) -> ConferenceProjectorView:
    return ConferenceProjectorView(
        journal_view(state, meeting, "wall", now, has), len(meeting.active_labs)
    )


def believed(meeting: ConferenceState) -> Consensus:
    return meeting.once("consensus", meeting.weighed, lambda: consensus(meeting))


def earned(meeting: ConferenceState, lab: LabState) -> tuple[int, ...]:
    if meeting.credit is not None:
        return meeting.credit.get(lab.number, (0,) * len(LINES))
    return meeting.once(("credit", lab.number), meeting.edition, lambda: credit(meeting, lab))


def own_lab_view(state: ConferenceRoomState, meeting: ConferenceState, lab: LabState) -> OwnLab:
    tallies = dict(meeting.evidence.tallies)
    private = [cell for cell, all in lab.readings.items() if len(all) > lab.told[cell]]
    known = dict(meeting.evidence.best)
    for cell in private:
        tallies[cell] = Counter(lab.readings[cell][lab.told[cell] :]) + tallies.get(cell, Counter())
        known[cell] = commonest(tallies[cell])
    return OwnLab(
        number=lab.number,
        name=state.public_name(lab.number),
        members=_row(state, meeting, lab).members,
        own={cell: list(all) for cell, all in lab.readings.items()},
        readings={cell: dict(tally) for cell, tally in tallies.items() if meeting.evidence.noisy},
        known={cell: symbol for cell, symbol in known.items() if symbol},
        private=private,
        certain=[c for c in CELLS if c in meeting.evidence.settled or meeting.is_known(lab, c)],
        left=meeting.queries_left(lab),
        to_come=meeting.terms.budget - meeting.granted(),
        tests=[
            OwnTest(t.paper.number, t.cell, t.symbol, messages.test(t, closed=meeting.closed))
            for t in lab.tests
        ],
        titles={paper.number: paper.said.title for paper in lab.papers},
        credit=earned(meeting, lab),
    )


def _row(state: ConferenceRoomState, meeting: ConferenceState, lab: LabState) -> LabRow:
    seats = meeting.members(lab)
    name = state.public_name(lab.number)
    return LabRow(lab.number, name, seats, [state.names[seat] for seat in seats])


def _ending(state: ConferenceRoomState, meeting: ConferenceState, agreed: Symbols) -> Ending:
    rows = [
        LabCredit(state.public_name(lab.number), sum(earned(meeting, lab)))
        for lab in meeting.labs.values()
        if meeting.members(lab)
    ]
    rows.sort(key=lambda row: -row.points)
    words = messages.verdict(meeting, agreed), *messages.outcome(meeting, agreed)
    story = meeting.terms.story
    if not meeting.revealed:
        return Ending(*words, rows)
    pattern = {cell: meeting.terms.pattern[cell] for cell in CELLS}
    won = messages.score(meeting, agreed) >= TO_WIN
    return Ending(*words, rows, won, pattern, story.rule if story else "")
