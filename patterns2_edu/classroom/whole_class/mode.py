"""The whole class plays one round, each on her own sheet or all on one, and the teacher runs it."""

from dataclasses import replace
from typing import ClassVar

from ...game import events as ev
from ...game.errors import RuleError
from ...game.history import History
from ...game.pattern import Pattern
from ...game.referee.rounds import find, read_round
from ...game.round_state import RoundState
from ...game.rules import Rules
from ...game.state import HOST, MAX_ROUNDS, RoomState
from ..base import actions as act
from ..class_mode import ClassMode
from ..views.debrief import projection

MAX_PICKS = 4


class WholeClass(ClassMode):
    actions = act.WholeClassAction
    from_a_seat: ClassVar = {"suggest": act.Suggest}
    from_the_teacher: ClassVar = {
        "start": act.StartRound,
        "deal puzzle": act.DealPuzzle,
        "deal lesson": act.DealLesson,
        "deal offer": act.DealOffer,
        "void": act.Void,
        "pause": act.Pause,
        "timer": act.SetTimer,
        "reopen": act.Reopen,
        "project": act.Project,
        "pick": act.Pick,
    }

    def is_on(self, state: RoomState) -> bool:
        return True

    def judge(
        self, state: RoomState, seat: int, action: act.WholeClassAction, now: float
    ) -> list[ev.Event]:
        match action:
            case act.StartRound():
                return _start(state, action)
            case act.Pause(paused=paused):
                pause = ev.Paused(paused, paused and action.eyes_up)
                stands = (state.hosted.paused, state.hosted.eyes_up) == (paused, pause.eyes_up)
                return [] if stands else [pause]
            case act.Interrupt(since=since):
                return _interrupt(state, since, now)
            case act.RingBell():
                return [ev.TimerSet(r.deal.round, 0, r.rules.minutes) for r in just_out(state, now)]
            case act.SetTimer():
                return _set_timer(_in_play(state, action.round), action, now)
            case act.Reopen():
                played = _in_play(state, action.round)
                closed = played.is_finished(action.seat)
                if closed and played.seconds_left(now) == 0:
                    raise RuleError(
                        "Time is up, so nothing on the sheet could change. Add time first."
                    )
                return [ev.Reopened(action.round, action.seat)] if closed else []
            case act.Void():
                return [] if find(state, action.round).void else [ev.Voided(action.round)]
            case act.Suggest():
                return _suggest(_in_play(state, action.round), seat, action)
            case act.Project():
                was = projection(state)
                new = ev.Projected(
                    action.ranking or was.ranking, action.slide or was.slide, was.picks
                )
                return [] if new == was else [new]
            case act.Pick():
                return _pick(state, action)
        raise TypeError(f"No rule covers {type(action).__name__}")


def clear_the_way(state: RoomState, *, for_a_lesson: bool = False) -> list[ev.Event]:
    """A class does one thing at a time, and starts each one unpaused.

    A lesson's pattern can wait while the class has another lesson, or if nobody has begun it. Its
    timer is lifted, so that it does not run out meanwhile.
    """
    if state.hosted.tables_open:
        raise RuleError("The class is playing at tables. End the tables first.")
    if state.conference and not state.conference.closed:
        raise RuleError("A conference is still going on. Close it first.")
    for played in state.in_play:
        if played.deal.assignment and (for_a_lesson or (state.hosted.lesson and not played.begun)):
            continue
        which = "The shared sheet" if played.deal.shared else f"Round {played.deal.round}"
        raise RuleError(f"{which} is still in play. Reveal it or void it first.")
    timed = (each for each in state.in_play if each.rules.minutes)
    lifted = [ev.TimerSet(each.deal.round, None, None) for each in timed]
    return [ev.Paused(False), *lifted] if state.hosted.paused else [*lifted]


def has_a_timer_running(state: RoomState, now: float) -> bool:
    timed = [*state.in_play, state.conference]
    return not state.hosted.paused and any(each and each.seconds_left(now) for each in timed)


def just_out(state: RoomState, now: float) -> list[RoundState]:
    """The rounds whose time has run out since the log's last entry."""
    return [r for r in state.in_play if r.seconds_left(state.latest_at) and not r.seconds_left(now)]


def next_round(state: RoomState) -> int:
    return read_round(last_round(state) + 1)


