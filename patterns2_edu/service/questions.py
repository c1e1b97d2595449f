"""Answers a question about a sheet or a draft: a hint, a replay, a lab report or a trial."""

import time

from ..game.errors import RuleError
from ..game.pattern import Pattern
from ..game.referee.rounds import find
from ..game.state import HOST
from ..game.views import sheet_view
from ..reports.download import Download
from ..reports.lab_report import of_sheet
from ..science.coach import next_hint
from ..science.questions import AskHint, AskReport, AskTrial, Question
from ..science.replay import Replay, replay
from ..science.trial import Trial, try_out
from .room import ServedRoom
from .workers import Workers


async def answer(
    room: ServedRoom, workers: Workers, seat: int, question: Question, tab: str
) -> Trial | Replay | Download | None:
    """Return the answer to a seat's question. A hint has none, because it goes on the sheet."""
    state, asker = room.state, (room.path, seat)
    if isinstance(question, AskTrial):
        pattern, rules = Pattern(state.draft(seat).grid), question.rules or state.latest_rules
        return await workers.run("slow", asker, try_out, pattern, rules)
    if seat not in find(state, question.round).sheets:
        whose = "The class has no shared sheet" if seat == HOST else "You have no sheet"
        raise RuleError(f"{whose} in that round.")
    view = sheet_view(state, question.round, seat, time.time())
    if isinstance(question, AskHint):
        await room.act(await workers.run("quick", asker, next_hint, view), seat, tab)
        return None
    if isinstance(question, AskReport):
        return await workers.run("quick", asker, of_sheet, view)
    return await workers.run("quick", asker, replay, view)
