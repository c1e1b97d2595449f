"""Tells whether two files say the same, apart from when each was written."""

import re
import zipfile
import zlib
from io import BytesIO

_WRITTEN_AT = re.compile(
    rb"(?<=Patterns II lab report \xc2\xb7 )[0-9-]{10}"
    rb'|(?<=xsi:type="dcterms:W3CDTF">)[0-9T:Z-]+'  # in a workbook's properties
)


def is_same(one: bytes, other: bytes) -> bool:
    """Whether two files say the same. Zips, and so workbooks, are compared by the files in them."""
    if _undated(one) == _undated(other):
        return True
    if not (one.startswith(b"PK") and other.startswith(b"PK")):
        return False
    try:
        with zipfile.ZipFile(BytesIO(one)) as first, zipfile.ZipFile(BytesIO(other)) as second:
            return _listing(first) == _listing(second) and all(
                _undated(first.read(name)) == _undated(second.read(name))
                for name in first.namelist()
            )
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError):
        return False


def _undated(content: bytes) -> bytes:
    return _WRITTEN_AT.sub(b"", content)


def _listing(folder: zipfile.ZipFile) -> object:
    return folder.comment, [(each.filename, each.file_size) for each in folder.infolist()]
