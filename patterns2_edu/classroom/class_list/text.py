"""Splits CSV, TSV or typed text into rows and columns."""

import csv
import io
import re
from itertools import islice
from statistics import median_high

from ...game.errors import InputError
from .cells import INVISIBLE, MAX_COLUMNS, SAVE_AS, Rows, filled, is_id_like, tidy
from .meanings import header_score

_NAME_AND_ID = re.compile(r"(.+?) ?[ (<](#?\w+|\S+@[^\s)]+)\)?")


def split_text(text: str) -> Rows:
    """Return the tidied rows of a table, or of names as someone has typed them."""
    text = re.sub("\r\n?", "\n", INVISIBLE.sub("", text))
    if re.match(r"\s*<(!doctype|html|table|\?xml)", text, re.IGNORECASE):
        raise InputError(f"That file is a web page, whatever its name says. {SAVE_AS}")
    text = re.sub(r'^"?sep=."?\n', "\n", text)
    try:
        separator = likely_separator(text)
        records = _records(text, separator)
    except csv.Error:
        raise InputError(f"That text cannot be split into rows and columns. {SAVE_AS}") from None
    if text.count('"') % 2 and any("\n" in c.strip() for _, row in records for c in row):
        raise InputError("That list has a quotation mark that is never closed. Take it out.")
    rows = tidy(records)
    has_header = any(header_score(row) > 2 for row in islice(rows.values(), 40))
    return rows if has_header or not rows else split_off_ids(_as_typed(text, rows, separator))


def likely_separator(text: str) -> str:
    """Return whichever of tab, semicolon, comma and bar makes the best table."""
    return max("\t;,|", key=lambda each: _fit(text, each))


def _records(text: str, separator: str, limit: int | None = None) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    return list(islice(((n, row) for n, row in enumerate(reader, 1) if any(row)), limit))


def _fit(text: str, separator: str) -> tuple[int, int]:
    """Rate a separator. One that splits the rows but not their header has split `Byron, Ada`."""
    rows = tidy((n, row[:MAX_COLUMNS]) for n, row in _records(text, separator, 60)).values()
    header = max(rows, key=header_score, default=[])
    width = median_high([len(filled(row)) for row in rows] or [0])
    return (score := header_score(header)), min(width, len(filled(header))) if score else width


def _as_typed(text: str, rows: Rows, separator: str) -> Rows:
    """Read a list with no headings, where a comma may be inside a name or between two names."""
    cells = [cell for row in rows.values() for cell in filled(row)]
    is_prose = separator == "," and not re.search(r",\S|,\s*[^\s,]*[\d@]", text)
    are_whole = len(cells) > len(rows) and all(" " in cell for cell in cells)
    is_from_email = re.search(r"@[\w.-]+>", text) and len(cells) <= 2 * text.count(">")
    if is_from_email or "、" in text or (len(rows) == 1 and text.count("，") > 1):
        names = re.split(r">[,; ]*|[、，\n]", text.replace('"', ""))
    elif (len(rows) == 1 and (len(cells) > 2 or are_whole)) or (are_whole and is_prose):
        names = [name for cell in cells for name in re.split("(?:^| )and ", cell)]
    elif is_prose and median_high(len(filled(row)) for row in rows.values()) < 3:
        return tidy(_records(text, "\t"))
    else:
        return rows
    return tidy(enumerate(([name] for name in names if name), 1))


def split_off_ids(rows: Rows) -> Rows:
    """Make two cells of `Ada Lovelace (0012)`, if most rows are one cell like that."""
    found = {n: _NAME_AND_ID.fullmatch(row[0]) for n, row in rows.items() if len(row) == 1}
    pairs = {n: [pair[1], pair[2]] for n, pair in found.items() if pair and is_id_like(pair[2])}
    return tidy((rows | pairs).items()) if len(pairs) * 2 > len(rows) else rows
