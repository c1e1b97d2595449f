"""How a belief and a tournament display."""

from html import escape

from ...reports import plots
from ...reports.pictures import belief_picture
from ...reports.table import AS_TEXT, Table
from ...science.belief import Belief
from ...science.tournament import Tournament
from .static_outputs import figure

_KEY = (
    "A white cell shows my best guess and its chance. Its bar shares the chance among the four "
    "symbols. A thick outline marks my next query."
)


def mime_bundle(thing: Belief | Tournament) -> dict[str, str]:
    if isinstance(thing, Tournament):
        return {"text/html": _tournament(thing)}
    picture = belief_picture(thing)
    rules = map(repr, thing.hypotheses())
    lines = ["The chance that I give each hypothesis:", *rules, thing.verdict, thing.advice, _KEY]
    return {"text/html": figure(picture, lines, gap=6), "image/svg+xml": picture.svg}


def _tournament(result: Tournament) -> str:
    from ...reports.axes import image

    table = Table(result.HEADINGS, [tuple(each.cells()) for each in result.values()])
    notes = "".join(f"<p>{escape(note)}</p>" for note in result.notes())
    plot = image(plots.tournament(result)).html
    return f'<div class="{AS_TEXT}">{table._repr_html_()}{plot}{notes}</div>' if result else plot
