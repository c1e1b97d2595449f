"""Refusals. Each is a sentence that offers a way on, and leaves the game as it was."""

from collections.abc import Callable, Iterable
from functools import wraps
from inspect import signature
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class PatternsError(Exception):
    """The base of every refusal.

    `cells` names the cells at fault, for a screen to point at. A refusal that a screen treats in
    a way of its own has a `code`, so that its sentence can be reworded.
    """

    def __init__(self, sentence: str, cells: Iterable[str] = (), *, code: str = "") -> None:
        super().__init__(sentence)
        self.cells, self.code = tuple(cells), code

    def __str__(self) -> str:
        return str(self.args[0])  # KeyError would put it in quotes

    def _render_traceback_(self) -> list[str]:
        """Return the lines that IPython shows in place of a traceback."""
        return [str(self)]


class InputError(PatternsError, ValueError):
    """What was typed cannot be read."""


class RuleError(PatternsError):
    """The move was understood, and the rules do not allow it."""


class PausedError(RuleError):
    """The teacher has paused the class. The same move may be made later."""


class NotFoundError(PatternsError, KeyError):
    """A mapping of cells has nothing under that key."""


class NoHypothesisError(InputError, IndexError):
    """A sheet has no such hypothesis."""


class SaveError(PatternsError):
    """A saved game cannot be read or written. The file is left as it was."""


class DamageError(SaveError):
    """Some of a file's bytes are missing or changed. Its other entries may be whole."""


class NetworkError(PatternsError):
    """The class server cannot be reached or started, or it turns the request away."""


def takes_a_list(advice: str) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Decorate a function so that a list typed without brackets gets a clear refusal."""

    def guard(function: Callable[P, T]) -> Callable[P, T]:
        most = sum(
            p.kind is p.POSITIONAL_OR_KEYWORD for p in signature(function).parameters.values()
        )

        @wraps(function)
        def guarded(*arguments: P.args, **named: P.kwargs) -> T:
            if len(arguments) > most:
                raise InputError(advice)
            return function(*arguments, **named)

        return guarded

    return guard
