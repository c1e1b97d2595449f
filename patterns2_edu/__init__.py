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
from .lessons.debrief import Debrief, debrief
from .lessons.lesson import Board, Card, Lesson, lab_report, lesson
from .network.classroom import Classroom, host
from .network.drop_in import Event, event
from .network.seat import Seat, join
from .puzzles import Puzzle, puzzle, share_code
from .reports import plots
from .reports.paper import print_kit
from .rooms.classes import import_room
from .rooms.designer import Designer
from .rooms.party import party
from .rooms.progress import Progress, progress
from .rooms.roster import Roster, read_roster
from .rooms.solo import games, play
from .science import scientists
from .science.belief import Belief, infer
from .science.coach import hint
from .science.tournament import Tournament, tournament
from .science.trial import try_out

if TYPE_CHECKING:
    from .widgets.screen import Screen

__all__ = [
    "CELLS",
    "SYMBOLS",
    "Belief",
    "Cell",
    "Classroom",
    "Debrief",
    "Designer",
    "Event",
    "Grid",
    "InputError",
    "Lesson",
    "Match",
    "NetworkError",
    "Pattern",
    "PatternsError",
    "Puzzle",
    "Result",
    "Roster",
    "Round",
    "RuleError",
    "Rules",
    "SaveError",
    "Seat",
    "Sheet",
    "Symbol",
    "Tournament",
    "debrief",
    "event",
    "games",
    "hint",
    "host",
    "import_room",
    "infer",
    "join",
    "lab_report",
    "lesson",
    "party",
    "play",
    "plots",
    "print_kit",
    "progress",
    "puzzle",
    "read_roster",
    "scientists",
    "share_code",
    "tournament",
    "try_out",
    "widget",
]


_Live = Sheet | Designer | Round | Match | Classroom | Event | Seat | Progress | Board | Card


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

    def explain(thing: Belief | Tournament, **_: object) -> dict[str, str]:
        from .widgets.science import bundle

        return bundle(thing)

    formatters = shell.display_formatter
    for live in get_args(_Live):
        formatters.ipython_display_formatter.for_type(live, show)
    for still in (Grid, Result):
        formatters.mimebundle_formatter.for_type(still, draw)
    for finding in (Belief, Tournament):
        formatters.mimebundle_formatter.for_type(finding, explain)


if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    _register_displays(_shell)
