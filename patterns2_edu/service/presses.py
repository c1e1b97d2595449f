"""Judges a press in a lesson and then acts on it, for a class and for a learner who is alone."""

from collections.abc import Awaitable, Callable, Hashable

from ..classroom.marking.feedback import FeedbackView
from ..game.actions import Action
from ..lessons.activity import ReportRequest
from ..lessons.cards import CardView
from ..lessons.player import Player
from ..lessons.presses import StepRequest, is_slow, judge
from ..reports import lab_report, summaries
from ..reports.download import Download
from .workers import InlineWorkers, Workers, run_now

PressAnswer = CardView | Download | None
"""What goes back to the learner's screen: a card's results, her lab report, or nothing."""


async def carry_out(
    player: Player,
    seat: int,
    request: StepRequest,
    act: Callable[[Action], Awaitable[None]],
    *,
    workers: Workers,
    asker: Hashable = None,
    feedback: FeedbackView | None = None,
) -> PressAnswer:
    """Judge a request, and `act` on it or return its answer. A slow one is judged by a worker.

    `feedback` is for her lab report.
    """
    if is_slow(player, request):
        outcome = await workers.run("slow", asker, _outcome, player, seat, request, feedback)
    else:
        outcome = _outcome(player, seat, request, feedback)
    if not isinstance(outcome, Action):
        return outcome
    await act(outcome)
    return None


def carry_out_now(
    player: Player, seat: int, request: StepRequest, act: Callable[[Action], None]
) -> PressAnswer:
    """Do the same with no worker and no event loop."""

    async def act_now(action: Action) -> None:
        act(action)

    return run_now(carry_out(player, seat, request, act_now, workers=InlineWorkers()))


def _outcome(
    player: Player, seat: int, request: StepRequest, feedback: FeedbackView | None
) -> Action | PressAnswer:
    outcome = judge(player, seat, request)
    if not isinstance(outcome, ReportRequest):
        return outcome
    summary = summaries.of_work(player.lesson, outcome.work, feedback)
    page = lab_report.page(outcome.name, [outcome.work], summaries=[summary])
    return Download(lab_report.file_name(outcome.name, outcome.lesson), page)
