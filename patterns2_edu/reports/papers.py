"""A lab's part in a conference, as HTML for the lab report."""

from html import escape

from ..conference.credit import LINES
from ..conference.paper_view import PaperView
from ..conference.record import LabRecord
from ..game.grid import from_marks
from ..game.words import signed
from .family_tree import pictured
from .pictures import ROLES, claim_picture


def papers(record: LabRecord) -> str:
    def paper(each: PaperView) -> str:
        grid = from_marks(each.shown) | from_marks(each.claims)
        picture = claim_picture(grid, each.roles, record.truth, paper=True)
        story = [*each.story, *["The teacher took it out of the journal."] * each.hidden]
        return pictured(picture, f"Paper {each.number} · {each.status}", each.title, story)

    def listed(heading: str, lines: list[str]) -> str:
        items = "".join(f"<li>{escape(line)}</li>" for line in lines)
        return items and f"<h4>{heading}</h4><ul>{items}</ul>"

    written = "".join(map(paper, record.papers))
    credit = [f"{name}: {signed(n)}" for (name, _), n in zip(LINES, record.credit, strict=True)]
    return (
        f"<article><h3>The conference</h3><p>Lab: {escape(record.name)}. "
        f"{escape(record.verdict or 'The conference is still going on.')}</p>"
        f"{written and f'<h4>My papers</h4>{written}<small>{ROLES}</small>'}"
        f"{listed('My tests of other papers', [*record.tests])}"
        f"{listed(f'Credit: {signed(sum(record.credit))}', credit)}</article>"
    )
