"""Which scoring is in force, and any house rules."""

from dataclasses import dataclass
from numbers import Real

from .errors import InputError
from .grid import CELLS
from .notation import read_number
from .words import count, quoted

_SCORINGS = {"sackson": "Sackson's scoring", "mosaic": "Mosaic scoring"}
_MAX_MINUTES = 24 * 60


@dataclass(frozen=True)
class Rules:
    """The scoring, `"sackson"` or `"mosaic"`, and three house rules that are off by default.

    `query_limit` is the most cells that a scientist may observe. `minutes` is the time limit,
    counted from the start of the round. `hints=False` turns the coach off.

    >>> print(Rules("mosaic", query_limit=12))
    Mosaic scoring · House rule: query at most 12 cells
    """

    scoring: str = "sackson"
    query_limit: int | None = None
    minutes: float | None = None
    hints: bool = True

    def __post_init__(self) -> None:
        scoring = str(self.scoring).strip().lower()
        if scoring not in _SCORINGS:
            raise InputError(
                f'The scorings are "sackson" and "mosaic", not {quoted(self.scoring)}.'
            )
        object.__setattr__(self, "scoring", scoring)
        if not isinstance(self.hints, bool):
            raise InputError(f"hints= is True or False, not {quoted(self.hints)}.")
        if self.query_limit is not None:
            limit = read_number(self.query_limit, "The query limit", len(CELLS))
            object.__setattr__(self, "query_limit", limit)
        if self.minutes is not None:
            if not isinstance(self.minutes, Real) or not 0 < self.minutes <= _MAX_MINUTES:
                raise InputError(
                    f"The time limit is a number of minutes above 0 and up to {_MAX_MINUTES}, "
                    f"not {quoted(self.minutes)}."
                )
            object.__setattr__(self, "minutes", float(self.minutes))

    @property
    def blanks_allowed(self) -> bool:
        """Whether a sheet may be handed in with blank cells."""
        return self.scoring == "mosaic" or self.query_limit is not None

    def __str__(self) -> str:
        house = []
        if self.query_limit:
            house.append(f"query at most {count(self.query_limit, 'cell', 'cells')}")
        if self.minutes:
            house.append(count(self.minutes, "minute", "minutes"))
        if not self.hints:
            house.append("no hints")
        listed = f" · House {'rules' if house[1:] else 'rule'}: {', '.join(house)}" if house else ""
        return _SCORINGS[self.scoring] + listed


def as_rules(rules: Rules | str) -> Rules:
    return rules if isinstance(rules, Rules) else Rules(rules)
