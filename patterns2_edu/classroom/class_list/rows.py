"""Which rows of a table are not students: by what they say, or by how they differ from the rest."""

import re
from itertools import groupby

from ...game.words import listing, quoted
from . import names, roles
from . import vocabulary as v
from .cells import DATA, Shape, filled, shape
from .columns import Column
from .grid import Rows
from .headings import Meaning, is_of_names
from .roles import Verdict
from .standing import OUT, is_grouping, is_only_standing, is_role, standing
from .usual import Usual
from .vocabulary import words_in

_NOBODY, _REMARK = Verdict("not a student"), Verdict("a remark")
_LABEL = Verdict("not a student: a label with no id")
_ASIDE = re.compile(r"[(\[]([^()\[\]]+)[)\]]$| [-–] (.+)$")


class Judge:
    """Judges rows that are laid out as the class's table is."""

    def __init__(self, columns: list[Column], name: list[Column]) -> None:
        self.usual = Usual(columns, name)
        self._others = [each for each in columns if each not in name and each.values]
        strange = sum(each.meaning is Meaning.UNKNOWN for each in columns)
        is_foreign = strange * 2 > len(columns) or not any(is_of_names(c.heading) for c in columns)
        self._roles = {c: found for c in self._others if (found := roles.verdicts(c, is_foreign))}
        self._is_unheaded = not any(each.heading for each in columns)
        listed = self.usual.names
        self._are_adults = sum(map(_has_title, listed)) * 3 > len(listed) + 1
        self._rest_are_full = len(listed) > 4 and all(map(names.is_full_name, listed[1:]))

    @property
    def notes(self) -> list[str]:
        """Where a few rows stand out, but too little is known against them to ask."""
        return [
            f"A few rows do not have {quoted(word)} in column {each.label}. They are kept."
            for each in self._others
            if each not in self._roles and (word := roles.dominant(each)) and not standing(word)
        ]

    def verdicts(self, rows: Rows) -> dict[int, Verdict]:
        """For each row that is left out."""
        found, section, is_at_top = dict[int, Verdict](), None, True
        foot, apart = max(rows, default=0), self._set_apart(rows)
        for number, row in rows.items():
            if number - 1 not in rows and number - 2 not in found:
                section = None
            if len(cells := filled(row)) == 1 and _is_section(cells[0]):
                section = verdict_of_title(cells[0])
                found[number] = _NOBODY
            elif verdict := (
                self._nobody(row)
                or section
                or self._by_role(row)
                or self._odd(row, is_at_top, number == foot, number in apart)
            ):
                found[number] = verdict
            is_at_top = is_at_top and number in found
        return found

    def _set_apart(self, rows: Rows) -> set[int]:
        """The rows of each run with no ids, between empty rows, in a list that has ids."""
        runs = groupby(enumerate(rows), key=lambda each: each[1] - each[0])
        blocks = [[number for _, number in run] for _, run in runs] if self.usual.keys else []
        bare = (block for block in blocks if not any(self.usual.has_id(rows[n]) for n in block))
        return {number for block in bare for number in block}

    def _nobody(self, row: list[str]) -> Verdict | None:
        name, [first, *more] = self.usual.name_in(row), filled(row) or [""]
        if len(row) > 1 and not more and (re.search(":|^#", first) or not names.is_worded(first)):
            return _REMARK
        if more and first.endswith(":") and names.is_worded(first):
            return _REMARK
        if not any(map(str.isalpha, name)):
            return Verdict("without a name")
        if names.is_label(name) and not self.usual.has_id(row):
            return _NOBODY
        logins = (v.key(row[each.index]) for each in self.usual.keys)
        if names.is_trial_account(name) or any("preview" in each for each in logins):
            return Verdict("not a student: a test account")
        return None

    def _by_role(self, row: list[str]) -> Verdict | None:
        found = [said[row[c.index]] for c, said in self._roles.items() if row[c.index] in said]
        aside = _ASIDE.search(name := self.usual.name_in(row))
        if aside and (said := verdict_of_title(aside[1] or aside[2], "marked")):
            found.append(said)
        if _has_title(name) and not self._are_adults:
            found.append(Verdict("named with a title, as staff are", is_sure=False))
        logins = (row[each.index] for each in self.usual.keys)
        if v.TRIAL.intersection(words_in(name)) or any(map(names.is_trial_account, logins)):
            found.append(Verdict("named like a test account", is_sure=False))
        if signs := self.usual.signs_of_staff(row):
            where = listing(each.label for each in signs[:2])
            found.append(Verdict(f"unlike the rest in columns {where}", is_sure=False))
        return max(found, key=lambda each: each.is_sure, default=None)

    def _odd(self, row: list[str], at_top: bool, at_foot: bool, is_apart: bool) -> Verdict | None:
        """A row of dates, points or averages has no id, and a label where the name should be."""
        usual, name = self.usual, self.usual.name_in(row)
        if usual.has_id(row):
            return None
        is_odd, has_more = usual.has_odd_name(row), usual.has_more_than_a_name(row)
        is_prose = is_odd and names.is_sentence(name)
        lacks_id = bool(usual.keys)
        small = [word for word in name.split() if word.islower() and word not in v.JOINING]
        if is_prose and len(small) > 1 and (at_top or at_foot or is_apart) and not has_more:
            return _REMARK
        if is_odd and has_more and ((lacks_id and at_top) or (at_foot and usual.sums_up(row))):
            return _LABEL
        has_misfit = any(shape(row[c.index]) in (*DATA, Shape.TEXT) for c in usual.unlike(row))
        if lacks_id and (
            is_apart
            or (is_odd and (has_misfit or not names.is_full_name(name)))
            or (at_top and usual.has_full_marks(row))
        ):
            return Verdict("without an id, and unlike the rest", is_sure=False)
        if at_top and self._is_unheaded and usual.unlike(row) and not has_more:
            return Verdict("like a title", is_sure=False)
        is_heading = at_top and len(row) == 1 and " " not in name and self._rest_are_full
        if is_odd and (at_top or at_foot) and (is_prose or has_misfit or is_heading):
            return Verdict("unlike the other rows", is_sure=False)
        return None


def verdict_of_title(title: str, how: str = "listed under") -> Verdict | None:
    """For those under a title like `Teachers` or `Withdrawn`."""
    kind = standing(title) if is_only_standing(title) else None
    return Verdict(f"{OUT[kind]}: {how} {quoted(title)}") if kind in OUT else None


def _is_section(cell: str) -> bool:
    """`Girls:`, `Table 2`, `Staff` or `Students`, but not Junior, or a child called Student 2."""
    if cell.endswith(":") or is_grouping(cell):
        return True
    of_students = any(v.is_among(w, v.STUDENT) for w in words_in(cell))
    is_word = is_role(cell) and v.key(cell) not in v.ALSO_NAMES
    return is_word and (of_students or standing(cell) in OUT)


def _has_title(name: str) -> bool:
    return " " in name and v.key(name.split()[0]) in v.TITLE
