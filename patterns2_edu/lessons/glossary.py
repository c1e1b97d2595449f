"""The one glossary, from which a lesson's technical words are explained on a tap, and printed."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.resources import files

from .file_format.prose import Prose, read_prose


@dataclass(frozen=True)
class Term:
    """A technical word and its meaning."""

    word: str
    means: str


@cache
def _by_form() -> dict[str, Term]:
    """Return the terms by each form of their word, such as its plural."""
    entries = tomllib.loads((files(__package__) / "glossary.toml").read_text(encoding="utf-8"))
    return {
        form: Term(word, entry["means"])
        for word, entry in entries.items()
        for form in (word, *entry.get("also", ()))
    }


@cache
def _finder() -> re.Pattern[str]:
    return re.compile(rf"\b(?a:{'|'.join(_by_form())})\b", re.IGNORECASE)


def glossary() -> list[Term]:
    """Return every term, in the glossary's order."""
    return list(dict.fromkeys(_by_form().values()))


@lru_cache(maxsize=1_000)
def terms_in(text: str) -> tuple[Term, ...]:
    """Return the terms that a text uses, in the order that they come."""
    return tuple(dict.fromkeys(_by_form()[each.lower()] for each in _finder().findall(text)))


@lru_cache(maxsize=1_000)
def explained(text: str) -> tuple[Prose, ...]:
    """Return some prose with the first use of each term as a `dfn`, whose text is its meaning."""
    return _marked(read_prose(text), set())


def explained_line(line: str, after: str) -> tuple[Prose, ...]:
    """Return a plain line, with a `dfn` for each term that is not in the prose it comes `after`."""
    return _marked([Prose(text=line)], set(terms_in(after)))


def _marked(nodes: Iterable[Prose], met: set[Term]) -> tuple[Prose, ...]:
    def marked(node: Prose) -> Iterator[Prose]:
        if node.tag:
            yield replace(node, children=tuple(x for each in node.children for x in marked(each)))
            return
        done = 0
        for found in _finder().finditer(node.text):
            if (term := _by_form()[found[0].lower()]) not in met:
                met.add(term)
                yield Prose(text=node.text[done : found.start()])
                yield Prose("dfn", term.means, (Prose(text=found[0]),))
                done = found.end()
        yield Prose(text=node.text[done:])

    return tuple(each for node in nodes for each in marked(node))
