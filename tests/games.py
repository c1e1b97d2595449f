"""Patterns, strategies and short cuts that the tests share."""

from hypothesis import settings
from hypothesis import strategies as st

import patterns2_edu as p2
from patterns2_edu.game import actions as act
from patterns2_edu.game.room import Room
from patterns2_edu.storage import home

TEXT = """\
o + : * o +
+ : * o + :
: * o + : *
* o + : * o
o o + + : :
* * : : + o
"""
PATTERN = p2.Pattern.parse(TEXT)

thorough = settings(max_examples=400)
cells = st.sampled_from(p2.CELLS)
symbols = st.sampled_from(p2.SYMBOLS)
patterns = st.lists(symbols, min_size=36, max_size=36).map(
    lambda chosen: p2.Pattern(dict(zip(p2.CELLS, chosen, strict=True)))
)
rules = st.builds(p2.Rules, st.sampled_from(["sackson", "mosaic"]), st.none() | st.integers(1, 36))
moves = st.lists(
    st.one_of(
        st.tuples(st.just("query"), st.lists(cells, min_size=1, max_size=4)),
        st.tuples(st.just("guess"), st.lists(cells, min_size=1, max_size=9), st.none() | symbols),
        st.tuples(st.just("guess"), patterns),
        st.tuples(st.just("suppose"), st.sampled_from(["", "Rows"]), patterns),
        st.tuples(st.just("note"), st.text(max_size=8)),
        st.tuples(st.just("undo")),
    ),
    max_size=12,
).flatmap(lambda some: st.sampled_from([some, [*some, ("hand_in",)], [*some, ("drop_out",)]]))


def attempt(sheet, move):
    """Make a move, and return its result or its refusal."""
    try:
        return getattr(sheet, move[0])(*move[1:])
    except p2.PatternsError as error:
        return error


def other_than(symbol):
    return p2.SYMBOLS[symbol.number % 4]


def twin(pattern, observed):
    """A pattern that agrees on the observed cells, and nowhere else."""
    return p2.Pattern({c: s if c in observed else other_than(s) for c, s in pattern.items()})


def finish(sheet, points, pattern=PATTERN):
    """Hand in for exactly these points, or drop out for "out"."""
    if points == "out":
        sheet.drop_out()
        return
    staked = p2.CELLS[: abs(points)]
    sheet.guess({c: pattern[c] if points > 0 else other_than(pattern[c]) for c in staked})
    if rest := p2.CELLS[abs(points) :]:
        sheet.query(rest)
    sheet.hand_in()


def restart():
    """Forget all that this process holds in memory, as a new kernel would."""
    home._open.clear()


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


def timed_round(rules, clock, solo=None):
    room = Room(clock=clock)
    room.act(act.Deal(1, PATTERN, rules, solo=solo))
    return p2.Round.of(room, 1)
