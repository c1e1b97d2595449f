"""Whether the letters in a list stand where names have them. A wrong encoding misplaces them."""

import re
import unicodedata

_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_MARKS = re.compile(
    r"(?<=\b[ODdl])[’´](?=[A-Z])|(?<=\b[dl])’|’s(?= [a-z])|(?<=[\dNnM])[ºª°](?![a-z])"
    r"|\xa0(?![a-z\s;,])|(?<![^\W\d])[€£§–—•…“”«»](?![^\W\d])|[・\u3000、，]"
)
"""Signs in their usual places, as in O’Neill, 1º and 5 €."""
_HARD = "[b-df-hj-np-tv-z]"
_WESTERN = re.compile(
    rf"[äéíóôöúüßàå]|(?<![iou])á|á\B|(?<=[ch])â|ç(?=[aãoõu])|(?<=[aeiou])[ëîï](?![aeiou])|iè[rv]"
    rf"|(?<={_HARD})([øæè](?={_HARD})|ò)|^ø(?=[yd-gs])|ñ(?=[aeiouáéíóú])|ã[eo]|õe|ê[as]$",
    re.IGNORECASE,
)
"""Accents in the places that Western names have them, and other languages' letters do not."""


def are_western(text: str) -> bool:
    """Like Søren and Núñez, and unlike Dvoøák and Kamiñski."""
    return are_names(text) and all(_WESTERN.sub("", word).isascii() for word in _accented(text))


def are_names(text: str) -> bool:
    """Unlike RenÈ, Pawe³, çlvarez, Sшren and Èâàí."""
    return all(map(_is_name, _accented(text)))


def _accented(text: str) -> set[str]:
    return {word for word in _WORD.findall(_MARKS.sub(" ", text)) if not word.isascii()}


def _is_name(word: str) -> bool:
    if any(unicodedata.category(each)[0] not in "LM" or each in "ºªµƒ" for each in word):
        return False
    scripts = {unicodedata.name(each, "?").split()[0] for each in word}
    if "LATIN" in scripts and (len(scripts) > 1 or not re.search("[A-Za-z]", word)):
        return len(scripts) == 1 and len(word) < 3 and word.istitle()
    word = re.sub("^(Ma?c|D[aei]|L[ae])(?=[A-Z])|ß", "", word)
    is_small = word.islower() and (word[0].isascii() or word[0] == "é" or "LATIN" not in scripts)
    return word.istitle() or is_small or word == word.upper()
