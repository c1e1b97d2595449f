"""A saved match at one screen."""

import warnings
from collections.abc import Iterable
from itertools import islice
from typing import cast

from ..game.actions import BeginMatch
from ..game.errors import RuleError, takes_a_list
from ..game.match import LIST_THE_PLAYERS, Match, latest, read_players, read_turns
from ..game.notation import read_name
from ..game.referee.matches import MAX_PLAYERS
from ..game.reruns import unguarded
from ..game.room import Room
from ..game.round import Round
from ..game.rules import Rules, as_rules
from ..game.words import count, listing
from ..puzzles import puzzle
from ..science.scientists import Scientist
from ..storage.home import named_path, open_room
from ..storage.recovery import Repairs

_COMPUTERS_LEVEL = 2
_ADVICE = 'To start a new party, give it a name of its own, like name="second".'


@takes_a_list(LIST_THE_PLAYERS)
def party(
    players: Iterable[str | Scientist] | str,
    rules: Rules | str | None = None,
    *,
    turns: int | None = None,
    name: str | None = None,
) -> "Party":
    """A whole match at one screen, in which each player is Designer `turns` times (once).

    It is saved after every action. The same players, or the same `name`, bring it back.
    A player may be a computer scientist, such as `p2.scientists.bayesian`.

    >>> p2.party(["Ada", "Grace", "Emmy"]).designer
    'Ada'
    """
    given = list(islice(players, MAX_PLAYERS + 1)) if _is_list(players) else []
    named = [_name(each) if callable(each) else each for each in given]
    names = read_players(named if _is_list(players) else cast(str, players))
    wanted_rules = None if rules is None else as_rules(rules)
    wanted_turns = None if turns is None else read_turns(turns)
    key = _players_key(names) if name is None else read_name(name)
    room = open_room(named_path("parties", key), _ADVICE, Repairs(Room))
    room.act(BeginMatch(1, names, wanted_rules or Rules(), wanted_turns or 1))
    with room.reading() as state:
        terms = latest(state).terms
        seated = [state.names[seat] for seat in terms.seats]
    if (
        _players_key(seated) != _players_key(names)
        or wanted_rules not in (None, terms.rules)
        or wanted_turns not in (None, terms.turns)
    ):
        raise RuleError(
            f"This party is saved with {listing(seated)}, {count(terms.turns, 'turn', 'turns')} "
            f"each, under {terms.rules}. {_ADVICE}"
        )
    match = Party.of(room)
    match.computers = {
        name: each for name, each in zip(names, given, strict=False) if callable(each)
    }
    match.let_computers_play()
    return match


class Party(Match):
    """A saved match, in which computer scientists may have seats."""

    computers: dict[str, Scientist]

    def start_round(self, pattern: object = None) -> Round:
        """Start the next round. A computer designs a new puzzle, and plays its sheet at once."""
        if pattern is None and self.designer in self.computers:
            pattern = puzzle(level=_COMPUTERS_LEVEL)
        played = super().start_round(pattern)
        self.let_computers_play()
        return played

    @unguarded()
    def let_computers_play(self) -> None:
        for played in self.rounds[-1:]:
            for name, sheet in played.sheets.items():
                if name in self.computers and sheet.status == "open":
                    try:
                        self.computers[name](sheet)
                    except Exception as error:  # a student's function must not hold up the table
                        said = f"{name} stopped with {type(error).__name__}: {error}"
                        warnings.warn(said, stacklevel=3)
                    if sheet.status == "open":
                        sheet.drop_out()


def _is_list(players: object) -> bool:
    return isinstance(players, Iterable) and not isinstance(players, str)


def _name(scientist: Scientist) -> str:
    return f"{getattr(scientist, '__name__', 'scientist').strip('<>').capitalize()[:40]} (computer)"


def _players_key(names: Iterable[str]) -> str:
    """Return a key that is the same for the same players, in any order or case."""
    return "\n".join(sorted(name.casefold() for name in names))
