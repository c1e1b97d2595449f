"""`p2.Sheet`: a scientist's sheet, which sends actions and reads its own view."""

from collections.abc import Iterable
from types import EllipsisType

from . import actions as act
from .errors import InputError
from .grid import BLANK, Cell
from .history import History, Proposal, proposal
from .hypothesis import Alphabet, Hypotheses, Hypothesis, read_drawing, suppose
from .link import Link
from .notation import read_cells, read_grid, read_note
from .pattern import Grid, text_grid
from .reruns import once
from .round_state import Status
from .views import SheetView
from .words import count

Cells = str | Iterable["Cells"]


class Sheet:
    """One scientist's part in one round. As a cell's last line it shows the live board.

    >>> sheet = p2.Round(p2.Pattern.from_rule(lambda row, column: row)).join("Ada")
    >>> sheet.query("A1", "A2")
    {'A1': 'circle', 'A2': 'plus'}
    """

    def __init__(self, link: Link, *, cautions: bool = True) -> None:
        self.link, self._cautions = link, cautions
        self._round = link.view().round

    def query(self, *cells: Cells) -> Grid:
        """Ask Nature for cells, and return those observations. An observed cell scores 0.

        >>> p2.play(1).query("b3", "E5:F5")
        {'B3': 'plus', 'E5': 'plus', 'F5': 'circle'}
        """
        query = act.Query(read_cells(*cells), round=self._round)

        def ask() -> tuple[str, ...]:
            self.link.send(query)
            return tuple(map(str, query.cells))

        asked, observations = once(self.link.game, query, ask), self.link.observations()
        return Grid({cell: observations[cell] for cell in map(Cell, asked)})

    def guess(
        self,
        where: object,
        symbol: str | int | EllipsisType | None = ...,
        *,
        symbols: Alphabet = None,
    ) -> Proposal | None:
        """Pencil a symbol into cells (None rubs out), or pencil a whole grid.

        That is a grid, a Pattern, a rule, a mapping or a hypothesis. It goes only into unobserved
        cells, and the result says where it disagrees with your observations.

        >>> sheet = p2.play(1)
        >>> sheet.guess("A1:B1", "star")
        >>> sheet.guesses
        {'A1': 'star', 'B1': 'star'}
        >>> sheet.guess(p2.Pattern.from_rule(lambda row, column: row))
        Your hypothesis fits what you have observed so far.
        """
        if symbol is not ...:
            strokes = read_grid(dict.fromkeys(read_cells(where), symbol), symbols)
            self._move(act.Guess(strokes, round=self._round))
            return None
        strokes = read_drawing(self.link, where, symbols, 'guess("{}", "star")')
        if isinstance(where, Hypothesis) and not strokes:
            raise InputError(
                f"Hypothesis {where.number} has words and no grid, so there is nothing to pencil. "
                "Revise it with a grid first."
            )
        self._move(act.Propose(strokes, round=self._round))
        return proposal(strokes, self.link.observations())

    def suppose(
        self, text: str = "", grid: object = None, *, symbols: Alphabet = None
    ) -> Hypothesis:
        """State a hypothesis: a sentence, and a whole or partial grid. Nothing is pencilled.

        The grid is whatever `guess` takes, and one of only full stops stands for what you have
        pencilled. Stating the same one again gives the one that you have.

        >>> p2.play(1).suppose("Row 1 is all circles", {"A1:F1": "circle"})
        Hypothesis 1 · untested: Row 1 is all circles
            No prediction has been tested.
        """
        return suppose(self.link, text, grid, symbols)

    def hypothesis(self, number: int) -> Hypothesis:
        """The hypothesis that has this number on the board, whether you typed it or drew it.

        >>> sheet = p2.play(1)
        >>> _ = sheet.suppose("Row 1 is all circles", {"A1:F1": "circle"})
        >>> sheet.hypothesis(1).text
        'Row 1 is all circles'
        """
        self.link.catch_up()
        return self.hypotheses.numbered(number)

    def undo(self) -> None:
        """Take back the last change to the pencilled guesses. A query cannot be taken back."""
        self._move(act.UndoGuess(round=self._round))

    def note(self, text: str) -> None:
        """Write down what you think, in the sheet's history.

        >>> p2.play(1).note("I think the left mirrors the right")
        """
        self._move(act.WriteNote(read_note(text), round=self._round))

    def hand_in(self) -> None:
        """Stake the pencilled guesses: +1 for each right one, −1 for each wrong one."""
        move = act.HandIn(round=self._round)

        def stake() -> None:
            if self._cautions and (caution := _caution(self.link.view())):
                print(caution)
            self.link.send(move)

        once(self.link.game, move, stake)

    def drop_out(self) -> None:
        """Give up this round, for a score of 0."""
        self._move(act.DropOut(round=self._round))

    def _move(self, move: act.Move) -> None:
        once(self.link.game, move, lambda: self.link.send(move))

    @property
    def name(self) -> str:
        return self.link.view().name

    @property
    def title(self) -> str:
        """The heading on the board: `Puzzle 7`, or `Ada's sheet`."""
        return self.link.view().title

    @property
    def observations(self) -> Grid:
        """The cells that were queried: cell -> symbol."""
        return Grid(self.link.view().observations)

    @property
    def guesses(self) -> Grid:
        """The cells that are pencilled: cell -> symbol."""
        return Grid(self.link.view().guesses)

    @property
    def hypotheses(self) -> Hypotheses:
        """All that you have stated, in order, the abandoned too."""
        return Hypotheses(Hypothesis(self.link, h.number) for h in self.link.view().hypotheses)

    @property
    def history(self) -> History:
        """Experiments with their predictions, whole grids and notes, oldest first."""
        return History(self.link.view().history)

    @property
    def status(self) -> Status:
        """`"open"`, `"handed in"`, `"dropped out"` or `"unfinished"`."""
        return self.link.view().status

    @property
    def score(self) -> int | None:
        """Your points, or None before the reveal. For an unfinished sheet they are provisional."""
        reveal = self.link.view().reveal
        return reveal.points if reveal else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sheet) and self.link == other.link

    def __hash__(self) -> int:
        return hash(self.link)

    def __repr__(self) -> str:
        view = self.link.view()

        def mark(cell: Cell) -> str:
            if cell in view.observations:
                return view.observations[cell].mark
            return f"({view.guesses[cell].mark})" if cell in view.guesses else BLANK

        lines = [f"{view.title} · {view.rules}", text_grid(mark), summary(view)]
        if view.reveal:
            lines += ["The Master Pattern:", str(Grid(view.reveal.master.pattern))]
            lines += filter(None, [view.reveal.master.rule])
        return "\n".join(lines)


