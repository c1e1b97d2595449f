"""Playing alone. Each attempt at a puzzle is its own room, so damage to one spares the rest."""

import re
import warnings

from ..game.actions import Deal
from ..game.errors import RuleError, SaveError
from ..game.notation import read_number
from ..game.room import Room
from ..game.rules import Rules, as_rules
from ..game.sheet import LocalLink, Sheet
from ..puzzles import puzzle
from .home import home, open_room

_MOST_ATTEMPTS = 9_999
_ROUND = _SEAT = 1


def play(number: int = 1, *, attempt: int | None = None, rules: Rules | str | None = None) -> Sheet:
    """Your sheet for a puzzle. It is saved after every move, and comes back as you left it.

    Without `attempt` you get your latest one. `attempt=2` starts a second, once.
    The pattern is in your own kernel, so this is practice, not an exam.

    >>> p2.play(7).status
    'open'
    """
    chosen = puzzle(number)
    wanted = None if rules is None else as_rules(rules)
    newest = max((a for n, a in _saved() if n == chosen.number), default=0)
    attempt = read_number(
        newest or 1 if attempt is None else attempt, "The attempt", _MOST_ATTEMPTS
    )
    way_on = f"To start afresh, use p2.play({chosen.number}, attempt={max(newest, attempt) + 1})."
    room = _room(chosen.number, attempt, way_on)
    room.act(Deal(_ROUND, chosen.pattern, wanted or Rules(), chosen.story, solo="You"))
    with room.reading() as state:
        in_force = state.rounds[_ROUND].deal.rules
    if wanted not in (None, in_force):
        raise RuleError(f"This game began under other rules ({in_force}). {way_on}")
    return Sheet(LocalLink(room, _ROUND, _SEAT))


def games() -> list[Sheet]:
    """Your saved solo sheets, oldest first. A damaged save is reported and left out.

    >>> sheet = p2.play(3)
    >>> [(game.title, game.score) for game in p2.games()]
    [('Puzzle 3', None)]
    """
    started = []
    for number, attempt in _saved():
        try:
            room = _room(number, attempt, "Your other games are unaffected.")
        except SaveError as error:
            warnings.warn(str(error), stacklevel=2)
            continue
        with room.reading() as state:
            if played := state.rounds.get(_ROUND):
                started.append((played.dealt_at, Sheet(LocalLink(room, _ROUND, _SEAT))))
    return [sheet for _, sheet in sorted(started, key=lambda pair: pair[0])]


def _room(number: int, attempt: int, way_on: str) -> Room:
    return open_room(home() / "solo" / f"puzzle-{number}-attempt-{attempt}.sqlite", way_on)


def _saved() -> list[tuple[int, int]]:
    """The puzzle and attempt of each solo save."""
    stems = (path.stem for path in (home() / "solo").glob("*.sqlite"))
    found = (re.fullmatch(r"puzzle-([1-9][0-9]*)-attempt-([1-9][0-9]*)", stem) for stem in stems)
    return sorted((int(match[1]), int(match[2])) for match in found if match)
