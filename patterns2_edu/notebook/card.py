"""One step of a lesson, as a notebook's cell shows it."""

from dataclasses import dataclass, replace

from ..game.reruns import once
from ..lessons.activity import Values
from ..lessons.cards import CardView
from ..lessons.file_format.prose import words
from ..lessons.file_format.steps import BoardStep, Step
from ..lessons.player import StepView
from ..lessons.presses import Press, SlowPress, Turn
from ..reports.lab_report import Download
from .work_location import Company


@dataclass(frozen=True, repr=False, eq=False)
class Card:
    company: Company
    step: Step

    def step_view(self, *, patient: bool = False) -> StepView:
        if isinstance(self.step, BoardStep) and self.company.alone:
            self.company.solo.sheet(self.step.pattern)
        view = self.company.book.player().step_view(self.step, patient=patient)
        # A notebook shows one board for all of a pattern's steps, so it can always be handed in.
        return replace(view, card=replace(view.card, midway=False))

    def view(self) -> CardView:
        return self.step_view(patient=True).card

    def answer(self, values: Values, step: int | None = None) -> Download | None:
        """`press` is the id or the words of a button or an option.

        With `step`, the number of her answers so far, a late press on a game's card is ignored.
        """
        self.company.catch_up()
        card = self.step_view().card
        ids = {each.text: each.id for each in getattr(self.step, "options", ())}
        ids |= {each.label: each.id for each in card.options + card.buttons}
        pressed = values.get("press", "")
        meant = {
            **values,
            "press": pressed if pressed in ids.values() else ids.get(pressed, pressed),
        }
        kind = SlowPress if card.slow else Press
        press, sent = kind(self.company.solo.lesson.number, self.step.id, meant, step), []
        once(self.company.played_in.game, press, lambda: sent.append(self.press(press)))
        return sent[0] if sent else None

    def press(self, press: Press) -> Download | None:
        """Her place in the lesson follows, so that another device finds her here."""
        book = self.company.book
        outcome, player = book.ask(press), book.player()
        if player.furthest < (index := book.lesson.index(self.step.id) or 0) <= player.open:
            book.ask(Turn(book.lesson.number, index + 1))
        return outcome if isinstance(outcome, Download) else None

    def __repr__(self) -> str:
        if not self.company.alone:
            return "A step of your class's lesson"  # a notebook saves this, and may be passed on
        if isinstance(self.step, BoardStep):
            return repr(self.company.solo.sheet(self.step.pattern))
        if self.step is self.company.solo.lesson.conference:
            return repr(self.company.solo.lab())
        return in_words(self.step_view())


def in_words(step: StepView) -> str:
    card = step.card
    options = (f"  ({'x' if o.id == card.chosen else ' '}) {o.label}" for o in card.options)
    told = [card.title or words(step.text).strip(), *card.lines, *options]
    return "\n".join(
        [*told, *(each.text for each in card.replies), *([card.chart.alt] if card.chart else [])]
    )
