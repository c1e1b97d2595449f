"""Predictions, self-checks, and the results that follow a prediction."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from ...game.errors import InputError
from ...game.events import Answer
from ...game.history import History
from ...game.notation.text import tidy
from ...game.work import Work
from ..cards import Activity, CardView, Field, NotYet, Remark, Values, finished, one_of, said
from .findings import FINDINGS

_CLOSE_ENOUGH = Fraction(1, 200)


@dataclass(frozen=True)
class Question(Activity):
    """A self-check has a `right` answer, and may be tried again. A prediction stands once made.

    `replies` answers each option. With `otherwise`, a number is typed and they are the likely ones.
    It waits for the end of the sheet `after`, a prediction on the sheet `tested`, and the card
    `follows`. `beside` and `shows` name findings, to go with the question and after the answer.
    """

    ask: str
    replies: dict[str, str]
    right: str | None = None
    otherwise: str | None = None
    after: int | None = None
    tested: int | None = None
    follows: str | None = None
    beside: str | None = None
    shows: str | None = None

    @property
    def reads(self) -> tuple[str, ...]:
        return (self.follows,) if self.follows else ()

    def show(self, past: list[Answer], work: Work) -> CardView:
        self._wait(work)
        view = CardView("Check yourself" if self.right else "Predict", self.ask)
        if self.beside:
            view = FINDINGS[self.beside](view, work)
        if self.otherwise:
            typed = Field(
                "number", "A fraction, like 3/4", "line", value=past[-1].words if past else ""
            )
            view = replace(view, fields=(typed,), buttons=("Check",))
        else:
            view = replace(view, options=tuple(self.replies))
        if not past:
            return view
        last = past[-1]
        good = "done" in last.values if self.right else None
        view = replace(view, chosen=last.words, replies=(Remark(last.reply, good),))
        if not self.right:
            view = replace(view, options=(), lines=(f"You predicted: {last.words}",))
        return FINDINGS[self.shows](view, work) if self.shows and good is not False else view

    def take(self, past: list[Answer], work: Work, values: Values) -> Answer | None:
        self._wait(work)
        if self.otherwise:
            read_fraction(words := values.get("number", "").strip())
        else:
            words = one_of(tuple(self.replies), values.get("press"))
        option = self.option_for(words)
        if past and (not self.right or past[-1].words == words):
            return None
        reply = self.replies.get(option, self.otherwise or "")
        if not self.right:
            return said("prediction", self.ask, words, reply)
        verdict = {"done": "right"} if option == self.right else {}
        return said("check", self.ask, words, reply, **verdict)

    def option_for(self, words: str) -> str:
        """The foreseen answer that this is, if any."""
        if not self.otherwise:
            return words if words in self.replies else ""
        with suppress(InputError):
            number = read_fraction(words)
            near = (each for each in self.replies if abs(Fraction(each) - number) <= _CLOSE_ENOUGH)
            return next(near, "")
        return ""

    def _wait(self, work: Work) -> None:
        if self.after:
            finished(work, self.after)
        sheet = work.played(self.tested) if self.tested else None
        untested = not sheet or (sheet.status == "open" and not History(sheet.history).predictions)
        if self.tested and untested:
            raise NotYet("Play first! Query a pencilled cell above, and this card will wake up.")
        if self.follows and not any("done" in each.values for each in work.on(self.follows)):
            raise NotYet("Play first! Finish the card above, and this card will wake up.")


@dataclass(frozen=True)
class Result(Activity):
    """A finding about her own play, which waits for her `prediction`. It may use one more card."""

    title: str
    shows: str
    prediction: str | None = None
    uses: str | None = None

    @property
    def reads(self) -> tuple[str, ...]:
        return tuple(filter(None, [self.prediction, self.uses]))

    def show(self, past: list[Answer], work: Work) -> CardView:
        view = FINDINGS[self.shows](CardView("Your results", self.title), work)
        if not self.prediction:
            return view
        if not (made := work.on(self.prediction)):
            raise NotYet("Predict first! Answer the Predict card above to see your results.")
        return replace(view, lines=(f"You predicted: {made[0].words}", *view.lines))


def read_fraction(text: str) -> Fraction:
    """`3/5`, `0.6`, `0,6`, `60%`, `3 in 5` or `Fraction(3, 5)`."""
    plain = re.sub(r"^Fraction\((.*),(.*)\)$", r"\1/\2", tidy(text).strip())
    plain = re.sub(r"\s*(/|⁄|÷|\bin\b|\bout of\b)\s*", "/", plain).replace(",", ".").strip()
    if found := re.fullmatch(r"([\d./]{1,20})\s*(%?)", plain):
        with suppress(ValueError, ZeroDivisionError):
            return Fraction(found[1]) / (100 if found[2] else 1)
    raise InputError("Type a fraction like 3/4, a decimal like 0.75, or a percentage like 75%.")