def last_round(state: RoomState) -> int:
    """The highest number among the rounds that people count, or 0."""
    return max((n for n in state.rounds if n <= MAX_ROUNDS), default=0)


def uncounted_id(state: RoomState) -> int:
    """An id for a shared sheet, a turn at a table or an extra puzzle. People count the others."""
    return max([MAX_ROUNDS, *state.rounds]) + 1


def _start(state: RoomState, action: act.StartRound) -> list[ev.Event]:
    if action.number in state.rounds:
        return []
    designer = action.seat if isinstance(action, act.DealOffer) else None
    pattern = _offered(state, designer) if designer is not None else action.pattern
    pattern = pattern or Pattern(state.draft(HOST).grid)
    playing = [(r.deal.pattern, r.deal.rules, r.deal.shared, r.deal.match) for r in state.in_play]
    if action.number is None and (pattern, action.rules, action.shared, None) in playing:
        return []
    if action.check and any(r.over and r.deal.pattern == pattern for r in state.rounds.values()):
        raise RuleError("This class has had that pattern before, and may know it.", code="repeat")
    counted = next_round(state) if action.number is None else read_round(action.number)
    number = uncounted_id(state) if action.shared else counted
    terms = number, pattern, action.rules, action.story
    scientists = [HOST] if action.shared else [s for s in action.present if s != designer]
    return [
        *clear_the_way(state),
        ev.Dealt(*terms, designer=designer, shared=action.shared, assignment=action.assignment),
        *(ev.Joined(number, seat) for seat in scientists),
    ]


def _offered(state: RoomState, seat: int) -> Pattern:
    if seat not in state.lead.offers or seat in state.hosted.removed:
        raise RuleError("That student has no pattern on offer. Choose another.")
    return state.lead.offers[seat].pattern


def _interrupt(state: RoomState, since: float, now: float) -> list[ev.Event]:
    """A round that would end while the phones come back is paused too. A wave ends nothing."""
    if not has_a_timer_running(state, since):
        return []
    timed = any(played.seconds_left(since) for played in state.in_play)
    interrupted = ev.Interrupted(max(since, state.latest_at))
    return [interrupted, ev.Paused(True)] if timed and since <= now else [interrupted]


def _in_play(state: RoomState, number: int) -> RoundState:
    played = find(state, number)
    if played.over:
        raise RuleError("That round is over, so it cannot change.")
    return played


def _set_timer(played: RoundState, action: act.SetTimer, now: float) -> list[ev.Event]:
    minutes = Rules(minutes=action.minutes).minutes
    if minutes is None:
        return [] if played.seconds_left(now) is None else [ev.TimerSet(action.round, None, None)]
    left, limit = (played.seconds_left(now), played.rules.minutes) if action.add else (0, 0)
    total = Rules(minutes=(limit or 0) + minutes).minutes
    return [ev.TimerSet(action.round, (left or 0) + minutes * 60, total)]


def _suggest(played: RoundState, seat: int, action: act.Suggest) -> list[ev.Event]:
    if not played.deal.shared:
        raise RuleError("You have a sheet of your own in this round. Query it yourself.")
    if action.cell in played.sheets[HOST].observations:
        raise RuleError(f"The class has already observed {action.cell}. Choose another cell.")
    if played.suggestions.get(seat) == action.cell:
        return []
    return [ev.Suggested(action.round, seat, action.cell)]


def _pick(state: RoomState, action: act.Pick) -> list[ev.Event]:
    played, was, pick = state.class_round, projection(state), (action.seat, action.cell)
    if not played or played.deal.round != action.round or not played.reveal:
        raise RuleError("Predictions can be shown only for the round that was just revealed.")
    if (pick in was.picks) == action.shown:
        return []
    if not action.shown:
        return [replace(was, picks=tuple(each for each in was.picks if each != pick))]
    history = History(played.sheets[action.seat].history if action.seat in played.sheets else ())
    if not any(each.cell == action.cell and not each.held for each in history.predictions):
        raise RuleError(f"That student has no failed prediction at {action.cell}.")
    if len(was.picks) >= MAX_PICKS:
        raise RuleError(f"The projector has room for {MAX_PICKS} predictions. Untick one first.")
    return [replace(was, slide="predictions", picks=(*was.picks, pick))]
