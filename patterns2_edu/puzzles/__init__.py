"""Ready-made patterns: the catalogue, the generator, and share codes."""

from .catalogue import CATALOGUE
from .lookup import puzzle, share_code
from .record import LEVELS, Puzzle

__all__ = ["CATALOGUE", "LEVELS", "Puzzle", "puzzle", "share_code"]
