"""`p2.Lab` and `p2.Paper`: the handles that Python code holds on a conference."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from types import EllipsisType
from typing import Protocol, Self

from ..game.errors import InputError, RuleError
from ..game.grid import BLANK, Cell, Symbol, from_marks, marks, with_strokes
from ..game.hypothesis import Alphabet
from ..game.notation import read_cells
from ..game.notation.text import read_sentence
from ..game.pattern import Grid, Pattern, is_undrawn, read_source, text_grid
from ..game.reruns import once
from ..game.sheet import Cells
from ..game.words import count, quoted, signed
from . import actions as act
from .cautions import CAUTION, NEEDLESS
from .evidence import PaperStatus
from .paper_view import PaperView
from .room import ConferenceRoom
from .views import ChairView, LabView, OwnLab, lab_view


class LabLink(Protocol):
    """How a lab sends its moves to its conference, and reads its view."""

    @property
    def conference(self) -> int: ...
    @property
    def venue(self) -> object:
        """Tells the conference's room from any other."""

    @property
    def game(self) -> str:
        """Tells a saved conference from any other, for `once`. It is empty for one in memory."""

    def send(self, action: act.InConference) -> None: ...
    def view(self) -> LabView: ...
    def catch_up(self) -> None: ...
    def watch(self, watcher: Callable[[], None]) -> None: ...


@dataclass(frozen=True, repr=False)
class LocalLabLink:
    """A link to a room in this kernel."""

    room: ConferenceRoom
    conference: int
    seat: int

    @property
    def venue(self) -> ConferenceRoom:
        return self.room

    @property
    def game(self) -> str:
        return (room := self.room.game) and f"{room} conference {self.conference} seat {self.seat}"

    def send(self, action: act.InConference) -> None:
        self.room.act(action, self.seat)

    def view(self) -> LabView:
        with self.room.reading() as state:
            meeting = state.conferences[self.conference]
            return lab_view(state, meeting, self.seat, self.room.clock())

    def catch_up(self) -> None:
        self.room.catch_up()

    def watch(self, watcher: Callable[[], None]) -> None:
        self.room.watch(watcher)


@dataclass(frozen=True, repr=False, eq=False)
class Paper:
    """A hypothesis that a lab has published. Every public reading then tests it."""

    link: LabLink
    number: int

    def view(self) -> PaperView:
        return self.link.view().journal.papers[self.number - 1]

    @property
    def title(self) -> str:
        return _title(self.link.view(), self.number)

    @property
    def lab(self) -> str:
        """The name of the lab that wrote it."""
        return self.view().author

    @property
    def grid(self) -> Grid:
        """What it says of each cell that it draws: cell -> symbol."""
        return Grid(from_marks(self.view().claims))

    @property
    def predictions(self) -> Grid:
        """The cells of its grid that were open when it was published. Others can test these."""
        view = self.view()
        return Grid({c: s for c, s in from_marks(view.claims).items() if c in view.predicts})

    @property
    def observations(self) -> Grid:
        """The readings that it shows."""
        return Grid(from_marks(self.view().shown))

    @property
    def status(self) -> PaperStatus:
        """`"untested"`, `"supported"`, `"disputed"`, `"refuted"` or `"retracted"`."""
        return self.view().status

    @property
    def same_as(self) -> "Paper | None":
        """The earlier paper that makes the same predictions, and so has priority."""
        number = self.view().same_as
        return Paper(self.link, number) if number else None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Paper) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @property
    def _identity(self) -> tuple[object, int, int]:
        return self.link.venue, self.link.conference, self.number

    def __repr__(self) -> str:
        return _in_words(self.link.view(), self.number)


class Journal(tuple[Paper, ...]):
    """The papers, oldest first."""

    @classmethod
    def of(cls, link: LabLink) -> Self:
        return cls(
            Paper(link, each.number) for each in link.view().journal.papers if not each.hidden
        )

    def __repr__(self) -> str:
        if not self:
            return "No papers yet."
        view = self[0].link.view()
        return "\n".join(_in_words(view, each.number) for each in self)


