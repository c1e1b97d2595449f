"""Fills in what only the server knows: the pattern that an action is to deal."""

from dataclasses import replace

from ...game import class_actions as cls
from ...game.actions import Action
from ...game.errors import RuleError
from ...game.referee.visits import next_level
from ...game.state import RoomState
from ...puzzles import Puzzle, puzzle
from ...puzzles.syllabus import lesson_part
from ...science import demonstration
from ..protocol import DealLesson, DealPuzzle

_TRIES_FOR_A_NEW_PUZZLE = 100
_STOCK = 24


def with_pattern(state: RoomState, seat: int, action: Action) -> Action:
    match action:
        case DealPuzzle(puzzle=number, level=level):
            chosen = _surprise(state, level) if number is None else puzzle(number)
            return replace(action, pattern=chosen.pattern, story=chosen.story)
        case DealLesson():
            part = lesson_part(action.lesson, action.part)
            terms = part.rules, action.number, part.pattern, part.story
            return cls.StartRound(*terms, assignment=part.assignment, id=action.id)
        case cls.NextPuzzle(choice=choice):
            level = next_level(state, seat, choice)
            made = (puzzle(level=level) for _ in range(_STOCK))
            stock = [(p.pattern, p.story) for p in made if p.pattern not in demonstration.PATTERNS]
            return replace(action, stock=tuple(stock))
        case cls.OfferDesign() if state.draft(seat).grid in demonstration.PATTERNS:
            raise RuleError("That pattern is on the projector. Change it, and make it your own.")
    return action


def _surprise(state: RoomState, level: int) -> Puzzle:
    had = {played.deal.pattern for played in state.rounds.values()}
    tries = (puzzle(level=level) for _ in range(_TRIES_FOR_A_NEW_PUZZLE))
    return next((each for each in tries if each.pattern not in had), puzzle(level=level))
