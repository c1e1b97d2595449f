"""A Designer's saved draft, and the rounds that are played on it."""

from collections.abc import Sequence

from ..game import actions as act
from ..game.errors import RuleError
from ..game.notation import read_cells, read_name, read_symbol
from ..game.pattern import Pattern, read_source
from ..game.referee.rounds import read_round
from ..game.reruns import once
from ..game.room import Room
from ..game.round import Round
from ..game.rules import Rules, as_rules
from ..game.sheet import Cells
from ..game.state import HOST
from ..game.views import DraftView, draft_view
from ..game.words import count
from ..storage.home import named_path, open_room
from ..storage.recovery import Repairs


class Designer:
    """The painting grid. Its draft is saved under `name`, and comes back covered.

    `start` fills a draft that has never been painted: a rule, a grid or a puzzle.

    >>> designer = p2.Designer("tuesday", start=lambda row, column: row)
    >>> designer.paint("C3:D4", "star")
    >>> designer.pattern
    A covered pattern. Add .show() to see it.
    >>> designer.pattern["C3"]
    'star'
    """

    def __init__(self, name: str = "my pattern", start: object = None) -> None:
        self.name = read_name(name)
        self.room = open_room(
            named_path("designs", self.name),
            "To start a new draft, choose another name.",
            Repairs(Room),
        )
        with self.room.reading() as state:
            untouched = HOST not in state.drafts
        if start is not None and untouched:
            self.room.act(act.Paint(read_source(start)))

    @property
    def pattern(self) -> Pattern:
        """The Master Pattern, covered. While cells are empty it is refused, naming them."""
        self.room.catch_up()
        with self.room.reading() as state:
            return Pattern(state.draft(HOST).grid, covered=True)

    def paint(self, cells: Cells, symbol: str | int | None) -> None:
        """Paint cells with a symbol. None rubs them out."""
        self._edit(act.Paint(dict.fromkeys(read_cells(cells), read_symbol(symbol))))

    def load(self, source: object, symbols: str | Sequence[object] | None = None) -> None:
        """Paint from a rule, a puzzle, or a grid that may have blanks. Undo takes it back.

        >>> p2.Designer("tuesday").load(lambda row, column: max(row, column))
        """
        self._edit(act.Paint(read_source(source, symbols)))

    def undo(self) -> None:
        self._edit(act.UndoPaint())

    def redo(self) -> None:
        self._edit(act.RedoPaint())

    def _edit(self, edit: act.Edit) -> None:
        once(f"designer {self.name.casefold()}", edit, lambda: self.room.act(edit))

    def start_round(self, rules: Rules | str | None = None, *, number: int | None = None) -> Round:
        """A saved round on the draft as it stands.

        The same pattern and rules bring the same round back; a change starts the next one.
        `number=2` means round 2 whatever is on the grid, and starts it if it is new.

        >>> designer = p2.Designer("tuesday", start=lambda row, column: row)
        >>> designer.start_round().number, designer.start_round().number
        (1, 1)
        """
        chosen = Rules() if rules is None else as_rules(rules)
        self.room.catch_up()
        with self.room.reading() as state:
            deals = {n: played.deal for n, played in state.rounds.items()}
        if number is None:
            wanted = self.pattern, chosen
            same = [n for n, deal in deals.items() if (deal.pattern, deal.rules) == wanted]
            number = same[-1] if same else max(deals, default=0) + 1
        number = read_round(number)
        if number not in deals:
            self.room.act(act.Deal(number, self.pattern, chosen))
        elif rules is not None and deals[number].rules != chosen:
            raise RuleError(f"Round {number} began under other rules ({deals[number].rules}).")
        return Round.of(self.room, number)

    def view(self) -> DraftView:
        with self.room.reading() as state:
            return draft_view(state, HOST, f"Designer · {self.name}", covered=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Designer) and self.room is other.room

    def __hash__(self) -> int:
        return hash(self.room)

    def __repr__(self) -> str:
        view = self.view()
        state = (
            f"{count(view.empty, 'cell', 'cells')} left to fill" if view.empty else "ready to play"
        )
        return f"{view.title} · {state}"
