"""Judges what a teacher does with homework. None of it touches the class's own game."""

from ...game import events as ev
from ...game.errors import RuleError
from ...game.notation import read_name
from ...game.referee.rounds import member, next_seat, unique_name
from ...lessons.room import keep_lesson
from ..base.events import Admitted
from ..base.state import ClassState
from ..seats.aliases import alias
from ..seats.rules import check_room
from . import actions as act
from .attempts import attempts
from .events import AttemptChosen, FileCollected, FilesMoved
from .files import CollectedFile, HomeworkState
from .trail import Trail, trace

_NO_ATTEMPT = "This room has no such attempt. It may have been moved, or taken back."


def judge(state: ClassState, action: act.HomeworkAction) -> list[ev.Event]:
    match action:
        case act.TakeWork():
            return _take(state, action)
        case act.MoveAttempt():
            return _move(state, _file(state, action.attempt), action)
        case act.TakeBack():
            file = _file(state, action.attempt)
            taken = FilesMoved(_with_earlier(state, file), None)
            return [taken] if file.seat else []
        case act.ChooseAttempt(seat=seat, lesson=lesson, attempt=id):
            hers = attempts(state, member(state, seat), lesson)
            if id not in (None, *(each.id for each in hers.listed)):
                raise RuleError(_NO_ATTEMPT)
            stands = id == (hers.chosen.id if hers.chosen else None)
            return [] if stands else [AttemptChosen(seat, lesson, id)]
    raise TypeError(f"No rule covers {type(action).__name__}")


def _take(state: ClassState, action: act.TakeWork) -> list[ev.Event]:
    trail, homework = Trail(action.work), HomeworkState.of(state)
    seat, events = _seat(state, action, action.name)
    hers = homework.attempts(seat, action.work.lesson)
    if not action.remember and any(each.trail.continues(trail) for each in hers):
        return []
    events += keep_lesson(state, action.kept) if action.kept else []
    id = trail.digest
    while id in homework.files:  # as when two students have handed in one file
        id = trace(id)
    about = action.name, action.path, action.work
    return [*events, FileCollected(id, seat, *about, new_seat=not action.seat)]


def _move(state: ClassState, file: CollectedFile, action: act.MoveAttempt) -> list[ev.Event]:
    if file.seat == action.seat or (not action.seat and file.has_its_own_seat):
        return []
    seat, events = _seat(state, action, file.kept.name or "A student")
    moved = FilesMoved(_with_earlier(state, file), seat, new_seat=not action.seat)
    return [*events, moved]


def _seat(state: ClassState, action: act.GiveWork, name: str) -> tuple[int, list[ev.Event]]:
    """The seat that work is for, with the events that make it if it is new."""
    if action.seat:
        return member(state, action.seat), []
    check_room(state)
    seat, name = next_seat(state), unique_name(read_name(name), state.names.values())
    return seat, [ev.Seated(seat, name), Admitted(seat, alias(seat), action.token, action.code)]


def _file(state: ClassState, id: str) -> CollectedFile:
    collected = HomeworkState.of(state)
    if id not in collected.files:
        raise RuleError(_NO_ATTEMPT)
    return collected.files[id]


def _with_earlier(state: ClassState, file: CollectedFile) -> tuple[str, ...]:
    """A file's id, and those of the earlier files of its attempt, which go where it goes.

    One that was saved under another name stays: this file may have been copied from it.
    """
    hers = HomeworkState.of(state).files_of(file.seat, file.work.lesson)
    earlier = (each for each in hers if file.trail.continues(each.trail))
    name = file.kept.name.casefold()
    return tuple(
        each.id
        for each in earlier
        if each.kept.name.casefold() == name or each.trail.digest == file.trail.digest
    )
