"""Sid Sackson's Patterns II, for teaching the scientific method.

>>> import patterns2_edu as p2
>>> sheet = p2.play(1)
>>> sheet.query("A1")
{'A1': 'circle'}
"""

import sys
from typing import TYPE_CHECKING, Any, get_args

from .game.errors import InputError, NetworkError, PatternsError, RuleError, SaveError
from .game.grid import CELLS, SYMBOLS, Cell, Symbol
from .game.match import Match
from .game.pattern import Grid, Pattern
from .game.round import Result, Round
from .game.rules import Rules
from .game.sheet import Sheet
from .network.classroom import Classroom, host
from .network.seat import Seat, join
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
    "Classroom",
    "Designer",
    "Grid",
    "InputError",
    "Match",
    "NetworkError",
    "Pattern",
    "PatternsError",
    "Puzzle",
    "Result",
    "Round",
    "RuleError",
    "Rules",
    "SaveError",
    "Seat",
    "Sheet",
    "Symbol",
    "games",
    "host",
    "join",
    "party",
    "play",
    "puzzle",
    "widget",
]


_Live = Sheet | Designer | Round | Match | Classroom | Seat


def widget(thing: _Live) -> "Screen":
    """The live screen of a sheet, Designer, round, party, room or seat, for an ipywidgets layout.

    >>> from ipywidgets import HBox
    >>> both = HBox([p2.widget(p2.play(1)), p2.widget(p2.play(2))])
    """
    from .widgets.display import widget_for

    return widget_for(thing)


def _register_displays(shell: Any) -> None:
    """Teach IPython to show our types. The widgets load when the first one is shown."""

    def show(thing: _Live) -> None:
        from .widgets.display import show_live

        show_live(thing)

    def draw(thing: Grid | Result, **_: object) -> dict[str, str]:
        from .widgets.stills import bundle

        return bundle(thing)

    formatters = shell.display_formatter
    for live in get_args(_Live):
        formatters.ipython_display_formatter.for_type(live, show)
    for still in (Grid, Result):
        formatters.mimebundle_formatter.for_type(still, draw)


if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    _register_displays(_shell)
