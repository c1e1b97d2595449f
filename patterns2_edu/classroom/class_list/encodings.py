"""From bytes to text. chardet guesses, and the names show whether its guess is in doubt."""

import codecs

from ...game.errors import InputError
from ...game.words import quoted
from .accents import are_names, are_western

SAVE_AS = "Save it as .xlsx or CSV, or paste the names."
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
"""Those that spreadsheets save in, by Python's name for each."""
_WESTERN = "cp1252"
_MANY_ACCENTS, _CLEAR_LEAD, _MAX_WAYS = 6, 3, 4


class Undecodable(InputError):
    """Another encoding may do."""


def readings(content: bytes, encoding: str | None) -> dict[str, str]:
    """Its text by encoding, the likeliest first. Several mean that only the teacher can tell."""
    odds = {str(encoding): 1.0} if encoding else _guesses(content)
    best = next(iter(odds))
    if encoding or best.startswith(("utf", "ascii")):
        text = _decode(content, best)
        return {codecs.lookup(best).name: text}
    texts = {name: content.decode(name, "replace") for name in (_WESTERN, *odds)}
    if are_western(texts[_WESTERN]):
        return {_WESTERN: texts[_WESTERN]}
    fitting = [name for name in texts if are_names(texts[name])]
    has_many = sum(byte > 127 for byte in content) >= _MANY_ACCENTS
    close = (it for it in fitting if not has_many or odds.get(it, 0) * _CLEAR_LEAD > odds[best])
    if {texts[it] for it in close} == {texts[best]}:
        return {best: texts[best]}
    ways: dict[str, str] = {}
    for name in (*fitting, *texts):
        if texts[name] not in ways.values() and len(ways) < (_MAX_WAYS if name in fitting else 2):
            ways[name] = texts[name]
    return ways


def _guesses(content: bytes) -> dict[str, float]:
    import chardet  # only someone with a file to read waits for it to load

    found = chardet.detect_all(
        content, True, max_bytes=len(content) + 1, include_encodings=ENCODINGS, compat_names=False
    )
    if not found[0]["encoding"]:
        raise Undecodable(f"That file is not text in any usual encoding. {SAVE_AS}")
    return {name: each["confidence"] for each in found if (name := each["encoding"])}


def _decode(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeError:
        raise Undecodable(f"That file is damaged, or is not in {encoding}. {SAVE_AS}") from None
    except (LookupError, TypeError, ValueError):
        why = f'There is no encoding {quoted(encoding)}. One example is "cp1250".'
        raise InputError(why) from None
