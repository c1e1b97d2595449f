"""Brings a class list into a room. A student is known again by her id, and never by her name."""

from collections import Counter
from collections.abc import Sequence, Sized
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import count

from ...game import events as ev
from ...game.errors import InputError, RuleError
from ...game.notation import read_name
from ...game.referee.rounds import MAX_SHEETS, next_seat
from ..base import actions as act
from ..base.events import Admitted, Enrolled
from ..base.state import ClassState
from .aliases import alias

NEW, HERE = "new", "already here"
MAX_LOGINS = 4


def check_size(students: Sized) -> None:
    """Refuse a list that no room could hold. It costs nothing, so it comes before any work."""
    if len(students) > MAX_SHEETS:
        raise InputError(
            f"That list has {len(students):,} students, and a room holds {MAX_SHEETS}."
        )


def bare_id(id: str) -> str:
    """Return an id without the `#` that some systems put in front, and older rooms saved."""
    return id.removeprefix("#").strip() or id


def changes(state: ClassState, students: Sequence[act.Student]) -> list[str]:
    """What importing would do for each: `NEW`, `HERE`, or "was" and her old name.

    A list with no ids adds only the names that it has more of than the last such list had. No
    seat is touched, so nobody's work can go to her namesake.
    """
    listed = state.hosted.enrolled
    unnumbered = Counter(each.name.casefold() for each in listed.values() if not each.id)
    found = []
    for each, seat in zip(students, _seats(state, students), strict=True):
        if each.id:
            was = seat and listed[seat].name
            found.append(NEW if not seat else HERE if was == each.name else f"was {was}")
        else:
            unnumbered[each.name.casefold()] -= 1
            found.append(NEW if unnumbered[each.name.casefold()] < 0 else HERE)
    return found


def mismatch(state: ClassState, students: Sequence[act.Student]) -> str | None:
    """Why the list's ids cannot be those that the room has: they would swap or double seats."""
    hosted, seats = state.hosted, _seats(state, students)
    for each, seat in zip(students, seats, strict=True):
        if not seat:
            continue
        old = hosted.enrolled[seat]
        named = old.name != old.id  # on a Hub, she may so far have only her user name
        if named and not any(are_alike(each.name, name) for name in (old.name, state.names[seat])):
            return (
                f"The id {each.id} is {old.name}'s in this room, but {each.name}'s on that list. "
                "Pick another column for the ids. If it is the same student, rename her first."
            )
    taken, has_unnumbered = {*seats, *hosted.removed}, not all(each.id for each in students)
    unclaimed = {
        old.name.casefold(): old
        for seat, old in hosted.enrolled.items()
        if seat not in taken and (old.id or not has_unnumbered)
    }
    plan = zip(students, changes(state, students), strict=True)
    twice = [each for each, change in plan if change == NEW and each.name.casefold() in unclaimed]
    if len(twice) > max(1, len(students) / 2):
        first, old = twice[0], unclaimed[twice[0].name.casefold()]
        return (
            f"{len(twice)} of them would get a second seat: {first.name} has the id "
            f"{old.id or '(none)'} in this room, but {first.id or '(none)'} on that list. Pick the "
            "same ids as before, or remove the old seats first."
        )
    return None


def enrol(state: ClassState, action: act.Enrol) -> list[ev.Event]:
    check_size(action.students)
    students = list(map(_checked, action.students))
    ids = [_key(each.id) for each in students if each.id]
    if len(set(ids)) < len(ids):
        raise RuleError("Two students on that list have the same id.")
    if why := mismatch(state, students):
        raise RuleError(why)
    plan = changes(state, students)
    if len(state.hosted.seats) + plan.count(NEW) > MAX_SHEETS:
        raise RuleError(f"A room holds {MAX_SHEETS} students, and that list would overfill it.")
    events, secrets, free = list[ev.Event](), iter(action.secrets), count(next_seat(state))
    names = _Names(state)
    for student, held, change in zip(students, _seats(state, students), plan, strict=True):
        known = state.hosted.enrolled[held].logins if held else ()
        logins = tuple(dict.fromkeys((*known, *student.logins)))[-MAX_LOGINS:]
        if change == HERE:
            if held and {*logins} != {*known}:
                events.append(replace(state.hosted.enrolled[held], logins=logins))
            continue
        if held:
            names.release(state.names[held])
        seat = held or next(free)
        events.append(ev.Seated(seat, names.claim(student.name)))
        if change == NEW:
            events.append(Admitted(seat, alias(seat), *next(secrets)))
        events.append(Enrolled(seat, student.name, student.id, logins))
    return events


def _checked(student: act.Student) -> act.Student:
    logins = tuple(map(read_name, student.logins[:MAX_LOGINS]))
    return act.Student(
        read_name(student.name), read_name(student.id) if student.id else None, logins
    )


class _Names:
    """The names in a room. It gives out what `unique_name` would, without a search for each."""

    def __init__(self, state: ClassState) -> None:
        self._used = Counter(name.casefold() for name in state.names.values())
        self._reached: dict[str, int] = {}

    def release(self, name: str) -> None:
        self._used[name.casefold()] -= 1
        self._reached.clear()

    def claim(self, name: str) -> str:
        number, unique = self._reached.get(name, 1), name
        while self._used[unique.casefold()]:
            number += 1
            unique = f"{name} ({number})"
        self._reached[name] = number
        self._used[unique.casefold()] += 1
        return unique


def _seats(state: ClassState, students: Sequence[act.Student]) -> list[int | None]:
    """The seat that has each student's id, if there is one."""
    saved = [(each.id, seat) for seat, each in reversed(state.hosted.enrolled.items()) if each.id]
    exact = {id.casefold(): seat for id, seat in saved}
    bare = {_key(id): seat for id, seat in saved}
    return [
        exact.get(each.id.casefold()) or bare.get(_key(each.id)) if each.id else None
        for each in students
    ]


def _key(id: str) -> str:
    return bare_id(id).casefold()


def are_alike(one: str, other: str) -> bool:
    """Say whether two names could be one student's."""
    one, other = one.casefold(), other.casefold()
    shares_a_word = not set(one.split()).isdisjoint(other.split())
    return shares_a_word or SequenceMatcher(None, one, other).ratio() >= 0.5
