"""Who is staff, or has left, by a column of roles or statuses."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from ...game.words import quoted
from . import vocabulary as v
from .cells import Shape, shape
from .columns import Column
from .headings import Meaning
from .standing import OUT, Membership, is_only_standing, standing
from .vocabulary import key, words_in

_IN = (Membership.STUDENT, Membership.CURRENT)
_MAX_ROLES = 12
_Found = Iterator[tuple[str, Membership | None]]
"""Values that leave a row out, each with what it means, or with None if that is in doubt."""


@dataclass(frozen=True)
class Verdict:
    """Why a row is left out. If that is not sure, the teacher is asked."""

    why: str
    is_sure: bool = True


def verdicts(column: Column, is_foreign: bool) -> dict[str, Verdict]:
    """The values that leave their rows out. A list `is_foreign` if we know few of its headings."""
    found = {}
    for value, kind in _judged(column, is_foreign):
        marked = f"marked {quoted(value)} in column {column.label}"
        found[value] = Verdict(f"{OUT[kind]}: {marked}") if kind else Verdict(marked, False)
    return found


def _judged(column: Column, is_foreign: bool) -> _Found:
    counts = Counter(column.values)
    if column.meaning in (Meaning.CURRENT, Meaning.GONE, Meaning.ADULT):
        yield from _flags(column, counts)
    if column.meaning is Meaning.ADULT or not counts:
        return
    is_few = len(counts) <= _MAX_ROLES
    says_in = sum(n for cell, n in counts.items() if is_few and _plainly(cell) in _IN)
    if column.meaning is Meaning.STANDING or says_in * 3 >= len(column.cells):
        for cell, kind in _roles(column, counts):
            is_staff = standing(cell) is Membership.STAFF
            yield cell, kind if is_staff or not _is_about_a_thing(column) else None
    elif column.meaning in (Meaning.UNKNOWN, Meaning.NOTE):
        yield from _remarks(column, counts)
        if is_foreign and (usual := dominant(column)):
            yield from ((cell, None) for cell in counts if cell != usual and not standing(cell))
    elif column.meaning is Meaning.OTHER and is_few:  # "Staff", where the others have a class
        rare = (cell for cell, n in counts.items() if n * 3 <= len(column.cells))
        yield from ((cell, Membership.STAFF) for cell in rare if key(cell) in ("staff", "teacher"))


def dominant(column: Column) -> str | None:
    """The word that nearly everyone has under a strange heading, where a few have another.

    Roles and statuses are spread like that in any language. Groups and genders are more even.
    """
    counts = Counter(column.values)
    is_full = len(column.values) == len(column.cells)
    if column.meaning is not Meaning.UNKNOWN or not is_full or not 2 <= len(counts) <= 4:
        return None
    [(usual, times)] = counts.most_common(1)
    is_worded = all(shape(cell) is Shape.WORDS and len(cell.encode()) > 2 for cell in counts)
    return usual if is_worded and times * 4 >= len(column.cells) * 3 else None


def _is_about_a_thing(column: Column) -> bool:
    """`Inactive` under `Library status` or `Bus pass` need not mean that a child has left."""
    is_qualified = column.meaning is Meaning.UNKNOWN and v.STANDING & set(words_in(column.heading))
    return column.meaning is Meaning.OTHER or bool(is_qualified)


def _plainly(cell: str) -> Membership | None:
    return standing(cell) if is_only_standing(cell) else None


def _roles(column: Column, counts: Counter[str]) -> _Found:
    """A word that we do not know is judged by what most of the others have."""
    yield from ((cell, standing(cell)) for cell in counts if standing(cell) in OUT)
    rest = Counter({cell: n for cell, n in counts.items() if standing(cell) not in OUT})
    rest[""] = len(column.cells) - len(column.values)
    usual = max(rest, key=lambda cell: (standing(cell) in _IN, rest[cell]))
    if standing(usual) is Membership.HARMLESS or (
        standing(usual) not in _IN and rest[usual] * 2 < rest.total()
    ):
        return
    for cell in rest:
        if key(cell) in ("", key(usual)) or standing(cell) not in (None, Membership.UNSETTLED):
            continue
        # The list has a word for students, and this is another.
        is_staff = standing(usual) is Membership.STUDENT and not standing(cell)
        if rest[cell] <= rest[usual] or not standing(cell):
            yield cell, Membership.STAFF if is_staff and rest[cell] < rest[usual] else None


def _flags(column: Column, counts: Counter[str]) -> _Found:
    """A no under `Active`, a yes under `Staff`, or a date under `Left` that most do not have."""
    is_rare = len(column.values) * 2 <= len(column.cells)
    is_yes_or_no = (v.YES | v.NO).issuperset(map(key, counts))
    for cell in counts:
        if column.meaning is Meaning.CURRENT:
            if key(cell) in v.NO and is_yes_or_no:
                yield cell, Membership.GONE
        elif column.meaning is Meaning.GONE:
            if key(cell) in v.YES or (is_rare and shape(cell) is Shape.DATE):
                yield cell, Membership.GONE
        elif key(cell) in v.YES and key(column.heading).removeprefix("is") in v.STAFF:
            yield cell, Membership.STAFF


def _remarks(column: Column, counts: Counter[str]) -> _Found:
    """`Withdrawn` or `Teacher`, said of a few in a column that is about something else."""
    said = {cell: kind for cell in counts if (kind := _plainly(cell)) in OUT}
    if sum(counts[cell] for cell in said) * 3 <= len(column.cells) + 1:
        is_usual = any(n * 2 >= len(column.cells) for cell, n in counts.items() if cell not in said)
        is_clear = len(said) == len(counts) or is_usual
        yield from (
            (cell, kind if is_clear and key(cell) != "left" else None)
            for cell, kind in said.items()
        )
    if column.meaning is Meaning.NOTE:
        gone = (cell for cell in counts if standing(cell.split()[0]) is Membership.GONE)
        yield from ((cell, None) for cell in gone if cell not in said)
