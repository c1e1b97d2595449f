"""A lesson's rubric: the rows that a teacher marks, and what each level of a row looks like."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

import msgspec

from ...game.notation import read_name
from ...game.words import listing
from .faults import Fault, Key
from .steps import Id, Keys, Line

Level = Literal["beginning", "developing", "secure"]
LEVELS: tuple[Level, ...] = get_args(Level)
MAX_ROWS = 6


class RubricKeys(Keys, frozen=True, kw_only=True):
    """One row of a rubric. A saved mark gives its `name`. A standard row needs no other key."""

    name: Id
    beginning: Line = ""
    developing: Line = ""
    secure: Line = ""

    def faults(self) -> Iterator[Fault]:
        row = self.completed()
        for level in (each for each in LEVELS if not getattr(row, each).strip()):
            yield Fault(
                "Say what {key} work looks like, or name a standard row: {rows}.",
                {"key": Key(level), "rows": listing(each.name for each in standard_rows())},
            )

    def completed(self) -> "RubricKeys":
        """Return the row with a tidy name, and with the standard words for any level left out."""
        name = read_name(self.name)
        same = (each for each in standard_rows() if each.name.casefold() == name.casefold())
        base = next(same, RubricKeys(name=name))
        own = {level: words for level in LEVELS if (words := getattr(self, level))}
        return msgspec.structs.replace(base, **own)


@cache
def standard_rows() -> tuple[RubricKeys, ...]:
    """Return the rows that any lesson can take by name."""
    text = (files("patterns2_edu") / "lessons" / "rubric.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text)["rows"], tuple[RubricKeys, ...])


def named_rows(names: Sequence[str]) -> tuple[RubricKeys, ...]:
    """Return the standard rows that have these names."""
    return tuple(RubricKeys(name=name).completed() for name in names)
