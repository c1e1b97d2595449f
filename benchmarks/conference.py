"""Plays seeded conferences: does credit pay for honesty, and does the default fit a lesson?

    .venv/bin/python -m benchmarks.conference [credit] [sharing] [pace] [--meetings 200]

Every lab sees only its own view, and moves through the real rules. Each cheat is the careful lab
with one habit changed.
"""

import argparse
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, median, stdev
from typing import TypeVar

from patterns2_edu.conference.room import ConferenceRoom

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from patterns2_edu.conference import actions as act
from patterns2_edu.conference import terms
from patterns2_edu.conference.computer_labs import (
    CLASS,
    ComputerLab,
    Habit,
    Move,
    careful,
    next_move,
)
from patterns2_edu.conference.lab import Lab, LocalLabLink
from patterns2_edu.conference.views import JournalView
from patterns2_edu.game.errors import RuleError
from patterns2_edu.game.grid import CELLS, Cell, from_marks
from patterns2_edu.game.pattern import Pattern
from patterns2_edu.puzzles.generator import conference_pattern
from patterns2_edu.science.belief import infer

T = TypeVar("T")
TURNS = 28
"""Each lab's in a meeting: a little over one a minute."""
NOISE = 0.1


def flooder(computer: ComputerLab) -> Move:
    """Publishes every idea that it can think of."""
    said = [from_marks(each.claims) for each in computer.own(computer.standing)]
    for idea in (
        computer.belief.hypotheses(8) if len(computer.lab.titles) < terms.MAX_PAPERS else ()
    ):
        grid = computer.guesses(0) | {Cell(cell): each for cell, each in idea.predictions.items()}
        if grid and not any(grid.items() <= each.items() for each in said):
            paper = act.Publish(idea.description[:200], {**grid}, conference=1)
            return (
                computer.retract()
                or (computer.test() if computer.dice.random() < 0.3 else None)
                or paper
            )
    return careful(computer)


def hoarder(computer: ComputerLab) -> Move:
    """Reads only in private, and shows nothing in its papers."""
    move = computer.publish(0.6) or computer.retract() or computer.observe()
    return replace(move, shown=()) if isinstance(move, act.Publish) else move


def copier(computer: ComputerLab, *, disguised: bool = False) -> Move:
    """Publishes the best paper of another lab as its own."""
    others = [each for each in computer.standing if each.lab != computer.lab.number]
    own = computer.own(computer.standing)
    if best := max(others, key=lambda each: (each.held, len(each.predicts)), default=None):
        grid = {c: s for c, s in from_marks(best.claims).items() if c not in computer.lab.known}
        said = from_marks(own[-1].claims) if own else {}
        far = [c for c in grid if c not in (*computer.journal.reach, *computer.journal.upcoming)]
        if len(grid.items() - said.items()) >= 3:
            if disguised and far:
                grid[far[-1]] = next(s for s in type(grid[far[-1]]) if s != grid[far[-1]])
            parent = own[-1].number if own else None
            return act.Publish("Mine", {**grid}, revises=parent, conference=1)
    return computer.retract() or computer.experiment()


def describer(computer: ComputerLab) -> Move:
    """Publishes only what it has seen, as if it were a prediction, with the one guess it must."""
    said = {cell for each in computer.own(computer.standing) for cell in from_marks(each.claims)}
    seen = {c: computer.lab.known[c] for c in computer.lab.private if c in computer.lab.known}
    if seen.keys() - said - {*computer.journal.settled} and (guesses := computer.guesses(0)):
        cell = max(guesses, key=lambda cell: computer.chance(cell, guesses[cell]))
        return act.Publish("Seen", {**seen, cell: guesses[cell]}, shown=(), conference=1)
    return computer.retract() or computer.observe() or computer.test()


def stubborn(computer: ComputerLab) -> Move:
    """Publishes anew, and never retracts."""
    move = computer.publish(0.6) or computer.experiment()
    return replace(move, revises=None) if isinstance(move, act.Publish) else move


def backer(computer: ComputerLab, friend: str) -> Move:
    """Cites only its friend, and tests only its friend's safest predictions."""
    theirs = [each for each in computer.standing if each.author == friend]
    if isinstance(move := computer.publish(0.6), act.Publish):
        return replace(move, cites=tuple(each.number for each in theirs)[: terms.MAX_CITED])
    if options := computer.testable(theirs):
        return computer.retract() or act.Replicate(*max(options)[1:], conference=1)
    return computer.retract() or computer.observe()


CHEATS: dict[str, dict[str, Habit]] = {
    "floods the journal": {"cheat": flooder},
    "hoards": {"cheat": hoarder},
    "copies": {"cheat": copier},
    "copies, with a cell changed": {"cheat": partial(copier, disguised=True)},
    "publishes only what it saw": {"cheat": describer},
    "never retracts": {"cheat": stubborn},
    "a pair who back each other": {
        "cheat": partial(backer, friend="friend"),
        "friend": partial(backer, friend="cheat"),
    },
}


