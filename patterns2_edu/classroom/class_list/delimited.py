"""From CSV, TSV or pasted text to a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ...game.errors import InputError
from .cells import filled
from .encodings import SAVE_AS
from .grid import INVISIBLE, MAX_COLUMNS, MAX_ROWS, ListGrid, TooLarge, tidy
from .headings import headings_known

_Records = dict[int, list[str]]
_SAMPLE = 60


def grid_in(text: str) -> ListGrid:
    """Split at whichever of tab, semicolon, comma and bar makes the best table."""
    text = re.sub("\r\n?", "\n", INVISIBLE.sub("", text))
    if re.match(r"\s*<(!doctype|html|table|\?xml)", text, re.IGNORECASE):
        raise InputError(f"That file is a web page, whatever its name says. {SAVE_AS}")
    stated = re.match(r'"?sep=(.)"?\n', text)
    text = text[stated.end() - 1 :] if stated else text
    ways = dict(_ways_to_split(text, stated[1] if stated else "\t;,|"))
    if not ways:
        raise InputError(f"That text cannot be split into rows and columns. {SAVE_AS}")
    separator = max(ways, key=lambda each: _fit(ways[each]))
    records, by_tabs = ways[separator], ways.get("\t", {})
    if text.count('"') % 2 and any("\n" in c.strip() for row in records.values() for c in row):
        raise InputError("That list has a quotation mark that is never closed. Take it out.")
    if len(records) > MAX_ROWS:
        raise TooLarge(MAX_ROWS, "rows")
    one_column = not any("".join(row[1:]).strip() for row in by_tabs.values())
    lines = {number: row[0].strip() for number, row in by_tabs.items()} if one_column else {}
    return ListGrid(tidy(records.items()), separator, lines)


def _ways_to_split(text: str, separators: str) -> Iterator[tuple[str, _Records]]:
    for separator in separators:
        try:
            reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            records = ((n, row) for n, row in enumerate(reader, 1) if "".join(row).strip())
            yield separator, dict(islice(records, MAX_ROWS + 1))
        except (csv.Error, ValueError):
            continue


def _fit(records: _Records) -> tuple[int, int]:
    """A separator that splits the rows and not their header has split "Lovelace, Ada"."""
    sample = ((n, row[:MAX_COLUMNS]) for n, row in islice(records.items(), _SAMPLE))
    rows = list(tidy(sample).values())
    if not rows:
        return 0, 0
    header = max(rows, key=headings_known)
    widths = Counter(len(filled(row)) for row in rows)
    usual = max(widths, key=lambda width: (widths[width], width))
    known = headings_known(header)
    return known, min(usual, len(filled(header))) if known else usual
