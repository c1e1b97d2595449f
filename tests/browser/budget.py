"""Measures a screen against its budget: how much it may show, and how small."""

from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

PHONE, PROJECTOR = (360, 640), (1280, 720)
LAPTOP_AT_DOUBLE_ZOOM = (640, 360)
# Controls and words, on a phone at the usual text size.
BUDGETS = {"first": (6, 35), "surprise": (6, 45), "board": (12, 60), "step": (10, 120)}
SMALLEST_TEXT, SMALLEST_CELL, TALLEST_BOARD = 24, 36, 600

MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").split("export ", 1)[1]
SETTLE = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
SET_SCALE = "(scale) => document.documentElement.style.setProperty('--p2-scale', scale)"


def measure(el):
    return SimpleNamespace(**el.evaluate(MEASURE))


@contextmanager
def window_of(page, size):
    before, wanted = page.viewport_size, {"width": size[0], "height": size[1]}
    if before != wanted:
        page.set_viewport_size(wanted)
        page.evaluate(SETTLE)
    yield
    if before != wanted:
        page.set_viewport_size(before)


def kind_of(name, seen):
    if "first screen" in name:
        return "first"
    return "surprise" if seen.isSurprise else "board" if seen.hasBoard else "step"


def _on_a_phone(name, seen):
    kind = kind_of(name, seen)
    controls, words = BUDGETS[kind]
    # A page of the Lab book is as long as her work. Its list of pages is held to the budget.
    if len(seen.controls) > controls and not seen.isBookPage:
        yield f"{len(seen.controls)} controls, for a {kind}'s {controls}: {seen.controls}"
    if len(seen.words) > words and not seen.isBookPage:
        yield f"{len(seen.words)} words, for a {kind}'s {words}: {' '.join(seen.words)}"
    if not (seen.isBookPage or (seen.isStory and kind == "step")):
        if seen.scroll > 0:
            yield f"the page scrolls by {seen.scroll} px"
        yield from (f"a part scrolls: {part}" for part in seen.scrollers)
    if len(seen.dark) > 1:
        yield f"more than one dark button: {seen.dark}"
    if seen.outOfView and not seen.isBookPage:
        yield f"the dark button is out of view: {seen.outOfView}"
    if seen.smallTargets:
        yield f"targets under 44 px: {seen.smallTargets[:4]}"


def _on_the_projector(seen):
    if small := [
        (round(size), text) for size, text in seen.textSizes if size < SMALLEST_TEXT - 0.5
    ]:
        yield f"text under {SMALLEST_TEXT} px: {small[:4]}"
    if (cell := min(seen.cellSizes, default=SMALLEST_CELL)) < SMALLEST_CELL - 0.5:
        yield f"cells of {cell:.0f} px"
    if seen.scroll > 0:
        yield f"the page scrolls by {seen.scroll} px"
    yield from (f"a part scrolls: {part}" for part in seen.scrollers)


def _breaks(seen, when=""):
    if seen.sideways > 0 and not seen.inNotebook:
        yield f"the page scrolls sideways by {seen.sideways} px{when}"
    yield from (f"text is cut off{when}: {part}" for part in seen.clipped)


def _at_double_size(el):
    el.page.evaluate(SET_SCALE, "2")
    yield from _breaks(measure(el), " with text at 200%")
    el.page.evaluate(SET_SCALE, "")


def budget_faults(name, el):
    """Returns how the screen goes beyond its budget, or breaks at 200%."""
    page, seen = el.page, measure(el)
    if seen.inNotebook:
        tall = seen.boardHeight > TALLEST_BOARD
        return [f"a board is {seen.boardHeight:.0f} px tall"] * tall + [*_at_double_size(el)]
    if not seen.page:  # it is for printing
        return []
    if seen.page == "projector":
        with window_of(page, PROJECTOR):
            seen = measure(el)
            return [*_on_the_projector(seen), *_breaks(seen)]
    faults = []
    with window_of(page, PHONE if seen.page == "student" else PROJECTOR):
        page.evaluate("scrollTo(0, 0)")
        seen = measure(el)
        if seen.page == "student":
            faults += _on_a_phone(name, seen)
        elif len(seen.dark) > 1:
            faults.append(f"more than one dark button: {seen.dark}")
        faults += [*_breaks(seen), *_at_double_size(el)]
        with window_of(page, LAPTOP_AT_DOUBLE_ZOOM):
            faults += _breaks(measure(el), " at 200% zoom")
    return faults
