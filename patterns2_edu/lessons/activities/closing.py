"""How each lesson ends: a written reflection, and the lab report."""

from dataclasses import dataclass

from ...game.events import Answer
from ...game.notation import read_name
from ...game.work import Work
from ...reports import lab_report
from ..cards import Activity, CardView, Download, Field, Values, said


@dataclass(frozen=True)
class Reflection(Activity):
    question: str

    def show(self, past: list[Answer], work: Work) -> CardView:
        box = Field("words", "Your reflection", "text", value=past[-1].words if past else "")
        return CardView("Look back", self.question, fields=(box,), autosaves=True)

    def take(self, past: list[Answer], work: Work, values: Values) -> Answer:
        return said("reflection", self.question, values.get("words", ""))


class Report(Activity):
    def show(self, past: list[Answer], work: Work) -> CardView:
        return CardView(
            "Lab report",
            "All your work in this lesson, on one page to print or hand in.",
            fields=(
                Field("name", "Your name", "line", value="" if work.name == "You" else work.name),
            ),
            buttons=("Download",),
        )

    def take(self, past: list[Answer], work: Work, values: Values) -> Download:
        name = read_name(values.get("name", ""))
        return Download(lab_report.file_name(name), lab_report.page(name, [work]))
