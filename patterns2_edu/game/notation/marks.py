"""Which symbol a mark stands for, alone or among the other marks of a grid."""

import re
import warnings
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from itertools import combinations

from ..errors import InputError
from ..grid import BLANK, SYMBOLS, Cell, Strokes, Symbol
from ..words import listing, quoted
from .text import tidy

BLANKS = frozenset({BLANK, "", "_", "?", "·"})
NAMES = {
    name: symbol
    for symbol, names in zip(
        SYMBOLS, ["circle circles", "plus pluses", "dots dot", "star stars"], strict=True
    )
    for name in names.split()
}
_SHAPES = {
    mark: symbol
    for symbol, marks in zip(SYMBOLS, ["o○◯●⭕⚪", "+✚➕", ":∴∵⁖", "*☆★⭐∗✱"], strict=True)
    for mark in marks
}
_LETTERS = dict(zip("abcd", SYMBOLS, strict=True))
_LONGEST_OWN_MARK = 20
_NUMBER = re.compile(r"(-?[0-9]{1,30})(\.0*)?")
_HOW = "The symbols are circle, plus, dots and star, typed o + : * or 1 2 3 4."

Alphabet = dict[str, Symbol]
"""Someone's own marks, and the symbol for each."""


def as_mark(value: object) -> str:
    """A value from a list, an array or a rule, as it would have been typed."""
    if hasattr(value, "tolist"):  # a NumPy number
        value = value.tolist()
    if value is None or value != value:  # NaN is an empty cell in an array
        return BLANK
    if isinstance(value, int):
        return str(int(value) if abs(value) < 10**30 else value % len(SYMBOLS))
    return tidy(value).strip() if isinstance(value, str) else quoted(value)


def read_symbol(value: object, cell: Cell | None = None) -> Symbol | None:
    """The symbol for a name, a typed character, a number or a letter. None for a blank.

    >>> [read_symbol(mark) for mark in ["Star", "○", 2, "c", 0, "."]]
    ['star', 'circle', 'plus', 'dots', 'star', None]
    """
    mark = as_mark(value)
    if mark in BLANKS:
        return None
    if found := _look_up(mark):
        _explain_letters([mark])
        return found[1]
    where, advice = f" at {cell}" if cell else "", _misspelt(mark) or _HOW
    raise InputError(f"{quoted(mark)}{where} is not a symbol. {advice}", [cell] if cell else [])


def kind_of(mark: str) -> str | None:
    """`"shapes"`, `"numbers"`, `"letters"` or `"blanks"`. None for a mark that means nothing."""
    found = _look_up(mark)
    return "blanks" if mark in BLANKS else found[0] if found else None


def read_alphabet(symbols: str | Sequence[object] | None) -> Alphabet:
    """The `symbols=` argument: up to four marks, for circle, plus, dots and star in turn."""
    if symbols is None:
        return {}
    if isinstance(symbols, str):
        words = re.findall(r"[^\s,]+", tidy(symbols))
        marks = words if len(words) > 1 else list("".join(words))
    else:
        marks = [as_mark(mark) for mark in symbols] if isinstance(symbols, Sequence) else []
    if not 1 <= len(marks) <= len(SYMBOLS) or len(set(marks)) < len(marks):
        raise InputError(
            f'symbols= takes one to four different marks, like "ox", not {quoted(symbols)}.'
        )
    return dict(zip(marks, SYMBOLS, strict=False))


def read_marks(marks: Mapping[Cell, str], alphabet: Alphabet) -> Strokes:
    """The symbols of a grid. Its marks are read together, so that no two merge by accident."""
    first_seen: dict[str, Cell] = {}
    for cell, mark in marks.items():
        if mark in alphabet or mark not in BLANKS:
            first_seen.setdefault(mark, cell)
    if alphabet:
        meanings = {mark: _own(mark, cell, alphabet) for mark, cell in first_seen.items()}
    else:
        meanings = _standard(first_seen, Counter(marks.values()))
    _refuse_merged(meanings, first_seen)
    if not alphabet:
        _explain_letters(list(first_seen))
    return {cell: meanings.get(mark) for cell, mark in marks.items()}


