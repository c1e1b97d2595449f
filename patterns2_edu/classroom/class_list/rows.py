"""Decides which rows are not students: by what they say, or by how they differ from the rest."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median_high
from typing import NamedTuple

from ...game.words import quoted
from . import vocabulary as v
from .cells import BULLET, Rows, filled, id_in, is_data, is_full_name, name_from
from .columns import Column, counts_rows, id_columns, may_be_no_id
from .meanings import GONE, GROUP_TITLE, OUT, STAFF, STUDENT, plain_role, role_in
from .vocabulary import is_among, key, words_in

_TITLE = re.compile(r"(?i)\b(class|period|roster|list|year|grade|term|klasse|classe|clase)\b|:$")


class Verdict(NamedTuple):
    """Why a row is left out. If that is not sure, the teacher is asked."""

    why: str
    is_sure: bool = True


class RowJudge:
    """Judges rows that are laid out like the class's table."""

    def __init__(self, columns: list[Column], name: list[Column]) -> None:
        others = [each for each in columns if each not in name]
        ids = [c for c in id_columns(others) if not may_be_no_id(c) and not counts_rows(c)]
        self.name, self._ids = name, {c.index: is_data if c.mostly(is_data) else id_in for c in ids}
        self._marked = {each.index: dict(_marked_values(each)) for each in others}

    def name_in(self, row: list[str]) -> str:
        return name_from([row[each.index] for each in self.name])

    def has_id(self, row: list[str]) -> bool:
        """Whether a row has an id, with digits in it if the others' have."""
        return any(id_in(row[n]) and fits(row[n]) for n, fits in self._ids.items())

    def verdicts(self, rows: Rows, title: str) -> dict[int, Verdict | None]:
        """Return the reason to leave out each row of a table, or None for a student."""
        scores = {number: self._likeness(row) for number, row in rows.items()}
        bar = median_high(scores.values() or [0])
        usual = [number for number in rows if scores[number] >= bar]
        found = dict[int, Verdict | None]()
        for number, row in rows.items():
            lone = cells[0] if len(cells := filled(row)) == 1 else ""
            if found and number - 1 not in rows and not found.get(number - 2):
                title = ""
            verdict = self._by_name(row) or self._by_role(row, title)
            is_role = plain_role(lone) and v.ALSO_NAMES.isdisjoint(words_in(lone))
            if lone.endswith(":") or GROUP_TITLE.fullmatch(lone) or is_role:
                title, verdict = lone, Verdict(STAFF)
            if not found and _TITLE.search(lone) and not is_full_name(lone):
                verdict = Verdict("above the list")
            found[number] = verdict or self._by_shape(row, number < usual[0], number > usual[-1])
        return found

    def _likeness(self, row: list[str]) -> int:
        """Count a row's signs of being a student, to compare it with the others."""
        name, is_numbered = self.name_in(row), bool(BULLET.match(row[0]))
        is_wordy = bool(re.search(r"\d|^[A-Z].* [a-z]+\W*$", name) or _TITLE.search(name))
        is_whole = is_full_name(name) or len(filled(row)) > 1
        return is_whole + is_numbered + self.has_id(row) - is_wordy

    def _by_name(self, row: list[str]) -> Verdict | None:
        name, [first, *more] = self.name_in(row), filled(row) or [""]
        if len(row) > 1 and (first.endswith(":") or (not more and re.search(r":|^#|\d{4}", first))):
            return Verdict("a remark")
        if not any(map(str.isalpha, name)):
            return Verdict("without a name")
        words = [word for word in words_in(name) if not word.isdigit()]
        is_label = v.LABEL.issuperset(words) or "".join(words) in v.LABEL
        if is_label and key(name) not in v.ALSO_NAMES and not self.has_id(row):
            return Verdict(STAFF)
        if _is_test_account(name) or any("preview" in row[n].lower() for n in self._ids):
            return Verdict("not a student: a test account")
        return None

    def _by_role(self, row: list[str], title: str) -> Verdict | None:
        found = [marked[row[n]] for n, marked in self._marked.items() if row[n] in marked]
        if (role := plain_role(title)) in OUT:
            found.append(Verdict(f"{role}: listed under {quoted(title)}"))
        words = words_in(name := self.name_in(row))
        aside = role_in(re.sub(r"^.*?([(\[]| [-–] |$)", "", name))
        if aside in OUT or plain_role(name) or v.TITLE & set(words[:-1]) or v.TRIAL & set(words):
            found.append(Verdict("named like staff, a leaver or a test account", is_sure=False))
        return max(found, key=lambda each: each.is_sure, default=None)

    def _by_shape(self, row: list[str], is_above: bool, is_below: bool) -> Verdict | None:
        """Doubt a row that lacks the id that others have, or is at one end and unlike them."""
        if not self._ids:
            is_odd = is_above or (is_below and not self.name_in(row).isalpha())
            return Verdict("unlike the other rows", is_sure=False) if is_odd else None
        is_label = is_above and not is_full_name(self.name_in(row)) and len(filled(row)) > 1
        why = "not a student: a label with no id" if is_label else "without an id"
        return None if self.has_id(row) else Verdict(why, is_sure=is_label)


def _is_test_account(name: str) -> bool:
    """Whether a name is like `Test Student`, `Testschüler` or `Doe_PreviewUser`."""
    words = words_in(name)
    rest = (w.removeprefix(t) for t in v.TRIAL for w in words if t in words or w.startswith(t))
    return any(is_among(word, v.STUDENT) or is_among(word, v.USER) for word in rest)


def _marked_values(column: Column) -> Iterator[tuple[str, Verdict]]:
    """Yield each value in a column that leaves its row out, or puts it in doubt."""
    cells, size, is_status = column.cells, len(column.cells), column.meaning == "status"
    has_roles = is_status or sum(plain_role(cell) == STUDENT for cell in cells) * 3 >= size
    are_few_out = sum(role_in(cell) in OUT for cell in cells) * 3 <= size + 1
    # Cells are of one kind if they have the same words, the same domain or the same prefix.
    kind_of = {c: (c if has_roles else re.sub(r"^.*@|\d.*", "", c)).lower() for c in cells}
    kinds = Counter(kind_of[cell] for cell in cells)
    usual = max(kinds, key=lambda kind: (role_in(kind) == STUDENT, kinds[kind]), default="")
    is_uneven = column.meaning in (None, "id") and usual and kinds[usual] * 4 >= size * 3
    asks = plain_role(re.sub(r"(?i)^is|\bdate\b", "", column.heading))  # like `Active` or `Left`
    is_flag = asks == GONE or (asks and v.NO & set(map(key, cells)) and len(set(cells)) < 4)
    for cell in filter(None, kind_of):
        marked, role = f"marked {quoted(cell)} in column {column.label}", role_in(cell)
        is_rare = (has_roles or is_uneven) and kind_of[cell] != usual
        is_odd = role != STUDENT and (is_rare or (role_in(cell.split()[0]) in OUT and are_few_out))
        if role in OUT and has_roles and (is_status or role == STAFF or not column.heading):
            yield cell, Verdict(f"{role}: {marked}")
        elif (key(cell) in v.NO) != (asks in OUT) if is_flag else is_odd:
            yield cell, Verdict(marked, is_sure=False)
