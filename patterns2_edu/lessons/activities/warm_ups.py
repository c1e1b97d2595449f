"""Games in which Nature says only yes or no: Wason's 2-4-6, and a simplified Eleusis.

The student makes trials, announces a rule in her own words, and then applies it to a few cases.
"""

import re
from dataclasses import replace
from typing import ClassVar

from ...game.errors import InputError, RuleError
from ...game.notation import read_answer
from ...game.notation.text import tidy
from ...game.words import count
from ...puzzles.recipes import Dice
from ..activity import Activity, Values, as_choices, one_of
from ..cards import CardView, Choice, Field, Remark
from ..events import Answer
from ..file_format.steps import Step

_EXPECT = Choice("yes", "I expect yes"), Choice("no", "I expect no")
_APPLY = Choice("yes", "Yes"), Choice("no", "No")
_READY, _BACK = Choice("ready", "I know the rule"), Choice("back", "Test some more")
_ANNOUNCE = Choice("announce", "Announce it")
MAX_TRIALS = 40

Trial = tuple[str, bool]
"""What was tried, and whether Nature accepted it."""


class YesOrNoActivity(Activity[Step]):
    """Runs the trials, the announcement and the cases. A subclass supplies Nature's rule."""

    has_stages = True
    name: ClassVar[str]
    opening: ClassVar[str]
    start: ClassVar[str]
    rule: ClassVar[str]
    cases: ClassVar[dict[str, bool]]
    """The questions that the student's announced rule must answer, with Nature's answers."""

    def field(self, trials: list[Trial]) -> Field:
        """Return the box or the choices for the next trial."""
        raise NotImplementedError

    def judge(self, text: str, trials: list[Trial]) -> Trial:
        """Read a trial, and return it with Nature's verdict."""
        raise NotImplementedError

    def trail(self, trials: list[Trial]) -> tuple[tuple[Remark, ...], ...]:
        """Return the trials so far, as a row of piles."""
        return tuple((Remark(*trial),) for trial in trials)

    def show(self) -> CardView:
        trials, replies = self._trials(), self._replies()
        view = CardView(self.name, self.opening, trail=self.trail(trials))
        if rule := self.own_words():
            view = replace(view, lines=(f"Your rule: {rule}",))
            if self.done():
                return replace(view, title=f"Nature's rule: {self.rule}", replies=self._verdict())
            case = list(self.cases)[len(replies)]
            title = f"Go by your rule ({len(replies) + 1} of {len(self.cases)}). {case}"
            return replace(view, title=title, options=_APPLY)
        if self.past and self.past[-1].values.get("ready") == "True":
            box = Field("rule", "The rule is…", "line")
            title = "Say your rule in your own words. You can announce only once."
            return replace(
                view, title=title, fields=(box,), buttons=(_ANNOUNCE, _BACK), main=_ANNOUNCE.id
            )
        last = tuple(Remark(each.reply) for each in self.past[-1:] if each.reply)
        buttons = (*_EXPECT, _READY) if len(trials) > 1 else _EXPECT
        return replace(view, fields=(self.field(trials),), buttons=buttons, replies=last)

    def take(self, values: Values) -> Answer:
        view = self.show()
        if not (offered := view.buttons + view.options):
            raise RuleError("This game is over.")
        press = one_of(offered, values.get("press"))
        if press in (_READY, _BACK):
            return self.make_answer("step", self.opening, "", ready=str(press == _READY))
        if press == _ANNOUNCE:
            if not (rule := read_answer(values.get("rule", ""))):
                raise InputError("Write your rule first.")
            return self.make_answer("step", self.opening, f"My rule: {rule}", rule=rule)
        if press in _EXPECT:
            return self._try(values.get("trial", ""), press)
        case, truth = list(self.cases.items())[len(self._replies())]
        reply = f"Nature says {'yes' if truth else 'no'}."
        return self.make_answer(
            "step", self.opening, f"{case} {press.label}.", reply, case=press.id
        )

    def done(self) -> bool:
        return len(self._replies()) == len(self.cases)

    def own_words(self) -> str:
        return next((each.values["rule"] for each in self.past if "rule" in each.values), "")

    def outcome(self) -> str:
        if not self.done():
            return ""
        found = self._replies() == list(self.cases.values())
        return "Found Nature's rule" if found else "Announced another rule"

    def _try(self, text: str, expected: Choice) -> Answer:
        if len(trials := self._trials()) > MAX_TRIALS:
            raise RuleError(f"That makes {MAX_TRIALS} trials. Announce your best rule now.")
        tried, fits = self.judge(text, trials)
        surprise = "as you expected" if fits == (expected.id == "yes") else "which is a surprise"
        reply = f"Nature says {'yes' if fits else 'no'} to {tried}, {surprise}."
        made = {"trial": tried, "fits": str(fits), "expect": expected.id}
        return self.make_answer("step", self.opening, f"{tried}: {expected.label}.", reply, **made)

    def _trials(self) -> list[Trial]:
        made = (each.values for each in self.past if "trial" in each.values)
        tried = [(each["trial"], each.get("fits") == "True") for each in made]
        return [(self.start, True), *tried[:MAX_TRIALS]]

    def _replies(self) -> list[bool]:
        """Return what the student's announced rule said of each case so far."""
        said = [each.values["case"] == "yes" for each in self.past if "case" in each.values]
        return said[: len(self.cases)]

    def _verdict(self) -> tuple[Remark, ...]:
        answers = zip(self.cases.items(), self._replies(), strict=True)
        missed = [(case, truth) for (case, truth), hers in answers if truth != hers]
        expected = [each.values["expect"] == "yes" for each in self.past if "expect" in each.values]
        agreed = (
            f"Your rule agreed with Nature on {len(self.cases) - len(missed)} of {len(self.cases)}."
        )
        return (
            Remark(agreed, not missed),
            *(Remark(f"{case} Nature says {'yes' if truth else 'no'}.") for case, truth in missed),
            Remark(
                f"You made {count(len(expected), 'trial', 'trials')}, and expected a no in "
                f"{expected.count(False) or 'none'} of them."
            ),
        )


