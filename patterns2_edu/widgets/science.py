"""How a belief and a tournament display."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from io import BytesIO

from ..reports import plots
from ..reports.pictures import belief_picture
from ..science.belief import Belief
from ..science.tournament import Tournament
from .stills import AS_TEXT, figure

_KEY = (
    "A white cell shows my best guess and its chance. Its bar shares the chance among the four "
    "symbols. A thick outline marks my next query."
)


def bundle(thing: Belief | Tournament) -> dict[str, str]:
    if isinstance(thing, Tournament):
        return {"text/html": _tournament(thing)}
    picture = belief_picture(thing)
    rules = map(repr, thing.hypotheses())
    lines = ["The chance that I give each hypothesis:", *rules, thing.verdict, thing.advice, _KEY]
    return {"text/html": figure(picture, lines, gap=6), "image/svg+xml": picture.svg}


def _tournament(result: Tournament) -> str:
    from matplotlib.figure import Figure  # not pyplot, which would show it a second time

    drawing, image = Figure(plots.tournament_size(result), layout="constrained"), BytesIO()
    plots.tournament(result, drawing.subplots())
    drawing.savefig(image, format="png", dpi=180)
    rows = [_row("th", result.HEADINGS), *(_row("td", each.cells()) for each in result.values())]
    source = f"data:image/png;base64,{b64encode(image.getvalue()).decode()}"
    notes = "".join(f"<p>{escape(note)}</p>" for note in result.notes())
    return (
        f'<div class="{AS_TEXT}"><table>{"".join(rows)}</table>'
        f'<img src="{source}" width="540" alt="{escape(str(drawing.get_label()))}">{notes}</div>'
    )


def _row(tag: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"
