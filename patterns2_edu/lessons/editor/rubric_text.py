"""Changes the rubric in a lesson file's text and nothing else, so the lesson keeps its number."""

import re
from contextlib import suppress
from typing import Any

import tomli_w

from ...game.errors import InputError
from ..file_format.reading import number_for
from ..file_format.toml_text import as_table

_RUBRIC = re.compile(
    r"""^[ \t]*rubric[ \t]*=.*?\][ \t\r]*(?:\#[^\n]*)?$\n?  # a list, to the line that closes it
    | ^[ \t]*\[\[[ \t]*rubric[ \t]*\]\].*?(?=^[ \t]*\[|\Z)  # or a row, to the next table
    """,
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)


def with_rubric(text: str, rows: list[dict[str, Any]] | None) -> str | None:
    """Return the text with these rows, or with no `rubric` key if they are None.

    Writing the whole file again would reorder its keys, which the number depends on. The result is
    None if the file is laid out so unusually that the change would reach something else.
    """
    before = as_table(text)
    if before.get("rubric") == rows:
        return text
    rest = (_RUBRIC.sub("", text) if "rubric" in before else text).rstrip() + "\n"
    tables = "".join(f"\n[[rubric]]\n{tomli_w.dumps(row)}" for row in rows or ())
    changed = "rubric = []\n" * (rows == []) + rest + tables
    with suppress(InputError):
        after = as_table(changed)
        if (number_for(after), after.get("rubric")) == (number_for(before), rows):
            return changed
    return None
