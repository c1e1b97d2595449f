"""What a heading, role or status means. Read word by word, `Pupil's forename` needs no entry."""

import re
from collections.abc import Sequence
from functools import lru_cache

from . import vocabulary as v
from .cells import filled, is_id_like
from .vocabulary import is_among, key, words_in

NAME_PARTS = {"first": v.FIRST, "last": v.LAST, "either": v.EITHER, "whole": v.WHOLE}
GROUP_TITLE = re.compile(r"(?i)(table|group|team|page|girls|boys|gruppe|groupe|grupo)( \d+| \w)?")
STAFF, GONE, STUDENT = "not a student", "no longer in the class", "a student"
OUT = (STAFF, GONE)
_ROLES = {GONE: v.GONE, STAFF: v.STAFF, STUDENT: v.STUDENT | v.CURRENT}
_PADDING = v.JOINING | v.NOT | {"enrolment", "enrollment", "list", "class"}
_BRACKETS = re.compile(r"\(.*\)|\[.*\]")
_WHOSE = re.compile("^(student|pupil|learner|child)s?(?=..)")
_ENDS_IN_NUMBER = re.compile(r".{3,}(nummer|numero|kennung|number|nr|番号|번호|编号)")


@lru_cache(maxsize=4096)
def meaning(heading: str) -> str | None:
    """Return a part of the name, "id", "number", "login", "status", "adult", "other" or None."""
    words = words_in(heading.replace("#", " number"))
    if any(is_among(word, v.STAFF) for word in words):
        return "adult"
    if id_rank(heading) is not None:
        return "id"
    if part := _name_part(words) or _name_part(words_in(_BRACKETS.sub("", heading))):
        return part
    own = {word for word in words if not is_among(word, v.STUDENT)} - v.JOINING - v.OF_STATUS
    if own and own <= v.STATUS:
        return "status"
    is_number = any(word in v.NUMBER or _ENDS_IN_NUMBER.fullmatch(word) for word in words)
    if v.OTHER.intersection(words) - ({"school", "reg", "exam"} if is_number else set()):
        return "other"
    return "number" if is_number else "login" if v.USER.intersection(words) else None


def _name_part(words: tuple[str, ...]) -> str | None:
    own = [word for word in words if not is_among(word, v.STUDENT)]
    core = [word for word in own if word not in v.JOINING and word not in v.OF_NAMES]
    if not core:
        return "whole" if len(own) < len(words) else None
    spellings = {_WHOSE.sub("", "".join(each)) for each in (words, own, core, core[::-1])}
    if exact := [part for part, known in NAME_PARTS.items() if spellings & known]:
        return exact[0]
    parts = {next((p for p, known in NAME_PARTS.items() if word in known), None) for word in core}
    halves = parts - {"either"}  # `First/given name` is one half, twice
    is_half = len(halves) == 1 and core[-1] == "name"
    return None if None in parts else halves.pop() if is_half else "whole"


def id_rank(heading: str) -> int | None:
    """Return a heading's place among the well-known headings of ids, if it is one of them."""
    word = key(_BRACKETS.sub("", heading).replace("#", " number"))
    if word in v.IDS:
        return v.IDS.index(word)
    is_theirs = _WHOSE.sub("", word) in v.IDS or word.endswith("studentid")
    return v.IDS.index("id") if is_theirs else None


def header_score(row: list[str], near: Sequence[list[str]] = ()) -> int:
    """Count 3 for each heading of names and 1 for ids. `Child, Jo` and `Name:, Jo Li` get 0."""
    is_labelled = not all(cell.endswith(":") for cell in filled(row))
    is_person = any(map(is_id_like, row)) or row[:1] == ["Test"]
    score, others = 0, [each for each in near if each != row]
    for n, cell in enumerate(row[:40]):
        # `Student` is no heading where it is somebody's role or surname.
        is_role = plain_role(cell) and (is_person or any(plain_role(r[n]) for r in others))
        if not (is_role or (is_labelled and cell.endswith(":"))):
            score += 3 if meaning(cell) in NAME_PARTS else meaning(cell) == "id"
    return 0 if score == 3 and any(key(cell) in v.ALSO_NAMES for cell in row) else score


@lru_cache(maxsize=4096)
def role_in(text: str) -> str | None:
    """Return the role in text. A `former student` is gone, and a `student teacher` is staff."""
    words = (key(text),) if key(text) in v.CURRENT else (key(text), *words_in(text))
    for role, known in _ROLES.items():
        if any(is_among(word, known) for word in words):
            return GONE if role == STUDENT and v.NOT.intersection(words) else role
    return None


def plain_role(text: str) -> str | None:
    """Return the role if text says nothing else: `2. Staff`, but not `Teacher: Jo` or `Pupil 2`."""
    words = [word for word in words_in(text.lstrip("0123456789")) if word not in _PADDING]
    return role_in(text) if key(text) in v.CURRENT or all(map(role_in, words)) else None
