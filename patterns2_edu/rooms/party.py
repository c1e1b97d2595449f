"""A saved match at one screen."""

from collections.abc import Iterable

from ..game.actions import BeginMatch
from ..game.errors import RuleError
from ..game.match import Match, latest, read_players, read_turns
from ..game.notation import read_name
from ..game.rules import Rules, as_rules
from ..game.words import count, listing
from .home import named_path, open_room

_WAY_ON = 'To start a new party, give it a name of its own, like name="second".'


def party(
    players: Iterable[str] | str,
    rules: Rules | str | None = None,
    *,
    turns: int | None = None,
    name: str | None = None,
) -> Match:
    """A whole match at one screen, in which each player is Designer `turns` times (once).

    It is saved after every action. The same players, or the same `name`, bring it back.

    >>> p2.party(["Ada", "Grace", "Emmy"]).designer
    'Ada'
    """
    names = read_players(players)
    wanted_rules = None if rules is None else as_rules(rules)
    wanted_turns = None if turns is None else read_turns(turns)
    key = _company(names) if name is None else read_name(name)
    room = open_room(named_path("parties", key), _WAY_ON)
    room.act(BeginMatch(1, names, wanted_rules or Rules(), wanted_turns or 1))
    with room.reading() as state:
        terms = latest(state).terms
        seated = [state.names[seat] for seat in terms.seats]
    if (
        _company(seated) != _company(names)
        or wanted_rules not in (None, terms.rules)
        or wanted_turns not in (None, terms.turns)
    ):
        raise RuleError(
            f"This party is saved with {listing(seated)}, {count(terms.turns, 'turn')} each, "
            f"under {terms.rules}. {_WAY_ON}"
        )
    return Match.of(room)


def _company(names: Iterable[str]) -> str:
    """The same people are the same company, in any order or case."""
    return "\n".join(sorted(name.casefold() for name in names))
