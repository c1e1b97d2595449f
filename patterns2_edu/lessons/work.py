"""One learner's work in a room: her sheets and her answers. It is a view, so it has no secret."""

from dataclasses import dataclass, field, replace

from ..classroom.homework.attempts import Attempt
from ..classroom.homework.files import AT_HOME
from ..classroom.homework.side_by_side import is_homework
from ..conference.record import LabRecord, lab_records
from ..game.events import Answer, PollStage
from ..game.grid import Cell, Symbols, disagreements, from_marks
from ..game.history import Experiment
from ..game.round_state import is_begun
from ..game.state import HOST, RoomState
from ..game.views import DraftView, RoundView, SheetView, draft_view, round_view, sheet_view
from .state import Place

REFLECTION = "reflection"
"""The card that closes each lesson."""


@dataclass(frozen=True)
class Pacing:
    """What her teacher's lead means for her, in the numbers of steps. 0 is none.

    The class is on `step`, and she may go as far as `until`. All have been brought as far as
    `reached`. She is on `landing` unless she has turned since.
    """

    step: int = 0
    until: int = 0
    reached: int = 0
    landing: int = 0
    polls: dict[int, PollStage] = field(default_factory=dict)


@dataclass(frozen=True)
class Work:
    """`designs` are the revealed rounds that she designed. `turns` names the rounds at tables.

    `titles` are those of teachers' own lessons. The rest is filled in only for one lesson's work:
    whether her teacher has `taught` it, and the patterns that ended before she had a sheet.
    """

    name: str
    sheets: tuple[SheetView, ...] = ()
    answers: tuple[Answer, ...] = ()
    designs: tuple[RoundView, ...] = ()
    turns: dict[int, str] = field(default_factory=dict)
    titles: dict[int, str] = field(default_factory=dict)
    place: Place = field(default_factory=Place)
    draft: DraftView | None = None
    taught: bool = False
    missed: tuple[int, ...] = ()
    pacing: Pacing = field(default_factory=Pacing)
    labs: tuple[LabRecord, ...] = ()
    void: tuple[SheetView, ...] = ()
    """Her sheets on a lesson's void patterns, which no step shows but the lab report."""
    attempts: dict[int, str] = field(default_factory=dict)
    """For each lesson at which she made other attempts too: which this one is."""
    alone: bool = False
    """Whether it is on her own device, where no teacher has it."""

    def sheet(self, part: int) -> SheetView | None:
        """Her latest on one of a lesson's patterns."""
        found = (s for s in reversed(self.sheets) if s.assignment and s.assignment.part == part)
        return next(found, None)

    def played(self, part: int) -> SheetView | None:
        """If the pattern was dealt again, an untouched sheet does not hide her earlier game."""
        dealt = [s for s in self.sheets if s.assignment and s.assignment.part == part]
        if len(dealt) > 1:
            dealt = [*filter(begun, dealt)] or dealt
        return dealt[-1] if dealt else None

    def on(self, card: str) -> list[Answer]:
        return [each for each in self.answers if each.card == card]


def work_view(state: RoomState, seat: int, now: float) -> Work:
    """All that she did in this room, with her sheets in void rounds."""
    hers = {
        number: played
        for number, played in state.rounds.items()
        if (played.sheet_of(seat) and not is_homework(played.deal)) or played.deal.designer == seat
    }
    return Work(
        name=state.names.get(seat, "You"),
        sheets=tuple(sheet_view(state, n, seat, now) for n, r in hers.items() if r.sheet_of(seat)),
        answers=tuple(each for card in state.answers.get(seat, {}).values() for each in card),
        designs=tuple(
            round_view(state, n, now)
            for n, r in hers.items()
            if r.deal.designer == seat and r.reveal
        ),
        turns={n: f"Match {r.deal.match}, round {r.turn}" for n, r in hers.items() if r.turn},
        titles={number: kept.title for number, kept in state.lessons.kept.items()},
        labs=lab_records(state, seat),
    )


