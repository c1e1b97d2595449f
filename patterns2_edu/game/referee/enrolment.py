"""Bringing a class list into a room. A student is known again by her id, and never by her name."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from .. import class_actions as act
from .. import events as ev
from ..aliases import alias
from ..errors import RuleError
from ..notation import read_name
from ..state import RoomState
from .rounds import MOST_SHEETS, unique_name

NEW, HERE = "new", "already here"


def changes(state: RoomState, students: Sequence[act.Student]) -> list[str]:
    """What importing would do for each: `NEW`, `HERE`, or "was" and her old name.

    A list with no ids adds only the names that it has more of than the last such list had. No
    seat is touched, so nobody's work can go to her namesake.
    """
    listed = state.hosted.enrolled
    unnumbered = Counter(each.name.casefold() for each in listed.values() if not each.id)
    found = []
    for each in students:
        if each.id:
            seat = state.hosted.seat_with_id(each.id)
            was = seat and listed[seat].name
            found.append(NEW if not seat else HERE if was == each.name else f"was {was}")
        else:
            unnumbered[each.name.casefold()] -= 1
            found.append(NEW if unnumbered[each.name.casefold()] < 0 else HERE)
    return found


def mismatch(state: RoomState, students: Sequence[act.Student]) -> str | None:
    """Why the list's ids cannot be those that the room has: they would swap or double seats."""
    hosted = state.hosted
    for each in students:
        if not (seat := each.id and hosted.seat_with_id(each.id)):
            continue
        old = hosted.enrolled[seat]
        named = old.name != old.id  # on a Hub, she may so far have only her user name
        if named and not any(_alike(each.name, name) for name in (old.name, state.names[seat])):
            return (
                f"The id {each.id} is {old.name}'s in this room, but {each.name}'s on that list. "
                "Pick another column for the ids. If it is the same student, rename her first."
            )
    ids = {(each.id or "").casefold() for each in students}
    unclaimed = {
        old.name.casefold(): old
        for seat, old in hosted.enrolled.items()
        if seat not in hosted.removed and (old.id or "").casefold() not in ids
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


def _alike(one: str, other: str) -> bool:
    one, other = one.casefold(), other.casefold()
    shares_a_word = not set(one.split()).isdisjoint(other.split())
    return shares_a_word or SequenceMatcher(None, one, other).ratio() >= 0.5


def enrol(state: RoomState, action: act.Enrol) -> list[ev.Event]:
    students = [
        act.Student(read_name(s.name), read_name(s.id) if s.id else None) for s in action.students
    ]
    ids = [each.id.casefold() for each in students if each.id]
    if len(set(ids)) < len(ids):
        raise RuleError("Two students on that list have the same id.")
    if why := mismatch(state, students):
        raise RuleError(why)
    plan = changes(state, students)
    if len(state.hosted.seats) + plan.count(NEW) > MOST_SHEETS:
        raise RuleError(f"A room holds {MOST_SHEETS} students, and that list would overfill it.")
    events, names, secrets = list[ev.Event](), dict(state.names), iter(action.secrets)
    for student, change in zip(students, plan, strict=True):
        if change == HERE:
            continue
        seat = (student.id and state.hosted.seat_with_id(student.id)) or max(names) + 1
        names[seat] = unique_name(student.name, (name for s, name in names.items() if s != seat))
        events.append(ev.Seated(seat, names[seat]))
        if change == NEW:
            events.append(ev.Admitted(seat, alias(seat), *next(secrets)))
        events.append(ev.Enrolled(seat, student.name, student.id))
    return events
