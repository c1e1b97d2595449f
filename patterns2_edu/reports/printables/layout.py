"""Lays out a page, in millimetres from the top left, with a cursor that moves down it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from ...game.grid import CELLS, COLUMNS, SIZE, Symbol, Symbols

SIZES = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}
MARGIN = 15
LABELS = 5
"""The room that a grid's letters and numbers take."""
RULING = 7.5
"""The height of a line to write on."""
CREDIT = (
    "Patterns II is by Sid Sackson (A Gamut of Games, 1969). Martin Gardner wrote about it that "
    "year."
)
POINT = 25.4 / 72
_LEADING = 1.35
MIDDLE = 0.36
"""How far above its baseline the middle of a capital is, as a share of the font's size."""


class Layout(ABC):
    """A subclass does the drawing: for a PDF in `page.py`, and for a browser in `web_pages.py`."""

    def __init__(self, across: float, height: float) -> None:
        self.across, self.height = across, height
        self.left, self.width, self.y = MARGIN, across - 2 * MARGIN, float(MARGIN)
        self.bottom = height - MARGIN - 3
        self.text(across / 2, height - MARGIN + 3, CREDIT, 7, align="center")

    @abstractmethod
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
        """One line, whose middle is at height `y`."""

    @abstractmethod
    def measure(self, words: str, size: float, bold: bool) -> float:
        """How wide they are."""

    @abstractmethod
    def line(
        self, *points: tuple[float, float], faint: bool = False, weight: float = 0.8
    ) -> None: ...

    @abstractmethod
    def symbol(self, x: float, y: float, side: float, symbol: Symbol) -> None: ...

    def label(self, x: float, y: float, mark: str, size: float) -> None:
        """One of a grid's letters or numbers."""
        self.text(x, y, mark, size, align="center")

    def block(
        self,
        x: float,
        y: float,
        width: float,
        words: str,
        size: float = 10,
        *,
        bold: bool = False,
        align: str = "left",
    ) -> float:
        """A paragraph from `y` down. Returns where it ends."""
        at = x + width / 2 if align == "center" else x
        for line in self._wrap(words, width, size, bold):
            self.text(at, y + _LEADING * size * POINT / 2, line, size, bold=bold, align=align)
            y += _LEADING * size * POINT
        return y

    def say(self, words: str, size: float = 10, *, bold: bool = False, align: str = "left") -> None:
        """A paragraph at the cursor."""
        self.y = (
            self.block(self.left, self.y, self.width, words, size, bold=bold, align=align) + 1.8
        )

    def title(self, words: str, blank: str = "") -> None:
        """With a `blank` to fill in beside it, such as a name."""
        self.text(self.left, self.y + 4, words, 15, bold=True)
        if blank:
            self.blank(self.left + self.width - 60, self.y + 4, 60, blank)
        self.y += 11

    def blank(self, x: float, y: float, width: float, label: str) -> None:
        self.text(x, y, label)
        self.line((x + self.measure(label, 10, False) + 2, y + 2), (x + width, y + 2), faint=True)

    def ruled(self, lines: int) -> None:
        for _ in range(lines):
            self.y += RULING
            self.line((self.left, self.y - 1.5), (self.left + self.width, self.y - 1.5), faint=True)
        self.y += 1

    def halves(self) -> Iterator[None]:
        """For two copies with a line to cut between. The cursor goes to the top of each."""
        self.cut_line(self.height / 2)
        yield
        self.y = self.height / 2 + 8
        yield

    def cut_line(self, y: float) -> None:
        for x in range(self.left, int(self.left + self.width), 4):
            self.line((x, y), (x + 2, y), faint=True)

    def grid(
        self,
        x: float,
        y: float,
        side: float,
        symbols: Mapping[str, Symbol] | Symbols | None = None,
        *,
        corners: bool = False,
    ) -> float:
        """A board that is `side` across with its labels. `corners` are for ticking a query."""
        pitch, x, y = (side - LABELS) / SIZE, x + LABELS, y + LABELS
        size = min(11, 4.5 + pitch / 2)
        for n in range(SIZE):
            self.label(x + (n + 0.5) * pitch, y - 2.6, COLUMNS[n], size)
            self.label(x - 2.8, y + (n + 0.5) * pitch, str(n + 1), size)
        for n in range(SIZE + 1):
            weight = 1.3 if n in (0, SIZE) else 0.7
            self.line((x, y + n * pitch), (x + SIZE * pitch, y + n * pitch), weight=weight)
            self.line((x + n * pitch, y), (x + n * pitch, y + SIZE * pitch), weight=weight)
        for cell in CELLS:
            left, foot = x + (cell.column - 1) * pitch, y + cell.row * pitch
            if symbols and cell in symbols:
                self.symbol(left, foot - pitch, pitch, symbols[cell])
            elif corners:
                self.line((left, foot - 0.33 * pitch), (left + 0.33 * pitch, foot), faint=True)
        return y + SIZE * pitch

    def table(
        self,
        x: float,
        y: float,
        width: float,
        rows: Sequence[Sequence[str]],
        pitch: float = 8,
        first: float = 1,
    ) -> float:
        """The first row is its headings. The first column is `first` times as wide as others."""
        unit = width / (len(rows[0]) - 1 + first)
        edges = [x, *(x + (first + n) * unit for n in range(len(rows[0])))]
        foot = y + pitch * len(rows)
        for n, row in enumerate(rows):
            self.line((x, y + n * pitch), (x + width, y + n * pitch), weight=0.6)
            for left, right, words in zip(edges, edges[1:], row, strict=False):
                if self.measure(words, 8.5, not n) > right - left - 2:
                    raise OverflowError(f"{words!r} is too wide for its column")
                self.text(left + 1.5, y + (n + 0.5) * pitch, words, 8.5, bold=not n)
        self.line((x, foot), (x + width, foot), weight=0.6)
        for edge in edges:
            self.line((edge, y), (edge, foot), weight=0.6)
        return foot

    def _wrap(self, words: str, width: float, size: float, bold: bool) -> list[str]:
        space = self.measure("x x", size, bold) - self.measure("xx", size, bold)
        lines, used = [list[str]()], 0.0
        for word in words.split():
            if lines[-1] and used + self.measure(word, size, bold) > width:
                lines, used = [*lines, []], 0
            lines[-1].append(word)
            used += self.measure(word, size, bold) + space
        return [" ".join(line) for line in lines]


class Pages(Protocol):
    def page(self) -> Layout:
        """Begin the next."""
