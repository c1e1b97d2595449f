"""Games in which Nature says only yes or no: Wason's 2-4-6, and a simplified Eleusis.

The learner makes trials, announces a rule in her own words, and then applies it to a few cases.
"""

import re
from dataclasses import replace

from ...game.errors import InputError, RuleError
from ...game.events import Answer
from ...game.notation import read_answer
from ...game.notation.text import tidy
from ...game.words import count
from ...game.work import Work
from ...puzzles.recipes import Dice
from ..cards import Activity, CardView, Field, Remark, Values, one_of, said

YES, NO = "I expect yes", "I expect no"
READY, BACK, ANNOUNCE = "I know the rule", "Test some more", "Announce it"
MOST_TRIALS = 40

Trial = tuple[str, bool]
"""What was tried, and whether Nature accepted it."""


class YesOrNo(Activity):
    name: str
    opening: str
    start: str
    rule: str
    cases: dict[str, bool]
    """The questions that her announced rule must answer."""

    def field(self, trials: list[Trial]) -> Field:
        raise NotImplementedError

    def judge(self, text: str, trials: list[Trial]) -> Trial:
        raise NotImplementedError

    def trail(self, trials: list[Trial]) -> tuple[tuple[Remark, ...], ...]:
        return tuple((Remark(*trial),) for trial in trials)

    def show(self, past: list[Answer], work: Work) -> CardView:
        trials, stage = self._trials(past), self._stage(past)
        view = CardView(self.name, self.opening, trail=self.trail(trials))
        if stage == "trying":
            last = [Remark(past[-1].reply)] if past and past[-1].reply else []
            buttons = (YES, NO, READY) if len(trials) > 1 else (YES, NO)
            return replace(view, fields=(self.field(trials),), buttons=buttons, replies=tuple(last))
        if stage == "announcing":
            box = Field("rule", "The rule is…", "line")
            title = "Say your rule in your own words. You can announce only once."
            return replace(view, title=title, fields=(box,), buttons=(ANNOUNCE, BACK))
        rule, replies = next(a.values["rule"] for a in past if "rule" in a.values), _replies(past)
        view = replace(view, lines=(f"Your rule: {rule}",))
        if stage == "applying":
            case = list(self.cases)[len(replies)]
            title = f"Go by your rule ({len(replies) + 1} of {len(self.cases)}). {case}"
            return replace(view, title=title, options=("Yes", "No"))
        return replace(view, title=f"Nature's rule: {self.rule}", replies=self._verdict(past))

    def take(self, past: list[Answer], work: Work, values: Values) -> Answer:
        view, trials = self.show(past, work), self._trials(past)
        if not (offered := view.buttons + view.options):
            raise RuleError("This game is over.")
        press = one_of(offered, values.get("press"))
        if press in (READY, BACK):
            return said("step", self.opening, "", ready=str(press == READY))
        if press == ANNOUNCE:
            if not (rule := read_answer(values.get("rule", ""))):
                raise InputError("Write your rule first.")
            return said("step", self.opening, f"My rule: {rule}", rule=rule)
        if press in (YES, NO):
            if len(trials) > MOST_TRIALS:
                raise RuleError(f"That makes {MOST_TRIALS} trials. Announce your best rule now.")
            tried, fits = self.judge(values.get("trial", ""), trials)
            surprise = "as you expected" if fits == (press == YES) else "which is a surprise"
            reply = f"Nature says {'yes' if fits else 'no'} to {tried}, {surprise}."
            words = f"{tried}: {press}."
            return said(
                "step", self.opening, words, reply, trial=tried, fits=str(fits), expect=press
            )
        case, truth = list(self.cases.items())[asked := len(_replies(past))]
        done = {"done": self.rule} if asked + 1 == len(self.cases) else {}
        reply = f"Nature says {'yes' if truth else 'no'}."
        return said("step", self.opening, f"{case} {press}.", reply, case=press, **done)

    def _trials(self, past: list[Answer]) -> list[Trial]:
        made = [
            (a.values["trial"], a.values["fits"] == "True") for a in past if "trial" in a.values
        ]
        return [(self.start, True), *made]

    def _stage(self, past: list[Answer]) -> str:
        if any("rule" in each.values for each in past):
            return "applying" if len(_replies(past)) < len(self.cases) else "over"
        return "announcing" if past and past[-1].values.get("ready") == "True" else "trying"

    def _verdict(self, past: list[Answer]) -> tuple[Remark, ...]:
        answers = zip(self.cases.items(), _replies(past), strict=True)
        missed = [(case, truth) for (case, truth), hers in answers if truth != (hers == "Yes")]
        expected = [each.values["expect"] for each in past if "expect" in each.values]
        agreed = (
            f"Your rule agreed with Nature on {len(self.cases) - len(missed)} of {len(self.cases)}."
        )
        return (
            Remark(agreed, not missed),
            *(Remark(f"{case} Nature says {'yes' if truth else 'no'}.") for case, truth in missed),
            Remark(
                f"You made {count(len(expected), 'trial')}, and expected a no in "
                f"{expected.count(NO) or 'none'} of them."
            ),
        )


class Triples(YesOrNo):
    name = "2-4-6"
    opening = "Nature has a rule for three numbers, and 2, 4, 6 fits it. Try others to find it."
    start = "2, 4, 6"
    rule = "each number is bigger than the one before."

    def __init__(self) -> None:
        triples = ("10, 12, 14", "1, 2, 3", "6, 4, 2", "5, 20, 21", "3, 3, 8")
        self.cases = {f"Does {each} fit?": self.judge(each, [])[1] for each in triples}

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


class Eleusis(YesOrNo):
    name = "Eleusis, simplified"
    opening = "Nature has a rule for which card may follow which. Play cards to find it."
    start = "5♠"
    rule = "after an odd card comes a red one, and after an even card a black one."
    _HAND = 8

    def __init__(self) -> None:
        pairs = [("3♣", "8♥"), ("6♦", "2♥"), ("9♥", "4♦"), ("10♠", "7♣"), ("1♦", "5♣")]
        self.cases = {f"May {new} follow {last}?": _follows(last, new) for last, new in pairs}
        pack = [f"{number}{suit}" for number in range(1, 11) for suit in "♠♥♦♣"]
        self._deck = Dice(1959).shuffled([card for card in pack if card != self.start]) * 2

    def field(self, trials: list[Trial]) -> Field:
        hand = self._deck[: self._HAND]
        for n, (played, _) in enumerate(trials[1:]):
            hand[hand.index(played)] = self._deck[self._HAND + n]
        return Field("trial", "Your hand", "choice", tuple(dict.fromkeys(hand)))

    def judge(self, text: str, trials: list[Trial]) -> Trial:
        card = one_of(self.field(trials).options, text, "card")
        return card, _follows([each for each, fits in trials if fits][-1], card)

    def trail(self, trials: list[Trial]) -> tuple[tuple[Remark, ...], ...]:
        """A refused card lies below the card that it could not follow."""
        piles: list[list[Remark]] = []
        for card, fits in trials:
            piles += [[]] if fits else []
            piles[-1].append(Remark(card, fits))
        return tuple(map(tuple, piles))


def _follows(last: str, card: str) -> bool:
    return (int(last[:-1]) % 2 == 1) == (card[-1] in "♥♦")


def _replies(past: list[Answer]) -> list[str]:
    return [each.values["case"] for each in past if "case" in each.values]
