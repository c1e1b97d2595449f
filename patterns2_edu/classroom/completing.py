"""Fills in what only the server knows: an action's pattern, a lesson's steps, a seat's secrets."""

from dataclasses import replace
from secrets import token_hex

from ..conference.actions import Convene
from ..conference.local import with_surprise
from ..game.actions import Action
from ..game.errors import RuleError
from ..game.pattern import Pattern
from ..game.state import RoomState
from ..lessons.file_format.lesson_file import LessonFile
from ..lessons.finding import find, in_room, own
from ..lessons.player import Player
from ..lessons.work import Work
from ..puzzles import Puzzle, puzzle
from ..science import demonstration
from .base import actions as cls
from .drop_in.rules import next_level
from .led_lesson.actions import Pace, Sidetrack, Teach
from .led_lesson.early_finishers import PUZZLE_LEVEL
from .led_lesson.mode import NO_LESSON
from .led_lesson.pacing import settled, start_of
from .seats.codes import new_seat_code
from .seats.enrolment import check_size

_TRIES_FOR_A_NEW_PUZZLE = 100
_STOCK = 24


def with_pattern(state: RoomState, seat: int, action: Action) -> Action:
    match action:
        case cls.DealPuzzle(puzzle=number, level=level):
            chosen = _surprise(state, level) if number is None else puzzle(number)
            return replace(action, pattern=chosen.pattern, story=chosen.story)
        case cls.DealLesson():
            start = start_of(in_room(state, find(action.lesson).number), action.part)
            return replace(start, id=action.id, number=action.number, check=action.check)
        case Convene(designed=True):
            return replace(action, pattern=Pattern(state.draft(seat).grid))
        case Convene():
            return with_surprise(action)
        case Teach():
            return _with_lesson(state, action)
        case cls.GiveWork(seat=0):
            [(token, code)] = new_secrets(state, 1)
            return replace(action, token=token, code=code)
        case cls.Enrol(students=students):
            check_size(students)
            return replace(action, secrets=tuple(new_secrets(state, len(students))))
        case Pace():
            if not state.hosted.lesson:
                raise RuleError(NO_LESSON)
            return settled(in_room(state, state.hosted.lesson), action)
        case Sidetrack(to=to):
            extra = puzzle(level=PUZZLE_LEVEL) if to == "puzzle" else None
            return replace(action, puzzle=(extra.pattern, extra.story) if extra else None)
        case cls.NextPuzzle(choice=choice):
            level = next_level(state, seat, choice)
            made = (puzzle(level=level) for _ in range(_STOCK))
            stock = [(p.pattern, p.story) for p in made if p.pattern not in demonstration.PATTERNS]
            return replace(action, stock=tuple(stock))
        case cls.OfferDesign() if state.draft(seat).grid in demonstration.PATTERNS:
            raise RuleError("That pattern is on the projector. Change it, and make it your own.")
    return action


def new_secrets(state: RoomState, number: int) -> list[tuple[str, str]]:
    """Tokens and seat codes that nobody has."""
    taken, codes = {each.code for each in state.hosted.members.values()}, set[str]()
    while len(codes) < number:
        codes |= {new_seat_code()} - taken
    return [(token_hex(16), code) for code in codes]


def lesson_for(state: RoomState, action: Teach) -> LessonFile:
    kept = state.lessons.kept.get(action.lesson)
    text = kept.text if kept and action.text is None else action.text
    return find(action.lesson) if text is None else own(text)


def _with_lesson(state: RoomState, action: Teach) -> Teach:
    lesson = lesson_for(state, action).with_set(action.set)
    text = lesson.text if lesson.is_own else None
    first = next((start_of(lesson, n) for n in Player(lesson, Work("")).patterns_due()), None)
    now, pace = state.lead.pace(lesson.number).now, None
    if action.paced not in (None, bool(now.until)):
        pace = settled(lesson, Pace(now.step, free=not action.paced))
    about = lesson.title, len(lesson.parts), first, pace
    return Teach(
        lesson.number, text, action.paced, lesson.set, action.homework, *about, id=action.id
    )


def _surprise(state: RoomState, level: int) -> Puzzle:
    had = {played.deal.pattern for played in state.rounds.values()}
    tries = (puzzle(level=level) for _ in range(_TRIES_FOR_A_NEW_PUZZLE))
    return next((each for each in tries if each.pattern not in had), puzzle(level=level))
