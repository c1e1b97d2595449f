"""From a file's bytes, or pasted text, to rows of text."""

import codecs
import csv
import io
import re
import unicodedata
import warnings
import zipfile
from contextlib import suppress
from itertools import islice, pairwise

from ...game.errors import InputError
from ...game.words import quoted
from .names import role

Rows = list[list[str]]
Tables = dict[str, Rows]
"""The ways to read one source, by separator. A workbook has one, and counts as tabs."""

MOST_BYTES = 2_000_000
_MOST_ROWS, _MOST_COLUMNS, _MOST_UNPACKED = 5_000, 200, 50_000_000
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LATIN = ("windows-1252", "mac-roman", "windows-1250", "cp850", "windows-1254")
_OTHERS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949")
_SAVE_AS = "Save it as .xlsx or CSV, or paste the names."
_INVISIBLE = re.compile("ï»¿|[\ufeff\u200b\u200e\u200f\u202a-\u202e\x00\x1a]")


def tables_in(content: str | bytes, encoding: str | None) -> tuple[Tables, list[str]]:
    """With notes on anything that had to be guessed."""
    if len(content) > MOST_BYTES:
        raise InputError(f"That list is over {MOST_BYTES:,} bytes. Keep only the names and ids.")
    if isinstance(content, str):
        return _split(content), []
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content)
    if content.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")):
        raise InputError(f"That is an old or locked workbook, a document or a picture. {_SAVE_AS}")
    text, guessed = _decode(content, encoding)
    note = (
        f"It is not Unicode, and was read as {guessed}. If a name looks wrong, save it as CSV "
        "UTF-8."
    )
    return _split(text), [note] if guessed else []


def _decode(content: bytes, encoding: str | None) -> tuple[str, str | None]:
    known = encoding or next(
        (name for mark, name in _MARKS.items() if content.startswith(mark)), None
    )
    if not known and content.count(0) > len(content) / 8:
        known = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    try:
        return content.decode(known or "utf-8"), None
    except (LookupError, TypeError):
        raise InputError(
            f'There is no encoding {quoted(encoding)}. One example is "cp1250".'
        ) from None
    except UnicodeError:
        if known:
            raise InputError(f"That file is damaged, or is not in {known}. {_SAVE_AS}") from None
    readings = {}
    for name in (*_LATIN, *_OTHERS):
        with suppress(UnicodeError):
            readings[name] = content.decode(name)
    # A heading that we know settles it. A detector does badly on a few Latin names, so it is last.
    latin = [name for name in _LATIN if name in readings and _looks_latin(readings[name])]
    known_words = {
        name: sum(bool(role(w)) for w in re.findall(r"\w+", text)[:200] if not w.isascii())
        for name, text in readings.items()
    }
    if likely := latin + [name for name in readings if known_words[name]]:
        name = max(likely, key=known_words.__getitem__)
        return readings[name], name
    from charset_normalizer import from_bytes

    if best := from_bytes(content, cp_isolation=[*_OTHERS, "cp1252"]).best():
        return str(best), best.encoding
    raise InputError(f"That file is not text in any usual encoding. {_SAVE_AS}")


def _looks_latin(text: str) -> bool:
    """Whether each accented word has only letters, some plain, and no capital in its middle."""
    words = [w for w in re.findall(r"[^\x00-@\[-`{-\x7f\xa0’´–°ºª]+", text) if not w.isascii()]
    for word in words:
        odd = any(not each.isalpha() or each in "ƒµˆ" for each in word)
        jumps = any(
            a.islower() and b.isupper() and not (a + b).isascii() for a, b in pairwise(word)
        )
        if odd or jumps or (len(word) > 2 and not any(each.isascii() for each in word)):
            return False
    return sum(each.isascii() for word in words for each in word) >= sum(map(len, words)) / 2


def _split(text: str) -> Tables:
    text = re.sub("\r\n?", "\n", _INVISIBLE.sub("", text))
    if re.match(r"\s*<(!doctype|html|table|\?xml)", text, re.IGNORECASE):
        raise InputError(f"That file is a web page, whatever its name says. {_SAVE_AS}")
    tables, stated = {}, re.match(r'"?sep=(.)"?\n', text)
    for separator in stated[1] if stated else "\t;,|":
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        except (csv.Error, ValueError):
            continue
        if text.count('"') % 2 and any("\n" in cell.strip() for row in rows for cell in row):
            raise InputError("That list has a quotation mark that is never closed. Take it out.")
        tables[separator] = _tidy([[], *rows[1:]] if stated else rows)
    if not tables:
        raise InputError(f"That text cannot be split into rows and columns. {_SAVE_AS}")
    return tables


def _workbook(content: bytes) -> tuple[Tables, list[str]]:
    from openpyxl import load_workbook

    try:
        with (
            zipfile.ZipFile(io.BytesIO(content)) as parts,
            warnings.catch_warnings(action="ignore"),
        ):
            if sum(each.file_size for each in parts.infolist()) > _MOST_UNPACKED:
                raise ValueError("too big")
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = {}
            for sheet in sorted(book.worksheets, key=lambda each: each is not book.active):
                sheet.reset_dimensions()  # some systems state them wrongly
                cells = islice(sheet.iter_rows(max_col=_MOST_COLUMNS), _MOST_ROWS)
                rows = [[_shown(cell.value, cell.number_format) for cell in row] for row in cells]
                if sheet.sheet_state == "visible" and any(map(any, rows)):
                    sheets[sheet.title] = _tidy(rows)
    except Exception as error:  # a damaged workbook fails in many ways
        raise InputError(f"That is not an Excel workbook that can be read. {_SAVE_AS}") from error
    title, *others = [*sheets] or [""]
    note = f"Only the sheet {title!r} was read. For another, save the workbook with that one open."
    return {"\t": sheets.get(title, [])}, [note] if others else []


def _shown(value: object, form: str | None) -> str:
    """As Excel shows it: an id of 12 in the format "S"0000 is S0012."""
    if isinstance(value, bool) or not isinstance(value, int | float) or value != int(value):
        return "" if value is None else str(value)
    parts = re.findall(r'"[^"]*"|\\.|[0 -]', form or "")
    if "0" not in parts or "".join(parts) != form:
        return str(int(value))
    digits = str(int(value)).zfill(parts.count("0"))
    spare = len(digits) - parts.count("0")
    places = iter([digits[: spare + 1], *digits[spare + 1 :]])
    return "".join(next(places) if part == "0" else part.strip('"\\') for part in parts)


def _tidy(rows: Rows) -> Rows:
    """Equally long, with single spaces, and with nothing empty at the foot or the right."""
    rows = [[" ".join(unicodedata.normalize("NFC", cell).split()) for cell in row] for row in rows]
    while rows and not any(rows[-1]):
        rows.pop()
    if len(rows) >= _MOST_ROWS:
        raise InputError(f"That list has {_MOST_ROWS:,} rows or more. Export one class at a time.")
    width = max(
        (n + 1 for row in rows for n, cell in enumerate(row[:_MOST_COLUMNS]) if cell), default=0
    )
    return [(row + [""] * width)[:width] for row in rows]
