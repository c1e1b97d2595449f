"""Works out a lab's credit. It never looks at the pattern, so it cannot give that away.

`benchmarks/conference.py` plays these rules against the ways to cheat them.
"""

from collections import defaultdict
from functools import partial

from ..game.grid import Cell, Symbol
from .evidence import PaperState
from .state import ConferenceState, LabState

LINES = (
    ("Predict", "+1 for each prediction that another lab finds right, and −1 for each wrong one."),
    (
        "Be first",
        "+2 more if you were first. Copying, hiding readings or betting both ways gains nothing.",
    ),
    ("Test", "+1 for each lab whose prediction you put to the test. +1 if you refute its paper."),
    ("Share", "+1 for each new cell that you show, and for each lab that cites you."),
    ("Own up", "−2 for each refuted paper, until you retract it or revise it."),
)
_FOR_BEING_FIRST, _LEFT_STANDING = 2, -2
Winnings = tuple[dict[int, int], int | None]
"""In one cell: each lab's points, and the lab that was first to be right."""


def credit(meeting: ConferenceState, lab: LabState) -> tuple[int, ...]:
    """Return a lab's points under each line of the credit table."""
    papers = [each for each in lab.papers if not each.hidden]
    refuted = sum(each.status == "refuted" for each in papers)
    citing = (meeting.paper(n) for each in papers if not each.same_as for n in each.cited_by)
    followers = {each.lab for each in citing if not each.hidden} - {lab.number}
    cells = meeting.once("winnings", meeting.edition, lambda: _all_winnings(meeting))
    return (
        sum(points.get(lab.number, 0) for points, _ in cells),
        _FOR_BEING_FIRST * sum(first == lab.number for _, first in cells),
        _tests(lab),
        len(followers) + sum(each.first_shown for each in papers),
        _LEFT_STANDING * refuted,
    )


def _all_winnings(meeting: ConferenceState) -> list[Winnings]:
    found = []
    for cell, seen in meeting.evidence.best.items():
        if seen:
            true_of = seen, len(meeting.evidence.readers[cell, seen]) > 1, meeting.hidings
            found.append(meeting.once(cell, true_of, partial(_winnings, meeting, cell, seen)))
    return found


def _winnings(meeting: ConferenceState, cell: Cell, seen: Symbol) -> Winnings:
    """Return what each lab wins or loses by the reading of one cell.

    Each claim counts once. One that hides readings, or that its lab bets against, only loses.
    """
    staked = defaultdict[int, list[PaperState]](list)
    for paper in meeting.stakes[cell]:
        if not (paper.hidden or _is_a_copy(meeting, paper)):
            staked[paper.lab].append(paper)
    points, winners = {}, []
    for lab, papers in staked.items():
        right = [each for each in papers if each.said.grid[cell] == seen and each.candid]
        wrong = {each.said.grid[cell] for each in papers} - {seen}
        wins = right and not wrong and meeting.evidence.readers[cell, seen] != {lab}
        points[lab] = bool(wins) - len(wrong)
        winners += right if wins else []
    first = min(winners, key=lambda each: _since(meeting, each, cell), default=None)
    return points, first.lab if first else None


def _is_a_copy(meeting: ConferenceState, paper: PaperState) -> bool:
    """Whether it repeats another lab's paper. A lab may repeat itself."""
    if not paper.same_as:
        return False
    first = meeting.paper(paper.same_as)
    return (first.lab != paper.lab and not first.hidden) or _is_a_copy(meeting, first)


def _since(meeting: ConferenceState, paper: PaperState, cell: Cell) -> int:
    """Return the number of the paper that first made this prediction.

    A revision keeps its parent's place in the queue, for what they both say.
    """
    while paper.said.revises:
        parent = meeting.paper(paper.said.revises)
        if parent.hidden or parent.said.grid.get(cell) != paper.said.grid[cell]:
            break
        paper = parent
    return paper.number


def _tests(lab: LabState) -> int:
    """Count the labs that a lab's tests bore on, and again those whose papers they refuted."""
    tested, refuted = set[int](), set[int]()
    for test in (each for each in lab.tests if each.symbol):
        for paper in (each for each in test.bears_on if not each.hidden):
            tested.add(paper.lab)
            is_against = test.cell in paper.failed and test.symbol != paper.said.grid[test.cell]
            if is_against and paper.outweighed:
                refuted.add(paper.lab)
    return len(tested - {lab.number}) + len(refuted - {lab.number})
