"""A match: everyone is Designer equally often, and the scores add up."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import Self

from . import actions as act
from .errors import InputError, RuleError, takes_a_list
from .match_state import NOT_OVER, MatchState
from .notation import read_name, read_number
from .pattern import as_pattern
from .referee.matches import MAX_PLAYERS, check_players
from .referee.rounds import unique_name
from .reruns import once
from .room import Room
from .round import Round
from .rules import Rules, as_rules
from .state import RoomState
from .views import MatchView, match_view
from .words import listing, quoted, signed

MAX_TURNS = 10
LIST_THE_PLAYERS = 'List the players in square brackets, like ["Ada", "Grace", "Emmy"].'


class Match:
    """A match kept in memory, in which each player is Designer `turns` times.

    >>> match = p2.Match(["Ada", "Grace", "Emmy"])
    >>> game = match.start_round(p2.Pattern.from_rule(lambda row, column: row))
    >>> for sheet in game.sheets.values():
    ...     sheet.drop_out()
    >>> game.reveal().designer_score
    -15
    >>> match.totals, match.designer
    ({'Grace': 0, 'Emmy': 0, 'Ada': -15}, 'Grace')
    """

    @takes_a_list(LIST_THE_PLAYERS)
    def __init__(
        self, players: Iterable[str] | str, rules: Rules | str = "sackson", *, turns: int = 1
    ) -> None:
        self.room = Room()
        self.room.act(act.BeginMatch(1, read_players(players), as_rules(rules), read_turns(turns)))

    @classmethod
    def of(cls, room: Room) -> Self:
        """The latest match in a room."""
        self = cls.__new__(cls)
        self.room = room
        return self

    def start_round(self, pattern: object = None) -> Round:
        """Start the next round with the Designer's pattern: by default, the one she painted."""
        view = self.view()
        chosen = None if pattern is None else as_pattern(pattern)
        deal = act.DealTurn(view.match, view.dealt + 1, chosen, getattr(pattern, "story", None))

        def start() -> int:
            self.room.act(deal)
            return self.rounds[-1].number

        return Round.of(self.room, once(self.room.game, deal, start))

    def rematch(self, after: int | None = None) -> None:
        """Start a new match with the same players. With `after=1` it acts once, after match 1."""
        once(self.room.game, "rematch", lambda: self._rematch(after))

    def _rematch(self, after: int | None) -> None:
        with self.room.reading() as state:
            match = latest(state)
            if after not in (None, match.terms.match):
                return
            if not match.finished:
                raise RuleError(NOT_OVER)
            terms, names = match.terms, tuple(state.names[seat] for seat in match.terms.seats)
        self.room.act(act.BeginMatch(terms.match + 1, names, terms.rules, terms.turns))

    @property
    def rounds(self) -> list[Round]:
        """The rounds that have started, in order."""
        with self.room.reading() as state:
            return [Round.of(self.room, each.deal.round) for each in latest(state).rounds]

    @property
    def designer(self) -> str | None:
        """Whose pattern is in play or comes next. None when the match is over."""
        return self.view().designer

    @property
    def totals(self) -> dict[str, int]:
        """The running totals, best first."""
        return {each.name: each.total for each in self.view().standings}

    @property
    def winners(self) -> list[str]:
        """Who has the highest total. Empty until the match is over."""
        return list(self.view().winners)

    def view(self) -> MatchView:
        with self.room.reading() as state:
            return match_view(state, latest(state))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self.room is other.room

    def __hash__(self) -> int:
        return hash(self.room)

    def __repr__(self) -> str:
        view = self.view()
        stage = f"Designer: {view.designer}" if view.designer else f"Won by {listing(view.winners)}"
        lines = [f"{each.place}. {each.name}: {signed(each.total)}" for each in view.standings]
        return "\n".join([f"Match of {view.length} rounds · {view.rules} · {stage}", *lines])


def latest(state: RoomState) -> MatchState:
    return state.matches[max(state.matches)]


def read_players(players: Iterable[str] | str) -> tuple[str, ...]:
    """Unique names, from a list or from text with commas or line breaks between them."""
    if isinstance(players, str):
        players = [name for name in re.split(r"[,;\t\r\n]", players) if name.strip()]
        if players and not any(" and " in name for name in players[:-1]):  # not teams of two
            players[-1:] = [name for name in f" {players[-1]}".split(" and ") if name.strip()]
    if not isinstance(players, Iterable):
        raise InputError(f"{quoted(players)} is not a list of names. {LIST_THE_PLAYERS}")
    names: list[str] = []
    for player in islice(players, MAX_PLAYERS + 1):
        names.append(unique_name(read_name(player), names))
    check_players(tuple(names))
    return tuple(names)


def read_turns(turns: object) -> int:
    return read_number(turns, "The number of turns as Designer", MAX_TURNS)
