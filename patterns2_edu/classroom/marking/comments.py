"""Keeps a teacher's comment whole when it is written in two places, and finds ones to use again."""

import re
from collections import Counter
from collections.abc import Iterable

MAX_OFFERED = 40
_SHORTEST = 8
_SENTENCE_END = re.compile(r"(?<=[.!?…؟])\s+|(?<=[。！？])|\n")


def keep_both(saved: str, typed: str, over: str = "") -> str:
    """Return what was typed, under any saved lines that its writer had not seen.

    `over` is the text that was in the box before she typed.

    >>> keep_both("Good test.", "Good test. Why there?", over="Good")
    'Good test. Why there?'
    >>> keep_both("See me.", "Well done.")
    'See me.\\nWell done.'
    """
    seen = over.splitlines()
    unseen = "\n".join(
        it for it in saved.splitlines() if it not in seen and it.strip() not in typed
    )
    return unseen if unseen.startswith(typed) else f"{unseen}\n{typed}".strip()


def worth_offering(comments: Iterable[tuple[str, str]]) -> list[str]:
    """Return the sentences of earlier comments, with the most used first.

    Each comment comes with its student's name. A sentence that names her is left out.

    >>> worth_offering([("Ada", "Well done, Ada. Why that cell?"), ("Bo", "Name the rule.")])
    ['Why that cell?', 'Name the rule.']
    """
    used = Counter[str]()
    for name, comment in comments:
        sentences = dict.fromkeys(each.strip() for each in _SENTENCE_END.split(comment))
        named = _words(name)
        used.update(it for it in sentences if len(it) >= _SHORTEST and named.isdisjoint(_words(it)))
    return [sentence for sentence, _ in used.most_common(MAX_OFFERED)]


def _words(text: str) -> set[str]:
    """Return the words that could be a name, which leaves out initials."""
    return set(re.findall(r"[^\W\d_]{2,}", text.casefold()))