def homework_view(state: RoomState, seat: int, attempt: Attempt) -> Work:
    """One attempt that she made at home."""
    cards = {(said[0].lesson, card): said for card, said in attempt.cards.items()}
    alone = RoomState(names={AT_HOME: state.names[seat]}, rounds=attempt.rounds)
    alone.answers, alone.lessons = {AT_HOME: cards}, state.lessons
    return work_view(alone, AT_HOME, now=0)


def lesson_work(state: RoomState, seat: int, lesson: int, now: float) -> Work:
    """Her work in one lesson, which is all that its steps are shown from and judged on."""
    dealt = [state.rounds[number] for number in state.lessons.rounds.get(lesson, ())]
    shared = [each.deal.round for each in state.lesson_rounds(lesson).values()]
    dealt = [each for each in dealt if each.deal.round in shared or not is_homework(each.deal)]
    hers = [each.deal.round for each in dealt if each.sheet_of(seat) and not each.void]
    void = [each.deal.round for each in dealt if each.sheet_of(seat) and each.void]
    kept = state.lessons.kept.get(lesson)
    return Work(
        name=state.names.get(seat, "You"),
        sheets=tuple(sheet_view(state, number, seat, now, own=seat != HOST) for number in hers),
        answers=tuple(state.answers_in(seat, lesson)),
        titles={lesson: kept.title} if kept else {},
        place=state.lessons.place(seat, lesson),
        draft=draft_view(state, seat, "Your pattern", covered=False),
        taught=lesson in state.hosted.ever_taught,
        missed=tuple(
            part
            for part, played in state.lesson_rounds(lesson).items()
            if played.deal.round not in hers and (played.over or played.seconds_left(now) == 0)
        ),
        pacing=pacing(state, seat, lesson),
        labs=lab_records(state, seat, lesson),
        void=tuple(sheet_view(state, number, seat, now) for number in void),
    )


def pacing(state: RoomState, seat: int, lesson: int) -> Pacing:
    """Once the class has begun another lesson, nothing holds her back in this one."""
    if not (pace := state.lead.paces.get(lesson)):
        return Pacing()
    landing = 0 if seat in pace.turned else pace.landing
    if state.hosted.taught and state.hosted.taught.lesson != lesson:
        return Pacing(reached=pace.reached, landing=landing)
    return Pacing(pace.now.step, pace.now.until, pace.reached, landing, dict(pace.polls))


def reflection_on(state: RoomState, seat: int, sheet: SheetView) -> Answer | None:
    """When only a lesson's patterns are dealt: the question that follows the last reveal."""
    if not (sheet.assignment and sheet.assignment.reflection and sheet.reveal):
        return None
    lesson = sheet.assignment.lesson
    blank = Answer(lesson, REFLECTION, "reflection", sheet.assignment.reflection, "")
    written = state.answers_on(seat, lesson, REFLECTION)
    return replace(blank, words=written[-1].words) if written else blank


def begun(sheet: SheetView) -> bool:
    return is_begun(sheet.status, sheet.history, sheet.guesses, sheet.hypotheses)


def pencils(sheet: SheetView) -> list[Symbols]:
    """Her guesses before each experiment, and at the end. Only a reveal brings the earlier ones."""
    earlier = sheet.reveal.pencils if sheet.reveal else ()
    return [*map(from_marks, earlier), sheet.guesses]


def revisions(sheet: SheetView) -> list[tuple[Cell, ...]]:
    """For each experiment, the guesses that she changed between it and the next.

    A guess that she rubs out counts when she pencils another symbol there, however much later.
    """
    first, *later = pencils(sheet)
    believed, changed = dict(first), []
    for pencil in later:
        changed.append(disagreements(believed, {**pencil}))
        believed |= pencil
    return changed or [() for _ in experiments(sheet)]


def experiments(sheet: SheetView) -> list[Experiment]:
    return [record for record in sheet.history if isinstance(record, Experiment)]


def evidence(sheet: SheetView) -> Symbols:
    """Her observations, in the order that she made them."""
    return {cell: seen for each in experiments(sheet) for cell, seen in each.observations.items()}


def own_queries(sheet: SheetView) -> list[Cell]:
    """The cells that she chose to observe, in order, without those that a lesson gave her."""
    return [cell for each in experiments(sheet) if each.number for cell in each.observations]
