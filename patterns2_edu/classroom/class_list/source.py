"""Turns a file's bytes, or pasted text, into rows."""

import codecs
import re
import warnings
from collections.abc import Iterable
from typing import NamedTuple

from ...game.errors import InputError
from ...game.words import listing, quoted
from .cells import MAX_BYTES, SAVE_AS, Rows
from .picks import ListQuestion, Picks
from .text import split_off_ids, split_text
from .workbook import likely_sheets, open_sheets, read_sheet

ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western European (Windows-1252)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows-1250)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GB18030)",
    "big5hkscs": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows-949)",
    "ascii": "Plain text (ASCII)",
    "utf-8-sig": "Unicode (UTF-8, marked)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
    "utf-32": "Unicode (UTF-32)",
}
_MIN_CONFIDENCE, _MIN_LEAD, _MAX_SPELLINGS = 0.02, 1.5, 7
_OTHER_FILES = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")


class Source(NamedTuple):
    """A list's rows, with a text file's `encoding`, or the `sheet` that was read of `sheets`."""

    rows: Rows
    question: ListQuestion | None = None
    encoding: str | None = None
    sheet: str | None = None
    sheets: tuple[str, ...] = ()


def load(content: str | bytes, picks: Picks) -> Source:
    """Return the rows of a workbook, a text file or pasted text. Other files are refused."""
    if len(content) > MAX_BYTES:
        raise InputError(f"That list is over {MAX_BYTES:,} bytes. Keep only the names and ids.")
    if isinstance(content, bytes) and content.startswith(b"PK\x03\x04"):
        try:
            with warnings.catch_warnings(action="ignore"):
                return _load_sheet(content, picks.sheet)
        except InputError:
            raise
        except Exception as error:  # a damaged workbook fails in many ways
            raise InputError(f"That is not an Excel workbook, or is damaged. {SAVE_AS}") from error
    if picks.sheet is not None:
        raise InputError("That list is not a workbook, so it has no sheets. Leave out sheet=.")
    if isinstance(content, str):
        return Source(split_text(content))
    if content.startswith(_OTHER_FILES):
        raise InputError(f"That is an old or locked workbook, a document or a picture. {SAVE_AS}")
    text, encoding, question = decode(content, picks.encoding)
    return Source(split_text(text), question, encoding)


def _load_sheet(content: bytes, picked: str | int | None) -> Source:
    sheets, wanted = open_sheets(content), str(picked).strip().lower()
    called = [t for n, t in enumerate(sheets, 1) if picked == n or wanted == t.strip().lower()]
    if not (likely := likely_sheets(sheets) if picked is None else called[:1]):
        titles = listing(map(repr, sheets))
        raise InputError(f"There is no sheet {quoted(picked)}. That workbook has {titles}.")
    doubt = f"The class could be on the sheets {listing(map(repr, likely))}."
    rows = split_off_ids(read_sheet(sheets[likely[0]]))
    question = ListQuestion(doubt, "sheet") if likely[1:] else None
    return Source(rows, question, None, likely[0], tuple(sheets))


def decode(
    content: bytes, picked: str | None = None
) -> tuple[str, str | None, ListQuestion | None]:
    """Return the text and its encoding, as picked or detected, with a question if in doubt."""
    import chardet  # only someone with a file to read waits for it to load

    found = chardet.detect_all(
        content, True, max_bytes=MAX_BYTES, include_encodings=ENCODINGS, compat_names=False
    )
    odds = {picked: 1.0} if picked else {each["encoding"]: each["confidence"] for each in found}
    try:  # Python's "undefined" codec refuses everything
        text = content.decode(best := codecs.lookup(next(iter(odds)) or "undefined").name)
    except UnicodeError:
        why = f"That file is not text, or is not in {picked or 'a usual encoding'}. {SAVE_AS}"
        return "", None, ListQuestion(why, "encoding", has_guess=False)
    except (LookupError, TypeError, ValueError):
        raise InputError(f'There is no encoding {quoted(picked)}. Try one like "cp1250".') from None
    # Windows-1252 is chardet's default, so it needs no lead: Western lists often tie.
    first, second, *_ = *odds.values(), 0.0
    is_sure = first >= _MIN_CONFIDENCE and (best == "cp1252" or first >= second * _MIN_LEAD)
    return text, best, None if is_sure else _ask_spelling(content, odds)


def _ask_spelling(content: bytes, encodings: Iterable[str | None]) -> ListQuestion:
    """Show the cells that tell the likeliest encodings apart, as each of those spells them."""
    texts: dict[str, str] = {}
    for encoding in filter(None, encodings):
        texts.setdefault(content.decode(encoding, "replace"), encoding)
    split = (re.split(r'[\t\r\n;,|"]', text) for text in list(texts)[:_MAX_SPELLINGS])
    names = [""] * _MAX_SPELLINGS
    for cells in reversed(list(zip(*split, strict=False))):
        longer = [f"{it} · {cell[:40]}".strip(" ·") for it, cell in zip(names, cells, strict=False)]
        names = max(names, longer, key=lambda each: len(set(each)))
    spellings = dict(zip(texts.values(), names, strict=False))
    why = "This file can be read in more than one way. Which of these is spelled correctly?"
    return ListQuestion(why, "encoding", has_guess=False, spellings=spellings)
