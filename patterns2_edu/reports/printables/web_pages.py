"""Draws pages as one web page to print. It needs no matplotlib, so the site can make it too."""

from html import escape
from unicodedata import east_asian_width

from ...game.grid import Symbol
from ..pictures import LOOK
from .layout import MARGIN, MIDDLE, POINT, SIZES, Layout

_STYLE = (
    "@page{margin:0}body{margin:0;background:#fff}svg+svg{break-before:page}"
    "svg{display:block;margin:auto;width:208mm;height:277mm;"
    "font-family:Arial,Helvetica,sans-serif}polyline{fill:none;stroke-linecap:square}"
)


class WebPage(Layout):
    """It is as wide as A4 and as tall as Letter, so that it fits both."""

    def __init__(self) -> None:
        self._drawn: list[str] = []
        super().__init__(SIZES["A4"][0], SIZES["Letter"][1])

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float = 10,
        *,
        bold: bool = False,
        align: str = "left",
    ) -> None:
        look = ' font-weight="bold"' * bold + ' text-anchor="middle"' * (align == "center")
        place = f'x="{x:.1f}" y="{y + MIDDLE * size * POINT:.1f}" font-size="{size * POINT:.2f}"'
        self._drawn.append(f"<text {place}{look}>{escape(words)}</text>")

    def measure(self, words: str, size: float, bold: bool) -> float:
        """A little more than Arial needs, since the font is the browser's choice."""
        return sum(map(_ems, words)) * size * POINT * (1.08 if bold else 1)

    def line(self, *points: tuple[float, float], faint: bool = False, weight: float = 0.8) -> None:
        colour, weight = ("#737373", 0.5) if faint else ("#000", weight)
        through = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        pen = f'stroke="{colour}" stroke-width="{weight * POINT:.2f}"'
        self._drawn.append(f'<polyline points="{through}" {pen}/>')

    def symbol(self, x: float, y: float, side: float, symbol: Symbol) -> None:
        place = f"translate({x:.1f} {y:.1f}) scale({side / 100:.4f})"
        self._drawn.append(f'<use href="#{symbol}" transform="{place}"/>')

    def svg(self) -> str:
        """A page with too many words shrinks to fit."""
        height = max(self.height, self.y + MARGIN)
        return f'<svg viewBox="0 0 {self.across} {height:.1f}">{"".join(self._drawn)}</svg>'


class WebPages:
    def __init__(self) -> None:
        self.pages: list[WebPage] = []

    def page(self) -> WebPage:
        self.pages.append(WebPage())
        return self.pages[-1]

    def html(self, title: str) -> str:
        shapes = "".join(f'<path id="{name}" d="{it["path"]}"/>' for name, it in LOOK.items())
        hidden = f"<div hidden><svg><defs>{shapes}</defs></svg></div>"
        return printable(title, _STYLE, hidden + "".join(each.svg() for each in self.pages))


def printable(title: str, style: str, body: str) -> str:
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{style}</style></head><body>{body}</body></html>"
    )


def _ems(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return 1
    if letter in " fijlrtI.,:;'/!()":
        return 0.33
    return 0.8 if letter.isupper() or letter in "mw" else 0.58
