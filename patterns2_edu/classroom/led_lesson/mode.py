"""The led lesson: a class works through a lesson, with the teacher or each at her own pace."""

from dataclasses import replace
from typing import ClassVar

from ...conference.state import ConferenceState
from ...game import events as ev
from ...game.actions import Action
from ...game.round_state import RoundState
from ...lessons.events import Taught
from ..base.mode import PROJECTOR, TEACHER, Audience, ViewRequest
from ..base.state import ClassState
from ..class_mode import ClassMode
from . import actions as act
from . import completing, rules
from .events import Committed, Featured, LeadMove, PatternOffered, Sidetracked, Voted
from .seat_view import LessonSeatView, in_a_lesson
from .state import LeadState, lesson_seconds


class LedLesson(ClassMode):
    name = "led_lesson"
    actions = act.LessonAction
    from_a_seat: ClassVar = {
        "vote": act.VoteForCell,
        "commit": act.Commit,
        "sidetrack": act.Sidetrack,
        "offer pattern": act.OfferPattern,
    }
    from_the_teacher: ClassVar = {
        "teach": act.Teach,
        "pace": act.Pace,
        "poll": act.Poll,
        "feature": act.Feature,
        "show pattern": act.ShowPattern,
        "quote": act.Quote,
        "begin contest": act.BeginContest,
        "choose cell": act.ChooseCell,
        "announce": act.Announce,
        "end contest": act.EndContest,
    }

    def starts(self, state: ClassState, event: ev.Event) -> bool:
        return isinstance(event, Taught)

    def complete(self, state: ClassState, seat: int, action: act.LessonAction) -> Action:
        return completing.complete(state, action)

    def judge(
        self, state: ClassState, seat: int, action: act.LessonAction, now: float
    ) -> list[ev.Event]:
        return rules.judge(state, seat, action, now)

    def amend(self, state: ClassState, action: Action, events: list[ev.Event]) -> list[ev.Event]:
        return rules.amend(state, events)

    def apply(self, state: ClassState, event: ev.Event) -> None:
        lead = LeadState.of(state)
        if isinstance(event, ev.Announced):
            predictions = lead.contest.predictions if lead.contest else {}
            state.rounds[event.round].announce(event, predictions)
        if state.lessons.taught:
            lead.apply(state, event)

    def time_passes(self, state: ClassState, until: float) -> None:
        pace = LeadState.of(state).pace(state.lesson)
        pace.seconds[pace.now.step] += lesson_seconds(state, until)

    def title(self, state: ClassState) -> str:
        return state.lessons.label(state.lesson)

    def lesson(self, state: ClassState) -> int:
        return state.lessons.taught.lesson if state.lessons.taught else 0

    def conference(self, state: ClassState) -> ConferenceState | None:
        return state.lesson_conference(state.lesson)

    def in_play(self, state: ClassState) -> list[RoundState]:
        """Return every one of the lesson's patterns that has been dealt and has not ended."""
        return [each for each in state.lesson_rounds(state.lesson).values() if not each.over]

    def holds_queries(self, state: ClassState, played: RoundState) -> bool:
        """Say whether the teacher, or a deciding experiment, keeps the lesson's queries closed."""
        part, lead = played.deal.assignment, LeadState.of(state)
        if not part or part.lesson != state.lesson:
            return False
        is_deciding = lead.contest and not lead.contest.answer
        return bool(is_deciding) or not lead.pace(part.lesson).now.queries

    def place(self, state: ClassState, seat: int, now: float) -> list[ev.Event]:
        """Give a student on paper, who has no steps, the pattern that her teacher follows."""
        return super().place(state, seat, now) if state.hosted.is_on_paper(seat) else []

    def seat_view(self, state: ClassState, seat: int, looking: ViewRequest) -> LessonSeatView:
        """Return a student's view, with her sheet on the last pattern that she has reached."""
        rounds = state.lesson_rounds(state.lesson)
        hers = (rounds[n].deal.round for n in sorted(rounds)[::-1] if seat in rounds[n].sheets)
        looking = replace(looking, round=looking.round or next(hers, None))
        return in_a_lesson(super().seat_view(state, seat, looking), state, seat, looking.now)

    def audience(self, state: ClassState, event: ev.Event) -> list[Audience] | None:
        match event:
            case Voted() | Committed():
                return [event.seat, TEACHER, PROJECTOR]
            case Sidetracked() | PatternOffered():
                return [event.seat, TEACHER]
            case Featured():
                return [TEACHER, PROJECTOR]
        return super().audience(state, event)

    def sets_a_task(self, event: ev.Event) -> bool:
        return isinstance(event, LeadMove | Taught)
