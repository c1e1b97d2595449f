"""The class works through a lesson, led by the teacher or each at her own pace.

A pattern is dealt when someone first reaches it, so two may be in play at once. The room knows
steps only by their numbers: `course/` says what is on each.
"""

from dataclasses import replace
from typing import ClassVar, get_args

from ...game import events as ev
from ...game.errors import RuleError
from ...game.referee.limits import check_count
from ...game.state import RoomState
from ..base.actions import StartRound
from ..base.mode import Looking
from ..class_mode import ClassMode, sheet_in
from ..homework import side_by_side
from ..views.seat import SeatView, pastime_view
from ..whole_class.mode import clear_the_way, next_round
from . import actions as act
from . import contest, early_finishers, quotes
from .contest_view import contest_view

MAX_OWN_LESSONS = 200
NO_LESSON = "The class is not on that lesson just now. Start the lesson first."


class LedLesson(ClassMode):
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

    def is_on(self, state: RoomState) -> bool:
        return state.hosted.teaching

    def judge(
        self, state: RoomState, seat: int, action: act.LessonAction, now: float
    ) -> list[ev.Event]:
        match action:
            case act.Teach():
                return _teach(state, action)
            case act.VoteForCell() | act.Commit():
                return contest.take_part(state, seat, action)
            case act.Sidetrack() | act.OfferPattern():
                return early_finishers.judge(state, seat, action)
            case act.LeadAction(moves=int(moves)) if moves != state.lead.moves:
                return []
            case act.OpenPattern(start=StartRound(assignment=ev.Assignment() as part)):
                if state.hosted.lesson == part.lesson:
                    return _open(state, seat, action.start, now)
            case act.SetPace() if state.hosted.lesson == action.pace.lesson:
                return [*_follow(state, action, now), *_pace(state, action)]
            case act.Poll() if state.hosted.lesson:
                return _poll(state, action.stage)
            case act.Feature() if state.hosted.lesson:
                return _feature(state, action)
            case act.ShowPattern() if state.hosted.lesson:
                return _show_pattern(state, action)
            case act.Quote() if state.hosted.lesson:
                return quotes.judge(state, action)
            case act.ContestAction() if state.hosted.lesson:
                return contest.judge(state, action)
        raise RuleError(NO_LESSON)

    def after(self, state: RoomState, events: list[ev.Event]) -> list[ev.Event]:
        """The projector turns to whichever of the lesson's patterns has just been revealed."""
        for each in events:
            if isinstance(each, ev.Revealed) and state.rounds[each.round].deal.assignment:
                return [*_turn_to(state, each.round), ev.Featured("reveal")]
        return []

    def place(self, state: RoomState, seat: int, now: float) -> list[ev.Event]:
        """Someone on paper has no steps, so she plays the pattern that her teacher follows."""
        return super().place(state, seat, now) if state.hosted.is_on_paper(seat) else []

    def seat_view(self, state: RoomState, seat: int, looking: Looking) -> SeatView:
        """Her sheet is that of the last pattern that she has reached."""
        rounds = state.lesson_rounds(state.hosted.lesson)
        hers = (rounds[n].deal.round for n in sorted(rounds)[::-1] if seat in rounds[n].sheets)
        looking = replace(looking, round=looking.round or next(hers, None))
        view = super().seat_view(state, seat, looking)
        contest, pastime = contest_view(state, seat), pastime_view(state, seat, looking.now)
        if view.removed or not (contest or pastime or view.reflection):
            return view
        return replace(view, reflection=None, contest=contest, pastime=pastime)


def keep(state: RoomState, file: ev.LessonKept) -> list[ev.Event]:
    if file.lesson in state.lessons.kept:
        return []
    check_count(len(state.lessons.kept), MAX_OWN_LESSONS, "lesson files")
    return [file]


def _teach(state: RoomState, action: act.Teach) -> list[ev.Event]:
    """A lesson that the class has had before goes on from where it was left.

    The patterns of the lesson that it leaves stay as they are, hidden, for when it comes back.
    """
    hosted, taught = state.hosted, ev.Taught(action.lesson, action.patterns, action.set or 1)
    if (begun := state.lessons.sets.get(action.lesson, taught.set)) != taught.set:
        raise RuleError(
            f"This class began the lesson with set {begun} of its patterns, and keeps that set. "
            "For another, host a room with a new name."
        )
    paced = _pace(state, action.pace) if action.pace else []
    if hosted.lesson == action.lesson:
        return paced
    rounds = list(state.lesson_rounds(action.lesson).values())
    going_on = [each for each in rounds if not each.over]
    events = clear_the_way(state, for_a_lesson=True)
    if action.text is not None:
        events += keep(state, ev.LessonKept(action.lesson, action.title, action.text))
    events += [taught, *paced]
    if rounds:
        return [*events, ev.Followed((going_on or rounds[::-1])[0].deal.round)]
    if action.homework:
        return [*events, *_go_through(state, taught)]
    return [*events, _deal(state, action.first, aside=False)] if action.first else events


