"""Sid Sackson's Patterns II, for teaching the scientific method.

>>> import patterns2_edu as p2
>>> sheet = p2.play(1)
>>> sheet.query("A1")
{'A1': 'circle'}
"""

import sys

from . import showing
from .game.errors import InputError, NetworkError, PatternsError, RuleError, SaveError
from .game.grid import CELLS, SYMBOLS, Cell, Symbol
from .game.match import Match
from .game.pattern import Pattern
from .game.round import Result, Round
from .game.rules import Rules
from .game.sheet import Sheet
from .lessons.debrief import debrief
from .lessons.lesson import lab_report, lesson
from .network.classroom import Classroom, host
from .network.drop_in import event
from .network.seat import Seat, join
from .puzzles import puzzle, share_code
from .reports import plots
from .reports.paper import print_kit
from .rooms.classes import import_room
from .rooms.designer import Designer
from .rooms.party import party
from .rooms.progress import progress
from .rooms.roster import read_roster
from .rooms.solo import games, play
from .science import scientists
from .science.belief import Belief, infer
from .science.coach import hint
from .science.tournament import tournament
from .science.trial import try_out
from .showing import widget

__all__ = [
    "CELLS",
    "SYMBOLS",
    "Belief",
    "Cell",
    "Classroom",
    "Designer",
    "InputError",
    "Match",
    "NetworkError",
    "Pattern",
    "PatternsError",
    "Result",
    "Round",
    "RuleError",
    "Rules",
    "SaveError",
    "Seat",
    "Sheet",
    "Symbol",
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


def __dir__() -> list[str]:
    """Tab completion offers the public names, and not the package's insides."""
    return __all__


if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    showing.register(_shell)
