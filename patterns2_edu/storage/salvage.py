"""Finds the rows of a log that are still whole in a damaged file.

SQLite reaches a row only through the header and the pages above it, and stops at the first fault.
So this reads each page by itself, as https://www.sqlite.org/fileformat2.html lays it out, and
trusts only a row whose checksum is right.
"""

import struct
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

_LEAF = b"\x0d"
_PAGE_SIZES = 4096, 8192, 1024, 2048, 16384, 32768, 65536, 512
_WIDTHS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 8: 0, 9: 0}
"""The bytes that each type of integer takes."""


def whole_rows(content: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield each whole row's number and entry. It tries every page size, not the header's."""
    for size in _PAGE_SIZES:
        if first := next(rows := _rows(content, size), None):
            yield first
            yield from rows
            return


def _rows(content: bytes, size: int) -> Iterator[tuple[int, bytes]]:
    """Yield the whole rows in every leaf page, if pages have this size."""
    for start in range(size, len(content), size):
        page, rows = content[start : start + size], {}
        cells = min(int.from_bytes(page[3:5]), size // 2) if page.startswith(_LEAF) else 0
        for place in range(cells):
            at = int.from_bytes(page[8 + 2 * place : 10 + 2 * place])
            with suppress(LookupError, struct.error):
                if row := _row(content, size, page, at):
                    rows[place] = row
        # No checksum covers a row's number, so one that is out of step goes by the others.
        firsts = Counter(number - place for place, (number, _) in rows.items())
        for place, (number, entry) in rows.items():
            usual, times = firsts.most_common(1)[0]
            yield usual + place if firsts[number - place] == 1 < times else number, entry


def _row(content: bytes, size: int, page: bytes, at: int) -> tuple[int, bytes] | None:
    """Return the number and entry of the row at `at` in a page, if its checksum is right."""
    length, at = _varint(page, at)
    number, at = _varint(page, at)
    if length > len(content):
        return None
    here = _share_in_its_page(length, size)
    record, link = bytearray(page[at : at + here]), page[at + here : at + here + 4]
    while len(record) < length:  # the rest is in a chain of other pages
        start = (struct.unpack(">I", link)[0] - 1) * size
        if start < size:
            return None
        link = content[start : start + 4]
        record += content[start + 4 : start + size]
    header, width = record[0], _WIDTHS[record[2]]
    crc, entry = record[header : header + width], bytes(record[header + width : length])
    return (number, entry) if entry and int.from_bytes(crc) == zlib.crc32(entry) else None


def _share_in_its_page(length: int, size: int) -> int:
    """Return how many of a record's bytes SQLite keeps in the leaf page itself."""
    most, least = size - 35, (size - 12) * 32 // 255 - 23
    if length <= most:
        return length
    return share if (share := least + (length - least) % (size - 4)) <= most else least


def _varint(page: bytes, at: int) -> tuple[int, int]:
    """Return the variable-length number that starts at `at`, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | page[end] & 0x7F
        if page[end] < 0x80:
            return value, end + 1
    raise IndexError(at)
