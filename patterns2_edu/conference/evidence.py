"""The readings that are public, and how a paper stands against them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from ..game.grid import BLANK, CELLS, Cell, Symbol, Symbols
from ..game.hypothesis_state import FAILED, FITTED, HELD, OPEN
from .events import Published

PaperStatus = Literal["untested", "supported", "disputed", "refuted", "retracted"]


@dataclass(repr=False)
class Evidence:
    """Every public reading, tallied by cell."""

    noisy: bool
    tallies: dict[Cell, Counter[Symbol]] = field(default_factory=dict)
    readers: dict[tuple[Cell, Symbol], set[int]] = field(default_factory=dict)
    """The labs that have reported each reading."""
    leads: dict[Cell, dict[Symbol, int]] = field(default_factory=dict)
    """For each symbol, the readings that agree with it, less those that do not."""
    best: dict[Cell, Symbol | None] = field(default_factory=dict)
    """The commonest reading of each cell, or None for a tie."""
    settled: set[Cell] = field(default_factory=set)

    @property
    def enough(self) -> int:
        """The lead that settles a cell, or refutes a paper."""
        return 2 if self.noisy else 1

    def add(self, lab: int, cell: Cell, symbol: Symbol) -> None:
        (tally := self.tallies.setdefault(cell, Counter()))[symbol] += 1
        self.readers.setdefault((cell, symbol), set()).add(lab)
        self.leads[cell] = {each: 2 * tally[each] - tally.total() for each in Symbol}
        self.best[cell] = commonest(tally)
        is_settled = max(self.leads[cell].values()) >= self.enough
        (self.settled.add if is_settled else self.settled.discard)(cell)


@dataclass(repr=False, eq=False)
class PaperState:
    """One paper, and how it stands against the evidence.

    It `predicts` the cells of its grid that public readings had not settled. `said` is the event
    that published it, and `shown` has the readings that it printed.
    It stops taking in evidence when it is retracted.
    """

    number: int
    said: Published
    shown: Symbols
    predicts: frozenset[Cell]
    candid: bool
    """Whether the lab had then kept back no reading of a cell that the class had not seen."""
    first_shown: int = 0
    """How many cells it was the first to show."""
    same_as: int | None = None
    status: PaperStatus = "untested"
    roles: dict[Cell, str] = field(init=False)
    """What each of the 36 cells is to it, as for a hypothesis."""
    held: set[Cell] = field(default_factory=set)
    """The predictions that another lab has since borne out."""
    failed: set[Cell] = field(default_factory=set)
    outweighed: bool = False
    """Whether it is refuted, or was so when it was retracted."""
    revised_as: int | None = None
    cited_by: list[int] = field(default_factory=list)
    approved: bool = False
    hidden: bool = False
    votes: bool = True
    """Not while it is hidden. But once the conference has closed, its consensus stays as it was."""
    edition: int = 0
    """The journal's, when this last changed."""
    _confirmed: set[Cell] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.roles = dict.fromkeys(CELLS, BLANK) | dict.fromkeys(
            self.shown | self.said.grid, FITTED
        )
        self.roles |= dict.fromkeys(self.predicts, OPEN)

    @property
    def lab(self) -> int:
        return self.said.lab

    @property
    def is_alive(self) -> bool:
        return self.status not in ("refuted", "retracted")

    @property
    def stands(self) -> bool:
        return self.is_alive and not self.hidden

    def take_in(self, evidence: Evidence, cell: Cell, *, confirms: bool = False) -> bool:
        """Weigh the readings of one of its cells. True if that changes how it looks."""
        before, is_prediction = (
            (self.status, self.roles[cell], len(self.held)),
            cell in self.predicts,
        )
        if confirms and is_prediction:
            self._confirmed.add(cell)
        if evidence.leads[cell][self.said.grid[cell]] > 0:
            self.roles[cell] = HELD if is_prediction else FITTED
            self.failed.discard(cell)
            if cell in self._confirmed:
                self.held.add(cell)
        else:
            self.roles[cell] = FAILED
            self.failed.add(cell)
            self.held.discard(cell)
        self.outweighed = bool(self.failed) and self._is_outweighed(evidence)
        if self.failed:
            self.status = "refuted" if self.outweighed else "disputed"
        else:
            self.status = "supported" if self.held else "untested"
        return before != (self.status, self.roles[cell], len(self.held))

    def _is_outweighed(self, evidence: Evidence) -> bool:
        """Say whether the evidence refutes the paper.

        With noise, contrary readings must lead by two: in one cell, or over its predictions.
        """
        grid, leads, enough = self.said.grid, evidence.leads, evidence.enough
        if any(leads[cell][grid[cell]] <= -enough for cell in self.failed):
            return True
        return sum(leads[cell][grid[cell]] for cell in self.predicts & leads.keys()) <= -enough


def commonest(readings: Counter[Symbol]) -> Symbol | None:
    (first, most), *others = readings.most_common(2)
    return None if others and others[0][1] == most else first