def _look_up(mark: str) -> tuple[str, Symbol] | None:
    """The kind of mark that this is, and its symbol."""
    if number := _NUMBER.fullmatch(mark):
        return "numbers", SYMBOLS[(int(number[1]) - 1) % len(SYMBOLS)]
    for kind, table in [("shapes", NAMES), ("shapes", _SHAPES), ("letters", _LETTERS)]:
        if symbol := table.get(mark.lower()):
            return kind, symbol
    return None


def _own(mark: str, cell: Cell, alphabet: Alphabet) -> Symbol:
    if symbol := alphabet.get(mark) or {m.lower(): s for m, s in alphabet.items()}.get(
        mark.lower()
    ):
        return symbol
    raise InputError(
        f"{quoted(mark)} at {cell} is not one of your symbols, {listing(map(quoted, alphabet))}.",
        [cell],
    )


def _standard(first_seen: Mapping[str, Cell], uses: Counter[str]) -> Alphabet:
    found: dict[str, tuple[str, Symbol]] = {}
    for mark, cell in first_seen.items():
        if not (meaning := _look_up(mark)):
            advice = _misspelt(mark) or f"{_HOW} {_offer(first_seen)}".strip()
            raise InputError(f"{quoted(mark)} at {cell} is not a symbol. {advice}", [cell])
        found[mark] = meaning
    if "0" in found and any(k == "shapes" and s != Symbol.CIRCLE for k, s in found.values()):
        found["0"] = "shapes", Symbol.CIRCLE
    kinds: Counter[str] = Counter()
    for mark, (kind, _) in found.items():
        kinds[kind] += uses[mark]
    for mark, (kind, _) in found.items():
        if kind != (usual := kinds.most_common(1)[0][0]):
            raise InputError(
                f"{quoted(mark)} at {first_seen[mark]} does not belong in a grid of {usual}. "
                f"Keep to one kind of mark. {_offer(first_seen)}",
                [first_seen[mark]],
            )
    return {mark: symbol for mark, (_, symbol) in found.items()}


def _refuse_merged(meanings: Alphabet, first_seen: Mapping[str, Cell]) -> None:
    # With all four symbols in use, ☆ and ★ cannot have been meant as two. 1 and 5 still differ.
    all_four = len(set(meanings.values())) == len(SYMBOLS)
    for one, other in combinations(meanings, 2):
        if meanings[one] != meanings[other]:
            continue
        if _NUMBER.fullmatch(one) and _NUMBER.fullmatch(other):
            same = float(one) == float(other)
        else:
            same = all_four or len(one) > 1 or len(other) > 1  # a word says what it means
        if not same:
            raise InputError(
                f"{quoted(one)} at {first_seen[one]} and {quoted(other)} at {first_seen[other]} "
                f"would both be {meanings[one].phrase}. Use one mark for each symbol. "
                f"{_offer(first_seen)}",
                [first_seen[one], first_seen[other]],
            )


def _offer(marks: Iterable[str]) -> str:
    """How to read the grid in its own alphabet, if it has one."""
    own = list(marks)
    if len(own) > len(SYMBOLS):
        return f"This grid has {len(own)} different marks, and the game has four."
    if any(len(mark) > _LONGEST_OWN_MARK for mark in own):
        return ""
    if all(re.fullmatch(r'[^\s,"\\]+', mark) for mark in own):
        if all(len(mark) == 1 for mark in own):
            return f'To use your own marks, add symbols="{"".join(own)}".'
        if len(own) > 1:
            return f'To use your own marks, add symbols="{" ".join(own)}".'
    return f"To use your own marks, add symbols={own}."


def _misspelt(mark: str) -> str | None:
    close = get_close_matches(mark.lower()[:_LONGEST_OWN_MARK], NAMES, 1, cutoff=0.7)
    return f'Did you mean "{NAMES[close[0]]}"?' if close else None


def _explain_letters(marks: Sequence[str]) -> None:
    """Say what letters mean where they may have been meant as initials: c is not a circle."""
    used = {mark.lower() for mark in marks}
    if used and used <= set(_LETTERS) and (len(used) == 1 or used == {"c", "d"}):
        meant = listing(f'"{letter}" is {_LETTERS[letter].phrase}' for letter in sorted(used))
        order = "The letters a, b, c and d stand for circle, plus, dots and star"
        warnings.warn(f'{order}, so {meant}. A name, like "circle", is safer.', stacklevel=2)
