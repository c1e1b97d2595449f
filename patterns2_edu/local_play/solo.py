"""Playing alone. Each attempt at a puzzle is its own room, so damage to one spares the rest."""

import re
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from ..game.actions import Deal
from ..game.errors import RuleError, SaveError
from ..game.link import LocalLink
from ..game.notation import read_number
from ..game.rules import Rules, as_rules
from ..game.sheet import Sheet
from ..game.state import SOLO_SEAT
from ..game.watched import Watched
from ..lessons.room import LessonRoom
from ..puzzles import puzzle
from ..storage.home import home, open_room
from ..storage.recovery import Repairs

MAX_ATTEMPTS = 9_999
_ROUND = 1

shelf = Watched()
"""It changes when this kernel starts or finishes a solo game."""
_stages: dict[LessonRoom, list[bool]] = {}


def play(
    number: int | str | None = None,
    *,
    level: int | None = None,
    code: str | None = None,
    attempt: int | None = None,
    rules: Rules | str | None = None,
) -> Sheet:
    """Your sheet for a puzzle. It is saved after every move, and comes back as you left it.

    Choose by number, by `level` from 1 to 5, or by a friend's `code`. Without `attempt` you get
    your latest one. `attempt=2` starts a second, once; at a level, it is a new puzzle.
    The pattern is in your own kernel, so this is practice, not an exam.

    >>> p2.play(7).status
    'open'
    """
    unchosen = number is None and level is None and code is None
    chosen = puzzle(1 if unchosen else number, level=level, code=code)
    if level is not None:
        series, call = f"level-{chosen.level}", f"level={chosen.level}"
    elif chosen.number:
        series, call = f"puzzle-{chosen.number}", str(chosen.number)
    else:
        series, call = f"code-{chosen.code}", f'code="{chosen.code}"'
    wanted = None if rules is None else as_rules(rules)
    room, advice, _ = _attempt(series, attempt, f"p2.play({call}")
    room.act(Deal(_ROUND, chosen.pattern, wanted or Rules(), chosen.story, solo="You"))
    with room.reading() as state:
        in_force = state.rounds[_ROUND].deal.rules
    if wanted not in (None, in_force):
        raise RuleError(f"This game began under other rules ({in_force}). {advice}")
    return Sheet(LocalLink(room, _ROUND, SOLO_SEAT))


def lesson_room(
    lesson: int, its_set: int, attempt: int | None, typed: str, *, afresh: bool = False
) -> tuple[LessonRoom, str]:
    """Return the saved room of one attempt at a lesson, and a name that tells it from others.

    `typed` is what she gives `p2.lesson` to get this one.
    """
    series = lesson_series(lesson, its_set)
    attempt = latest_attempt(series) + 1 if afresh else attempt
    call = f"p2.lesson({typed}" + f", set={its_set}" * (its_set > 1)
    room, _, number = _attempt(series, attempt, call)
    return room, save_name(str(home()), series, number)


def lesson_series(lesson: int, its_set: int) -> str:
    return f"lesson-{lesson}" + f"-{its_set}" * (its_set > 1)


def lesson_attempts() -> list[tuple[int, int, int]]:
    """The lesson, set and attempt of each one saved. The one that changed last comes first."""
    saved = sorted(_saved(), key=lambda each: _path(*each).stat().st_mtime, reverse=True)
    found = ((re.fullmatch(r"lesson-(\d+)(?:-(\d+))?", series), n) for series, n in saved)
    return [(int(match[1]), int(match[2] or 1), n) for match, n in found if match]


def save_name(folder: str, series: str, attempt: int) -> str:
    return f"{folder} {series} {attempt}"


def conference_room(attempt: int | None) -> tuple[LessonRoom, str]:
    """Return the saved room of a solo conference, and a sentence on how to get a new one."""
    room, advice, _ = _attempt("conference-1", attempt, "p2.solo_conference(")
    return room, advice.replace("(, ", "(")


def games() -> list[Sheet]:
    """Your saved solo sheets, oldest first. A damaged save is reported and left out.

    >>> sheet = p2.play(3)
    >>> [(game.title, game.score) for game in p2.games()]
    [('Puzzle 3', None)]
    """
    return [sheet for _, sheet in saved_games()]


def saved_games() -> list[tuple[str, Sheet]]:
    """Return each saved solo sheet with its series, oldest first."""
    started = []
    for series, room in saved_rooms():
        with room.reading() as state:
            dealt = [(played.dealt_at, number) for number, played in state.rounds.items()]
        started += [(at, series, Sheet(LocalLink(room, number, SOLO_SEAT))) for at, number in dealt]
    return [(series, sheet) for _, series, sheet in sorted(started, key=lambda game: game[0])]


def saved_rooms() -> Iterator[tuple[str, LessonRoom]]:
    for series, attempt in _saved():
        try:
            yield series, _room(series, attempt, "Your other games are unaffected.")
        except SaveError as error:
            warnings.warn(str(error), stacklevel=4)


def latest_attempt(series: str) -> int:
    return max((attempt for name, attempt in _saved() if name == series), default=0)


def _attempt(series: str, attempt: int | None, call: str) -> tuple[LessonRoom, str, int]:
    """The room, how to get a new one, and its attempt. `call` lacks its closing bracket."""
    newest = latest_attempt(series)
    number = read_number(newest or 1 if attempt is None else attempt, "The attempt", MAX_ATTEMPTS)
    advice = f"To start afresh, use {call}, attempt={max(newest, number) + 1})."
    return _room(series, number, advice), advice, number


def _path(series: str, attempt: int) -> Path:
    return home() / "solo" / f"{series}-attempt-{attempt}.sqlite"


def _room(series: str, attempt: int, advice: str) -> LessonRoom:
    room = open_room(_path(series, attempt), advice, Repairs(LessonRoom))
    if room not in _stages:
        _stages[room] = _stage(room)
        room.watch(partial(_note_change, room))
    return room


def _stage(room: LessonRoom) -> list[bool]:
    with room.reading() as state:
        return [played.over for played in state.rounds.values()]


def _note_change(room: LessonRoom) -> None:
    if _stages[room] != (stage := _stage(room)):
        _stages[room] = stage
        shelf.changed()


def _saved() -> list[tuple[str, int]]:
    """The series and attempt of each solo save. A series is a puzzle, a lesson or the like."""
    stems = (path.stem for path in (home() / "solo").glob("*.sqlite"))
    found = (
        re.fullmatch(
            r"((?:puzzle|level|code|lesson|conference)-[0-9A-Z-]+)-attempt-([1-9][0-9]*)", stem
        )
        for stem in stems
    )
    return sorted((match[1], int(match[2])) for match in found if match)
