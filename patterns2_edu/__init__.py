"""Sid Sackson's Patterns II, for teaching the scientific method.

>>> import patterns2_edu as p2
>>> sheet = p2.play(1)
>>> sheet.query("A1")
{'A1': 'circle'}
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .classroom.class_list import read_roster
    from .classroom.saved_classes import import_room
    from .conference.handles import Lab, Paper
    from .conference.local import Conference, solo_conference
    from .game.errors import InputError, NetworkError, PatternsError, RuleError, SaveError
    from .game.grid import CELLS, SYMBOLS, Cell, Symbol
    from .game.hypothesis import Hypothesis
    from .game.match import Match
    from .game.pattern import Pattern
    from .game.round import Result, Round
    from .game.rules import Rules
    from .game.sheet import Sheet
    from .local_play.designer import Designer
    from .local_play.party import party
    from .local_play.progress import progress
    from .local_play.solo import games, play
    from .network.client.classroom import Classroom, host
    from .network.client.drop_in import event
    from .network.client.seat import Seat, join
    from .notebook.debrief import debrief
    from .notebook.display_hooks import widget
    from .notebook.lesson import lab_report, lesson
    from .puzzles import puzzle, share_code
    from .reports import plots
    from .reports.printables import print_kit
    from .science import scientists
    from .science.belief import Belief, infer
    from .science.coach import hint
    from .science.tournament import tournament
    from .science.trial import try_out

_NAMES = {
    "conference.handles": "Lab Paper",
    "game.errors": "InputError NetworkError PatternsError RuleError SaveError",
    "game.grid": "CELLS SYMBOLS Cell Symbol",
    "game.hypothesis": "Hypothesis",
    "game.match": "Match",
    "game.pattern": "Pattern",
    "game.round": "Result Round",
    "game.rules": "Rules",
    "game.sheet": "Sheet",
    "notebook.debrief": "debrief",
    "notebook.lesson": "lab_report lesson",
    "network.client.classroom": "Classroom host",
    "network.client.drop_in": "event",
    "network.client.seat": "Seat join",
    "puzzles": "puzzle share_code",
    "reports.plots": "plots",
    "reports.printables": "print_kit",
    "classroom.saved_classes": "import_room",
    "conference.local": "Conference solo_conference",
    "local_play.designer": "Designer",
    "local_play.party": "party",
    "local_play.progress": "progress",
    "classroom.class_list": "read_roster",
    "local_play.solo": "games play",
    "science.belief": "Belief infer",
    "science.coach": "hint",
    "science.scientists": "scientists",
    "science.tournament": "tournament",
    "science.trial": "try_out",
    "notebook.display_hooks": "widget",
}
"""Each is imported when first used, so that nobody waits for a part that she does not need."""
_HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}

__all__ = [
    "CELLS",
    "SYMBOLS",
    "Belief",
    "Cell",
    "Classroom",
    "Conference",
    "Designer",
    "Hypothesis",
    "InputError",
    "Lab",
    "Match",
    "NetworkError",
    "Paper",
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
    "solo_conference",
    "tournament",
    "try_out",
    "widget",
]


def __getattr__(name: str) -> object:
    if not (home := _HOMES.get(name)):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = import_module(f".{home}", __name__)
    globals()[name] = found = module if name in ("plots", "scientists") else getattr(module, name)
    return found


def __dir__() -> list[str]:
    """Tab completion offers the public names, and not the package's insides."""
    return __all__


if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    import_module(".notebook.display_hooks", __name__).register(_shell)
