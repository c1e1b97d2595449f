"""Ready-made patterns."""

from .catalogue import CATALOGUE, Puzzle, puzzle

__all__ = ["CATALOGUE", "Puzzle", "puzzle"]