@dataclass(frozen=True, repr=False)
class Proceedings:
    """A closed conference. `credit` is best first. With no reveal, the last two are None."""

    credit: dict[str, int]
    consensus: Grid
    verdict: str
    won: bool | None
    pattern: Pattern | None

    @classmethod
    def of(cls, view: ChairView) -> Self:
        ending = view.journal.ending
        assert ending
        credit = {each.name: each.points for each in ending.credit}
        pattern = Pattern(ending.pattern) if ending.pattern else None
        return cls(credit, Grid(view.journal.agreed), ending.verdict, ending.won, pattern)

    def __repr__(self) -> str:
        credit = (f"{name}: credit {signed(points)}" for name, points in self.credit.items())
        return "\n".join([self.verdict, str(self.pattern or self.consensus), *credit])


@dataclass(frozen=True, repr=False)
class Lab:
    """One lab in a conference. As a cell's last line it shows its live screen.

    >>> meeting = p2.Conference(lambda row, column: row)
    >>> curie, wu = meeting.join("Curie"), meeting.join("Wu")
    >>> curie.query("A1", "B1")
    {'A1': 'circle', 'B1': 'circle'}
    >>> paper = curie.publish("It is all circles", {"A1:F6": "circle"})
    >>> wu.replicate(paper, "C3")
    {'C3': 'dots'}
    >>> paper.status
    'refuted'
    """

    link: LabLink

    def query(self, *cells: Cells) -> Grid:
        """Read cells in private, for one query each. With noise, a cell can be read again."""
        measure = act.Measure(read_cells(*cells), conference=self.link.conference)

        def read() -> tuple[str, ...]:
            self.link.send(measure)
            return tuple(map(str, measure.cells))

        asked, lab = map(Cell, once(self.link.game, measure, read)), self._own()
        return Grid({c: lab.own[c][-1] if c in lab.own else lab.known[c] for c in asked})

    def publish(
        self,
        text: str = "",
        grid: object = None,
        *,
        show: Cells | None = None,
        cites: Paper | Iterable[Paper] = (),
        revises: Paper | None = None,
        symbols: Alphabet = None,
    ) -> Paper:
        """Put a sentence and a grid in the journal. The grid is whatever `sheet.guess` takes.

        The paper shows all your readings, or only those of the cells in `show`. Publishing the
        same one again gives the one that you have.
        """
        title = read_sentence(text, "title")
        strokes = {} if is_undrawn(grid) else read_source(getattr(grid, "grid", grid), symbols)
        shown = None if show is None else read_cells(show) if show else ()
        cited = cites if isinstance(cites, Iterable) and not isinstance(cites, str) else [cites]
        parent = None if revises is None else self._number(revises)
        about = title, strokes, shown, tuple(map(self._number, cited)), parent
        paper = act.Publish(*about, conference=self.link.conference)

        def submit() -> int:
            self._send_with_a_word(paper)
            view, claims = self.link.view(), marks(with_strokes({}, strokes))
            assert view.lab
            titles = view.lab.titles.items()
            hers = (view.journal.papers[n - 1] for n, its in titles if its == title)
            same = (p for p in hers if p.hidden or (p.claims, p.revises) == (claims, parent))
            return max(each.number for each in same)

        return Paper(self.link, once(self.link.game, paper, submit))

    def revise(
        self,
        paper: Paper,
        text: str | EllipsisType = ...,
        grid: object = ...,
        *,
        show: Cells | None = None,
        cites: Paper | Iterable[Paper] = (),
    ) -> Paper:
        """Retract a paper, and publish another in its place. What you leave out stays the same."""
        old = Paper(self.link, self._number(paper))
        words, drawn = old.title if text is ... else text, old.grid if grid is ... else grid
        return self.publish(words, drawn, show=show, cites=cites, revises=old)

    def replicate(self, paper: Paper, cell: str) -> Grid:
        """Spend a query, in public, on one prediction of another lab's paper.

        For a cell that comes within reach next, the test is booked, and there is no reading yet.
        """
        number, (place, *more) = self._number(paper), read_cells(cell)
        if more:
            raise InputError(
                'A test is of one cell, like "C3". Run it again for each of the others.'
            )
        replicate = act.Replicate(number, place, conference=self.link.conference)

        def book() -> int | None:
            if not self._send_with_a_word(replicate):
                return None
            tests = enumerate(self._own().tests)
            return max(n for n, each in tests if (each.paper, each.cell) == (number, place))

        if (booked := once(self.link.game, replicate, book)) is None:
            seen = self.link.view().journal.seen
            return Grid({place: seen[place]} if place in seen else {})
        test = self._own().tests[booked]
        if not test.symbol:
            print(test.text)
        return Grid({test.cell: test.symbol} if test.symbol else {})

    def retract(self, paper: Paper) -> None:
        """Withdraw a paper of your own. It stays in the journal, marked as retracted."""
        self._move(act.Retract(self._number(paper), conference=self.link.conference))

    def wait(self) -> None:
        """Alone: let time pass, until the next cells come within reach."""
        self._chair(act.Widen(self.link.view().journal.wave, conference=self.link.conference))

    def close(self, reveal: bool = True) -> None:
        """Alone: end the conference. With `reveal=False`, Nature keeps her secret."""
        self._chair(act.Adjourn(bool(reveal), conference=self.link.conference))

    def _send_with_a_word(self, action: act.Publish | act.Replicate) -> bool:
        """Send a move, and print a warning if it can only lose.

        Return False if it could do nothing at all, and so was not made.
        """
        try:
            self.link.send(replace(action, check=True))
        except RuleError as word:
            if word.code == NEEDLESS:
                print(word, "No query was spent.")
                return False
            if word.code != CAUTION:
                raise
            print(word)
            self.link.send(action)
        return True

    def _chair(self, action: act.InConference) -> None:
        if not self.link.view().chairs:
            raise RuleError("Only whoever runs this conference can do that.")
        self._move(action)

    def _move(self, action: act.InConference) -> None:
        once(self.link.game, action, lambda: self.link.send(action))

    @property
    def name(self) -> str:
        return self._own().name

    @property
    def budget(self) -> int:
        """How many queries it can spend now."""
        return self._own().left

    @property
    def observations(self) -> Grid:
        """The commonest reading of each cell, among its own and those that are public."""
        return Grid(self._own().known)

    @property
    def readings(self) -> dict[Cell, list[Symbol]]:
        """All that it has read itself: cell -> symbols."""
        return self._own().own

    @property
    def reach(self) -> list[Cell]:
        """The cells that can be read now."""
        return self.link.view().journal.reach

    @property
    def journal(self) -> Journal:
        return Journal.of(self.link)

    @property
    def papers(self) -> Journal:
        """This lab's own papers, oldest first."""
        return Journal(Paper(self.link, number) for number in self._own().titles)

    @property
    def consensus(self) -> Grid:
        """The cells on which the class agrees: cell -> symbol."""
        return Grid(self.link.view().journal.agreed)

    @property
    def credit(self) -> int:
        return sum(self._own().credit)

    def _own(self) -> OwnLab:
        if not (lab := self.link.view().lab):
            raise RuleError("You are in no lab yet. Choose one on your screen first.")
        return lab

    def _number(self, paper: object) -> int:
        """Return a paper's number, given the paper or the number that the journal shows."""
        if isinstance(paper, int) and 1 <= paper <= len(self.link.view().journal.papers):
            return paper
        if not isinstance(paper, Paper):
            raise InputError(
                f"Give a paper, such as lab.journal[0], or its number, not {quoted(paper)}."
            )
        if paper != Paper(self.link, paper.number):
            raise InputError("That paper is from another conference. Choose from lab.journal.")
        return paper.number

    def __repr__(self) -> str:
        if not (lab := self.link.view().lab):
            return "A conference, in which you have no lab yet"
        grid = text_grid(lambda cell: lab.known[cell].mark if cell in lab.known else BLANK)
        queries = count(lab.left, "query", "queries")
        facts = (
            f"{queries} left · {count(len(lab.titles), 'paper', 'papers')} · credit "
            f"{sum(lab.credit)}"
        )
        return f"{lab.name} · {facts}\n{grid}"


def _title(view: LabView, number: int) -> str:
    """Return a paper's title. A lab can read its own before the teacher has approved it."""
    return (view.lab and view.lab.titles.get(number)) or view.journal.papers[number - 1].title


def _in_words(view: LabView, number: int) -> str:
    paper = view.journal.papers[number - 1]
    heading = f"Paper {number} · {paper.status} · {paper.author}: {_title(view, number)}"
    return "\n    ".join([heading.removesuffix(": "), *paper.story])
