"""A file that a screen hands to the browser to save."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True)
class Download:
    """A file's name and text. It may be a lab report, a page to print, or a student's work."""

    name: str
    text: str


def file_stem(words: str) -> str:
    """Return words as part of a file's name that is safe on every system, in any script.

    >>> file_stem("Zoë / 8B: <test>")
    'Zoë-8B-test'
    """
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in words)
    return "-".join("".join(kept).split())
