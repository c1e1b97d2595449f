"""Lets a computer scientist play a sheet that is somewhere else, by playing a copy of it first."""

from dataclasses import dataclass, field, replace

from ..game import actions as act
from ..game.events import Dealt
from ..game.grid import CELLS
from ..game.link import LocalLink
from ..game.room import Room
from ..game.sheet import Sheet
from ..game.views import SheetView
from .scientists import Scientist

_SEAT = 1


@dataclass(frozen=True, repr=False)
class _Recorder(LocalLink):
    """A link that keeps a list of the moves sent through it."""

    moves: list[act.Action] = field(default_factory=list)

    def send(self, move: act.Move) -> None:
        super().send(move)
        self.moves.append(move)


def moves_of(scientist: Scientist, deal: Dealt, view: SheetView) -> list[act.Action]:
    """Return the moves that a scientist would make from the sheet in `view`, up to its hand-in."""
    room, left = Room(), view.queries_left
    limit = None if left is None else min(len(CELLS), len(view.observations) + left)
    rules = replace(deal.rules, minutes=None, query_limit=limit)
    room.act(act.Deal(deal.round, deal.pattern, rules, None, "Computer"), _SEAT)
    room.act(act.Query(tuple(view.observations), round=deal.round), _SEAT)
    link = _Recorder(room, deal.round, _SEAT)
    scientist(Sheet(link, cautions=False))
    return link.moves
