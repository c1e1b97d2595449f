"""Tells a finished game as a picture story: each idea, what tested it, and what was decided."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .events import Fate
from .experiments import pencils
from .grid import Cell, Symbols
from .history import Experiment, Note
from .hypothesis_state import HypothesisView
from .views import SheetView
from .words import count, listing

_DECIDED: dict[Fate, str] = {
    "keep": "You kept idea {number}",
    "revise": "You revised idea {number}",
    "abandon": "You abandoned idea {number}",
}


@dataclass(frozen=True)
class StoryPage:
    """One picture and a sentence or two. `quote` is in the scientist's own words.

    `failed` has the symbol that she expected in each cell that surprised her.
    """

    heading: str
    text: str = ""
    quote: str = ""
    observations: Symbols = field(default_factory=dict)
    pencil: Symbols = field(default_factory=dict)
    held: tuple[Cell, ...] = ()
    failed: Symbols = field(default_factory=dict)


def picture_story(sheet: SheetView) -> tuple[StoryPage, ...]:
    """Return the pages of a revealed sheet's story, in the order that things happened.

    Queries share a page until one of them surprises her, or she stops to think.
    """
    pages: list[StoryPage] = []
    seen, answers, expected = Symbols(), Symbols(), Symbols()
    drawn, pencil = iter(pencils(sheet)), Symbols()

    def turn_page() -> None:
        if answers:
            pages.append(_test_page(sheet, seen, answers, {**pencil, **expected}))
        answers.clear()
        expected.clear()

    pages += _thoughts(sheet, seen)
    for record in sheet.history:
        if isinstance(record, Note):
            turn_page()
            pages.append(StoryPage("You made a note", quote=record.text, observations=seen))
        elif isinstance(record, Experiment):
            if not record.number:
                turn_page()
            pencil, seen = next(drawn), seen | record.observations
            answers |= record.observations
            expected |= {each.cell: each.guess for each in record.predictions}
            thoughts = list(_thoughts(sheet, seen))
            if thoughts or not record.number or not all(it.held for it in record.predictions):
                turn_page()
            pages += thoughts
    turn_page()
    return (*pages, _last_page(sheet, seen))


def _held(sheet: SheetView, known: int) -> list[HypothesisView]:
    """Return the ideas that she held once she had observed so many cells, the latest first."""

    def is_held(idea: HypothesisView) -> bool:
        choices = [each.choice for each in idea.decisions if each.known <= known]
        return idea.known <= known and choices[-1:] in ([], ["keep"])

    return [idea for idea in reversed(sheet.hypotheses) if is_held(idea)]


def _thoughts(sheet: SheetView, seen: Symbols) -> Iterator[StoryPage]:
    """Yield a page for each idea that she stated, and each decision, on just this evidence."""
    for idea in sheet.hypotheses:
        grid = idea.symbols()
        if idea.known == len(seen):
            heading = f"Your idea {idea.number}" if idea.number > 1 else "Your first idea"
            yield StoryPage(heading, "" if idea.text else "You drew this.", idea.text, seen, grid)
        for decision in idea.decisions:
            if decision.known == len(seen):
                heading = _DECIDED[decision.choice].format(number=idea.number)
                failed = {
                    cell: grid[cell] for cell in seen if grid.get(cell) not in (None, seen[cell])
                }
                yield StoryPage(heading, "", decision.why, seen, grid, failed=failed)


def _test_page(sheet: SheetView, seen: Symbols, answers: Symbols, pencil: Symbols) -> StoryPage:
    """Return the page for some answers. It is about an idea that they refuted, if there is one."""

    def failures(grid: Symbols) -> Symbols:
        return {cell: grid[cell] for cell in answers if grid.get(cell) not in (None, seen[cell])}

    ideas = _held(sheet, len(seen) - len(answers))
    tested = [idea for idea in ideas if answers.keys() & idea.symbols().keys()]
    idea = max(tested, key=lambda each: bool(failures(each.symbols())), default=None)
    grid = idea.symbols() if idea else pencil
    failed = failures(grid)
    held = tuple(cell for cell in answers if cell in grid and cell not in failed)
    if not held and not failed:
        text = f"You saw {count(len(answers), 'new cell', 'new cells')}."
        return StoryPage("Nature answered", text, observations=seen, pencil=grid)
    heading = f"You tested idea {idea.number}" if idea else "You tested your pencil"
    text = f"It failed at {listing(failed, 5)}." if failed else f"It held at {listing(held, 5)}."
    return StoryPage(heading, text, "", seen, grid, held, failed)


def _last_page(sheet: SheetView, seen: Symbols) -> StoryPage:
    if ideas := _held(sheet, len(seen)):
        text = f"You ended with idea {ideas[0].number}. {ideas[0].truth}".strip()
    elif sheet.hypotheses:
        text = "You gave up every idea. Ruling one out is progress too."
    else:
        text = "You named no idea. Next time, name one and test it."
    return StoryPage("The end", text, observations=seen, pencil=sheet.guesses)
