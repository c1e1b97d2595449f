"""Outputs that need no widget: pictures of grids and results, and fallbacks for live screens."""

from ...game.hypothesis import Hypotheses, Hypothesis
from ...game.hypothesis_state import family
from ...game.pattern import Grid
from ...game.round import Result
from ...game.sheet import Sheet, summary
from ...lessons.file_format.steps import BoardStep
from ...reports.claims import Claim, family_tree
from ...reports.pictures import Picture, grid_picture, sheet_picture
from ...templates import render
from ..card import Card
from ..stretch import Stretch

_ADVICE = (
    "Your work is saved. To bring back the live board, choose Run ▸ Run All Cells, which repeats "
    "no move. If it still does not appear, restart JupyterLab and reload the page. "
    "Commands in cells work either way."
)
_FOR_A_HOST = "The room is saved. To bring its screen back, run this cell again."


def mime_bundle(thing: Grid | Result | Hypothesis | Hypotheses) -> dict[str, str]:
    """Return the HTML, and any SVG, that IPython shows for a grid, a result or hypotheses."""
    if isinstance(thing, Hypothesis):
        return _hypotheses(family_tree(thing.link.view(), [(0, thing.view())]))
    if isinstance(thing, Hypotheses):
        if not thing:
            return {}
        return _hypotheses(family_tree(thing[0].link.view(), family(thing.views())))
    if isinstance(thing, Result):
        picture, lines = grid_picture(thing.pattern), [thing.rules, *thing.lines()]
    else:
        picture, lines = grid_picture(thing), [] if len(thing) > 12 else _names(thing)
    is_few = isinstance(thing, Grid) and bool(lines)
    html = render("notebook/figure.html", picture=picture, lines=lines, is_few=is_few)
    return {"text/html": html, "image/svg+xml": picture.svg}


def fallback_output(thing: object, *, hosting: bool = False) -> dict[str, str]:
    """Return the output that shows in place of a widget that fails to draw.

    It has to be an output of its own, because Jupyter shows only the best form of each.
    """
    if isinstance(thing, Stretch):
        thing = thing.card
    if isinstance(thing, Card) and isinstance(thing.step, BoardStep) and thing.location.alone:
        thing = thing.location.solo.sheet(thing.step.pattern)
    if isinstance(thing, Card):
        return _fallback([*repr(thing).splitlines(), _ADVICE])
    if not isinstance(thing, Sheet) or hosting:
        return _fallback([_FOR_A_HOST if hosting else _ADVICE])
    view = thing.link.view()
    picture = sheet_picture(view)
    lines = [view.title, view.rules, f"An old picture, from when this cell ran: {summary(view)}"]
    return _fallback([*lines, _ADVICE], picture) | {"image/svg+xml": picture.svg}


def _hypotheses(claims: list[Claim]) -> dict[str, str]:
    return {"text/html": render("notebook/hypotheses.html", claims=claims)}


def _names(grid: Grid) -> list[str]:
    return [", ".join(f"{cell} is {symbol.phrase}" for cell, symbol in grid.items())]


def _fallback(lines: list[str], picture: Picture | None = None) -> dict[str, str]:
    html = render("notebook/fallback.html", picture=picture, lines=lines)
    return {"text/html": html, "text/plain": ""}
