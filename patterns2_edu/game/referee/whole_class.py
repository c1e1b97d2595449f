"""How a teacher runs the round of a whole class."""

from dataclasses import replace

from .. import class_actions as act
from .. import events as ev
from ..errors import RuleError
from ..history import History
from ..pattern import Pattern
from ..rules import Rules
from ..state import HOST, MOST_ROUNDS, RoomState, RoundState
from .rounds import find, read_round

MOST_PICKS = 4


def judge(state: RoomState, seat: int, action: act.WholeClassAction, now: float) -> list[ev.Event]:
    match action:
        case act.StartRound():
            return _start(state, action)
        case act.Pause(paused=paused):
            return [] if state.hosted.paused == paused else [ev.Paused(paused)]
        case act.SetTimer():
            return _set_timer(_in_play(state, action.round), action, now)
        case act.Reopen():
            played = _in_play(state, action.round)
            closed = played.is_finished(action.seat)
            if closed and played.seconds_left(now) == 0:
                raise RuleError("Time is up, so nothing on the sheet could change. Add time first.")
            return [ev.Reopened(action.round, action.seat)] if closed else []
        case act.Void():
            return [] if find(state, action.round).void else [ev.Voided(action.round)]
        case act.Suggest():
            return _suggest(_in_play(state, action.round), seat, action)
        case act.Project():
            was = state.hosted.projection
            new = ev.Projected(action.ranking or was.ranking, action.slide or was.slide, was.picks)
            return [] if new == was else [new]
        case act.Pick():
            return _pick(state, action)
    raise TypeError(f"No rule covers {type(action).__name__}")


def clear_the_way(state: RoomState) -> list[ev.Event]:
    """A class does one thing at a time, and starts each one unpaused."""
    if state.hosted.tables_open:
        raise RuleError("The class is playing at tables. End the tables first.")
    for played in state.in_play:
        which = "The shared sheet" if played.deal.shared else f"Round {played.deal.round}"
        raise RuleError(f"{which} is still in play. Reveal it or void it first.")
    return [ev.Paused(False)] if state.hosted.paused else []


def uncounted_id(state: RoomState) -> int:
    """An id for a shared sheet or a turn at a table, which leave the class's numbering alone."""
    return max([MOST_ROUNDS, *state.rounds]) + 1


def _start(state: RoomState, action: act.StartRound) -> list[ev.Event]:
    if action.number in state.rounds:
        return []
    pattern = action.pattern or Pattern(state.draft(HOST).grid)
    playing = [(r.deal.pattern, r.deal.rules, r.deal.shared, r.deal.match) for r in state.in_play]
    if action.number is None and (pattern, action.rules, action.shared, None) in playing:
        return []
    latest = max((number for number in state.rounds if number <= MOST_ROUNDS), default=0)
    asked = latest + 1 if action.number is None else action.number
    counted = read_round(asked)
    number = uncounted_id(state) if action.shared else counted
    terms = number, pattern, action.rules, action.story
    return [
        *clear_the_way(state),
        ev.Dealt(*terms, shared=action.shared, assignment=action.assignment),
        *(ev.Joined(number, seat) for seat in ([HOST] if action.shared else action.present)),
    ]


def _in_play(state: RoomState, number: int) -> RoundState:
    played = find(state, number)
    if played.over:
        raise RuleError("That round is over, so it cannot change.")
    return played


def _set_timer(played: RoundState, action: act.SetTimer, now: float) -> list[ev.Event]:
    minutes = Rules(minutes=action.minutes).minutes
    if minutes is None:
        return [] if played.ends_at is None else [ev.TimerSet(action.round, None, None)]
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
    played, was, pick = state.class_round, state.hosted.projection, (action.seat, action.cell)
    if not played or played.deal.round != action.round or not played.reveal:
        raise RuleError("Predictions can be shown only for the round that was just revealed.")
    if (pick in was.picks) == action.shown:
        return []
    if not action.shown:
        return [replace(was, picks=tuple(each for each in was.picks if each != pick))]
    history = History(played.sheets[action.seat].history if action.seat in played.sheets else ())
    if not any(each.cell == action.cell and not each.held for each in history.predictions):
        raise RuleError(f"That student has no failed prediction at {action.cell}.")
    if len(was.picks) >= MOST_PICKS:
        raise RuleError(f"The projector has room for {MOST_PICKS} predictions. Untick one first.")
    return [replace(was, slide="predictions", picks=(*was.picks, pick))]
