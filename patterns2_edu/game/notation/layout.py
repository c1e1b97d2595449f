"""Finds the six rows of marks in typed or pasted text, among titles, labels and padding."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from ..errors import InputError
from ..grid import COLUMNS, SIZE
from ..words import count, quoted
from .marks import NAMES, Alphabet, kind_of
from .text import tidy

Row = list[str]
"""The marks of one line. An empty string is an empty field of a spreadsheet."""

_RULED_LINE = re.compile(r"[\s|:+]*[-=─–—]{3}[-=─–—\s|:+]*")
_LABELLED_LINE = re.compile(r"\s*(row\s*)?([1-6])(\.0(?=[\s,;|]|$)|[.:)])?(.*)", re.IGNORECASE)
_PACKAGING = "[]()\"'“”‘’"
MAX_ROWS = 100
_SHAPE = "A grid is six rows of six; type . for a blank."


def find_rows(text: str, alphabet: Alphabet) -> list[Row]:
    """The rows of a grid as text, without titles or labels."""
    lines = [
        line
        for line in _few_lines(tidy(text))
        if not _RULED_LINE.fullmatch(line) or any(mark in alphabet for mark in line)
    ]
    written = [line for line in lines if line.strip()]
    if len(written) == 1:
        lines = _split_one_line(written[0], alphabet)
    # An empty line is never a row. A line of tabs or commas may be.
    lines = _with_plain_labels([line for line in lines if line.strip(" ")])
    return trim_rows([split_row(line, alphabet) for line in lines], alphabet)


def split_row(line: str, alphabet: Alphabet) -> Row:
    """The marks of one line, however they are separated."""
    line = line.translate({ord(mark): " " for mark in _PACKAGING if mark not in alphabet})
    separators = "".join(mark for mark in "\t,;|" if mark not in alphabet)
    fields = [field.strip() for field in re.split(f"[{separators}]", line)]
    if len(fields) >= SIZE and sum(len(field) > 1 for field in fields) != 1:
        return fields
    words = " ".join(fields).split()
    spelt_out = any(word.lower() in NAMES or (word in alphabet and word[1:]) for word in words)
    if len(words) >= SIZE or spelt_out:
        one_each = len(_filled(fields)) >= min(SIZE, len(words))
        return fields if len(fields) >= SIZE and one_each else words
    if words[1:] and _label(words[0]):
        return [words[0], *"".join(words[1:])]
    marks = list("".join(words))
    return fields if len(fields) >= SIZE and len(marks) not in (SIZE, SIZE + 1) else marks


def trim_rows(rows: list[Row], alphabet: Alphabet) -> list[Row]:
    """Exactly six rows of six, or a refusal that names the row at fault."""
    left = None
    if headers := [n for n, row in enumerate(rows) if _is_header(row)]:
        left = [mark.upper() for mark in rows[headers[0]]].index("A")
        below = [row for row in rows[headers[0] + 1 :] if not _is_header(row)]
        rows = below if any(map(any, below)) else rows[: headers[0]]
    elif odd := next((_filled(row) for row in rows if _is_odd_header(row)), None):
        raise InputError(
            f"The columns are labelled {quoted(' '.join(odd))}. They should be A to F."
        )
    rows, skipped = _without_prose(rows, alphabet)
    if len(written := [row for row in rows if any(row)]) >= SIZE or len(rows) != SIZE:
        rows = written
    if len(rows) != SIZE:
        aside = f", apart from {quoted(' '.join(filter(None, skipped[-1])))}" if skipped else ""
        raise InputError(f"That grid has {count(len(rows), 'row', 'rows')}{aside}. {_SHAPE}")
    if _is_labelled(rows):
        rows, left = [row[row.index(_filled(row)[0]) + 1 :] for row in rows], 0
    return _six_wide(rows, left)


def _few_lines(text: str) -> list[str]:
    """Return the text's lines, without the thousands of empty rows that a spreadsheet may add."""
    lines, written = list[str](), 0
    for is_empty, run in groupby(text.splitlines(), lambda line: not line.strip(" \t,;|")):
        rows = [line for line in run if line.strip(" ")]
        lines += rows[: SIZE + 1] if is_empty else rows
        written += 0 if is_empty else len(rows)
    if written > MAX_ROWS:
        raise InputError(f"That text has {written:,} lines. Copy only the six rows of the grid.")
    return lines


