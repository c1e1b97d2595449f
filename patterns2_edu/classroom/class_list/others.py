"""The rows outside the class's table: more of the class, the same people again, or neither."""

from collections.abc import Iterator

from ...game.words import quoted
from . import names
from .cells import is_id_like
from .columns import Column
from .grid import Rows
from .headings import is_of_names, meaning
from .outline import ListOutline, ListTable
from .roles import Verdict
from .rows import Judge, verdict_of_title
from .standing import OUT
from .vocabulary import key

_ELSEWHERE = Verdict("in another table")
_Judged = Iterator[tuple[int, list[str], Verdict | None]]
"""A row's number, its cells under the class's headings, and why it is left out."""


def judged(outline: ListOutline, name: list[Column], judge: Judge) -> _Judged:
    """Someone who is only in another table may be a student too, so she is asked about."""
    main, usual = outline.main, judge.usual
    listed = set(map(usual.name_in, main.rows.values()))
    for table in outline.tables:
        if table is main:
            continue
        if (rows := _lined_up(table, main, name)) is None:
            yield from _unrelated(table, judge, listed)
            continue
        said, verdicts = verdict_of_title(table.title), judge.verdicts(rows)
        is_new = {n: usual.name_in(row) not in listed for n, row in rows.items()}
        # Without ids, a table of only the same names would seat them all twice.
        is_more = table.may_continue(main) and (bool(usual.keys) or any(is_new.values()))
        for number, row in rows.items():
            verdict = said or verdicts.get(number)
            if not is_more and not (verdict and verdict.is_sure):
                is_person = usual.has_id(row) or not usual.has_odd_name(row)
                verdict = _doubt(table) if is_new[number] and is_person else _ELSEWHERE
            yield number, row, verdict


def _lined_up(table: ListTable, main: ListTable, name: list[Column]) -> Rows | None:
    """None if the table does not have the class's columns of names."""
    if table.header == main.header:
        return table.rows
    places = {key(cell): n for n, cell in enumerate(table.header) if cell}
    kinds = {meaning(cell): n for n, cell in enumerate(table.header) if is_of_names(cell)}
    order = [places.get(key(cell), kinds.get(meaning(cell))) for cell in main.header]
    if not (order and name) or any(order[each.index] is None for each in name):
        return None
    return {
        number: ["" if n is None else row[n] for n in order] for number, row in table.rows.items()
    }


def _unrelated(table: ListTable, judge: Judge, listed: set[str]) -> _Judged:
    """Only a row with a name and an id, just where the class has them, is in doubt."""
    said, may_be_class = verdict_of_title(table.title), table.says not in OUT
    for number, row in table.rows.items():
        who = judge.usual.name_in(row)
        has_id = judge.usual.has_id(row) and any(map(is_id_like, row))
        if may_be_class and has_id and names.is_full_name(who) and who not in listed:
            yield number, row, _doubt(table)
        elif table.header:
            yield number, row, said or _ELSEWHERE


def _doubt(table: ListTable) -> Verdict:
    under = f", under {quoted(table.title)}" if table.title else ""
    return Verdict(_ELSEWHERE.why + under, is_sure=False)
