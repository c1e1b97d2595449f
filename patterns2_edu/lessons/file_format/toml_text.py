"""Turns a lesson file's bytes into text, and its text into a table, or says why it cannot."""

import re
import tomllib
from typing import Any

from ...game.errors import InputError

MAX_DOTS = 20
_TYPESET = {
    r"\A\{\\rtf": "It is rich text. In TextEdit, choose Format, then Make Plain Text, and save it.",
    r"=\s*[“”„«]|[”“»][ \t\r]*$": "Words go in straight quotation marks, not curly ones.",
    r"\A\s*```": "Delete the lines of ``` at its start and its end.",
    r"\r(?!\n)": "Its lines end as on an old Mac. Save it again with Unix or Windows line endings.",
    "^\xa0|\xa0=|=\xa0": "It has non-breaking spaces. Type plain ones in their place.",
}
"""What a word processor or a web page leaves in a file."""
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)|"(?:\\.|[^"\\\n])*"?|#[^\n]*'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?""",
    re.DOTALL,
)
_LONG_KEY = re.compile(rf"(?:\.[\w \t-]++){{{MAX_DOTS + 1}}}")


def as_text(content: bytes, name: str) -> str:
    """Decode a lesson file's bytes, or refuse them. `name` is what to call the file."""
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name} is not plain text in UTF-8, from line {line}. Save it again as that: in "
            "Notepad, choose Save As, and set Encoding to UTF-8."
        ) from None


def as_table(text: str) -> dict[str, Any]:
    """Parse a lesson file's TOML, or refuse it with the likely cause."""
    # tomllib's time and memory grow with the square of the number of dots in a key.
    bare = _STRING_OR_COMMENT.sub(lambda found: "_" + "\n" * found[0].count("\n"), text)
    if key := _LONG_KEY.search(bare):
        line = bare.count("\n", 0, key.start()) + 1
        raise InputError(
            f"Line {line} of this lesson file has a key with over {MAX_DOTS} dots. Take it out, "
            "or put it in quotation marks if it is words."
        )
    try:
        table = tomllib.loads(text)
        repr(table)  # a hexadecimal number can be read, and yet be too long to write
    except tomllib.TOMLDecodeError as error:
        causes = (cause for sign, cause in _TYPESET.items() if re.search(sign, text, re.MULTILINE))
        told = " ".join([f"This lesson file cannot be read as TOML: {error}.", *causes])
    except RecursionError:
        told = "This lesson file has too many brackets inside one another. Take them out."
    except ValueError:
        told = "This lesson file has a number with thousands of digits. Shorten it."
    else:
        return table
    raise InputError(told)
