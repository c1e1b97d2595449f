"""Which cards each lesson has: its questions, from `questions.toml`, and its activities."""

import tomllib
from functools import cache
from importlib.resources import files

from ..game.work import REFLECTION
from ..puzzles.syllabus import LINEAGE, Outline
from .activities import bets, closing, designs, laws, rivals, twins, warm_ups
from .activities.questions import Question, Result
from .cards import Activity

_ACTIVITIES: dict[int, dict[str, Activity]] = {
    3: {"2-4-6": warm_ups.Triples(), "rivals": rivals.Rivals()},
    4: {"two grids": twins.Twins()},
    5: {bets.CARD: bets.Bets()},
    6: {"table": designs.TryOnATable()},
    8: {"law hunt": laws.LawHunt()},
    LINEAGE: {"eleusis": warm_ups.Eleusis()},
}


@cache
def activities(lesson: Outline) -> dict[str, Activity]:
    text = (files(__package__) / "questions.toml").read_text(encoding="utf-8")
    written: dict[str, Activity] = {
        name: Question(**entry) if "ask" in entry else Result(**entry)
        for name, entry in tomllib.loads(text)[str(lesson.number)].items()
    }
    ending = {REFLECTION: closing.Reflection(lesson.reflection), "report": closing.Report()}
    return {**_ACTIVITIES.get(lesson.number, {}), **written, **ending}
