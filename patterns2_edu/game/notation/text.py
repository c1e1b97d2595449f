"""Names, notes and counting numbers, with their limits."""

import operator
import re
import unicodedata
from typing import Literal, SupportsIndex

from ..errors import InputError
from ..words import quoted

NAME_LIMIT = 60
NOTE_LIMIT = 1_000
ANSWER_LIMIT = 5_000
TEXT_LIMIT = 10_000
MAX_ACCENTS = 30
"""On one letter. It is Unicode's own limit for text that is safe to stream."""

# Control characters, half surrogates (which no file can hold) and switches of text direction
# (which would reorder the words around a name). The joiners in emoji and in Persian stay.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufeff]"
)
# Letters that draw nothing, with which people make a name that cannot be seen.
_BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
# A byte-order mark that was decoded as Windows-1252, zero-width and emoji-style characters.
_INVISIBLE = re.compile("ï»¿|[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f]")


def read_name(name: object) -> str:
    """A name on one line, with single spaces."""
    text = " ".join(_BLANK_LETTERS.sub(" ", _printable(name, "name", NAME_LIMIT)).split())
    shows = any(
        unicodedata.category(each)[0] not in "MZ" and unicodedata.category(each) != "Cf"
        for each in text
    )
    return _within(text if shows else "", "name", NAME_LIMIT)


def read_note(note: object, what: str = "note") -> str:
    """A note, or a reply to a teacher, with its line breaks."""
    text = "\n".join(_printable(note, what, NOTE_LIMIT).strip().splitlines())
    return _within(text, what, NOTE_LIMIT)


def read_sentence(words: object, what: str) -> str:
    """A hypothesis or a reason, on one line. It may be empty."""
    text = " ".join(_printable("" if words is None else words, what, NOTE_LIMIT).split())
    return text and _within(text, what, NOTE_LIMIT)


def read_answer(answer: object, what: str = "answer") -> str:
    """An answer, a reflection or a teacher's comment, which may be empty."""
    text = "\n".join(_printable(answer, what, ANSWER_LIMIT).strip().splitlines())
    return text and _within(text, what, ANSWER_LIMIT)


def read_unfinished(words: object) -> str:
    """Return text that is still being typed, with its spaces. It may be empty."""
    text = _printable(words, "text", ANSWER_LIMIT)
    return text and _within(text, "text", ANSWER_LIMIT)


def read_number(value: object, what: str, most: int) -> int:
    """A whole number from 1 to `most`, given as a number or as digits."""
    number = 0
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,9}\s*", value):
        number = int(value)
    elif isinstance(value, SupportsIndex) and not isinstance(value, bool):
        number = operator.index(value)
    if not 1 <= number <= most:
        raise InputError(f"{what} must be a whole number from 1 to {most}, not {quoted(value)}.")
    return number


def tidy(text: str) -> str:
    """Typed notation without what editors add: invisible marks, full-width and no-break forms."""
    if len(text) <= TEXT_LIMIT:  # one character can stand for many, so it is measured again
        text = _normalised("NFKC", _INVISIBLE.sub("", text))
    if len(text) > TEXT_LIMIT:
        raise InputError(
            f"That text has {len(text):,} characters, and the limit is {TEXT_LIMIT:,}. "
            "Copy only the cells that you need."
        )
    return text


def _printable(text: object, what: str, limit: int) -> str:
    if not isinstance(text, str):
        raise InputError(f"The {what} must be text in quotation marks, not {quoted(text)}.")
    if len(text) > limit + TEXT_LIMIT:  # far too long, whatever cleaning would take out
        _within(text, what, limit)
    return _normalised("NFC", _UNPRINTABLE.sub("", text))


def _normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Return the text in a Unicode normal form.

    Python sorts a run of accents in quadratic time, so a long run is refused first.
    """
    if text.isascii():
        return text
    accents = {c for c in set(text) if unicodedata.combining(unicodedata.normalize("NFKD", c)[0])}
    if b"\1" * (MAX_ACCENTS + 1) in bytes(map(accents.__contains__, text)):
        raise InputError(f"A letter there has over {MAX_ACCENTS} accents. Type it again without.")
    return unicodedata.normalize(form, text)


def _within(text: str, what: str, limit: int) -> str:
    if not text:
        raise InputError(f"The {what} is empty. Write something first.")
    if len(text) > limit:
        raise InputError(
            f"That {what} has {len(text):,} characters, and the limit is {limit:,}. Shorten it."
        )
    return text
