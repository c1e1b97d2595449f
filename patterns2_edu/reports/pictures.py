"""Draws boards as SVG, each with the same thing in words for whoever cannot see it."""

import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from importlib.resources import files

from ..game.grid import CELLS, COLUMNS, ROWS, SIZE, SYMBOLS, Cell, Symbol, Symbols
from ..game.hypothesis_state import FAILED, FITTED, HELD, OPEN, RIGHT, WRONG, HypothesisView
from ..game.pattern import Grid, Pattern
from ..game.sheet import summary
from ..game.views import SheetView
from ..game.words import listing
from ..science.belief import Belief, percent
from .xml_text import fit_for_xml

_SCRIPT = (files("patterns2_edu") / "web" / "ui" / "symbols.js").read_text(encoding="utf-8")
LOOK: dict[str, dict[str, str]] = json.loads(_SCRIPT[_SCRIPT.index("{") : _SCRIPT.rindex("}") + 1])

_ROLES_IN_WORDS = {
    FITTED: "Fitted",
    HELD: "Held",
    FAILED: "Failed",
    OPEN: "Predicted",
    RIGHT: "Right, never queried",
    WRONG: "Wrong, never queried",
}
_KEY = _ROLES_IN_WORDS | {FITTED: "Seen before, so only fitted", HELD: "Predicted, and it held"}
_PITCH, _MARGIN, _EDGE = 108, 80, 24
_SIDE = _MARGIN + SIZE * _PITCH + _EDGE
# Paper and ink are always set together, so the picture reads on any page.
_ON_PAPER = ".p2p{fill:#fff}.p2b{fill:#edeef0}.p2i{fill:#50565e}"
_ON_SCREEN = (
    ".p2p{fill:#faf8f2}.p2b{fill:#ebe7db}.p2i{fill:#5d5e66}"
    "@media(prefers-color-scheme:dark){.p2p{fill:#201f1d}.p2b{fill:#35332f}.p2i{fill:#bdb9ae}}"
)
"""The paper, well and soft ink of `web/ui/tokens.css`. A printer gets white."""


@dataclass(frozen=True)
class Image:
    """What an `<img>` of a plot needs. `source` holds the data itself."""

    source: str
    alt: str
    width: int


@dataclass(frozen=True)
class Picture:
    """A board as SVG, with its alt text."""

    svg: str
    alt: str

    @property
    def source(self) -> str:
        """Return the picture as a data address, for an `<img>`."""
        return f"data:image/svg+xml;base64,{b64encode(self.svg.encode()).decode()}"


def grid_picture(grid: Grid) -> Picture:
    """Draw a whole pattern, or a smaller picture of some cells in their places."""
    if isinstance(grid, Pattern) and grid.covered:
        return _picture(_cover(), repr(grid), width=150)
    tiles = "".join(_at(cell, _tile(grid.get(cell))) for cell in CELLS)
    return _picture(tiles, _in_words(grid), width=240 if isinstance(grid, Pattern) else 150)


def sheet_picture(view: SheetView, *, paper: bool = False) -> Picture:
    """Draw a sheet as it stands. After the reveal it has the truth, and each +1 or −1."""
    tiles = "".join(_at(cell, _sheet_cell(view, cell)) for cell in CELLS)
    alt = f"{view.title}. {summary(view)}. Observed: {_in_words(Grid(view.observations))}"
    if view.guesses:
        alt += f" Pencilled: {_in_words(Grid(view.guesses))}"
    return _picture(tiles, alt, width=280, style=_ON_PAPER if paper else _ON_SCREEN)


def sketch_picture(solid: Symbols, pencil: Symbols) -> Picture:
    """Draw a grid that a student made in a lesson, in the light colours of paper."""
    tiles = (_at(c, _pencil(pencil[c]) if c in pencil else _tile(solid.get(c))) for c in CELLS)
    return _picture("".join(tiles), _in_words(Grid({**solid, **pencil})), 180, _ON_PAPER)


