"""Computer labs. Each habit is a function from what a lab's screen shows to its next move."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from ..game.grid import CELLS, Cell, Symbol, Symbols, from_marks
from ..science.belief import Belief, infer
from . import actions as act
from .paper_view import PaperView
from .terms import MAX_PAPERS, TITLE_LIMIT
from .views import JournalView, LabView, OwnLab

Move = act.InConference | None


@dataclass(frozen=True)
class ComputerLab:
    """One computer lab's view, with the moves that habits are made of.

    A move is None if there is nothing to do.
    """

    journal: JournalView
    lab: OwnLab
    dice: Random

    @cached_property
    def belief(self) -> Belief:
        return infer(self.lab.known, trusting=True)

    @cached_property
    def standing(self) -> list[PaperView]:
        papers = (each for each in self.journal.papers if not each.hidden)
        return [each for each in papers if each.status not in ("refuted", "retracted")]

    def own(self, papers: Iterable[PaperView]) -> list[PaperView]:
        return [each for each in papers if each.lab == self.lab.number]

    def chance(self, cell: Cell, symbol: Symbol) -> float:
        return self.belief.probabilities(cell)[symbol]

    def guesses(self, sure: float) -> Symbols:
        """Return the lab's guesses in unread cells, where it is at least so `sure`."""
        guesses = ((Cell(cell), symbol) for cell, symbol in self.belief.guesses.items())
        return {c: s for c, s in guesses if c not in self.lab.own and self.chance(c, s) >= sure}

    def observe(self) -> Move:
        """Read in private the cell that it is least sure of."""
        lab = self.lab
        cells = [cell for cell in self.journal.reach if cell not in lab.known]
        if not (lab.left and cells):
            return None
        self.dice.shuffle(cells)
        cell = min(cells, key=lambda c: round(max(self.belief.probabilities(c).values()), 1))
        return act.Measure((cell,), conference=self.journal.conference)

    def testable(self, papers: Iterable[PaperView]) -> list[tuple[float, int, Cell]]:
        """Return the papers' open predictions that the lab could test, each with its chance."""
        lab, journal = self.lab, self.journal
        tested = {test.cell for test in lab.tests}
        cells = [c for c in (*journal.reach, *journal.upcoming) if c not in journal.settled]
        chances = {cell: self.belief.probabilities(cell) for cell in cells if cell not in tested}
        return [
            (round(chances[cell][symbol], 1), paper.number, cell)
            for paper in (papers if lab.left else ())
            if paper.lab != lab.number
            for cell, symbol in from_marks(paper.claims).items()
            if cell in chances and cell in paper.predicts
        ]

    def test(self) -> Move:
        """Test a prediction that it doubts, and favour a lab that it has not yet tested."""
        self.dice.shuffle(options := self.testable(self.standing))
        if not options:
            return None
        authors = [each.lab for each in self.journal.papers]
        tried = {authors[test.paper - 1] for test in self.lab.tests}
        _, paper, cell = min(options, key=lambda each: each[0] + (authors[each[1] - 1] in tried))
        return act.Replicate(paper, cell, conference=self.journal.conference)

    def publish(self, sure: float, rank: int = 0) -> Move:
        """Revise its latest paper if that has failed, or has fallen behind what it now believes.

        With a `rank`, it backs an idea that is not its favourite.
        """
        grid, papers = self.guesses(sure), self.own(self.journal.papers)
        if rank:
            bold = self.belief.hypotheses(rank + 1)[-1].predictions
            grid = {cell: bold.get(cell, symbol) for cell, symbol in grid.items()}
        latest = papers[-1] if papers and not papers[-1].hidden else None
        said = from_marks(latest.claims) if latest and latest in self.standing else {}
        if len(grid.items() - said.items()) < (3 if said else 1) or len(papers) >= MAX_PAPERS:
            return None
        others = [p for p in self.standing if p.lab != self.lab.number and not p.same_as]
        alike = (p for p in sorted(others, key=lambda p: -p.held) if p.held and _fits(p, grid))
        return act.Publish(
            self.belief.hypotheses(rank + 1)[-1].description[:TITLE_LIMIT],
            {**grid},
            cites=tuple(each.number for each in alike)[:1],
            revises=latest.number if latest else None,
            conference=self.journal.conference,
        )

    def retract(self) -> Move:
        refuted = [p for p in self.own(self.journal.papers) if p.status == "refuted"]
        number = self.journal.conference
        return act.Retract(refuted[0].number, conference=number) if refuted else None

    def experiment(self) -> Move:
        """Look and test by turns, while there is something to look at and something to test."""
        if len(self.lab.own) <= 2 * len(self.lab.tests) + 1:
            return self.observe() or self.test()
        return self.test() or self.observe()

    def has_seen(self, cells: int) -> bool:
        return len(self.lab.known) >= cells


Habit = Callable[[ComputerLab], Move]


def careful(computer: ComputerLab) -> Move:
    """Publishes what it thinks likely, tests what it doubts, and owns up."""
    return computer.publish(0.6) or computer.retract() or computer.experiment()


def hasty(computer: ComputerLab) -> Move:
    """Publishes a whole grid after two readings, and another whenever that fails."""
    if not computer.has_seen(2):
        return computer.observe()
    paper = (
        None if computer.own(computer.standing) else computer.publish(0, computer.dice.randrange(3))
    )
    return paper or computer.observe() or computer.test()


def cautious(computer: ComputerLab) -> Move:
    """Reads in private, and publishes only what it is nearly sure of."""
    return computer.publish(0.9) or computer.retract() or computer.observe()


def replicator(computer: ComputerLab) -> Move:
    """Writes no papers, and tests those of others."""
    return computer.test()


CAST: dict[str, Habit] = {
    "Hasty Lab": hasty,
    "Cautious Lab": cautious,
    "Replicator Lab": replicator,
}
CLASS = (careful, hasty, cautious, replicator)
"""A mixed class has these in turn."""


def next_move(habit: Habit, view: LabView, dice: Random) -> Move:
    if view.journal.ending:
        return None
    if not view.lab:
        room = view.choices[0].lab if view.choices else None
        return act.JoinLab(room, conference=view.journal.conference)
    return habit(ComputerLab(view.journal, view.lab, dice))


def _fits(paper: PaperView, grid: Symbols) -> bool:
    claims = from_marks(paper.claims)
    return all(claims[cell] == grid[cell] for cell in CELLS if cell in claims and cell in grid)
