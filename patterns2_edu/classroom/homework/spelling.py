"""The ways in which one name gets written, by a child or by a school's system."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import groupby

_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_TWO_LETTERS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"})


def pieces(text: str) -> list[str]:
    """Return a text's words in small letters, with what stands between them at the even places."""
    text = re.sub("['’`]", "", unicodedata.normalize("NFKC", text).casefold())
    runs = groupby(f" {text} ", lambda each: unicodedata.category(each)[0] in "LMN")
    return ["".join(run) for _, run in runs]


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """Return a name's words without case, accents or punctuation."""
    return tuple(map(_bare, pieces(name)[1::2]))


@lru_cache(maxsize=4096)
def spellings(name: str) -> frozenset[tuple[str, ...]]:
    """Its words with their accents taken off, written out, and left out: Muller, Mueller, Mller."""
    own = pieces(name)[1::2]
    found = {words(name), tuple(_bare(each.translate(_TWO_LETTERS)) for each in own)}
    left = words(unicodedata.normalize("NFC", name).encode("ascii", "ignore").decode())
    if len(left) == len(own) and len("".join(left)) * 2 > len("".join(own)):
        found.add(left)
    return frozenset(found - {()})


def may_stand_for(typed: str, word: str) -> bool:
    """Whether it is that word of a name, its start, or a slip for it."""
    if word.startswith(typed) or (not typed.isascii() and word.endswith(typed)):
        return True
    is_near = len(typed) > 3 and len({*typed} ^ {*word}) <= 2
    return is_near and SequenceMatcher(None, typed, word).ratio() >= 0.8


def _bare(word: str) -> str:
    parts = unicodedata.normalize("NFD", word)
    kept = "".join(each for each in parts if not unicodedata.combining(each))
    return unicodedata.normalize("NFC", kept).translate(_PLAIN)
