"""A list with no headings, as a person types or pastes it."""

import re

from . import names
from .tables import Rows, Tables

_ADDRESSED = re.compile(r"([^<>;\n]*[^\s<>;,])\s*<([^\s<>]+@[^\s<>]+)>[,;]?")
_WITH_ID = re.compile(r"(.*?)\s*[<( ]([^\s<(]+@[^\s>)]+|\w*\d{3}\w*)[>)]?")


def as_typed(rows: Rows, tables: Tables) -> Rows:
    """Commas may be part of names, or may separate several on one line."""
    lines = [row[0] for row in tables.get("\t", []) if len(row) == 1]
    text = "\n".join(lines)
    if "<" in text and not _ADDRESSED.sub("", text).strip():  # as an e-mail program lists people
        return [[name.strip(' "'), address] for name, address in _ADDRESSED.findall(text)]
    filled = [[cell for cell in row if cell] for row in rows if any(row)]
    cells = [cell for row in filled for cell in row]
    by_commas = rows is tables.get(",") and not re.search(r",\S|,\s*\S*[\d@]", text)
    whole_names = len(cells) > len(filled) and all(" " in cell for cell in cells)
    if "、" in text or (len(filled) == 1 and text.count("，") > 1):
        rows = [[name.strip()] for name in re.split("[、，\n]", text)]
    elif (len(filled) == 1 and len(cells) > 2) or (whole_names and (by_commas or len(filled) == 1)):
        rows = [[name] for cell in cells for name in re.split(r"(?:^| )and ", cell) if name]
    elif lines and by_commas and _columns_in_most(filled) < 3:
        rows = [[line] for line in lines]
    pairs = [_WITH_ID.fullmatch(row[0]) for row in rows if len(row) == 1]
    if len(pairs) == len(rows) and sum(map(bool, pairs)) > sum(map(any, rows)) / 2:
        return [
            [*pair.groups()] if pair else [row[0], ""]
            for pair, row in zip(pairs, rows, strict=True)
        ]
    return rows


def _columns_in_most(rows: Rows) -> int:
    return sorted(map(len, rows))[len(rows) // 2] if rows else 0


def titles(rows: Rows) -> int:
    """How many rows at the top are unlike the rest, and look like a title."""
    filled = [(n, " ".join(filter(None, row))) for n, row in enumerate(rows, 1) if any(row)]
    rest, top = [text for _, text in filled[1:]], 0
    for number, text in filled[: min(3, len(rest))]:
        unnumbered = all(map(names.is_numbered, rest[-2:])) and not names.is_numbered(text)
        digits = [bool(re.search(r"[\d@]", each)) for each in (text, *rest[-3:])]
        unlike = len(rest) > 1 and len(set(digits[1:])) == 1 and digits[0] != digits[1]
        if not (names.is_title(text) or unnumbered or (unlike and not top)):
            break
        top = number
    return top
