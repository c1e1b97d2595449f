"""Outputs that need no widget: pictures of grids and results, and stand-ins for live screens."""

from html import escape

from ...game.hypotheses import family
from ...game.hypothesis import Hypotheses, Hypothesis
from ...game.pattern import Grid
from ...game.round import Result
from ...game.sheet import Sheet, summary
from ...lessons.file_format.steps import BoardStep
from ...reports.family_tree import family_tree
from ...reports.pictures import Picture, grid_picture, sheet_picture
from ...reports.table import AS_TEXT
from ..card import Card

# It waits out of sight for a moment, because the widget usually draws and then hides it.
_WAIT = (
    "<style>@keyframes p2-wait{from,to{position:absolute;visibility:hidden}}"
    ".p2-still{animation:p2-wait 2s}</style>"
)
_ADVICE = (
    "Your work is saved. To bring back the live board, choose Run ▸ Run All Cells, which repeats "
    "no move. If it still does not appear, restart JupyterLab and reload the page. "
    "Commands in cells work either way."
)
_FOR_A_HOST = "The room is saved. To bring its screen back, run this cell again."


def mime_bundle(thing: Grid | Result | Hypothesis | Hypotheses) -> dict[str, str]:
    if isinstance(thing, Hypothesis):
        return _as_text(family_tree(thing.link.view(), [(0, thing.view())]))
    if isinstance(thing, Hypotheses):
        return _as_text(family_tree(thing[0].link.view(), family(thing.views()))) if thing else {}
    if isinstance(thing, Result):
        picture, lines = grid_picture(thing.pattern), [thing.rules, *thing.lines()]
    else:
        picture, lines = grid_picture(thing), [] if len(thing) > 12 else _names(thing)
    return {"text/html": figure(picture, lines), "image/svg+xml": picture.svg}


def fallback_output(thing: object, *, hosting: bool = False) -> dict[str, str]:
    """Jupyter shows an output's best form and no other, even if that fails to draw.

    So the still picture of a live screen has to be an output of its own.
    """
    if isinstance(thing, Card) and isinstance(thing.step, BoardStep) and thing.location.alone:
        thing = thing.location.solo.sheet(thing.step.pattern)
    if isinstance(thing, Card):
        card = "".join(
            f"<div>{escape(line)}</div>" for line in [*repr(thing).splitlines(), _ADVICE]
        )
        return {"text/html": _fallback(f'<div class="{AS_TEXT}">{card}</div>'), "text/plain": ""}
    if hosting:
        return {"text/html": _fallback(f"<p>{_FOR_A_HOST}</p>"), "text/plain": ""}
    if not isinstance(thing, Sheet):
        return {"text/html": _fallback(f"<p>{_ADVICE}</p>"), "text/plain": ""}
    view = thing.link.view()
    picture = sheet_picture(view)
    drawn = figure(
        picture,
        [
            view.title,
            view.rules,
            f"An old picture, from when this cell ran: {summary(view)}",
            _ADVICE,
        ],
    )
    return {"text/html": _fallback(drawn), "image/svg+xml": picture.svg, "text/plain": ""}


def _as_text(html: str) -> dict[str, str]:
    return {"text/html": f'<div class="{AS_TEXT}">{html}</div>'}


def _names(grid: Grid) -> list[str]:
    return [", ".join(f"{cell} is {symbol.phrase}" for cell, symbol in grid.items())]


def _fallback(html: str) -> str:
    return f'{_WAIT}<div class="p2-still">{html}</div>'


def figure(picture: Picture, lines: list[str], gap: int = 0) -> str:
    words = "".join(f'<div style="margin:{gap}px 0">{escape(line)}</div>' for line in lines)
    return (
        f'<div class="{AS_TEXT}" '
        'style="display:flex;flex-wrap:wrap;align-items:center;gap:4px 16px">'
        f'<img src="{picture.source}" alt="{escape(picture.alt)}" loading="lazy" style="margin:0">'
        f'<div style="max-width:26em;line-height:1.6">{words}</div></div>'
    )
