"""The static outputs of a belief and of a tournament."""

from ...reports import plots
from ...reports.pictures import belief_picture
from ...reports.table import Table
from ...science.belief import Belief
from ...science.tournament import Tournament
from ...templates import render

_KEY = (
    "A white cell shows my best guess and its chance. Its bar shares the chance among the four "
    "symbols. A thick outline marks my next query."
)


def mime_bundle(thing: Belief | Tournament) -> dict[str, str]:
    """Return the HTML, and any SVG, that IPython shows for a belief or a tournament."""
    if isinstance(thing, Tournament):
        return {"text/html": _tournament(thing)}
    picture = belief_picture(thing)
    rules = map(repr, thing.hypotheses())
    lines = ["The chance that I give each hypothesis:", *rules, thing.verdict, thing.advice, _KEY]
    html = render("notebook/figure.html", picture=picture, lines=lines, gap=6)
    return {"text/html": html, "image/svg+xml": picture.svg}


def _tournament(result: Tournament) -> str:
    from ...reports.axes import image

    plot = image(plots.tournament(result))
    if not result:
        return render("notebook/image.html", image=plot)
    table = Table(result.HEADINGS, [tuple(each.cells()) for each in result.values()])
    return render("notebook/tournament.html", table=table, image=plot, notes=result.notes())
