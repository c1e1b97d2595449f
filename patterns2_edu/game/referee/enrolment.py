"""Bringing a class list into a room. A student is known again by her id, and never by her name."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from .. import class_actions as act
from .. import events as ev
from ..aliases import alias
from ..errors import RuleError
from ..notation import read_name
from ..state import RoomState
from .rounds import MOST_SHEETS, unique_name

Change = Literal["new", "already here", "renamed"]


def changes(state: RoomState, students: Sequence[act.Student]) -> list[Change]:
    """What importing would do for each.

    A list with no ids adds only the names that it has more of than the last such list had. No
    seat is touched, so nobody's work can go to her namesake.
    """
    listed = state.hosted.enrolled
    unnumbered = Counter(each.name.casefold() for each in listed.values() if not each.id)
    found: list[Change] = []
    for each in students:
        if each.id:
            seat = state.hosted.seat_with_id(each.id)
            same = seat and listed[seat].name == each.name
            found.append("new" if not seat else "already here" if same else "renamed")
        else:
            unnumbered[each.name.casefold()] -= 1
            found.append("new" if unnumbered[each.name.casefold()] < 0 else "already here")
    return found


def enrol(state: RoomState, action: act.Enrol) -> list[ev.Event]:
    students = [
        act.Student(read_name(s.name), read_name(s.id) if s.id else None) for s in action.students
    ]
    ids = [each.id.casefold() for each in students if each.id]
    if len(set(ids)) < len(ids):
        raise RuleError("Two students on that list have the same id.")
    plan = changes(state, students)
    if len(state.hosted.seats) + plan.count("new") > MOST_SHEETS:
        raise RuleError(f"A room holds {MOST_SHEETS} students, and that list would overfill it.")
    events, names, secrets = list[ev.Event](), dict(state.names), iter(action.secrets)
    for student, change in zip(students, plan, strict=True):
        if change == "already here":
            continue
        seat = (student.id and state.hosted.seat_with_id(student.id)) or max(names) + 1
        names[seat] = unique_name(student.name, (name for s, name in names.items() if s != seat))
        events.append(ev.Seated(seat, names[seat]))
        if change == "new":
            events.append(ev.Admitted(seat, alias(seat), *next(secrets)))
        events.append(ev.Enrolled(seat, student.name, student.id))
    return events
