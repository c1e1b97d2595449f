"""One round, for whoever runs it."""

from dataclasses import dataclass
from typing import NoReturn, Self

from . import actions as act
from .errors import InputError
from .link import LocalLink
from .notation import read_name
from .pattern import Pattern, as_pattern
from .reruns import once
from .room import Room
from .rules import Rules, as_rules
from .sheet import Sheet
from .views import RoundView, round_view
from .words import count, listing, quoted, signed


@dataclass(frozen=True, repr=False)
class Result:
    """A revealed round. `scores` is best first; unfinished sheets are in `provisional` instead."""

    pattern: Pattern
    scores: dict[str, int]
    provisional: dict[str, int]
    designer_score: int | None
    designer_working: str
    rules: str

    @classmethod
    def of(cls, view: RoundView) -> Self | None:
        """Return a round's result, or None before the reveal."""
        if not view.reveal:
            return None
        scored = [(s.name, s.points, s.place) for s in view.scientists if s.points is not None]
        return cls(
            pattern=Pattern(view.reveal.master.pattern),
            scores={name: points for name, points, place in scored if place},
            provisional={name: points for name, points, place in scored if not place},
            designer_score=view.reveal.designer_points,
            designer_working=view.reveal.designer_working,
            rules=view.rules,
        )

    def lines(self) -> list[str]:
        """The scores in words."""
        return [
            *(
                f"{name}: {count(points, 'point', 'points')}"
                for name, points in self.scores.items()
            ),
            *(f"{name}: unfinished, {signed(p)} so far" for name, p in self.provisional.items()),
            f"Designer: {self.designer_working}",
        ]

    def __repr__(self) -> str:
        return "\n".join([f"The reveal · {self.rules}", str(self.pattern), *self.lines()])


class Round:
    """A round of Patterns II, kept in memory. As a cell's last line it shows the table.

    >>> game = p2.Round(p2.Pattern.from_rule(lambda row, column: row), rules="mosaic")
    >>> ada = game.join("Ada")
    >>> ada.guess("A1:F1", "circle")
    >>> ada.hand_in()
    >>> game.reveal().scores
    {'Ada': 6}
    """

    def __init__(self, pattern: object, rules: Rules | str = "sackson") -> None:
        self.room, self.number = Room(), 1
        story = getattr(pattern, "story", None)
        self.room.act(act.Deal(1, as_pattern(pattern), as_rules(rules), story))

    @classmethod
    def of(cls, room: Room, number: int) -> Self:
        """A round that has already been dealt in a room."""
        self = cls.__new__(cls)
        self.room, self.number = room, number
        return self

    def join(self, name: str, *, another: bool = False) -> Sheet:
        """The sheet of `name`: new the first time, and the same one when the cell runs again.

        For a second person of the same name, add `another=True`: she becomes "Sam (2)".
        """
        joining = act.Join(self.number, name, another)

        def sit() -> int:
            self.room.act(joining)
            with self.room.reading() as state:
                seat = None if another else state.seat_of(read_name(name))
                return seat or list(state.rounds[self.number].sheets)[-1]

        seat = once(self._game, joining, sit) if another else sit()
        return Sheet(LocalLink(self.room, self.number, seat))

    def rename(self, name: str, new_name: str) -> None:
        """Give a scientist another name. Running it again changes nothing."""
        seat = self._seat(name) or self._seat(new_name) or self._missing(name)
        self._act(act.RenameScientist(self.number, seat, new_name))

    def remove(self, name: str) -> None:
        """Take a scientist out of the round. If she joins again, she has her sheet back."""
        self._act(act.Withdraw(self.number, self._seat(name) or self._missing(name)))

    def reveal(self, force: bool = False) -> Result:
        """End the round and score it. While sheets are open this needs `force=True`."""
        self._act(act.Reveal(self.number, force))
        result = self.result
        assert result is not None
        return result

    @property
    def sheets(self) -> dict[str, Sheet]:
        """Each scientist's sheet, by name."""
        return {
            each.name: Sheet(LocalLink(self.room, self.number, each.seat))
            for each in self.view().scientists
        }

    @property
    def result(self) -> Result | None:
        """The scores and the pattern, or None before the reveal."""
        return Result.of(self.view())

    def view(self) -> RoundView:
        with self.room.reading() as state:
            return round_view(state, self.number, self.room.clock())

    @property
    def _game(self) -> str:
        return (room := self.room.game) and f"{room} round {self.number}"

    def _act(self, action: act.Action) -> None:
        once(self._game, action, lambda: self.room.act(action))

    def _seat(self, name: str) -> int | None:
        with self.room.reading() as state:
            seat = state.seat_of(read_name(name))
            return seat if seat and state.rounds[self.number].sheet_of(seat) else None

    def _missing(self, name: str) -> NoReturn:
        names = listing(self.sheets) or "nobody"
        raise InputError(f"{quoted(name)} is not in this round, which has {names}.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Round) and (self.room, self.number) == (other.room, other.number)

    def __hash__(self) -> int:
        return hash((self.room, self.number))

    def __repr__(self) -> str:
        if result := self.result:
            return repr(result)
        view = self.view()
        lines = [f"{s.name}: {s.status}, {s.observed} observed" for s in view.scientists]
        return "\n".join([f"Round {view.round} · {view.rules}", *(lines or ["No sheets yet."])])
