"""Keeps a teacher's comment whole when it is written in two places, and finds ones to use again."""

import re
from collections import Counter
from collections.abc import Iterable

MAX_OFFERED = 40
_SHORTEST = 8
_WORD = re.compile(r"[^\W\d_]{2,}")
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


def worth_offering(comments: Iterable[str], names: Iterable[str]) -> list[str]:
    """Return the sentences of earlier comments that name no student, with the most used first.

    >>> worth_offering(["Well done, Will. Where will you test?", "Copy Bo."], ["will", "Bo Li"])
    ['Where will you test?']
    """
    named = {form for word in _WORD.findall(" ".join(names)) for form in (word, word.capitalize())}
    named = {each for each in named if not each.islower()}
    used = Counter[str]()
    for comment in comments:
        sentences = dict.fromkeys(each.strip() for each in _SENTENCE_END.split(comment))
        used.update(
            it for it in sentences if len(it) >= _SHORTEST and named.isdisjoint(_WORD.findall(it))
        )
    return [sentence for sentence, _ in used.most_common(MAX_OFFERED)]
