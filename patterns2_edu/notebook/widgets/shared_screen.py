"""The controller of a round or a match at one screen, which the players pass around."""

from dataclasses import dataclass

from ...game import actions as act
from ...game.errors import RuleError
from ...game.link import LocalLink
from ...game.match import Match, latest
from ...game.round import Round
from ...game.sheet import Sheet
from ...game.views import DraftView, MatchView, RoundView, SheetView
from ...local_play.party import Party
from ...storage.codec import from_plain
from .controllers import Controller, DraftController, SheetController


@dataclass(frozen=True)
class TakeSheet:
    """Give the laptop to the scientist in this seat."""

    seat: int


@dataclass(frozen=True)
class TakeDraft:
    """Give the laptop to the Designer."""


@dataclass(frozen=True)
class PassLaptop:
    """Give the laptop back to the table."""


@dataclass(frozen=True)
class Rematch:
    """Start the match that follows this one."""

    match: int


Request = TakeSheet | TakeDraft | PassLaptop | Rematch | act.Action
_EVERYWHERE: dict[str, type[Request]] = {
    "take sheet": TakeSheet,
    "pass": PassLaptop,
    "reveal": act.Reveal,
}
_IN_A_ROUND: dict[str, type[Request]] = {
    **_EVERYWHERE,
    "join": act.Join,
    "rename": act.RenameScientist,
    "withdraw": act.Withdraw,
}
_IN_A_MATCH: dict[str, type[Request]] = {
    **_EVERYWHERE,
    "take draft": TakeDraft,
    "deal": act.DealTurn,
    "rematch": Rematch,
}


@dataclass(frozen=True)
class TableView:
    """What the whole table may see, and the sheet or draft of whoever holds the laptop."""

    round: RoundView | None
    match: MatchView | None
    sheet: SheetView | None
    draft: DraftView | None
    computers: tuple[str, ...]


@dataclass
class SharedScreenController(Controller):
    """Serves a round or a match, and passes moves on to the sheet or draft that is `held`."""

    game: Round | Match
    held: SheetController | DraftController | None = None
    _taken_at: object = None
    component = "table"

    def view(self, *, private: bool) -> TableView:
        played, held = self._round(), self._holder() if private else None
        return TableView(
            round=played.view() if played else None,
            match=self.game.view() if isinstance(self.game, Match) else None,
            sheet=held.view(private=True) if isinstance(held, SheetController) else None,
            draft=held.view(private=True) if isinstance(held, DraftController) else None,
            computers=self._computers(),
        )

    def handle(self, message: object) -> object:
        allowed = _IN_A_MATCH if isinstance(self.game, Match) else _IN_A_ROUND
        for_the_table = isinstance(message, dict) and str(message.get("type")) in allowed
        if not for_the_table:
            if not (held := self._holder()):
                raise RuleError("The laptop has been passed on. Choose your name again.")
            return held.handle(message)
        match from_plain(message, allowed):
            case TakeSheet(seat=seat):
                self.held, self._taken_at = self._sheet_controller(seat), self._stage()
            case TakeDraft():
                self.held, self._taken_at = self._draft_controller(), self._stage()
            case PassLaptop():
                self.reset()
            case Rematch(match=number) if isinstance(self.game, Match):
                self.game.rematch(after=number)
            case act.DealTurn(turn=turn) if isinstance(self.game, Party):
                if turn == self.game.view().dealt + 1:
                    self.game.start_round()
            case act.Action() as action:
                self.game.room.act(action)
        return None

    def reset(self) -> None:
        self.held = None

    def _computers(self) -> tuple[str, ...]:
        return tuple(self.game.computers) if isinstance(self.game, Party) else ()

    def _round(self) -> Round | None:
        return self.game if isinstance(self.game, Round) else next(reversed(self.game.rounds), None)

    def _stage(self) -> object:
        played = self._round()
        return played and (played.number, played.view().reveal is not None)

    def _holder(self) -> SheetController | DraftController | None:
        """Return the controller of whoever holds the laptop.

        The laptop goes back to the table whenever a round starts or is revealed.
        """
        return self.held if self._taken_at == self._stage() else None

    def _sheet_controller(self, seat: int) -> SheetController:
        played = self._round()
        if not played or seat not in (each.seat for each in played.view().scientists):
            raise RuleError("That player has no sheet in this round.")
        sheet = Sheet(LocalLink(played.room, played.number, seat))
        if sheet.name in self._computers() and not played.result:
            raise RuleError("A computer's sheet is private too, until the reveal.")
        return SheetController(sheet)

    def _draft_controller(self) -> DraftController:
        with self.game.room.reading() as state:
            match = latest(state)
            if match.in_play or match.designer is None:
                raise RuleError("It is nobody's turn to design just now.")
            title = f"Designer · {state.names[match.designer]}"
            controller = DraftController(self.game.room, match.designer, title)
        controller.uncover()
        return controller