def _go_through(state: RoomState, taught: ev.Taught) -> list[ev.Event]:
    """Show the class its homework, with the patterns that it was done on."""
    if taught.lesson not in state.homework.latest:
        raise RuleError("No homework has been collected for that lesson.")
    new = side_by_side.deals(state, taught.lesson, taught.set, next_round(state))
    known = (state.rounds[number].deal for number in state.lessons.rounds.get(taught.lesson, ()))
    shown = [it for it in (*known, *new) if it.assignment and it.assignment.set == taught.set]
    return [*new, ev.GoneThrough(taught.lesson), *(ev.Followed(it.round) for it in shown[-1:])]


def _pace(state: RoomState, action: act.SetPace) -> list[ev.Event]:
    """A vote that the class has gone past, or is set free from, gives its answers."""
    new, pace = action.pace, state.lead.pace(action.pace.lesson)
    events: list[ev.Event] = [
        ev.Polled(new.lesson, step, "shown")
        for step, stage in pace.polls.items()
        if stage != "shown" and (step < new.step or not new.until)
    ]
    events += [new] if new != pace.now else []
    if action.vote and new.step not in pace.polls:
        events.append(ev.Polled(new.lesson, new.step, "vote"))
    return events


def _poll(state: RoomState, stage: ev.PollStage) -> list[ev.Event]:
    pace = state.lead.pace(state.hosted.lesson)
    if not (now := pace.polls.get(pace.now.step)):
        raise RuleError("This step is not being run as a vote.")
    order = get_args(ev.PollStage)
    onward = order.index(stage) > order.index(now)
    return [ev.Polled(pace.now.lesson, pace.now.step, stage)] if onward else []


def _feature(state: RoomState, action: act.Feature) -> list[ev.Event]:
    events: list[ev.Event] = []
    if action.what == "reveal":
        played = state.lesson_rounds(state.hosted.lesson).get(action.part or 0)
        if not played or not played.reveal:
            raise RuleError("That pattern has not been revealed.")
        events += _turn_to(state, played.deal.round)
    stands = state.lead.on_show == action.what and not state.hosted.unveiled
    return events if stands else [*events, ev.Featured(action.what)]


def _show_pattern(state: RoomState, action: act.ShowPattern) -> list[ev.Event]:
    played = state.lesson_rounds(state.hosted.lesson).get(action.part)
    if not played:
        raise RuleError("The class has not reached that pattern.")
    if action.shown and action.present:
        raise RuleError("Students have joined. Let them play the pattern, and then reveal it.")
    number = played.deal.round if action.shown else None
    return [] if number == state.lead.for_paper else [ev.PatternShown(number)]


def _follow(state: RoomState, action: act.SetPace, now: float) -> list[ev.Event]:
    """Turn to the step's pattern. Those who are brought to it get their sheets in one commit."""
    if not action.start or not (part := action.start.assignment):
        return []
    brought = action.present if action.pace.until else ()
    if played := state.lesson_rounds(part.lesson).get(part.part):
        stays = action.pace.step == state.lead.pace(part.lesson).now.step
        sheets = (event for seat in brought for event in sheet_in(played, seat, now))
        return [*([] if stays else _turn_to(state, played.deal.round)), *sheets]
    dealt = _deal(state, action.start, aside=False)
    return [dealt, *(ev.Joined(dealt.round, seat) for seat in brought)]


def _turn_to(state: RoomState, number: int) -> list[ev.Event]:
    return [] if number == state.hosted.round else [ev.Followed(number)]


def _open(state: RoomState, seat: int, start: StartRound, now: float) -> list[ev.Event]:
    assert start.assignment
    if played := state.lesson_rounds(start.assignment.lesson).get(start.assignment.part):
        return sheet_in(played, seat, now)
    dealt = _deal(state, start, aside=state.class_round is not None)
    return [dealt, ev.Joined(dealt.round, seat)]


def _deal(state: RoomState, start: StartRound, *, aside: bool) -> ev.Dealt:
    assert start.pattern
    terms = next_round(state), start.pattern, start.rules, start.story
    return ev.Dealt(*terms, assignment=start.assignment, aside=aside)
