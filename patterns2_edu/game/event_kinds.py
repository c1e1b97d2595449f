"""What each type of event must declare about itself, so that it can be saved and erased."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, dataclass_transform

T = TypeVar("T")

Whose = Literal["hers", "mixed", "the room's"]
"""What happens to an event when a student is erased.

An event that is "hers" is deleted if its `seat` is hers. One that is "mixed" is needed by others,
so `classroom/erasure.py` takes her part out of it. One that is "the room's" holds no student's
words or scores, and is kept.
"""


@dataclass(frozen=True)
class EventKind:
    """How one type of event is saved and erased.

    `name` is how it is saved, and never changes. `since` is the first format that has it.
    """

    name: str
    whose: Whose
    since: int


KINDS: dict[type, EventKind] = {}
EVENTS: dict[str, type[Any]] = {}
"""Each type of event whose module has been imported, by its saved name."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def event(name: str, *, whose: Whose, since: int = 1) -> Callable[[type[T]], type[T]]:
    """Makes a class a frozen dataclass, and a type of event."""

    def declare(kind: type[T]) -> type[T]:
        if EVENTS.setdefault(name, kind).__module__ != kind.__module__:
            raise TypeError(f"Two types of event are saved as {name!r}")
        KINDS[kind] = EventKind(name, whose, since)
        return dataclass(frozen=True)(kind)

    return declare
