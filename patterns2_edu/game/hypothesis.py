"""`p2.Hypothesis`: the handle that Python code holds on one of a sheet's hypotheses."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import indent
from types import EllipsisType
from typing import Any

from . import actions as act
from .errors import InputError, NoHypothesisError
from .events import KeepOrAbandon
from .experiments import evidence
from .grid import Cell, Strokes, Symbols, with_strokes
from .history import Prediction, prediction
from .hypothesis_state import FAILED, HypothesisStatus, HypothesisView, family, restated
from .link import Link
from .notation import read_number
from .notation.text import read_sentence
from .pattern import Grid, is_undrawn, read_source
from .reruns import last_result, once
from .views import SheetView

Alphabet = str | Sequence[object] | None
_TESTED = (
    "Hypothesis {number} has these words, and has been tested, so it stays as it was. To change "
    "its grid, revise it."
)
_NONE_YET = (
    "This sheet has no hypothesis yet. State one first: use suppose, or press Draw an idea on the "
    "board."
)


@dataclass(frozen=True, repr=False)
class Hypothesis:
    """A sentence and a grid, which `sheet.suppose` states. Every query then tests it.

    >>> sheet = p2.Round(lambda row, column: row).join("Ada")
    >>> columns = sheet.suppose("Each column is one symbol", lambda row, column: column)
    >>> _ = sheet.query("B1")
    >>> columns.status
    'refuted'
    >>> rows = columns.revise("Each row is one symbol", lambda row, column: row)
    >>> columns.status, rows.status, rows.parent == columns
    ('revised', 'untested', True)
    """

    link: Link
    number: int

    def view(self) -> HypothesisView:
        return self.link.view().hypotheses[self.number - 1]

    @property
    def text(self) -> str:
        return self.view().text

    @property
    def grid(self) -> Grid:
        """What it says of each cell that it draws: cell -> symbol."""
        return Grid(self.view().symbols())

    @property
    def status(self) -> HypothesisStatus:
        """`"untested"`, `"standing"`, `"refuted"`, `"revised"` or `"abandoned"`."""
        return self.view().status

    @property
    def parent(self) -> "Hypothesis | None":
        """The one that it revises."""
        number = self.view().parent
        return Hypothesis(self.link, number) if number else None

    @property
    def predictions(self) -> tuple[Prediction, ...]:
        """The cells that it drew before they were observed, in the order that they were."""
        sheet = self.link.view()
        own = sheet.hypotheses[self.number - 1]
        grid, since = own.symbols(), list(evidence(sheet).items())[own.known :]
        return tuple(prediction(cell, grid[cell], seen) for cell, seen in since if cell in grid)

    def disagreements(self, other: "Hypothesis") -> tuple[Cell, ...]:
        """The unobserved cells where both say something, and differ. A query there decides."""
        if not isinstance(other, Hypothesis):
            raise InputError("Compare it with another hypothesis, which sheet.suppose gives you.")
        return self.view().disagreements(on_sheet(self.link, other).view())

    def revise(
        self,
        text: str | EllipsisType = ...,
        grid: object = ...,
        *,
        why: str = "",
        symbols: Alphabet = None,
    ) -> "Hypothesis":
        """State a new hypothesis in place of this one. What you leave out stays the same.

        A grid of only full stops stands for what you have redrawn in pencil, if anything.
        """
        words, drawn = self.text if text is ... else text, self if grid is ... else grid
        return suppose(self.link, words, drawn, symbols, self.number, why)

    def keep(self, why: str = "") -> None:
        """Go on holding it, and record why. One that is refuted stays refuted."""
        self._decide("keep", why)

    def abandon(self, why: str = "") -> None:
        """Give it up, and record why. It stays in your story, and `keep` takes it up again."""
        self._decide("abandon", why)

    def _decide(self, choice: KeepOrAbandon, why: str) -> None:
        reason = read_sentence(why, "reason")
        move = act.Decide(self.number, choice, reason, round=self.link.round)
        once(self.link.game, move, lambda: self.link.send(move))

    def __repr__(self) -> str:
        return _in_words(self.view())


class Hypotheses(tuple[Hypothesis, ...]):
    """All the hypotheses that were stated on a sheet, in order. It shows as a family tree."""

    def numbered(self, number: int) -> Hypothesis:
        """The one with this number, counting from 1."""
        if not self:
            raise NoHypothesisError(_NONE_YET)
        if (number := read_number(number, "A hypothesis's number", 999)) > len(self):
            raise NoHypothesisError(
                f"This sheet has no hypothesis {number}. The last one is hypothesis {len(self)}."
            )
        return Hypothesis(self[0].link, number)

    def __getitem__(self, place: Any) -> Any:
        try:
            return super().__getitem__(place)
        except IndexError:
            last = f"The last hypothesis is hypotheses[{len(self) - 1}], as Python counts from 0."
            raise NoHypothesisError(last if self else _NONE_YET) from None

    def __getattr__(self, name: str) -> Any:
        if name in ("keep", "revise", "abandon"):
            raise InputError(f'Say which hypothesis, like hypothesis(1).{name}("…").')
        raise AttributeError(name)

    def views(self) -> tuple[HypothesisView, ...]:
        return self[0].link.view().hypotheses[: len(self)] if self else ()

    def __repr__(self) -> str:
        told = (indent(_in_words(each), "  " * depth) for depth, each in family(self.views()))
        return "\n".join(told) or "No hypotheses yet."


def suppose(
    link: Link,
    text: str,
    grid: object,
    symbols: Alphabet,
    parent: int | None = None,
    why: str = "",
) -> Hypothesis:
    words, reason = read_sentence(text, "hypothesis"), read_sentence(why, "reason")
    strokes = {} if is_undrawn(grid) else read_drawing(link, grid, symbols, '{{"{}": "star"}}')
    typed = act.Suppose(words, strokes, parent, reason, round=link.round)
    earlier = last_result(link.game, act.Suppose)

    def state() -> int:
        move = typed
        if strokes and not any(strokes.values()):
            link.catch_up()
            move = replace(move, grid={**_on_the_board(link.view(), move)})
        if isinstance(earlier, int):
            last = link.view().hypotheses[earlier - 1]
            if _is_redrawn(last, move) and last.tested and not parent:
                print(_TESTED.format(number=earlier))
                return earlier
            move = replace(move, parent=earlier) if _corrects(last, move) else move
        link.send(move)
        number = restated(link.view().hypotheses, words, with_strokes({}, move.grid), move.parent)
        assert number
        return number

    return Hypothesis(link, once(link.game, typed, state))


def _on_the_board(sheet: SheetView, move: act.Suppose) -> Symbols:
    """Return the grid to use when the example's full stops were left as they are.

    That is the scientist's new pencil, or else the hypothesis that she revises.
    """
    others = (h for h in sheet.hypotheses if h.text != move.text or h.number == move.parent)
    pencil = sheet.guesses.items()
    if pencil and not any(pencil <= each.symbols().items() for each in others):
        return sheet.observations | sheet.guesses
    parent = sheet.hypotheses[move.parent - 1] if move.parent else None
    if parent and FAILED in parent.roles:
        raise InputError(
            f"Hypothesis {parent.number} has failed, so its revision needs a new grid. Type one in "
            "place of the full stops, or redraw it on the board. Then run this again."
        )
    return parent.symbols() if parent else {}


def _is_redrawn(last: HypothesisView, move: act.Suppose) -> bool:
    """Whether a move has the same words as a hypothesis, and another grid."""
    grid = with_strokes({}, move.grid)
    return (
        bool(move.text) and move.text == last.text and not restated([last], move.text, grid, None)
    )


def _corrects(last: HypothesisView, move: act.Suppose) -> bool:
    """Whether a cell that stated `last` now changes only its words, or only its grid.

    That is a revision, and no rival. So is any change to a revision that she has yet to test.
    """
    if move.parent and move.parent == last.parent and not (last.tested or last.decisions):
        return not restated([last], move.text, with_strokes({}, move.grid), None)
    grid = with_strokes({}, move.grid)
    is_reworded = bool(grid) and grid == last.symbols() and move.text != last.text
    return move.parent in (None, last.parent) and (is_reworded or _is_redrawn(last, move))


def read_drawing(link: Link, grid: object, symbols: Alphabet, example: str) -> Strokes:
    """Read a grid, pattern, rule, mapping or hypothesis as strokes.

    `example` shows how to give a cell a symbol.
    """
    if isinstance(grid, Hypothesis):
        return {**on_sheet(link, grid).view().symbols()}
    try:
        return read_source(grid, symbols)
    except InputError:
        first = grid[0] if isinstance(grid, list | tuple) and grid else grid
        if isinstance(first, str) and (cell := re.match(r"\s*([A-Fa-f][1-6])\b", first)):
            raise InputError(f"Say which symbol as well, like {example.format(cell[1])}.") from None
        raise


def on_sheet(link: Link, hypothesis: Hypothesis) -> Hypothesis:
    if hypothesis.link != link:
        raise InputError(
            "That hypothesis belongs to another sheet. To use its grid here, state it again with "
            "sheet.suppose(its.text, its.grid)."
        )
    return hypothesis


def _in_words(view: HypothesisView) -> str:
    return "\n    ".join([view.title() + (f": {view.text}" if view.text else ""), *view.story()])
