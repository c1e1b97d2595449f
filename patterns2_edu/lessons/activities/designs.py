"""The learner's own pattern, played by a table of computer scientists under both scorings."""

from ...game.errors import InputError
from ...game.events import Answer
from ...game.words import count, listing, signed
from ...game.work import Work
from ...rooms.designer import Designer
from ...science.trial import try_out
from ..cards import Activity, CardView, Remark, Values, one_of, said

DRAFT = "Lesson 6"
_QUESTION = "Four computer players will try the pattern on your Designer. How will they find it?"
_VERDICTS = {"Too easy": "too easy", "Just right": "good", "Too hard": "too hard"}
_JUST_RIGHT = "Just right means that it can be found, but not at a glance."
_SHOWN = 3


class TryOnATable(Activity):
    def show(self, past: list[Answer], work: Work) -> CardView:
        tries = [
            Remark(f"Try {n}: {each.reply}", each.values["held"] == "True")
            for n, each in enumerate(past, 1)
        ]
        again = "Change your pattern, then predict again." if past else _JUST_RIGHT
        latest = tuple(reversed(tries[-_SHOWN:]))
        return CardView("Predict", _QUESTION, (again,), options=tuple(_VERDICTS), replies=latest)

    def take(self, past: list[Answer], work: Work, values: Values) -> Answer:
        expected, designer = one_of(tuple(_VERDICTS), values.get("press")), Designer(DRAFT)
        if empty := designer.view().empty:
            raise InputError(f"Paint first! Your Designer has {count(empty, 'cell')} left to fill.")
        sackson, mosaic = (try_out(designer, rules) for rules in ("sackson", "mosaic"))
        found = next(words for words, verdict in _VERDICTS.items() if verdict == sackson.verdict)
        lost = count(sackson.dropouts, "dropout")
        dropped = f", with {lost}, which cost you points" if sackson.dropouts else ""
        reply = (
            f"You predicted {expected.lower()}, and it was {found.lower()}. Over three rounds the "
            f"players averaged {listing(map(signed, sackson.scores.values()))}{dropped}. You "
            f"averaged {signed(sackson.designer_score)} under Sackson's scoring, and "
            f"{signed(mosaic.designer_score)} under mosaic scoring."
        )
        return said(
            "step",
            _QUESTION,
            f"{expected}.",
            reply,
            held=str(found == expected),
        )
