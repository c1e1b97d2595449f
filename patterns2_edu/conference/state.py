"""Where one conference stands, built by applying its events. Nothing here refuses anything."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any, Literal, TypeVar

from ..game import events as ev
from ..game.clock import Timer
from ..game.grid import Cell, Symbol
from .events import (
    Adjourned,
    Booked,
    ConferenceEvent,
    Convened,
    LabJoined,
    Measured,
    PaperHidden,
    Published,
    Replicated,
    Retracted,
    TitlesApproved,
    TitlesSet,
    Unveiled,
    Widened,
)
from .evidence import Evidence, PaperState

T = TypeVar("T")
_LEFT_OUT = 0.1
_AFTER_A_PAUSE = 30
"""The least time that is left on the clock, in seconds, when a class comes back to it."""


@dataclass(repr=False)
class PaperTest:
    """A test that a lab has booked.

    It names one `paper`, and `bears_on` all that stood and predicted its unsettled cell.
    """

    lab: int
    paper: PaperState
    cell: Cell
    bears_on: set[PaperState]
    symbol: Symbol | None = None


@dataclass(repr=False)
class LabState:
    number: int
    seats: list[int] = field(default_factory=list)
    readings: dict[Cell, list[Symbol]] = field(default_factory=dict)
    told: Counter[Cell] = field(default_factory=Counter)
    """How many of its readings of each cell are public."""
    spent: int = 0
    papers: list[PaperState] = field(default_factory=list)
    tests: list[PaperTest] = field(default_factory=list)

    @property
    def effort(self) -> int:
        return self.spent + len(self.papers)


@dataclass(frozen=True)
class Happening:
    kind: Literal["published", "booked", "tested", "refuted", "retracted", "widened"]
    lab: int = 0
    papers: tuple[int, ...] = ()
    cells: tuple[Cell, ...] = ()
    symbol: Symbol | None = None


@dataclass(frozen=True)
class Edition:
    """The journal that a screen already has."""

    conference: int
    edition: int


class ConferenceState:
    """One conference's labs, papers, tests, evidence and waves."""

    def __init__(self, terms: Convened, timer: Timer) -> None:
        self.terms, self.number = terms, terms.conference
        self.titles = terms.titles
        self.labs: dict[int, LabState] = {}
        self.lab_of: dict[int, LabState] = {}
        self.papers: list[PaperState] = []
        self.tests: list[PaperTest] = []
        self.evidence = Evidence(noisy=terms.noise > 0)
        self.stakes: dict[Cell, list[PaperState]] = {}
        """The papers that stood and predicted each cell, just before the class first saw it."""
        self.happenings: list[Happening] = []
        self.wave, self.reach = 1, set(terms.waves[0])
        self.silenced: set[int] = set()
        """The seats that the teacher has removed. Their titles are not shown."""
        self.credit: dict[int, tuple[int, ...]] | None = None
        """Set when it closes."""
        self.revealed = False
        self.edition = 0
        """How many times anything public has changed."""
        self.weighed = 0
        """The edition in which a paper, or the readings of a cell in doubt, last changed."""
        self.hidings = 0
        self._memo: dict[object, tuple[object, Any]] = {}
        self._timer = timer
        self._time_a_wave()

    @property
    def closed(self) -> bool:
        return self.credit is not None

    @property
    def upcoming(self) -> tuple[Cell, ...]:
        waves = self.terms.waves
        return waves[self.wave] if self.wave < len(waves) and not self.closed else ()

    @property
    def active_labs(self) -> list[LabState]:
        """The labs, without those that everyone left before they had done anything."""
        return [lab for lab in self.labs.values() if lab.effort or self.members(lab)]

    def members(self, lab: LabState) -> list[int]:
        return [seat for seat in lab.seats if seat not in self.silenced]

    def is_known(self, lab: LabState, cell: Cell) -> bool:
        """Whether no reading could change what the lab knows of a cell."""
        return not self.evidence.noisy and (cell in lab.readings or cell in self.evidence.settled)

    def granted(self) -> int:
        """Each lab's queries so far. They come with the waves, and the first has a double share."""
        return ceil(self.terms.budget * (self.wave + 1) / (len(self.terms.waves) + 1))

    def queries_left(self, lab: LabState) -> int:
        return self.granted() - lab.spent

    def seconds_left(self, now: float) -> float | None:
        """Return the seconds until the next wave, or None if no clock brings it."""
        return self._timer.left(now) if self.upcoming else None

    def paper(self, number: int) -> PaperState:
        return self.papers[number - 1]

    def once(self, what: object, true_of: object, work: Callable[[], T]) -> T:
        """Return the result of `work`, which is cached while `true_of` stays the same."""
        if what not in self._memo or self._memo[what][0] != true_of:
            self._memo[what] = true_of, work()
        found: T = self._memo[what][1]
        return found

    def apply(self, event: ConferenceEvent) -> None:
        self.edition += not isinstance(event, Measured | LabJoined)
        match event:
            case LabJoined(seat=seat, lab=number):
                self._seat(seat, self.labs.setdefault(number, LabState(number)))
            case Measured(lab=number, readings=readings):
                self.labs[number].spent += len(readings)
                for cell, symbol in readings.items():
                    self.labs[number].readings.setdefault(cell, []).append(symbol)
            case Published():
                self._publish(event)
            case Booked():
                self._book(event)
            case Replicated(test=number, symbol=symbol):
                self._run(self.tests[number - 1], symbol)
            case Retracted(paper=number):
                self._touch(paper := self.paper(number)).status = "retracted"
                self.happenings.append(Happening("retracted", paper.lab, (number,)))
            case Widened():
                self._widen()
            case TitlesSet():
                self.titles = event.titles
                for paper in self.papers:
                    self._touch(paper)
            case TitlesApproved():
                for number in event.papers:
                    self._touch(self.paper(number)).approved = True
            case PaperHidden():
                self._touch(paper := self.paper(event.paper)).hidden = event.hidden
                paper.votes = paper.votes if self.closed else not event.hidden
                self.hidings += 1
            case Adjourned():
                self.credit = event.credit
            case Unveiled():
                self.revealed = True
                for paper in self.papers:
                    self._touch(paper)

    def notice(self, event: ev.Paused | ev.Removed | ev.Readmitted | ev.Merged) -> None:
        """Take in what has happened to the room around it."""
        if isinstance(event, ev.Paused):
            return None if event.paused else self._resume()
        self.edition += 1
        hers = [self._touch(paper) for paper in self.papers if paper.said.seat == event.seat]
        if isinstance(event, ev.Merged):
            for paper in hers:
                paper.said = replace(paper.said, seat=event.into)
            lab, other = self.lab_of.get(event.seat), self.lab_of.get(event.into)
            if lab and (not other or lab.effort > other.effort):
                self._seat(event.into, lab)
                self.lab_of.pop(event.seat).seats.remove(event.seat)
        if isinstance(event, ev.Readmitted):
            return self.silenced.discard(event.seat)
        return self.silenced.add(event.seat)

    def _seat(self, seat: int, lab: LabState) -> None:
        if seat in self.lab_of:
            self.lab_of[seat].seats.remove(seat)
        self.lab_of[seat] = lab
        lab.seats.append(seat)

    def _publish(self, said: Published) -> None:
        lab, number = self.labs[said.lab], len(self.papers) + 1
        if said.revises:
            parent = self._touch(self.paper(said.revises))
            parent.status, parent.revised_as = "retracted", number
        self.happenings.append(Happening("published", lab.number, (number,)))
        first_shown = len(said.shown - self.evidence.tallies.keys())
        for cell in said.shown:
            self._disclose(lab, cell, lab.readings[cell][lab.told[cell] :])
        predicts = frozenset(said.grid.keys() - said.shown - self.evidence.settled)
        shown = {cell: max(all := lab.readings[cell], key=all.count) for cell in said.shown}
        candid = lab.readings.keys() <= self.evidence.tallies.keys()
        paper = PaperState(number, said, shown, predicts, candid, first_shown)
        paper.same_as = next((p.number for p in self.papers if self._repeats(paper, p)), None)
        for cell in said.grid.keys() & self.evidence.tallies:
            paper.take_in(self.evidence, cell)
        for cited in said.cites:
            self._touch(self.paper(cited)).cited_by.append(number)
        self.papers.append(self._touch(paper))
        lab.papers.append(paper)

    def _repeats(self, paper: PaperState, earlier: PaperState) -> bool:
        """Whether they say the same of the cells that the class has yet to see.

        Leaving a few out makes no difference, and a lab does not repeat a copy of its own paper.
        """
        grid, other = paper.said.grid, earlier.said.grid
        if not earlier.stands or any(grid[cell] != other.get(cell) for cell in paper.predicts):
            return False
        if earlier.same_as and self.paper(earlier.same_as).lab == paper.lab:
            return False
        left_out = other.keys() - grid.keys() - self.evidence.tallies.keys()
        return len(left_out) <= _LEFT_OUT * len(paper.predicts)

    def _book(self, event: Booked) -> None:
        lab, paper, cell = self.labs[event.lab], self.paper(event.paper), event.cell
        at_stake = () if cell in self.evidence.settled else self._predicting(cell)
        test = PaperTest(lab.number, paper, cell, set(at_stake))
        lab.spent += 1
        lab.tests.append(test)
        self.tests.append(test)
        if cell not in self.reach:
            self.happenings.append(Happening("booked", lab.number, (paper.number,), (cell,)))

    def _run(self, test: PaperTest, symbol: Symbol) -> None:
        lab, test.symbol = self.labs[test.lab], symbol
        lab.readings.setdefault(test.cell, []).insert(lab.told[test.cell], symbol)
        tested = Happening("tested", lab.number, (test.paper.number,), (test.cell,), symbol)
        if self.evidence.noisy or test.cell not in self.evidence.tallies:  # or it is old news
            self.happenings.append(tested)
        self._disclose(lab, test.cell, [symbol])

    def _widen(self) -> None:
        """Bring the next wave within reach.

        The tests that were waiting all run at once, so every paper is at stake in each.
        """
        cells = self.upcoming
        self.wave += 1
        self.reach.update(cells)
        self._time_a_wave()
        self.happenings.append(Happening("widened", cells=cells))
        for test in (each for each in self.tests if each.cell in cells):
            self._stake(test.cell)
            test.bears_on.update(self.stakes[test.cell])

    def _disclose(self, lab: LabState, cell: Cell, readings: list[Symbol]) -> None:
        self._stake(cell)
        lab.told[cell] += len(readings)
        was_settled = cell in self.evidence.settled and self.evidence.best[cell]
        for symbol in readings:
            self.evidence.add(lab.number, cell, symbol)
        if cell not in self.evidence.settled or self.evidence.best[cell] != was_settled:
            self.weighed = self.edition
        fallen = []
        for paper in self.papers if readings else ():
            if paper.status == "retracted" or not (claim := paper.said.grid.get(cell)):
                continue
            was, confirms = paper.status, claim in readings and paper.lab != lab.number
            if paper.take_in(self.evidence, cell, confirms=confirms):
                self._touch(paper)
            if paper.status == "refuted" != was:
                fallen.append(paper.number)
        if fallen:
            self.happenings.append(Happening("refuted", lab.number, tuple(fallen), (cell,)))

    def _stake(self, cell: Cell) -> None:
        if cell not in self.stakes:
            self.stakes[cell] = self._predicting(cell)

    def _predicting(self, cell: Cell) -> list[PaperState]:
        return [each for each in self.papers if each.is_alive and cell in each.predicts]

    def _resume(self) -> None:
        if (left := self.seconds_left(self._timer.clock.latest_at)) is not None:
            self._timer.set(max(left, _AFTER_A_PAUSE))

    def _time_a_wave(self) -> None:
        minutes = self.terms.minutes
        self._timer.set(minutes and 60 * minutes / len(self.terms.waves))

    def _touch(self, paper: PaperState) -> PaperState:
        self.weighed = paper.edition = self.edition
        return paper
