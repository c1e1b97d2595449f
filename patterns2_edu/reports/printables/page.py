"""Draws pages as a PDF, with matplotlib."""

from collections import defaultdict
from functools import cache
from io import BytesIO

import numpy as np
from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.textpath import TextPath, text_to_path
from matplotlib.transforms import Affine2D

from ...game.grid import Symbol
from ..axes import outline
from .layout import MIDDLE, POINT, SIZES, Layout

_GREY = "0.45"


class PrintedPage(Layout):
    def __init__(self, size: str) -> None:
        across, height = SIZES[size]
        self.figure = Figure((across / 25.4, height / 25.4))
        self._paths = defaultdict[tuple[str, float], list[Path]](list)
        self._labels = defaultdict[tuple[str, float], list[tuple[float, float]]](list)
        inches = Affine2D().scale(1, -1).translate(0, height).scale(1 / 25.4)
        self._millimetres = inches + self.figure.dpi_scale_trans
        super().__init__(across, height)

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
        baseline, font = y + MIDDLE * size * POINT, _font(size, bold)
        line = Text(x, baseline, words, color="black", fontproperties=font, parse_math=False)
        line.set(horizontalalignment=align, transform=self._millimetres)
        self.figure.add_artist(line)

    def line(self, *points: tuple[float, float], faint: bool = False, weight: float = 0.8) -> None:
        self._paths[(_GREY, 0.5) if faint else ("black", weight)].append(Path(points))

    def measure(self, words: str, size: float, bold: bool) -> float:
        return _width(words, size, bold)

    def label(self, x: float, y: float, mark: str, size: float) -> None:
        self._labels[mark, size].append((x, y))

    def fill(self, path: Path) -> None:
        self._paths["black", 0].append(path)

    def symbol(self, x: float, y: float, side: float, symbol: Symbol) -> None:
        self.fill(outline(symbol).transformed(Affine2D().scale(side).translate(x, y)))

    def finished(self) -> Figure:
        """All that is drawn with one pen becomes one path, which is many times quicker.

        So is stamping the grids' letters and numbers as markers, and not setting each as text.
        """
        for (mark, size), places in self._labels.items():
            shape, (across, down) = _shape(mark, size), zip(*places, strict=True)
            stamps = Line2D(across, down, linestyle="", marker=shape, color="black")
            stamps.set(markersize=2 * np.abs(shape.vertices).max(), markeredgewidth=0)
            stamps.set_transform(self._millimetres)
            self.figure.add_artist(stamps)
        for (colour, weight), paths in self._paths.items():
            patch = PathPatch(Path.make_compound_path(*paths), fill=not weight, color=colour)
            patch.set(linewidth=weight, capstyle="projecting", transform=self._millimetres)
            self.figure.add_artist(patch)
        return self.figure


class Document:
    def __init__(self, size: str) -> None:
        self.size, self.pages = size, list[PrintedPage]()

    def page(self) -> PrintedPage:
        self.pages.append(PrintedPage(self.size))
        return self.pages[-1]

    def pdf(self, title: str) -> bytes:
        for page in self.pages:
            if page.y > page.bottom + 3:
                raise OverflowError(f"{title} is {page.y - page.bottom:.0f} mm too long")
        content = BytesIO()
        # Whatever the user's own settings are. Type 3 fonts are vectors, and the quickest to embed.
        with (
            rc_context({"pdf.fonttype": 3, "savefig.bbox": None, "savefig.facecolor": "white"}),
            PdfPages(content, metadata={"Title": title, "CreationDate": None}) as file,
        ):
            for page in self.pages:
                file.savefig(page.finished())
        return content.getvalue()


def _font(size: float, bold: bool) -> FontProperties:
    return FontProperties(family="DejaVu Sans", weight="bold" if bold else "normal", size=size)


@cache
def _shape(mark: str, size: float) -> Path:
    """In points, about its own middle."""
    corner = -_width(mark, size, False) / POINT / 2, -MIDDLE * size
    return TextPath(corner, mark, prop=_font(size, False))


@cache
def _width(words: str, size: float, bold: bool) -> float:
    return POINT * text_to_path.get_text_width_height_descent(words, _font(size, bold), False)[0]