def hypothesis_picture(view: HypothesisView, truth: Symbols, *, paper: bool = False) -> Picture:
    """Draw a hypothesis. `truth` is as much of the pattern as the scientist knows."""
    return claim_picture(view.symbols(), view.roles, truth, paper=paper)


def claim_picture(grid: Symbols, roles: str, truth: Symbols, *, paper: bool = False) -> Picture:
    """Draw a hypothesis's or a paper's grid. `roles` says how each cell has fared."""
    role_at = dict(zip(CELLS, roles, strict=True))
    tiles = "".join(
        _at(cell, _hypothesis_cell(grid.get(cell), role, truth.get(cell), paper=paper))
        for cell, role in role_at.items()
    )
    parts = (
        (words, {cell: symbol for cell, symbol in grid.items() if role_at[cell] in kinds})
        for kinds, words in _ROLES_IN_WORDS.items()
    )
    alt = " ".join(f"{words}: {_in_words(Grid(cells))}" for words, cells in parts if cells)
    return _picture(tiles, alt or "No cells.", 150, _ON_PAPER if paper else _ON_SCREEN)


def key_pictures(roles: str) -> list[Picture]:
    """Draw one cell, for paper, in each role that occurs in `roles`. Its alt text explains it."""
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-6 -6 112 112">{}</svg>'
    return [
        Picture(svg.format(_hypothesis_cell(SYMBOLS[0], role, None, paper=True)), words)
        for role, words in _KEY.items()
        if role in roles.replace(RIGHT, OPEN)  # without the truth behind them, they look the same
    ]


def _hypothesis_cell(symbol: Symbol | None, role: str, truth: Symbol | None, *, paper: bool) -> str:
    if not symbol or role == HELD:
        return _tile(symbol)
    if role == FITTED:  # a printer with no colour would make a dark grey look like a held cell
        return _tile(symbol, "#dfe1e5", "#646a73") if paper else _tile(symbol, "#8a9099")
    drawn = _pencil(symbol)
    if truth and role != OPEN:
        drawn += (
            f'<rect width="100" height="100" rx="16" fill="{LOOK[truth]["colour"]}" opacity=".2"/>'
        )
    if role in (FAILED, WRONG):
        weight = 10 if role == FAILED else 5
        pen = f'fill="none" stroke="#22232b" stroke-width="{weight}" stroke-linecap="round"'
        drawn += f'<path d="M16 84L84 16" {pen}/>'
        drawn += f'<rect width="100" height="100" rx="16" {pen}/>' * (role == FAILED)
    return drawn


def belief_picture(belief: Belief) -> Picture:
    """Draw a belief. An unobserved cell has its likeliest symbol, over a bar of all chances."""
    query = None if belief.should_hand_in else belief.next_cell
    tiles = "".join(_at(cell, _belief_cell(belief, cell, cell == query)) for cell in CELLS)
    chances = (f"{c} {s} {percent(belief.probabilities(c)[s])}" for c, s in belief.guesses.items())
    alt = f"Observed: {_in_words(belief.observations)} Likeliest: {', '.join(chances) or 'none'}."
    return _picture(tiles, alt, width=340)


def _belief_cell(belief: Belief, cell: Cell, query: bool) -> str:
    if cell in belief.observations:
        return _tile(belief.observations[cell])
    chances, guess, bar, left = belief.probabilities(cell), belief.guesses[cell], "", 8.0
    for symbol, chance in chances.items():
        place = f'x="{left:.1f}" y="84" width="{84 * chance:.1f}" height="9"'
        bar += f'<rect {place} fill="{LOOK[symbol]["colour"]}"/>'
        left += 84 * chance
    shape = (
        f'<path d="{LOOK[guess]["path"]}" fill="{LOOK[guess]["colour"]}" '
        f'opacity="{max(0, chances[guess] - 0.25) / 0.75:.2f}" '
        'transform="translate(15 -3) scale(.7)"/>'
    )
    edge = 'stroke="#22232b" stroke-width="7"' if query else 'stroke="#cdc7b6" stroke-width="2"'
    figure = _text(50, 79, f"{min(99, round(100 * chances[guess]))}%", size=24, ink="#333")
    return (
        f'<rect x="1" y="1" width="98" height="98" rx="16" fill="#fff" {edge}/>{shape}{figure}{bar}'
    )