class TriplesActivity(YesOrNoActivity, kind="triples"):
    """Wason's 2-4-6, in which any three rising numbers fit."""

    name = "2-4-6"
    opening = "Nature has a rule for three numbers, and 2, 4, 6 fits it. Try others to find it."
    start = "2, 4, 6"
    rule = "each number is bigger than the one before."
    cases: ClassVar = {
        f"Does {a}, {b}, {c} fit?": a < b < c
        for a, b, c in [(10, 12, 14), (1, 2, 3), (6, 4, 2), (5, 20, 21), (3, 3, 8)]
    }

    def field(self, trials: list[Trial]) -> Field:
        return Field("trial", "Three numbers, like 8 10 12", "line")

    def judge(self, text: str, trials: list[Trial]) -> Trial:
        # A dash between digits separates them, as in "2-4-6". Anywhere else it is a minus sign.
        spaced = re.sub(
            r"(?<=\d)[-–]|\s[-–]\s|[;,]|\band\b", " ", tidy(text).replace("−", "-").strip("()[] ")
        )
        numbers = spaced.rstrip(".").split()
        if len(numbers) != 3 or not all(
            re.fullmatch(r"-?(\d{1,9}|\d{0,9}\.\d{1,5})", n) for n in numbers
        ):
            raise InputError(
                "Type three numbers with spaces between, like 8 10 12. Each may have up to nine "
                "digits, a minus sign and a decimal point."
            )
        first, second, third = map(float, numbers)
        return ", ".join(numbers), first < second < third


def _follows(last: str, card: str) -> bool:
    return (int(last[:-1]) % 2 == 1) == (card[-1] in "♥♦")


class EleusisActivity(YesOrNoActivity, kind="eleusis"):
    """A card game, in which the last card's number decides the next card's colour."""

    name = "Eleusis, simplified"
    opening = "Nature has a rule for which card may follow which. Play cards to find it."
    start = "5♠"
    rule = "after an odd card comes a red one, and after an even card a black one."
    cases: ClassVar = {
        f"May {new} follow {last}?": _follows(last, new)
        for last, new in [("3♣", "8♥"), ("6♦", "2♥"), ("9♥", "4♦"), ("10♠", "7♣"), ("1♦", "5♣")]
    }
    _HAND = 5
    _PACK = tuple(f"{number}{suit}" for number in range(1, 11) for suit in "♠♥♦♣")
    _DECK = Dice(1959).shuffled([card for card in _PACK if card != "5♠"]) * 2

    def field(self, trials: list[Trial]) -> Field:
        hand = self._DECK[: self._HAND]
        for n, (played, _) in enumerate(trials[1:]):
            if played in hand:
                hand[hand.index(played)] = self._DECK[self._HAND + n]
        return Field("trial", "Your hand", "choice", as_choices(dict.fromkeys(hand)))

    def is_sound(self, answer: Answer) -> bool:
        return answer.values.get("trial", self.start) in self._PACK

    def judge(self, text: str, trials: list[Trial]) -> Trial:
        card = one_of(self.field(trials).options, text, "card").id
        return card, _follows([each for each, fits in trials if fits][-1], card)

    def trail(self, trials: list[Trial]) -> tuple[tuple[Remark, ...], ...]:
        """Return a pile for each accepted card, with the cards that could not follow it."""
        piles: list[list[Remark]] = []
        for card, fits in trials:
            piles += [[]] if fits else []
            piles[-1].append(Remark(card, fits))
        return tuple(map(tuple, piles))
