"""What a file's path says of who handed it in. It knows no school system, only names and ids."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from urllib.parse import unquote

from .spelling import pieces, spellings, words

_MAX_WORDS, _SHORTEST = 8, 4
_DATE = re.compile(
    r"(?<!\d)((19|20)\d\d([-_.]\d\d?){2,5}|(\d\d?[-_.]){2}20\d\d)(?!\d)"
    r"|[^\W\d_]+ \d\d?, 20\d\d|\d\d? [^\W\d_]+ 20\d\d(?!\d)"
)
_AFTER_HER_NAME = re.compile(
    r"[-_]lesson|-[^\W\d_][^._]*\.zip|(-[^\W\d_][^._]*)? ?(\(\d+\))?\.patterns2"
)
_ENDING = re.compile(r" ?(\(\d+\))?(\.\w+)* ")


class Weight(IntEnum):
    HINT = 1
    """One word of a name, or a number that a system may have made up. It can only raise a doubt."""
    LIKELY = 2
    """Like `mholt`, or a long id. It settles a file only if the typed name agrees."""
    CLEAR = 3
    """A whole name, or a user name or address from the class list."""


@dataclass(frozen=True)
class Person:
    seat: int
    names: tuple[str, ...]
    ids: tuple[str, ...] = ()


@dataclass(frozen=True)
class Clue:
    """Some words of a path, and those whom they may mean."""

    text: str
    weight: Weight
    seats: frozenset[int]


class Directory:
    """Everyone in a room, under each way in which a path may name a student."""

    def __init__(self, people: tuple[Person, ...]) -> None:
        self._entries: dict[str, dict[int, Weight]] = {}
        for person in people:
            for key, weight in _keys(person):
                entry = self._entries.setdefault(key, {})
                entry[person.seat] = max(weight, entry.get(person.seat, weight))
        self.clues = lru_cache(maxsize=4096)(self._clues)

    def _clues(self, typed: str, path: str) -> list[Clue]:
        *folders, file = _DATE.sub("#", unquote(path)).split("/")
        found = [it for each in folders for it in self._within(each, typed, False)]
        return found + self._within(file, typed, True)

    def _within(self, part: str, typed: str, is_file: bool) -> list[Clue]:
        """Return the clues in one part of a path.

        The longest reading of any words wins, so Mary Ann Lee is not Ann Lee.
        """
        said, echo = pieces(part)[1::2], _echo(part, typed, is_file)
        is_alone = len([each for each in said if each not in ("patterns2", "zip")]) == 1
        found = {
            (start, end): clue
            for start, end in _spans(len(said))
            if not (start in echo and end - 1 in echo)
            and (clue := self._look_up(said[start:end], is_alone))
        }
        return [
            clue
            for (start, end), clue in found.items()
            if not any(a <= start and end <= b and b - a > end - start for a, b in found)
        ]

    def _look_up(self, said: list[str], is_alone: bool) -> Clue | None:
        text, weights = " ".join(said), dict[int, Weight]()
        if text.isdigit() and len(text) < _SHORTEST and not is_alone:
            return None
        for spelt in spellings(text):
            joined = "".join(spelt)
            keys = [(joined, Weight.CLEAR), (f"={' '.join(spelt)}", Weight.CLEAR)]
            if not spelt[-1].isdigit():
                keys.append((joined.rstrip("0123456789"), Weight.LIKELY))
            if len(spelt) == 3:  # with a middle name that the class list lacks
                keys.append((spelt[0] + spelt[2], Weight.LIKELY))
            for key, most in keys:
                for seat, weight in self._entries.get(key, {}).items():
                    weights[seat] = max(min(weight, most), weights.get(seat, Weight.HINT))
        if not weights:
            return None
        top = max(weights.values())
        if top is Weight.HINT and is_alone and text.isdigit() and len(text) >= _SHORTEST:
            return Clue(text, Weight.LIKELY, frozenset(weights))
        return Clue(text, top, frozenset(seat for seat in weights if weights[seat] is top))


@lru_cache(maxsize=4096)
def place(typed: str, path: str) -> tuple[str, ...]:
    """What a system may have added to say who handed it in: folders, a prefix, or long numbers."""
    folder, _, file = path.rpartition("/")
    said = [each for each in pieces(file)[1::2] if each != "patterns2"]
    codes = (each for each in said if len(each) > 2 and re.search(r"\d", each))
    start = _echo(file, typed, True).start
    is_added_after = pieces(file)[start * 2] == " - "  # as in `work - Ada Byron`
    return folder, *([] if is_added_after else said[:start]), *codes


def _echo(part: str, typed: str, is_file: bool) -> range:
    """Which words only repeat the typed name, as the kit names a file: `Ada-Byron-lesson-4`."""
    split, hers = pieces(part), {"".join(each) for each in spellings(typed)}
    said = split[1::2]
    for start, end in _spans(len(said)):
        if "".join(words(" ".join(said[start:end]))) in hers:
            rest = "".join(split[end * 2 :])
            if _AFTER_HER_NAME.match(rest) or (is_file and _ENDING.fullmatch(rest)):
                return range(start, end)
    return range(0)


def _spans(size: int) -> Iterator[tuple[int, int]]:
    return ((a, b) for a in range(size) for b in range(a + 1, min(size, a + _MAX_WORDS) + 1))


def _keys(person: Person) -> Iterator[tuple[str, Weight]]:
    """A name's words are run together. An id's are kept apart, after a `=`."""
    for name in (spelt for each in person.names for spelt in spellings(each)):
        first, *rest = name
        is_whole = rest or not first.isascii()  # some scripts have no spaces
        for turn in range(len(name)):
            yield "".join(name[turn:] + name[:turn]), Weight.CLEAR if is_whole else Weight.LIKELY
        yield from ((word, Weight.HINT) for word in name if len(word) > 2 and not word.isdigit())
        for last in {*rest, *("".join(rest[n:]) for n in range(len(rest)))}:
            short = first + last, last + first, first[0] + last, last + first[0], first + last[0]
            yield from ((each, Weight.LIKELY) for each in short if len(each) > 2)
    for id in {*person.ids, *(each.partition("@")[0] for each in person.ids)}:
        key = " ".join(words(id))
        if re.search(r"[^\d ]", key):
            yield f"={key}", Weight.CLEAR if len(key) >= _SHORTEST else Weight.LIKELY
        else:
            is_rare = len(key) > 6 or (len(key) >= _SHORTEST and key[0] == "0")
            yield f"={key}", Weight.LIKELY if is_rare else Weight.HINT
