"""One class for each kind of step. Importing a module here lists its kinds in `BY_KIND`."""

from . import (
    bets,
    boards,
    closing,
    conference,
    designs,
    laws,
    league,
    questions,
    rivals,
    twins,
    warm_ups,
)

__all__ = [
    "bets",
    "boards",
    "closing",
    "conference",
    "designs",
    "laws",
    "league",
    "questions",
    "rivals",
    "twins",
    "warm_ups",
]
