"""The tournament that a learner's own scientist enters. Everyone's plays the same patterns."""

from collections.abc import Iterable
from functools import cache

from ..game.events import Answer
from ..puzzles import Puzzle, puzzle
from ..science import scientists
from ..science.tournament import Entrant, Tournament, tournament
from .cards import said

CARD, FORECAST = "league", "forecast"


def patterns() -> list[Puzzle]:
    return [puzzle(level=level, seed=seed) for level in (1, 2, 3) for seed in range(700, 704)]


@cache
def house_team(*names: str) -> Tournament:
    return tournament([getattr(scientists, name) for name in names], patterns(), progress=False)


def enter(scientist: scientists.Scientist) -> tuple[Tournament, Answer]:
    [mine] = tournament({"yours": scientist}, patterns()).values()
    result = Tournament([mine, *house_team("bayesian", "mirror", "neighbour").values()])
    _, mean, observed, games = mine.cells()
    words = f"Mean score {mean}, observing {observed} cells, with {games} games finished."
    scores = " ".join(map(str, mine.scores))
    return result, said("step", "My scientist in the tournament", words, scores=scores)


def entrant(name: str, entries: Iterable[Answer]) -> Entrant:
    """From her latest entry. It came from her own computer, so it may hold anything."""
    *_, latest = entries
    marks = latest.values.get("scores", "").split()
    known = {str(points): points for points in range(-36, 37)}
    scores = [known.get(mark) for mark in marks[: len(patterns())]]
    return Entrant(name, scores, problems=["Her own notebook says why."] * scores.count(None))
