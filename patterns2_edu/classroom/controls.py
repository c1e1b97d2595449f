"""Judges the teacher's controls, which work in any mode: pause, timers, voiding and slides."""

from dataclasses import replace

from ..game import events as ev
from ..game.errors import RuleError
from ..game.grid import CELLS
from ..game.history import History
from ..game.referee.rounds import find
from ..game.round_state import RoundState
from ..game.rules import Rules
from . import more_time
from .base import actions as act
from .base.events import PracticeBoard, Practised, Projected
from .base.rounds import round_in_play
from .base.state import ClassState
from .base.timers import bells, has_a_timer_running, has_time
from .views.debrief import projection

MAX_PICKS = 4


def judge(state: ClassState, action: act.Control, now: float) -> list[ev.Event]:
    match action:
        case act.Pause(paused=paused):
            pause = ev.Paused(paused, paused and action.eyes_up)
            stands = (state.hosted.paused, state.hosted.eyes_up) == (paused, pause.eyes_up)
            return [] if stands else [pause]
        case act.Interrupt(since=since):
            return _interrupt(state, since, now)
        case act.RingBell():
            return bells(state, now)
        case act.SetTimer():
            return _set_timer(round_in_play(state, action.round), action, now)
        case act.GiveTime():
            return more_time.give(state, action, now)
        case act.SetAllowance():
            return more_time.set_allowance(state, action)
        case act.Reopen():
            played = round_in_play(state, action.round)
            closed = played.is_finished(action.seat)
            if closed and played.seconds_left(now, action.seat) == 0:
                raise RuleError("Time is up, so nothing on the sheet could change. Add time first.")
            return [ev.Reopened(action.round, action.seat)] if closed else []
        case act.Void():
            return [] if find(state, action.round).void else [ev.Voided(action.round)]
        case act.Project():
            was = projection(state)
            new = Projected(action.ranking or was.ranking, action.slide or was.slide, was.picks)
            return [] if new == was else [new]
        case act.Practise(board=board):
            board = board and _tidied(board)
            return [] if board == state.hosted.practice else [Practised(board)]
        case act.Pick():
            return _pick(state, action)
    raise TypeError(f"No rule covers {type(action).__name__}")


def _interrupt(state: ClassState, since: float, now: float) -> list[ev.Event]:
    """Return the events that keep an interruption off the timers.

    A round that would end while the phones come back is paused too. A wave ends nothing.
    """
    if not has_a_timer_running(state, since):
        return []
    timed = any(has_time(played, since) for played in state.in_play)
    interrupted = ev.Interrupted(max(since, state.latest_at))
    return [interrupted, ev.Paused(True)] if timed and since <= now else [interrupted]


def _set_timer(played: RoundState, action: act.SetTimer, now: float) -> list[ev.Event]:
    minutes = Rules(minutes=action.minutes).minutes
    if minutes is None:
        return [] if played.seconds_left(now) is None else [ev.TimerSet(action.round, None, None)]
    left, limit = (played.seconds_left(now), played.rules.minutes) if action.add else (0, 0)
    total = Rules(minutes=(limit or 0) + minutes).minutes
    return [ev.TimerSet(action.round, (left or 0) + minutes * 60, total)]


def _tidied(board: PracticeBoard) -> PracticeBoard:
    """Return a board with each cell once, and no mark or pencil on one that has been queried."""
    unseen = [cell for cell in CELLS if cell not in board.queried]
    return PracticeBoard(
        marked=tuple(cell for cell in unseen if cell in board.marked),
        queried=tuple(cell for cell in CELLS if cell not in unseen),
        pencil={cell: board.pencil[cell] for cell in unseen if cell in board.pencil},
        scored=board.scored,
    )


def _pick(state: ClassState, action: act.Pick) -> list[ev.Event]:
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