def _split_one_line(line: str, alphabet: Alphabet) -> list[str]:
    for between in [r"\]\s*+,?\s*\[", "/", ";", r"\|", ",", r"\s+"]:
        if len(parts := re.split(between, line.strip())) == SIZE and len(line) >= SIZE * SIZE:
            return parts
    marks = _filled(split_row(line, alphabet))
    if len(marks) == SIZE * SIZE:
        return [" ".join(marks[n : n + SIZE]) for n in range(0, len(marks), SIZE)]
    return [line]


def _with_plain_labels(lines: list[str]) -> list[str]:
    """Turns `Row 1:`, `1.` or `1 ` at the start of six lines into a first field like any other."""
    found = [_LABELLED_LINE.fullmatch(line) for line in lines]
    for top in range(len(lines) - SIZE + 1):
        six = [match for match in found[top : top + SIZE] if match]
        if [int(match[2]) for match in six] != list(range(1, SIZE + 1)):
            continue
        punctuated = len({match[3] for match in six}) == 1  # otherwise : and . are marks
        plain = []
        for match in six:
            rest = (match[4] if punctuated else (match[3] or "") + match[4]).lstrip(" ")
            separator = re.search(r"[\t,;|]", rest.rstrip())
            between = " " if not separator else separator[0] if separator.start() else ""
            plain.append(match[2] + between + rest)
        return [*lines[:top], *plain, *lines[top + SIZE :]]
    return lines


def _filled(row: Row) -> Row:
    return [mark for mark in row if mark]


def _is_header(row: Row) -> bool:
    marks = [mark.upper() for mark in _filled(row)]
    return marks[-SIZE:] == list(COLUMNS) and len(marks) <= SIZE + 1


def _is_odd_header(row: Row) -> bool:
    # No row of a grid has five different marks, so these letters are labels.
    letters = max(len(set(row) & set(columns)) for columns in (COLUMNS, COLUMNS.lower()))
    return letters > 4 and len(_filled(row)) <= letters + 1


def _label(mark: str) -> int | None:
    found = _LABELLED_LINE.fullmatch(mark)
    return int(found[2]) if found and not found[4] else None


def _is_labelled(rows: list[Row]) -> bool:
    # Decided for the whole grid, so that a digit too many or too few in one row is noticed.
    starts = [_label(_filled(row)[0]) if any(row) else None for row in rows]
    return starts == list(range(1, SIZE + 1))


def _without_prose(rows: list[Row], alphabet: Alphabet) -> tuple[list[Row], list[Row]]:
    """The rows without a title above or a caption below, and the lines that were left out."""
    rows, skipped = list(rows), []
    for end in (0, -1):
        while len(written := [row for row in rows if any(row)]) > 1:
            others = written[1:][-SIZE:] if end == 0 else written[:-1][:SIZE]
            if not _is_prose(_filled(written[end]), others, alphabet):
                break
            at = next(n for n, row in enumerate(rows) if row is written[end])
            skipped.append(rows[at])
            rows = rows[at + 1 :] if end == 0 else rows[:at]
    return rows, skipped


def _is_prose(marks: Row, others: Sequence[Row], alphabet: Alphabet) -> bool:
    full = [row[-SIZE:] for row in map(_filled, others) if len(row) in (SIZE, SIZE + 1)]
    usual = {mark for row in full for mark in row}
    usual.update(alphabet)
    if len(others) < SIZE:  # the grid needs this line, so it is a row unless it is mostly strange
        return sum(mark in usual or kind_of(mark) is not None for mark in marks) * 2 < len(marks)
    # The grid can spare this line, so it is prose unless it is nearly all like the rows.
    kinds = Counter(kind_of(mark) for row in others for mark in _filled(row)).most_common(1)
    kind = kinds[0][0] if abs(len(marks) - SIZE) <= 1 else None
    alike = sum(mark in usual or (kind is not None and kind_of(mark) == kind) for mark in marks)
    return len(marks) < 3 or alike <= 0.8 * len(marks)


def _six_wide(rows: list[Row], left: int | None) -> list[Row]:
    # A full row stands by itself. A row with empty fields lines up with the others.
    if left is None:
        used = [n for row in rows for n, mark in enumerate(row) if mark]
        left = min(used) if used and max(used) - min(used) == SIZE - 1 else 0
    grid = []
    for number, row in enumerate(rows, 1):
        marks, lined_up = _filled(row), row[left : left + SIZE]
        if len(marks) < SIZE and len(lined_up) == SIZE and _filled(lined_up) == marks:
            marks = lined_up
        if len(marks) != SIZE:
            raise InputError(
                f"Row {number} has {count(len(marks), 'symbol', 'symbols')}: "
                f"{quoted(' '.join(marks))}. {_SHAPE}"
            )
        grid.append(marks)
    return grid
