"""A list with no headings, as a person types or pastes it."""

import re
from collections.abc import Iterable
from statistics import median_high

from .cells import Shape, filled, is_id_like, shape
from .grid import ListGrid, Rows, tidy


def as_typed(grid: ListGrid) -> Rows:
    """Commas may be part of names, or may separate several on one line."""
    text = "\n".join(grid.lines.values())
    if people := _addressed(text):
        return tidy(enumerate(people, 1))
    rows = [filled(row) for row in grid.rows.values()]
    cells = [cell for row in rows for cell in row]
    by_commas = grid.separator == "," and not re.search(r",\S|,\s*[^\s,]*[\d@]", text)
    whole_names = len(cells) > len(rows) and all(" " in cell for cell in cells)
    if "、" in text or (len(rows) == 1 and text.count("，") > 1):
        return _one_to_a_row(re.split("[、，\n]", text))
    if (len(rows) == 1 and len(cells) > 2) or (whole_names and (by_commas or len(rows) == 1)):
        return _one_to_a_row(name for cell in cells for name in re.split(r"(?:^| )and ", cell))
    if text and by_commas and median_high(map(len, rows or [[]])) < 3:
        return _with_ids(tidy((number, [line]) for number, line in grid.lines.items()))
    return _with_ids(grid.rows)


def _addressed(text: str) -> list[list[str]]:
    """Each name and address, if the text is as an e-mail program lists people."""
    *people, rest = text.split(">")
    found = []
    for person in people:
        name, _, address = person.strip(",; \n").partition("<")
        if not name.strip() or re.search("[;\n]", name) or "@" not in address or " " in address:
            return []
        found.append([name.strip(' "'), address])
    return [] if rest.strip(",; \n") else found


def _one_to_a_row(names: Iterable[str]) -> Rows:
    return _with_ids(tidy((n, [name]) for n, name in enumerate(filter(None, names), 1)))


def _with_ids(rows: Rows) -> Rows:
    """`Ada Lovelace (0012)` becomes two cells, if most lines are like it."""
    if any(len(row) > 1 for row in rows.values()):
        return rows
    pairs = {number: _name_and_id(row[0]) for number, row in rows.items()}
    return pairs if sum(bool(id) for _, id in pairs.values()) * 2 > len(pairs) else rows


def _name_and_id(line: str) -> list[str]:
    last = re.split("[ <(]", line)[-1]
    name, id = line.removesuffix(last).rstrip(" <("), last.rstrip(">)")
    is_id = is_id_like(id) and (shape(id) is Shape.EMAIL or id.lstrip("#").isalnum())
    return [name, id] if name and is_id else [line, ""]
