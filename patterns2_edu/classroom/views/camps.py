"""Groups a class's hypotheses into camps, by what their grids predict.

Two grids belong together if they both draw at least half of the smaller one's cells, and agree on
all but one in twelve of those. So one wrong tap makes no camp of its own. Given cells are
left out, since every grid fits them.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from ...game.grid import BLANK, CELLS, SYMBOLS, Cell
from ...game.hypothesis_state import FITTED, HELD, HypothesisView
from ...game.round_state import RoundState

MAX_CAMPS = 24
"""Any more hypotheses are in no camp. With `MAX_EACH`, it bounds the work for any class."""
MAX_EACH = 4
_CELLS_FOR_EACH_DIFFERENCE = 12
_BITS = {BLANK: "0", **{each.mark: str(1 << n) for n, each in enumerate(SYMBOLS)}}
_AS_BITS, _AS_DRAWN = str.maketrans(_BITS), str.maketrans("248", "111")

SeatsHypothesis = tuple[int, HypothesisView]
"""A seat, and one of its hypotheses."""


@dataclass
class Camp:
    """A group of hypotheses that predict alike.

    The first of its `members` has the grid that most of them drew.
    """

    members: list[SeatsHypothesis] = field(default_factory=list)

    @property
    def typical(self) -> HypothesisView:
        return self.members[0][1]

    @property
    def students(self) -> int:
        return len({seat for seat, _ in self.members})


def held_now(played: RoundState, seats: Collection[int]) -> list[SeatsHypothesis]:
    """Return each student's latest few hypotheses that she has neither revised nor abandoned."""
    found = []
    for seat in seats:
        stated = played.sheets[seat].hypotheses.views()
        alive = [each for each in stated if each.status not in ("revised", "abandoned")]
        found += [(seat, each) for each in alive[-MAX_EACH:]]
    return found


def ever_held(played: RoundState, seats: Collection[int]) -> list[SeatsHypothesis]:
    """Return each student's first few hypotheses and her last few."""
    found = []
    for seat in seats:
        stated = played.sheets[seat].hypotheses.views()
        found += [(seat, each) for each in stated[:MAX_EACH] + stated[MAX_EACH:][-MAX_EACH:]]
    return found


def camps(
    held: Iterable[SeatsHypothesis], given: Collection[Cell]
) -> tuple[list[Camp], list[SeatsHypothesis]]:
    """Return the camps, largest first, and the strays, which include those that predict nothing."""
    hidden = int("".join("0" if cell in given else "f" for cell in CELLS), 16)
    alike = defaultdict[tuple[int, int], list[SeatsHypothesis]](list)
    for each in held:
        symbols, drawn = _packed(each[1].grid)
        alike[symbols & hidden, drawn & hidden].append(each)
    found: list[tuple[int, int, Camp]] = []
    strays = alike.pop((0, 0), [])
    for symbols, drawn in sorted(alike, key=lambda k: (-len(alike[k]), -k[1].bit_count())):
        members, half = alike[symbols, drawn], drawn.bit_count() / 2
        for its_symbols, its_drawn, camp in found:
            both = (drawn & its_drawn).bit_count()
            agreed = (
                both - (symbols & its_symbols).bit_count() <= both // _CELLS_FOR_EACH_DIFFERENCE
            )
            if agreed and both >= min(half, its_drawn.bit_count() / 2):
                camp.members += members
                break
        else:
            if len(found) < MAX_CAMPS:
                found.append((symbols, drawn, Camp(members)))
            else:
                strays += members
    return sorted((camp for *_, camp in found), key=lambda camp: -camp.students), strays


def gives_away(hypothesis: HypothesisView, given: Collection[Cell]) -> list[Cell]:
    """The cells of its grid that its author has observed, and the class has not."""
    roles = zip(CELLS, hypothesis.roles, strict=True)
    return [cell for cell, role in roles if role in (FITTED, HELD) and cell not in given]


@lru_cache(maxsize=4096)
def _packed(grid: str) -> tuple[int, int]:
    """Return a grid as bit masks, for quick comparison.

    Four bits for a cell: one for each symbol, and then the lowest if it has any.
    """
    digits = grid.translate(_AS_BITS)
    return int(digits, 16), int(digits.translate(_AS_DRAWN), 16)
