"""How far a solo player has got, and what to play next."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from ..game.sheet import Sheet
from ..puzzles import CATALOGUE, LEVELS
from ..storage.home import home
from .solo import latest_attempt, play, saved_games, shelf


@dataclass(frozen=True)
class Played:
    """A catalogue puzzle. Its title would give it away, so it has none until it is finished."""

    number: int
    started: bool
    best: int | None
    title: str | None


@dataclass(frozen=True)
class Level:
    level: int
    puzzles: list[Played]
    generated: int
    """How many newly made puzzles the player has finished at this level."""
    begun: bool
    """Whether one of those is still open."""


def progress() -> "Progress":
    """Your solo scores, level by level. As a cell's last line it lets you pick a puzzle and play.

    >>> p2.play(1).drop_out()
    >>> p2.progress()
    1 of 42 puzzles finished. Next: p2.play(2)
    """
    return Progress()


@dataclass(frozen=True, repr=False)
class Progress:
    folder: Path = field(default_factory=home)

    def levels(self) -> list[Level]:
        scores: dict[str, list[int | None]] = {}
        for series, sheet in saved_games():
            scores.setdefault(series, []).append(sheet.score)

        def finished(series: str) -> list[int]:
            return [score for score in scores.get(series, []) if score is not None]

        def played(number: int) -> Played:
            best = max(finished(f"puzzle-{number}"), default=None)
            title = None if best is None else CATALOGUE[number].title
            return Played(number, f"puzzle-{number}" in scores, best, title)

        return [
            Level(
                level,
                [played(number) for number, each in CATALOGUE.items() if each.level == level],
                len(finished(f"level-{level}")),
                None in scores.get(f"level-{level}", []),
            )
            for level in LEVELS
        ]

    def next_number(self, from_level: int = 1) -> int | None:
        """The easiest puzzle that is not finished, looking first from this level up."""
        levels = sorted(self.levels(), key=lambda each: each.level < from_level)
        return next((p.number for each in levels for p in each.puzzles if p.best is None), None)

    def play_new(self, level: int) -> Sheet:
        """A newly made puzzle, unless the last at this level is still open."""
        sheet = play(level=level)
        if sheet.status == "open":
            return sheet
        return play(level=level, attempt=latest_attempt(f"level-{level}") + 1)

    def play_again(self, number: int) -> Sheet:
        return play(number, attempt=latest_attempt(f"puzzle-{number}") + 1)

    def catch_up(self) -> None:
        """Do nothing, since every look reads the saves afresh."""

    def watch(self, watcher: Callable[[], None]) -> None:
        shelf.watch(watcher)

    def __repr__(self) -> str:
        done = sum(p.best is not None for level in self.levels() for p in level.puzzles)
        choice = self.next_number() or f"level={LEVELS[-1]}"
        return f"{done} of {len(CATALOGUE)} puzzles finished. Next: p2.play({choice})"
