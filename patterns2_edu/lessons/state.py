"""What a room knows of lessons besides the answers: who is where, and which rounds are theirs."""

from dataclasses import dataclass, field

from ..game import events as ev

BEFORE, AFTER = 12, 13
NAMED = {9: "lineage", 10: "conference", 11: "taster", BEFORE: "before", AFTER: "after"}
"""The lessons that people ask for by name, under the numbers that they are saved with."""
LAST_SHIPPED = max(NAMED)
_LABELS = {
    9: "Side trip",
    10: "The conference",
    11: "Taster",
    BEFORE: "Before the course",
    AFTER: "After the course",
}


@dataclass(frozen=True)
class Place:
    """The id of the step that she is on, and those of all that she has been on."""

    at: str = ""
    visited: tuple[str, ...] = ()


@dataclass(repr=False)
class LessonState:
    places: dict[int, dict[int, Place]] = field(default_factory=dict)
    """By seat, and then by lesson."""
    rounds: dict[int, list[int]] = field(default_factory=dict)
    """For each lesson, the rounds that were dealt on its patterns, oldest first."""
    sets: dict[int, int] = field(default_factory=dict)
    """For each lesson that has begun here, the number of its set of patterns."""
    kept: dict[int, ev.LessonKept] = field(default_factory=dict)
    company: ev.KeptCompany | None = None

    def place(self, seat: int, lesson: int) -> Place:
        return self.places.get(seat, {}).get(lesson, Place())

    def label(self, lesson: int) -> str:
        return self.kept[lesson].title if lesson in self.kept else shipped_label(lesson)

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.Turned(seat=seat, lesson=lesson, step=step):
                visited = dict.fromkeys([*self.place(seat, lesson).visited, step])
                self.places.setdefault(seat, {})[lesson] = Place(step, tuple(visited))
            case ev.KeptCompany():
                self.company = event
            case ev.LessonKept(lesson=lesson):
                self.kept[lesson] = event
            case ev.Dealt(assignment=ev.Assignment(lesson=lesson) as part):
                self.rounds.setdefault(lesson, []).append(event.round)
                if not part.homework:
                    self.sets.setdefault(lesson, part.set)
            case ev.Taught(lesson=lesson):
                self.sets[lesson] = event.set
            case ev.Merged(seat=old, into=kept):
                hers = self.places.setdefault(kept, {})
                for lesson, other in self.places.pop(old, {}).items():
                    own = hers.get(lesson, other)
                    hers[lesson] = Place(own.at, tuple(dict.fromkeys(own.visited + other.visited)))


def shipped_label(lesson: int) -> str:
    return _LABELS.get(lesson, f"Lesson {lesson}")
