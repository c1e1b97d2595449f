"""What a heading means. It is read word by word, so `Pupil's legal forename` needs no entry."""

import re
from enum import Enum, auto
from functools import lru_cache

from . import vocabulary as v
from .cells import Shape, filled, shape
from .vocabulary import is_among, key, words_in


class Meaning(Enum):
    FIRST = auto()
    PARTICLE = auto()
    LAST = auto()
    SECOND_LAST = auto()
    EITHER = auto()
    WHOLE = auto()
    NICKNAME = auto()
    ID = auto()
    NUMBER = auto()
    """Some number or code, which may be an id."""
    LOGIN = auto()
    STANDING = auto()
    """A role or a status."""
    CURRENT = auto()
    """A yes under it is said of a student in the class."""
    GONE = auto()
    """A yes or a date under it is said of someone who has left."""
    ADULT = auto()
    NOTE = auto()
    OTHER = auto()
    UNKNOWN = auto()


_NAMES = {
    Meaning.FIRST: v.FIRST,
    Meaning.PARTICLE: v.PARTICLE,
    Meaning.LAST: v.LAST,
    Meaning.SECOND_LAST: v.SECOND_LAST,
    Meaning.EITHER: v.EITHER,
    Meaning.WHOLE: v.WHOLE,
}
_MAX_WORDS = 20
_PADDING = v.JOINING | v.FORMAL | v.INFORMAL
_ADULTS = v.ADULT | v.STAFF
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BUILT_ON_NUMBER = re.compile(r".{3,}(nummer|numero|kennung|number|nr|番号|번호|编号)")


@lru_cache(maxsize=4096)
def meaning(heading: str) -> Meaning:
    words = words_in(heading.replace("#", " number"))
    if len(words) > _MAX_WORDS:
        return Meaning.UNKNOWN
    # "Personal" is staff in German, but not in `Personal ID`.
    if any(is_among(word, _ADULTS) for word in words if word != "personal"):
        return Meaning.ADULT
    if id_rank(heading) is not None:
        return Meaning.ID
    for wording in (words, words_in(_BRACKETS.sub("", heading))):
        if found := _as_name(wording):
            return found
    return _as_other([word for word in words if word not in v.JOINING])


def _as_name(words: tuple[str, ...]) -> Meaning | None:
    own = [word for word in words if not is_among(word, v.STUDENT)]
    core = [word for word in own if word not in _PADDING]
    if not core:
        return Meaning.WHOLE if len(own) < len(words) else None
    run_together = re.sub("^(student|pupil|learner|child)s?(?=.)", "", "".join(own))
    spellings = {"".join(words), run_together, "".join(core), "".join(core[::-1])}
    if spellings & v.NICKNAME or (core == ["name"] and {"preferred", "chosen"} & set(words)):
        return Meaning.NICKNAME
    for kind, known in _NAMES.items():
        if spellings & known:
            return kind
    parts = {kind for kind, known in _NAMES.items() if known.intersection(core)}
    only_names = all(any(word in known for known in _NAMES.values()) for word in core)
    if not only_names or len(core) < 2:
        return None
    halves = parts - {Meaning.EITHER}  # `First/given name` is one half, twice
    return halves.pop() if len(halves) == 1 and core[-1] == "name" else Meaning.WHOLE


def _as_other(words: list[str]) -> Meaning:
    own = [word for word in words if not (is_among(word, v.STUDENT) or word in v.OF_A_PERSON)]
    asked = set(own) - v.OF_THE_CLASS
    if (asked and asked <= v.STANDING) or "".join(words) in v.STANDING:
        return Meaning.STANDING if own != ["state"] or len(words) > 1 else Meaning.OTHER
    undated = [word for word in own if word not in ("date", "on", "school")]
    if len(undated) == 1 and (is_among(undated[0], v.GONE) or undated[0] in v.LEAVING):
        return Meaning.GONE
    is_current = is_among("".join(own), v.CURRENT) and own not in (["new"], ["joined"])
    if is_current or (words[:1] == ["is"] and not own):
        return Meaning.CURRENT
    numbered = any(word in v.NUMBER or _BUILT_ON_NUMBER.fullmatch(word) for word in words)
    if v.OTHER.intersection(words) - ({"school", "reg", "exam"} if numbered else set()):
        return Meaning.OTHER
    if numbered:
        return Meaning.NUMBER
    if v.LOGIN.intersection(words):
        return Meaning.LOGIN
    return Meaning.NOTE if v.NOTE.intersection(words) else Meaning.UNKNOWN


def id_rank(heading: str) -> int | None:
    """Its place among the well-known headings of ids, if it is one of them."""
    word = key(_BRACKETS.sub("", heading).replace("#", " number"))
    if word in v.IDS:
        return v.IDS.index(word)
    theirs = re.sub("^(student|pupil|learner|child)s?", "", word) in v.IDS
    return v.IDS.index("id") if theirs or word.endswith("studentid") else None


def formality(heading: str) -> int:
    """Of several columns for one part of the name, the lowest is taken."""
    words = words_in(heading)
    return 2 if v.INFORMAL.intersection(words) else 1 if v.FORMAL.intersection(words) else 0


def is_of_names(heading: str) -> bool:
    return meaning(heading) in _NAMES


def headings_known(row: list[str]) -> int:
    """Three for each heading of names, and one for ids. `Child, Jo` and `Name:, Jo Li` have 0."""
    cells = filled(row)[:40]
    if any(shape(cell) is Shape.EMAIL for cell in cells):
        return 0
    if not all(cell.endswith(":") for cell in cells):
        cells = [cell for cell in cells if not cell.endswith(":")]
    known = [cell for cell in cells if is_of_names(cell) or meaning(cell) is Meaning.ID]
    if len(known) == 1 and key(known[0]) in v.ALSO_NAMES:
        return 0
    return sum(3 if is_of_names(cell) else 1 for cell in known)
