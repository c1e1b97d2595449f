"""Takes a class's files of work into its room. Reading them is slow, and needs no room."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from ...curriculum.finding import in_room
from ...game import events as ev
from ...game.conference.record import lab_records
from ...game.errors import InputError, PatternsError, RuleError
from ...game.hosted.actions import TakeWork
from ...game.hosted.homework import is_stale
from ...game.state import RoomState
from ...game.words import count, listing
from ...rooms.solo import SEAT
from .bundles import SentFile, unzipped
from .matching import whose
from .spelling import words
from .work_file import read_work_file


@dataclass(frozen=True, repr=False)
class CollectWork:
    """`students` answers the questions of an earlier try: a seat, or 0 for a new one, by file."""

    files: tuple[SentFile, ...]
    students: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class FileNote:
    file: str
    text: str


@dataclass(frozen=True)
class Unsure:
    """`name` is the one that she typed."""

    file: str
    name: str
    likely: list[int]


@dataclass(repr=False)
class Collection:
    """What became of each file. For one that was `collected`, the text is the student's name."""

    collected: list[FileNote] = field(default_factory=list)
    unchanged: list[FileNote] = field(default_factory=list)
    unsure: list[Unsure] = field(default_factory=list)
    skipped: list[FileNote] = field(default_factory=list)

    @contextmanager
    def skipping_if_refused(self, file: str) -> Iterator[None]:
        try:
            yield
        except (InputError, RuleError) as refusal:
            self.skipped.append(FileNote(file, str(refusal)))

    def note(self, state: RoomState, file: str, action: TakeWork) -> None:
        self.collected.append(FileNote(file, state.names[state.lessons.origins[action.origin]]))

    def __repr__(self) -> str:
        names = listing(dict.fromkeys(each.text for each in self.collected), 500)
        lines = [f"Collected {count(len(self.collected), 'file')}{names and f': {names}'}."]
        lines += [f"Not needed: {each.file}. {each.text}" for each in self.unchanged]
        lines += [f"Skipped: {each.file}. {each.text}" for each in self.skipped]
        lines += [f"Whose is {each.file}? It says “{each.name}”." for each in self.unsure]
        for first in self.unsure[:1]:
            lines.append(
                f"To say, collect again with students={{{first.file!r}: 'her name or id'}}. "
                "For a new seat, give 'new'."
            )
        return "\n".join(lines)


@dataclass(frozen=True, repr=False)
class ReadWork:
    file: str
    action: TakeWork


@dataclass(frozen=True)
class HomeworkRow:
    """With a `set`, the class has not had the lesson, and can go through it with that one."""

    lesson: int
    title: str
    set: int | None
    students: int
    missing: list[str]


def homework(state: RoomState) -> list[HomeworkRow]:
    rows = []
    for lesson, seats in state.lessons.collected.items():
        idle = (s for s in state.hosted.people if (s, lesson) not in state.lessons.worked_at)
        missing = sorted(state.names[seat] for seat in idle)
        first = None if lesson in state.lessons.sets else [*state.homework_sets(lesson), 1][0]
        rows.append(HomeworkRow(lesson, repr(in_room(state, lesson)), first, len(seats), missing))
    return rows


def read_all(files: Iterable[SentFile]) -> tuple[list[ReadWork], list[FileNote]]:
    """Those that can be used, the newest first, and those that cannot."""
    read, skipped = [], []
    for each in unzipped(files):
        try:
            read.append(_read(each))
        except PatternsError as error:
            skipped.append(FileNote(each.name, str(error)))
    return sorted(read, key=lambda each: -each.action.at), skipped


def plan(
    state: RoomState, read: list[ReadWork], students: Mapping[str, int], told: Collection
) -> Iterator[tuple[str, TakeWork]]:
    """Each action must be carried out before the next is asked for, since it may add a seat."""
    origins: dict[tuple[int, str], str] = {}
    for each in read:
        batch = {it.file: it.action.name for it in read if it.action.lesson == each.action.lesson}
        action, owner = each.action, whose(state, each.action.name, each.file, batch)
        # With no class list, two children may well both be Sam.
        first = origins.setdefault((action.lesson, " ".join(words(action.name))), action.origin)
        is_sure = owner.sure and (first == action.origin or bool(state.hosted.enrolled))
        before = state.lessons.origins.get(action.origin)
        seat = before if before in state.hosted.seats else owner.seats[0] if is_sure else None
        seat = students.get(each.file, seat)
        if seat is None:
            told.unsure.append(Unsure(each.file, action.name, [s for s in owner.seats if s]))
        elif seat and is_stale(state, seat, action):
            why = f"The room has this work of {state.names[seat]}'s, or newer."
            told.unchanged.append(FileNote(each.file, why))
        else:
            yield each.file, replace(action, seat=seat)


def _read(file: SentFile) -> ReadWork:
    if file.why:
        raise InputError(file.why)
    work, state, entries = read_work_file(file.content)
    if not work.made:
        raise InputError(f"{work.name} saved it before doing anything.")
    lesson = work.lesson_file()
    played = [it for each in entries for it in each.events if isinstance(it, ev.SheetEvent)]
    answers = [each for card in state.answers.get(SEAT, {}).values() for each in card]
    action = TakeWork(
        name=work.name,
        origin=f"{work.made[0][:40]} {work.name}",
        lesson=lesson.number,
        at=max(at for at, *_ in work.moves),
        kept=ev.LessonKept(lesson.number, lesson.title, lesson.text) if lesson.is_own else None,
        deals=tuple(each.deal for each in state.rounds.values() if any(each.effort(SEAT))),
        moves=tuple(played),
        answers=(*answers, *_papers(state, lesson.number)),
    )
    return ReadWork(file.name, action)


def _papers(state: RoomState, lesson: int) -> Iterator[ev.Answer]:
    """Her conference was among computer labs, so the class's room keeps only its story."""
    for record in lab_records(state, SEAT):
        for paper in record.papers:
            said = f"Paper {paper.number}, {paper.status}: {paper.title}"
            asked = "My papers, in a conference among computer labs"
            yield ev.Answer(lesson, "my papers", "step", asked, said, " ".join(paper.story))
