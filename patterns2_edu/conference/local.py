"""A conference with no server: `p2.Conference` in memory, and one learner among computer labs."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from ..game.errors import RuleError
from ..game.events import Story
from ..game.notation import read_name
from ..game.pattern import Grid, as_pattern
from ..game.state import HOST, SOLO_SEAT
from ..game.words import count
from ..puzzles.generator import conference_pattern
from . import actions as act
from .computer_labs import CAST, next_move
from .lab import Journal, Lab, LocalLabLink, Proceedings
from .room import ConferenceRoom
from .terms import BUDGET, read_seed
from .views import ChairView, chair_view

ONLY_CONFERENCE = 1
_TURNS_IN_A_WAVE = 2


def with_surprise(action: act.Convene) -> act.Convene:
    """Return the action, with a newly made pattern if it has none."""
    if action.pattern:
        return action
    pattern, story = conference_pattern(read_seed(action.seed))
    return replace(action, pattern=pattern, story=story, surprise=True)


def on_pattern(pattern: object, action: act.Convene) -> act.Convene:
    """Return the action on a pattern, Designer, rule or puzzle. None leaves it a surprise."""
    story: Story | None = getattr(pattern, "story", None)
    return action if pattern is None else replace(action, pattern=as_pattern(pattern), story=story)


class Conference:
    """Our own variant, kept in memory: labs publish papers, and test each other's.

    Each lab has `budget` readings, of any cell. `noise` is the share of them that are wrong, and a
    `seed` makes that luck repeat. As a cell's last line it shows the journal and the consensus.

    >>> meeting = p2.Conference(lambda row, column: row)
    >>> curie, wu = meeting.join("Curie"), meeting.join("Wu")
    >>> paper = curie.publish("Each row is one symbol", lambda row, column: row)
    >>> _ = wu.replicate(paper, "C3")
    >>> paper.status, len(meeting.consensus)
    ('supported', 36)
    >>> meeting.close().credit
    {'Curie': 3, 'Wu': 1}
    """

    def __init__(
        self,
        pattern: object = None,
        budget: int = BUDGET,
        noise: float = 0.0,
        seed: int | None = None,
    ) -> None:
        self.room = ConferenceRoom()
        plain = act.Convene(None, budget, noise, seed, waves=False, minutes=None, titles="open")
        self.room.act(with_surprise(on_pattern(pattern, plain)))
        self._link = LocalLabLink(self.room, ONLY_CONFERENCE, HOST)

    def join(self, name: str) -> Lab:
        """The lab of that name: new the first time, and the same one when the cell runs again."""
        self.room.act(act.Register(name, conference=ONLY_CONFERENCE))
        with self.room.reading() as state:
            return Lab(
                LocalLabLink(self.room, ONLY_CONFERENCE, state.seat_of(read_name(name)) or HOST)
            )

    @property
    def labs(self) -> dict[str, Lab]:
        return {each.name: self.join(each.name) for each in self.view().labs}

    @property
    def journal(self) -> Journal:
        """The papers, oldest first, the retracted too."""
        return Journal.of(self._link)

    @property
    def consensus(self) -> Grid:
        """The cells on which the labs agree, by public evidence alone: cell -> symbol."""
        return Grid(self.view().journal.agreed)

    def close(self, reveal: bool = True) -> Proceedings:
        """End it. With `reveal=False`, Nature keeps the pattern, and nobody learns who won."""
        self.room.act(act.Adjourn(bool(reveal), conference=ONLY_CONFERENCE))
        return Proceedings.of(self.view())

    def view(self) -> ChairView:
        with self.room.reading() as state:
            return chair_view(state, state.conferences[ONLY_CONFERENCE], self.room.clock())

    def __repr__(self) -> str:
        view = self.view()
        if view.journal.ending:
            return repr(Proceedings.of(view))
        labs, papers = (
            count(len(view.labs), "lab", "labs"),
            count(len(view.journal.papers), "paper", "papers"),
        )
        return f"A conference · {labs} · {papers}\n{self.consensus}"


def among_computers(room: ConferenceRoom, start: act.Convene) -> Lab:
    """Return the player's lab among computer labs, starting the conference if need be."""
    with room.reading() as state:
        labs = len(state.conferences[ONLY_CONFERENCE].labs) if state.conferences else 0
        hers = state.names.get(SOLO_SEAT, "You")
    if labs <= len(CAST):
        room.act(with_surprise(replace(start, minutes=None, lab_size=1, titles="open")))
        for name in (hers, *CAST):
            room.act(act.Register(name, conference=ONLY_CONFERENCE))
    return Lab(AmongComputers(room, ONLY_CONFERENCE, SOLO_SEAT))


@dataclass(frozen=True, repr=False)
class AmongComputers(LocalLabLink):
    """A link by which each computer lab takes a turn whenever the player has moved."""

    def send(self, action: act.InConference) -> None:
        before = self._moves()
        self.room.act(action, self.seat)
        if self._moves() == before or isinstance(action, act.JotInLab):
            return
        for _ in range(_TURNS_IN_A_WAVE if isinstance(action, act.Widen) else 1):
            for name, habit in CAST.items():
                with self.room.reading() as state:
                    link = LocalLabLink(self.room, self.conference, state.seat_of(name) or HOST)
                if move := next_move(habit, link.view(), Random()):
                    with suppress(RuleError):  # as a student would, it loses the turn
                        link.send(move)

    def _moves(self) -> int:
        with self.room.reading() as state:
            return state.actions[self.seat]
