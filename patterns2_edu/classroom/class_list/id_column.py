"""Which column holds the ids: one that differs for everyone, and is the same next term."""

import re

from ..seats.enrolment import MAX_LOGINS, bare_id
from .cells import Shape, is_id_like, shape
from .columns import Column, ColumnGuess
from .headings import Meaning, id_rank
from .vocabulary import IDS, STUDENT, is_among, words_in

_ROUNDED = re.compile(r"\d[.,]?\d*E\+\d+")
_KEPT_AS_TEXT = re.compile(r"""^="(.*)"$|^'(.*)""")
_PHONE_OR_BIRTHDAY = re.compile(r"0\d{9,10}|(19|20)\d\d(0\d|1[012])[0-3]\d")
_USER_NAME, _ADDRESS = IDS.index("username"), IDS.index("email")
_NUMBERED, _UNHEADED, _LAST_RESORT = _USER_NAME - 0.5, _ADDRESS - 0.5, len(IDS)


def id_in(cell: str) -> str | None:
    """Without what a system puts round an id to keep its zeros."""
    id = bare_id(_KEPT_AS_TEXT.sub(r"\1\2", cell))
    return None if shape(id) is Shape.BLANK or id.casefold() in ("0", "na", "null") else id


def is_rounded(id: str) -> bool:
    return bool(_ROUNDED.fullmatch(id))


def id_column(columns: list[Column], has_known_headings: bool) -> ColumnGuess:
    """`columns` are those that do not hold the name, as they are in the students' rows."""
    ranks = {each: rank for each in columns if (rank := _rank(each)) is not None}
    # Row numbers shift when a student joins, so any other id is better.
    ranked = sorted(ranks, key=lambda each: (_counts_rows(each), ranks[each]))
    doubtful = [each for each in ranked if has_known_headings and _may_be_no_id(each)]
    if sure := [each for each in ranked if each not in doubtful]:
        return ColumnGuess(sure[:1])
    doubt = f"It is not clear whether {doubtful[0].label} holds their ids." if doubtful else ""
    return ColumnGuess(doubtful[:1], doubt)


def login_columns(columns: list[Column]) -> list[Column]:
    """Those that plainly hold an id, a user name or her own address."""
    known = (Meaning.ID, Meaning.LOGIN)
    plain = (each for each in columns if each.meaning in known and not _counts_rows(each))
    return [each for each in plain if _rank(each) is not None and each.variety > 0.9][:MAX_LOGINS]


def _rank(column: Column) -> float | None:
    """The lower, the likelier to be the school's own id. None if it is no id at all."""
    ids = _ids(column)
    if not ids or len(ids) * 2 < len(column.cells):
        return None
    if column.meaning is Meaning.ID:
        return None if column.has_full_names else id_rank(column.heading)
    if column.meaning in (Meaning.WHOLE, Meaning.EITHER):  # "Student", over numbers
        return IDS.index("id") if column.mostly(is_id_like) else None
    if (
        len(set(ids)) < len(ids) * (0.9 if column.heading else 0.51)
        or len(ids) * 4 < len(column.cells) * 3
    ):
        return None
    kinds = [shape(id) for id in ids]
    if kinds.count(Shape.EMAIL) * 2 > len(ids):
        is_own = column.meaning is not Meaning.ADULT and len(set(ids)) * 10 >= len(ids) * 9
        return _LAST_RESORT if is_own or not column.heading else None
    if column.meaning is Meaning.LOGIN:
        return None if any(" " in id for id in ids) else _UNHEADED
    is_long = sum(map(is_id_like, ids)) * 2 >= len(ids)
    if column.meaning is Meaning.NUMBER:
        is_theirs = any(
            is_among(word, STUDENT) or word == "id" for word in words_in(column.heading)
        )
        is_coded = all(any(map(str.isdigit, id)) for id in ids)
        is_padded = any(not id.isdigit() or id[0] == "0" for id in ids) and not _counts_rows(column)
        return _NUMBERED if is_coded and (is_theirs or is_long or is_padded) else None
    return _UNHEADED if column.meaning is Meaning.UNKNOWN and is_long else None


def _may_be_no_id(column: Column) -> bool:
    """Under a strange heading, three digits may be a mark, and ten a phone number."""
    ids = _ids(column)
    return column.meaning is Meaning.UNKNOWN and (
        all(id.isdigit() and len(id) <= 3 and id[0] != "0" for id in ids)
        or all(map(_PHONE_OR_BIRTHDAY.fullmatch, ids))
    )


def _counts_rows(column: Column) -> bool:
    return list(column.cells) == [str(n) for n in range(1, len(column.cells) + 1)]


def _ids(column: Column) -> list[str]:
    return [id for id in map(id_in, column.values) if id]
