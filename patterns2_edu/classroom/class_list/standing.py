"""What a role, a status or a title says of the people that it covers."""

import re
from enum import Enum, auto
from functools import lru_cache

from . import vocabulary as v
from .vocabulary import is_among, key, words_in


class Membership(Enum):
    GONE = auto()
    STAFF = auto()
    """Or any other adult."""
    UNSETTLED = auto()
    STUDENT = auto()
    CURRENT = auto()
    HARMLESS = auto()
    """Such as `absent`, which has no bearing on who is in the class."""


OUT = {Membership.STAFF: "not a student", Membership.GONE: "no longer in the class"}
_PADDING = v.JOINING | v.NOT | {"enrolment", "enrollment", "list", "class"}
_KNOWN = {
    Membership.GONE: v.GONE,
    Membership.STAFF: v.STAFF | v.ADULT,
    Membership.UNSETTLED: v.UNSETTLED,
    Membership.STUDENT: v.STUDENT,
    Membership.CURRENT: v.CURRENT,
    Membership.HARMLESS: v.HARMLESS,
}
"""In a phrase, the earlier wins: a `former student` is gone, and a `student teacher` is staff."""


@lru_cache(maxsize=4096)
def standing(text: str) -> Membership | None:
    words = words_in(text)
    for candidates in ([key(text)], words):
        for kind, known in _KNOWN.items():
            if any(is_among(word, known) for word in candidates):
                denied = kind in (Membership.STUDENT, Membership.CURRENT) and v.NOT.intersection(
                    words
                )
                return Membership.GONE if denied else kind
    # `Deregistered`, `inactivo` and `désinscrite` undo a word that we know.
    undone = (re.sub("^(un|in|des?|dis|ex)", "", word) for word in words)
    return Membership.GONE if any(is_among(word, v.CURRENT) for word in undone) else None


def is_only_standing(text: str) -> bool:
    """`Withdrawn pupils` and `2. Staff` say nothing else, but `Teacher: Pat Doe` does."""
    words = [word for word in words_in(text) if not (word.isdigit() or word in _PADDING)]
    return bool(words) and all(map(standing, words))


def is_role(cell: str) -> bool:
    """`Student` is a role, but `Student 2` stands for a name."""
    return not cell[-1:].isdigit() and is_only_standing(cell)


def is_grouping(text: str) -> bool:
    """Like `Table 2` and `Group B`."""
    first, *rest = words_in(text) or [""]
    return first in v.GROUPING and all(word.isdigit() or len(word) == 1 for word in rest)
