"""A paper as each kind of reader may see it."""

from dataclasses import dataclass
from typing import Literal

from ..game.grid import BLANK, CELLS, Cell, marks
from ..game.hypothesis_state import OPEN, RIGHT, WRONG
from . import messages
from .evidence import PaperState, PaperStatus
from .room_state import ConferenceRoomState
from .state import ConferenceState

Reader = Literal["lab", "wall", "teacher"]
_EMPTY = BLANK * len(CELLS)
_UNASKED = {"lab": ("open", "off the wall"), "wall": ("open",)}
"""The settings under which each may read a title that the teacher has not approved."""


@dataclass(slots=True)
class PaperView:
    """One paper, as one reader may see it.

    Its `claims` and the readings that it has `shown` are each 36 marks.

    `roles` has a letter for each cell of either, as a hypothesis does. A `title` is empty if it is
    withheld. To all but the teacher, a `hidden` paper is blank.
    """

    number: int
    lab: int
    author: str
    hidden: bool
    status: PaperStatus
    approved: bool = False
    title: str = ""
    claims: str = _EMPTY
    shown: str = _EMPTY
    roles: str = _EMPTY
    predicts: str = ""
    """The names of those cells, run together."""
    held: int = 0
    story: tuple[str, ...] = ()
    same_as: int | None = None
    revises: int | None = None
    revised_as: int | None = None


def paper_view(
    state: ConferenceRoomState, meeting: ConferenceState, paper: PaperState, reader: Reader
) -> PaperView:
    if paper.hidden and reader != "teacher":
        author = state.public_name(paper.lab)
        return PaperView(paper.number, paper.lab, author, hidden=True, status=paper.status)
    titled = reader == "teacher" or (
        paper.said.seat not in meeting.silenced
        and (paper.approved or meeting.titles in _UNASKED[reader])
    )
    return meeting.once(
        (paper, titled), paper.edition, lambda: _view(state, meeting, paper, titled)
    )


def _view(
    state: ConferenceRoomState, meeting: ConferenceState, paper: PaperState, titled: bool
) -> PaperView:
    def drawn() -> tuple[str, str, str]:
        predicts = "".join(filter(paper.predicts.__contains__, CELLS))
        return marks(paper.said.grid), marks(paper.shown), predicts

    def in_truth(cell: Cell) -> str:
        if (role := paper.roles[cell]) != OPEN:
            return role
        return RIGHT if meeting.terms.pattern[cell] == paper.said.grid[cell] else WRONG

    claims, shown, predicts = meeting.once(paper, None, drawn)
    return PaperView(
        number=paper.number,
        lab=paper.lab,
        author=state.public_name(paper.lab),
        hidden=paper.hidden,
        approved=paper.approved,
        title=paper.said.title if titled else "",
        claims=claims,
        shown=shown,
        roles="".join(map(in_truth, CELLS) if meeting.revealed else paper.roles.values()),
        predicts=predicts,
        status=paper.status,
        held=len(paper.held),
        story=(messages.standing(paper), *messages.relations(paper)),
        same_as=paper.same_as,
        revises=paper.said.revises,
        revised_as=paper.revised_as,
    )
