"""Points to what happened, beside the standard rows of a rubric. It counts, and never judges."""

from collections import Counter
from collections.abc import Iterator

from ...game.history import Experiment
from ...game.hypothesis_state import revised
from ...game.words import count, plural
from ...lessons.work import REFLECTION
from .tasks import Task
from .work import CountedWork


def pointers(task: Task, work: CountedWork) -> dict[str, str]:
    """Return a sentence or two for each row that the student's record bears on."""
    tell = {
        "Hypothesis": _stated,
        "Experiment": _tested,
        "Revision": _decided,
        "Reflection": _wrote,
    }
    rows = (row.name for row in task.rubric if work and row.name in tell)
    return {name: said for name in rows if (said := " ".join(tell[name](work)))}


def _stated(work: CountedWork) -> Iterator[str]:
    if work.sheets:
        stated = sum(len(sheet.hypotheses.stated) for sheet in work.sheets.values())
        named = count(stated, "hypothesis was named.", "hypotheses were named.")
        yield named if stated else "No hypothesis was named."
    if work.lab:
        yield count(len(work.papers), "paper was published.", "papers were published.")


def _tested(work: CountedWork) -> Iterator[str]:
    records = (each for sheet in work.sheets.values() for each in sheet.history)
    if queries := [each for each in records if isinstance(each, Experiment) and each.number]:
        told = plural(
            len(queries),
            "{tests} of {queries} query tested a prediction.",
            "{tests} of {queries} queries tested a prediction.",
        )
        yield told.format(tests=sum(bool(it.predictions) for it in queries), queries=len(queries))
    if work.lab:
        yield count(len(work.lab.tests), "paper was put to a test.", "papers were put to a test.")


def _decided(work: CountedWork) -> Iterator[str]:
    books = [sheet.hypotheses.views() for sheet in work.sheets.values()]
    fates = Counter(each.status for book in books for each in book)
    if changed := sum(map(revised, books)):
        yield count(changed, "hypothesis was revised.", "hypotheses were revised.")
    if left := fates["abandoned"]:
        yield count(left, "hypothesis was abandoned.", "hypotheses were abandoned.")
    if failed := fates["refuted"]:
        yield count(failed, "failed hypothesis is still held.", "failed hypotheses are still held.")
    if any(books) and not (changed or left or failed):
        yield "No hypothesis failed."


def _wrote(work: CountedWork) -> Iterator[str]:
    if REFLECTION not in work.cards:
        yield "No reflection was written."