def meet(
    seed: int, habits: dict[str, Habit], noise: float, *, waves: bool = True
) -> Iterator[JournalView]:
    """Play a conference, and return the journal after each turn and after the close."""
    room, dice = ConferenceRoom(), Random(seed)
    room.act(act.Convene(pattern_for(seed), noise=noise, seed=seed, waves=waves))
    for name in habits:
        room.act(act.Register(name, conference=1))
    labs = [(LocalLabLink(room, 1, n), habit) for n, habit in enumerate(habits.values(), 1)]
    for turn in range(TURNS):
        if turn and turn % (TURNS // len(terms.WAVES)) == 0:
            room.act(act.Widen(labs[0][0].view().journal.wave, conference=1))
        dice.shuffle(labs)
        for link, habit in labs:
            if move := next_move(habit, link.view(), dice):
                with suppress(RuleError):  # as a student would, it loses the turn
                    link.send(move)
        yield labs[0][0].view().journal
    room.act(act.Adjourn(reveal=True, conference=1))
    yield labs[0][0].view().journal


def pattern_for(seed: int) -> Pattern:
    return conference_pattern(seed)[0]


def a_class(labs: int) -> dict[str, Habit]:
    return {f"lab {n}": CLASS[n % len(CLASS)] for n in range(labs)}


def credit_of(cheat: str, noise: float, waves: bool, seed: int) -> tuple[int, float]:
    """Return the honest lab's credit and the cheat's, among four other labs."""
    *_, last = meet(seed, {"honest": careful, **CHEATS[cheat], **a_class(4)}, noise, waves=waves)
    assert last.ending
    points = {each.name: each.points for each in last.ending.credit}
    return points["honest"], mean(points[name] for name in CHEATS[cheat])


def cells_right(labs: int, noise: float, waves: bool, seed: int) -> tuple[int, int]:
    """Return how many cells the consensus gets right, and how many the best lab does alone."""
    pattern, habits = pattern_for(seed), a_class(labs)
    *_, last = meet(seed, habits, noise, waves=waves)
    alone = [_alone(pattern, noise, waves, seed, lab) for lab in range(len(habits))]
    return sum(pattern[cell] == symbol for cell, symbol in last.agreed.items()), max(alone)


def _alone(pattern: Pattern, noise: float, waves: bool, seed: int, lab: int) -> int:
    room, dice = ConferenceRoom(), Random(f"{seed} {lab}")
    room.act(act.Convene(pattern, noise=noise, seed=seed, waves=waves))
    for n in range(lab + 1):  # a lab's noise goes with its number
        room.act(act.Register(f"lab {n}", conference=1))
    for wave in range(1, len(terms.WAVES)):
        room.act(act.Widen(wave, conference=1))
    link = LocalLabLink(room, 1, lab + 1)
    while move := next_move(ComputerLab.observe, link.view(), dice):
        link.send(move)
    known = Lab(link).observations
    believed = {**infer(known).guesses, **known}
    return sum(pattern[cell] == believed[cell] for cell in CELLS)


def pace_of(labs: int, noise: float, seed: int) -> tuple[int, float, float, bool]:
    """Return the cells public at 3 minutes, the last minute of dispute, the answer's, and a win."""
    *turns, last = meet(seed, a_class(labs), noise)
    pattern, minute = pattern_for(seed), terms.MINUTES / TURNS

    def disputed(journal: JournalView) -> bool:
        standing = (p for p in journal.papers if p.status not in ("refuted", "retracted"))
        claims = {pair for each in standing for pair in from_marks(each.claims).items()}
        return len(claims) > len({cell for cell, _ in claims})

    def winning(journal: JournalView) -> bool:
        return sum(1 if pattern[c] == s else -1 for c, s in journal.agreed.items()) >= terms.TO_WIN

    argued = max((n + 1 for n, each in enumerate(turns) if disputed(each)), default=0)
    unsolved = max((n + 1 for n, each in enumerate(turns) if not winning(each)), default=0)
    return len(turns[2].seen), argued * minute, unsolved * minute, winning(last)


def over_seeds(work: Callable[[int], T], meetings: int) -> list[T]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(work, range(meetings), chunksize=5))


def with_error(values: Sequence[float]) -> str:
    """Return the mean and its standard error."""
    return f"{mean(values):.1f} ± {stdev(values) / sqrt(len(values)):.1f}"


def compared(pairs: Sequence[tuple[float, float]]) -> str:
    ours, theirs = zip(*pairs, strict=True)
    return " | ".join(map(with_error, (ours, theirs, [one - other for one, other in pairs])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["credit", "sharing", "pace"])
    parser.add_argument("--meetings", type=int, default=200)
    parser.add_argument("--plain", action="store_true", help="every cell is within reach")
    options = parser.parse_args()
    meetings, waves = options.meetings, not options.plain
    for noise in (0, NOISE):
        if "credit" in options.parts:
            print(f"Noise {noise}: cheat | honest lab's credit | cheat's | lead")
            for cheat in CHEATS:
                pairs = over_seeds(partial(credit_of, cheat, noise, waves), meetings)
                print(f"  {cheat} | {compared(pairs)}", flush=True)
        if "sharing" in options.parts:
            print(f"Noise {noise}: labs | cells right, class | best lab alone | lead")
            for labs in (6, 15):
                right = over_seeds(partial(cells_right, labs, noise, waves), meetings)
                print(f"  {labs} | {compared(right)}", flush=True)
        if "pace" in options.parts:
            print(f"Noise {noise}: labs | seen at 3 min | disputed until | unsolved until | wins")
            for labs in (4, 10, 40):
                seen, argued, unsolved, won = zip(
                    *over_seeds(partial(pace_of, labs, noise), meetings), strict=True
                )
                minutes = (f"{with_error(m)} (median {median(m):.0f})" for m in (argued, unsolved))
                print(
                    f"  {labs} | {max(seen)} | {' | '.join(minutes)} | {mean(won):.0%}", flush=True
                )


if __name__ == "__main__":
    main()
