"""Small pieces of English that sentences share."""

import reprlib
from collections.abc import Iterable
from gettext import NullTranslations

_ENGLISH = NullTranslations()


def plural(number: float, one: str, other: str) -> str:
    """Return the form that goes with `number`, as gettext chooses it.

    Callers write out both forms, so that they can be extracted for translation.

    >>> plural(1, "paper", "papers"), plural(0.5, "minute", "minutes")
    ('paper', 'minutes')
    """
    whole = abs(int(number)) if number % 1 == 0 else 2  # gettext knows only whole numbers
    return _ENGLISH.ngettext(one, other, whole)


def count(number: float, one: str, other: str) -> str:
    """Return a number with its noun.

    >>> count(-1, "point", "points"), count(2, "query", "queries")
    ('−1 point', '2 queries')
    """
    return f"{number:g} {plural(number, one, other)}".replace("-", "−", 1)


def signed(number: int) -> str:
    """A score with a true minus sign."""
    return str(number).replace("-", "−")


def listing(items: Iterable[str], most: int = 8) -> str:
    """`A1, B2 and C3`, cut short after `most` items."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def quoted(value: object) -> str:
    """What someone typed, short enough for a sentence."""
    shown = reprlib.repr(value)
    return shown if len(shown) <= 60 else f"{shown[:57]}..."