def _sheet_cell(view: SheetView, cell: Cell) -> str:
    guess = view.guesses.get(cell)
    if not view.reveal:
        return _pencil(guess) if guess else _tile(view.observations.get(cell))
    truth, points = view.reveal.master.pattern[cell], view.reveal.cells.get(cell)
    if not (guess and points):
        return _tile(truth)
    if points > 0:
        return _pencil(guess) + _text(80, 92, "+1", size=26, ink="#333")
    return (
        f'<g transform="translate(40 40) scale(.6)">{_tile(truth)}</g>'
        f'<g transform="scale(.5)">{_pencil(guess)}</g>{_text(78, 30, "−1", size=30)}'
    )


def _in_words(grid: Mapping[str, Symbol]) -> str:
    if len(grid) == len(CELLS):
        return " ".join(f"Row {row[0].row}: {', '.join(grid[c] for c in row)}." for row in ROWS)
    return f"{listing((f'{c} {symbol}' for c, symbol in grid.items()), len(CELLS)) or 'No cells'}."


def _tile(symbol: Symbol | None, colour: str = "", ink: str = "#fff") -> str:
    if symbol is None:
        return '<rect width="100" height="100" rx="16" class="p2b"/>'
    return (
        f'<rect width="100" height="100" rx="16" fill="{colour or LOOK[symbol]["colour"]}"/>'
        f'<path d="{LOOK[symbol]["path"]}" fill="{ink}"/>'
    )


def _pencil(symbol: Symbol) -> str:
    return (
        '<rect x="1" y="1" width="98" height="98" rx="16" fill="#fff" stroke="#8a9099" '
        'stroke-width="2" stroke-dasharray="7 6"/>'
        f'<path d="{LOOK[symbol]["pencil"]}" fill="none" stroke="{LOOK[symbol]["colour"]}" '
        'stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _cover() -> str:
    side, middle = SIZE * _PITCH - 8, _MARGIN + SIZE * _PITCH // 2
    return (
        f'<rect x="{_MARGIN}" y="{_MARGIN}" width="{side}" height="{side}" rx="24" class="p2b"/>'
        + _text(middle, middle, "Covered", size=100)
        + _text(middle, middle + 110, "add .show()", size=66)
    )


def _at(cell: Cell, drawing: str) -> str:
    x, y = (_MARGIN + (n - 1) * _PITCH for n in (cell.column, cell.row))
    return f'<g transform="translate({x} {y})">{drawing}</g>'


def _text(x: int, y: int, words: str, size: int, ink: str | None = None) -> str:
    paint = f'fill="{ink}"' if ink else 'class="p2i"'
    return f'<text x="{x}" y="{y}" font-size="{size}" {paint}>{words}</text>'


def _picture(drawing: str, alt: str, width: int, style: str = _ON_SCREEN) -> Picture:
    """Wrap a drawing of the cells in an SVG that has the board's letters and numbers."""
    size = 12 * _SIDE // max(width, 180)  # about 12 px on the page
    middles = [_MARGIN + n * _PITCH + 50 for n in range(SIZE)]
    labels = [_text(x, _MARGIN - 20, name, size) for x, name in zip(middles, COLUMNS, strict=True)]
    labels += [_text(42, y + size // 3, str(n), size) for n, y in enumerate(middles, 1)]
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIDE} {_SIDE}" width="{width}" '
        f'height="{width}" role="img" font-family="system-ui,sans-serif" text-anchor="middle">'
        f"<title>{escape(fit_for_xml(alt))}</title><style>{style}</style>"
        f'<rect width="{_SIDE}" height="{_SIDE}" rx="28" class="p2p"/>'
        f"{''.join(labels)}{drawing}</svg>"
    )
    return Picture(svg, alt)
