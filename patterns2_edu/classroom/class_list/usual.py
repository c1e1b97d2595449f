"""What the usual row of a table is like, so that an odd one can be told from it."""

import re
from collections import Counter
from statistics import fmean

from . import names
from .cells import Shape, filled, is_id_like, shape
from .columns import Column
from .headings import Meaning
from .roles import dominant

_IDENTIFYING = (Meaning.ID, Meaning.NUMBER, Meaning.LOGIN)
_MAX_COMPARED, _MAX_MARKS = 40, 10


class Usual:
    """`keys` are the columns that tell students apart, such as ids and addresses."""

    def __init__(self, columns: list[Column], name: list[Column]) -> None:
        self._name = name
        self._others = [c for c in columns if c not in name and c.values][:_MAX_COMPARED]
        self.keys = [each for each in self._others if _identifies(each)]
        self._long_keys = {each for each in self.keys if each.mostly(is_id_like)}
        self._forms = {each: _commonest(list(map(_form, each.cells)), 0.7) for each in self._others}
        self._words = {each: word for each in self._others if (word := dominant(each))}
        written = [list(parts) for parts in zip(*(each.cells for each in name), strict=True)]
        self._name_form = _commonest(list(map(_name_form, written)), 0.5)
        self.names = list(map(names.name_from, written))

    def name_in(self, row: list[str]) -> str:
        return names.name_from(self._parts(row))

    def has_id(self, row: list[str]) -> bool:
        return any(self._fits(each, row) for each in self.keys)

    def has_odd_name(self, row: list[str]) -> bool:
        """One word where the rest have two, say, or no comma where they have one."""
        return self._name_form not in (None, _name_form(self._parts(row)))

    def has_more_than_a_name(self, row: list[str]) -> bool:
        return len(filled(row)) > len(filled(self._parts(row)))

    def unlike(self, row: list[str]) -> list[Column]:
        """The columns in which nearly all the rows have one kind of thing, and this one has not."""
        return [
            each
            for each, form in self._forms.items()
            if form not in (None, Shape.BLANK.name, _form(row[each.index]))
        ]

    def signs_of_staff(self, row: list[str]) -> list[Column]:
        """Another kind of id or address, a rare word, or no class. One sign alone means nothing."""
        unlike = self.unlike(row)
        strange = [each for each in unlike if each in self.keys and self._fits(each, row)]
        rare = [each for each, word in self._words.items() if row[each.index] != word]
        blank = [c for c in unlike if not row[c.index] and (c in self.keys or c.variety <= 0.5)]
        signs = list(dict.fromkeys(strange + rare + blank))
        return signs if len(signs) > 1 and strange + rare else []

    def sums_up(self, row: list[str]) -> bool:
        """Whether it has the sum or the mean of the other marks in a column."""
        return any(
            len(set(rest)) > 2
            and own not in rest
            and (abs(own - fmean(rest)) < 0.051 or own == sum(rest))
            for own, rest in self._marks(row)
        )

    def has_full_marks(self, row: list[str]) -> bool:
        """As a row of the points possible has."""
        marks = self._marks(row)
        return bool(marks) and all(own >= max(rest, default=0) for own, rest in marks)

    def _marks(self, row: list[str]) -> list[tuple[float, list[float]]]:
        found = []
        for each in self._others[:_MAX_MARKS]:
            if (own := row[each.index]) in each.values and shape(own) is Shape.NUMBER:
                rest = [_number(cell) for cell in each.values if shape(cell) is Shape.NUMBER]
                rest.remove(_number(own))
                found.append((_number(own), rest))
        return found

    def _parts(self, row: list[str]) -> list[str]:
        return [row[each.index] for each in self._name]

    def _fits(self, key: Column, row: list[str]) -> bool:
        cell = row[key.index]
        if key in self._long_keys and not is_id_like(cell):
            return shape(cell) in (Shape.NUMBER, Shape.CODE) and "@" not in key.values[0]
        return shape(cell) is not Shape.BLANK


def _identifies(column: Column) -> bool:
    if column.meaning in _IDENTIFYING:
        return column.mostly(bool) and column.variety > 0.5 and not column.has_full_names
    return column.meaning is Meaning.UNKNOWN and column.variety > 0.5 and column.mostly(is_id_like)


def _form(cell: str) -> str:
    """What cells of one kind share: an address's domain, or the letters that begin a code."""
    kind = shape(cell)
    if kind is Shape.EMAIL:
        return cell.casefold().partition("@")[2]
    return re.split(r"\d", cell)[0] if kind is Shape.CODE else kind.name


def _name_form(parts: list[str]) -> str:
    if len(parts) != 1:
        return "halves" if len(filled(parts)) > 1 else "one half"
    return "reversed" if "," in parts[0] else "full" if names.is_full_name(parts[0]) else "other"


def _commonest(forms: list[str], share: float) -> str | None:
    [(usual, times)] = Counter(forms).most_common(1) or [("", 0)]
    return usual if times >= max(2, len(forms) * share) else None


def _number(cell: str) -> float:
    return float(cell.replace(",", ".").replace("−", "-").rstrip(" %"))
