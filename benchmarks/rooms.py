"""Saved rooms of any size, for the benchmarks to open."""

from itertools import islice
from random import Random
from secrets import token_hex

import patterns2_edu as p2
from patterns2_edu.classroom.base.actions import Enter, Found
from patterns2_edu.classroom.drop_in.actions import JudgeDesign, NextPuzzle, OfferDesign
from patterns2_edu.classroom.drop_in.state import DropInState
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.classroom.saved_classes import class_log, class_path
from patterns2_edu.classroom.seats.aliases import ALIASES
from patterns2_edu.classroom.whole_class.actions import StartRound
from patterns2_edu.game import actions as act
from patterns2_edu.game.room import MemoryLog
from patterns2_edu.storage.codec import MOVES, from_plain

from .crowd import moves

MOVES_IN_A_SAVED_ROUND = 40
PUZZLES = [p2.puzzle(number) for number in range(1, 13)]


def save_class(name: str, tokens: list[str], rounds: int, code: str = "BCDGH") -> None:
    """Save a class's room as it stands after some rounds."""
    room, seats = HostedRoom(log := MemoryLog()), tuple(range(1, len(tokens) + 1))
    room.act(Found(name, token_hex(), code, token_hex()))
    for n, token in enumerate(tokens):
        room.act(Enter(f"Student {n}", token, f"{n:06}"))
    for number in range(1, rounds + 1):
        room.act(StartRound(pattern=PUZZLES[number % len(PUZZLES)].pattern, present=seats))
        for seat in seats:
            for move in islice(moves(seat, number), MOVES_IN_A_SAVED_ROUND):
                room.act(from_plain(move, MOVES), seat)
        room.act(act.Reveal(number, force=True))
    class_log(class_path(name)).rewrite(log)


def save_event(name: str, tokens: list[str], code: str) -> None:
    """Save an event at which each visitor has played three puzzles. One in five offers a design."""
    room, dice = HostedRoom(log := MemoryLog()), Random(1)
    room.clock = lambda: 10.0 * len(log)
    room.act(Found(name, token_hex(), code, token_hex(), is_event=True))
    stock = tuple((each.pattern, each.story) for each in PUZZLES)
    for seat, token in enumerate(tokens, 1):
        room.act(Enter(ALIASES[seat % len(ALIASES)], token, f"{seat:06}"))
        for turn in range(3):
            on_a_design = turn == 2 and seat > 100
            room.act(NextPuzzle("design" if on_a_design else "harder", stock), seat)
            with room.reading() as state:
                deal = DropInState.of(state).rounds[seat][-1].deal
            cells = dice.sample(p2.CELLS, dice.randint(12, 36))
            room.act(act.Query(tuple(cells[:8]), round=deal.round), seat)
            room.act(act.Guess({c: deal.pattern[c] for c in cells[8:]}, round=deal.round), seat)
            room.act(act.HandIn(round=deal.round), seat)
        if seat % 5 == 0:
            room.act(act.Paint({cell: dice.choice(p2.SYMBOLS) for cell in p2.CELLS}), seat)
            room.act(OfferDesign(), seat)
            room.act(JudgeDesign(seat // 5, approved=True))
    class_log(class_path(name)).rewrite(log)
