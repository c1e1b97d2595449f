"""Refusals. Each is a sentence that offers a way on, and leaves the game as it was."""

from collections.abc import Iterable


class PatternsError(Exception):
    """The base of every refusal. `cells` names the cells at fault, for a screen to point at."""

    def __init__(self, sentence: str, cells: Iterable[str] = ()) -> None:
        super().__init__(sentence)
        self.cells = tuple(cells)

    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would put it in quotes

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback."""
        return [str(self)]


class InputError(PatternsError, ValueError):
    """What was typed cannot be read."""


class RuleError(PatternsError):
    """The move was understood, and the rules do not allow it."""


class PausedError(RuleError):
    """The teacher has paused the class. The same move may be made later."""


class NotFoundError(PatternsError, KeyError):
    """A mapping of cells has nothing under that key."""


class SaveError(PatternsError):
    """A saved game cannot be read or written. The file is left as it was."""


class NetworkError(PatternsError):
    """The class server cannot be reached or started, or it turns the request away."""
