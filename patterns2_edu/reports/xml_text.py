"""Text for SVG and xlsx, which are XML and cannot hold every character that a name can."""

import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def fit_for_xml(text: str) -> str:
    """Return the text without the characters that XML forbids."""
    return _NOT_IN_XML.sub("", text)
