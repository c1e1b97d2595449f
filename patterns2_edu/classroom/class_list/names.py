"""A person's name: whether text looks like one, and how its parts go together."""

import re

from .cells import Shape, is_id_like, is_placeholder, shape
from .vocabulary import (
    ALSO_NAMES,
    JOINING,
    LABEL,
    MEASURE,
    STUDENT,
    TRIAL,
    USER,
    is_among,
    key,
    words_in,
)

_BULLET = re.compile(r"^(\(?\d{1,3}[.):]\s*|\d{1,3}\s+(-\s+)?|[-–*•·▪◦]\s*)(?=[^\W\d])")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_EAST_ASIAN = re.compile(r"[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
_MEETING_TAG = re.compile(r" \((guest|external|unverified)\)$", re.IGNORECASE)
_SAYS_NO_NAME = re.compile(r"^(FNU|NFN|\.+) | (LNU|NLN|N/A|[-–—.?_*]+)$")
_LABELS = LABEL | MEASURE


def name_from(parts: list[str]) -> str:
    """Given name first. `Lovelace, Ada` is Ada Lovelace, and `Hypatia` and `-` is Hypatia."""
    if len(parts) == 1:
        written = _MEETING_TAG.sub("", _BULLET.sub("", parts[0]))
        family, *rest = [part.strip() for part in _SAYS_NO_NAME.sub("", written).split(",")]
        suffixes = [part for part in rest if _SUFFIX.fullmatch(part)]
        parts = [*(part for part in rest if part not in suffixes), family, *suffixes]
    if len(parts) > 1 and parts[-1] in ("NA", "Nil", "NIL") and not parts[0].isupper():
        parts = parts[:-1]
    parts = [part for part in parts if not is_placeholder(part) and part != "0"]
    return " ".join(parts[::-1] if all(map(_EAST_ASIAN.fullmatch, parts)) else parts)


def is_numbered(line: str) -> bool:
    return bool(_BULLET.match(line))


def is_worded(cell: str) -> bool:
    """Letters and no digits, once any number or bullet in front has gone."""
    return shape(_BULLET.sub("", cell)) is Shape.WORDS


def could_be_name(cell: str) -> bool:
    """This allows `Sam 2` as well."""
    bare = _BULLET.sub("", cell)
    starts_well = bare[:1].isalpha() and shape(bare) is not Shape.BLANK
    return is_worded(cell) or (starts_well and not is_id_like(bare))


def is_full_name(cell: str) -> bool:
    """Several words that end on a capital, or a few characters of a script with no spaces."""
    if not is_worded(cell) or ":" in cell:
        return False
    parts = name_from([cell]).split()
    if len(parts) == 1:
        return bool(_EAST_ASIAN.fullmatch(parts[0])) and 3 <= len(parts[0]) <= 6
    return 2 <= len(parts) <= 6 and not (_is_small(parts[0]) or _is_small(parts[-1]))


def is_sentence(cell: str) -> bool:
    """Like `Printed by the office`, and unlike `Ana de la Cruz`."""
    parts = name_from([cell]).split()
    return len(parts) > 1 and parts[0][0].isupper() and _is_small(parts[-1])


def _is_small(word: str) -> bool:
    """Georgian has only small letters for names."""
    return word.islower() and word.title() != word


def is_label(name: str) -> bool:
    """Like `Class average` and `Highest score`."""
    word = key(name).rstrip("0123456789")
    is_known = word not in ALSO_NAMES and (word in LABEL or _LABELS.issuperset(words_in(name)))
    return is_known or name.endswith(":")


def is_trial_account(cell: str) -> bool:
    """Like `Test Student`, `Testschüler` and `Doe_PreviewUser`, and unlike Maria Testa."""
    written = re.sub("(?i)\\bzz", "", cell.partition("@")[0])  # it sorts them to the foot
    words = [word for word in words_in(written) if word not in JOINING]
    if not TRIAL.isdisjoint(words) and key(cell) not in ALSO_NAMES:
        return all(word in TRIAL or word.isdigit() for word in words) or any(map(_is_user, words))
    return any(
        word.startswith(trial) and _is_user(word.removeprefix(trial))
        for word in words
        for trial in TRIAL
    )


def _is_user(word: str) -> bool:
    return is_among(word, STUDENT) or is_among(word, USER)
