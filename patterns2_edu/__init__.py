"""Sid Sackson's Patterns II, for teaching the scientific method.

>>> import patterns2_edu as p2
>>> sheet = p2.play(1)
>>> sheet.query("A1")
{'A1': 'circle'}
"""

import sys
from typing import TYPE_CHECKING, Any

from .game.errors import InputError, PatternsError, RuleError, SaveError
from .game.grid import CELLS, SYMBOLS, Cell, Symbol
from .game.match import Match
from .game.pattern import Grid, Pattern
from .game.round import Result, Round
from .game.rules import Rules
from .game.sheet import Sheet
from .puzzles import Puzzle, puzzle
from .rooms.designer import Designer
from .rooms.party import party
from .rooms.solo import games, play

if TYPE_CHECKING:
    from .widgets.screen import Screen

__all__ = [
    "CELLS",
    "SYMBOLS",
    "Cell",
    "Designer",
    "Grid",
    "InputError",
    "Match",
    "Pattern",
    "PatternsError",
    "Puzzle",
    "Result",
    "Round",
    "RuleError",
    "Rules",
    "SaveError",
    "Sheet",
    "Symbol",
    "games",
    "party",
    "play",
    "puzzle",
    "widget",
]


def widget(thing: Sheet | Designer | Round | Match) -> "Screen":
    """The live screen of a sheet, Designer, round or party, to put in an ipywidgets layout.

    >>> from ipywidgets import HBox
    >>> both = HBox([p2.widget(p2.play(1)), p2.widget(p2.play(2))])
    """
    from .widgets.display import widget_for

    return widget_for(thing)


def _register_displays(shell: Any) -> None:
    """Teach IPython to show our types. The widgets load when the first one is shown."""

    def show(thing: Sheet | Designer | Round | Match) -> None:
        from .widgets.display import show_live

        show_live(thing)

    def draw(thing: Grid | Result, **_: object) -> dict[str, str]:
        from .widgets.stills import bundle

        return bundle(thing)

    formatters = shell.display_formatter
    for live in (Sheet, Designer, Round, Match):
        formatters.ipython_display_formatter.for_type(live, show)
    for still in (Grid, Result):
        formatters.mimebundle_formatter.for_type(still, draw)


if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    _register_displays(_shell)