def _caution(view: SheetView) -> str:
    """The line before a typed hand-in. A screen has a button for a hypothesis left unpencilled."""
    standing = [each.number for each in view.hypotheses if each.status == "standing"]
    if standing and view.status == "open" and view.blanks_allowed and not view.guesses:
        return f"Only pencilled cells score, and hypothesis {standing[-1]} is not pencilled."
    return view.caution


def view_of(sheet: object) -> SheetView:
    """Return the view of a sheet that a student passed to a function, or refuse anything else."""
    if not isinstance(sheet, Sheet):
        raise InputError(f"This needs a sheet, such as p2.play(1), not a {type(sheet).__name__}.")
    return sheet.link.view()


def summary(view: SheetView) -> str:
    """Where a sheet stands, in one line."""
    observed = f"{len(view.observations)} observed"
    if view.void:
        return f"{observed} · the round is void, and does not count"
    if not view.reveal:
        stake = f"{count(view.points_to_win, 'point', 'points')} still to win"
        stake = "time is up" if view.seconds_left == 0 else stake
        state = stake if view.status == "open" else view.status
        return f"{observed} · {len(view.guesses)} pencilled · {state}"
    marks = list(view.reveal.cells.values())
    working = f"{marks.count(1)} right − {marks.count(-1)} wrong"
    aside = {"dropped out": "dropped out", "unfinished": f"provisional, {working}"}
    return (
        f"{count(view.reveal.points, 'point', 'points')}: {aside.get(view.status, working)} · "
        f"{observed}"
    )
