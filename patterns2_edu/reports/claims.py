"""Hypotheses and papers, ready for the template `claims.html`."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..conference.paper_view import PaperView
from ..game.grid import Symbols, from_marks
from ..game.hypothesis_state import HypothesisView
from ..game.views import SheetView
from .pictures import Picture, claim_picture, hypothesis_picture


@dataclass(frozen=True)
class Claim:
    """A hypothesis or a paper: its grid, its author's `words`, and the `story` of its tests.

    `depth` is how many revisions it is from a first hypothesis.
    """

    picture: Picture
    title: str
    words: str
    story: list[str]
    depth: int = 0


def family_tree(
    sheet: SheetView, branches: Iterable[tuple[int, HypothesisView]], *, paper: bool = False
) -> list[Claim]:
    """Return a sheet's hypotheses, each given with its depth. `paper` keeps the pictures light."""
    truth = sheet.reveal.master.pattern if sheet.reveal else sheet.observations
    return [
        Claim(hypothesis_picture(it, truth, paper=paper), it.title(), it.text, it.story(), depth)
        for depth, it in branches
    ]


def published(paper: PaperView, truth: Symbols) -> Claim:
    """Return a conference paper as its own lab's report shows it."""
    grid = from_marks(paper.shown) | from_marks(paper.claims)
    picture = claim_picture(grid, paper.roles, truth, paper=True)
    story = [*paper.story, *["The teacher took it out of the journal."] * paper.hidden]
    return Claim(picture, f"Paper {paper.number} · {paper.status}", paper.title, story)
