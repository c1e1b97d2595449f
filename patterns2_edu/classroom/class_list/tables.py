"""Finds the tables in a list by their header rows, and picks the one that is the class."""

from dataclasses import dataclass, field

from .cells import Rows, could_be_name, filled, is_data, is_id_like
from .meanings import GROUP_TITLE, OUT, header_score, meaning, plain_role


@dataclass
class Table:
    """Rows under one header. `top` is the header's row, or the last row above a table with none."""

    top: int = 0
    header: list[str] = field(default_factory=list)
    title: str = ""
    rows: Rows = field(default_factory=dict)
    has_name_heading: bool = False


def find_tables(rows: Rows, skip: int | None = None) -> tuple[Table, list[Table]]:
    """Return the class's table, with its further pages and groups, and all the tables."""
    tables = _split(rows, skip)
    main = max(tables, key=_merit if skip is None else lambda table: bool(table.rows))
    listed = set(map(tuple, main.rows.values()))
    for table in (each for each in tables if each is not main and each.header == main.header):
        is_more = table.title in ("", main.title) or GROUP_TITLE.fullmatch(table.title)
        is_copy = len(table.rows) > 1 and listed.issuperset(map(tuple, table.rows.values()))
        if is_more and not is_copy and plain_role(table.title) not in OUT:
            main.rows, table.rows = dict(sorted((main.rows | table.rows).items())), {}
    return main, tables


def _merit(table: Table) -> tuple[bool, bool, int]:
    people = max((len(set(each)) for each in zip(*table.rows.values(), strict=True)), default=0)
    is_in = plain_role(table.title) not in OUT and bool(people or table.header)
    return is_in, table.has_name_heading, people * (2 if table.header else 1)


def _split(rows: Rows, skip: int | None) -> list[Table]:
    """Start a table at each header. The teacher may say that `skip` rows are above the class."""
    tables, numbers, cells = [Table()], list(rows), list(rows.values())
    for n, (number, row) in enumerate(rows.items()):
        table, above = tables[-1], filled(cells[n - 1]) if n else []
        title = above[0] if len(above) == 1 and numbers[n - 1] in table.rows else ""
        is_apart = number - 1 not in rows or (bool(title) and len(filled(row)) > 1)
        is_first = not table.header and len(filled(row)) > len(above)
        below = [each for each in cells[n + 1 : n + 6] if len(filled(each)) > 1]
        score = header_score(row, near=[cells[n - 1], *below])
        is_known = score > 3 or (score == 3 and (is_apart or not table.has_name_heading))
        stands_out = (is_apart or is_first) and number - 1 != skip and _stands_out(row, below)
        if is_known or stands_out or row == table.header or (number == skip and is_first):
            is_title = plain_role(title) or GROUP_TITLE.fullmatch(title) or not table.header
            if title and (is_title or numbers[n - 1] - 1 not in rows):
                del table.rows[numbers[n - 1]]
            tables.append(Table(number, row, title, has_name_heading=score >= 3))
        elif number > (skip or 0):
            table.rows[number] = row
    return tables[sum(0 < each.top <= (skip or 0) for each in tables) :]


def _stands_out(row: list[str], below: list[list[str]]) -> bool:
    """Whether a row has only known headings, or words over data as a header in any language has."""
    if len(cells := filled(row)) < 2 or cells[0].endswith(":"):
        return False
    over_data = [c for n, c in enumerate(row) if sum(is_data(b[n]) for b in below) * 2 > len(below)]
    is_over_data = any(map(could_be_name, over_data)) and not any(map(is_id_like, over_data))
    return is_over_data or all(map(meaning, cells))
