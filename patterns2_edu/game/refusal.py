"""A refusal as a screen receives it, from a kernel or from the class server."""

from dataclasses import dataclass
from http import HTTPStatus

from .errors import InputError, NetworkError, PatternsError, PausedError, RuleError, SaveError


class TurnedAway(NetworkError):
    """A refusal by the server, not by the rules. Status 0 means that nothing answered."""

    def __init__(self, status: int, sentence: str, *, code: str = "") -> None:
        super().__init__(sentence, code=code)
        self.status = status


_STATUSES: dict[type[PatternsError], int] = {
    PausedError: HTTPStatus.LOCKED,
    RuleError: HTTPStatus.CONFLICT,
    InputError: HTTPStatus.BAD_REQUEST,
    SaveError: HTTPStatus.INSUFFICIENT_STORAGE,
}


@dataclass(frozen=True)
class Refusal:
    """The sentence, code and cells of a refused action."""

    text: str
    cells: tuple[str, ...]
    status: int
    code: str = ""

    @classmethod
    def of(cls, error: PatternsError) -> "Refusal":
        known = (status for kind, status in _STATUSES.items() if isinstance(error, kind))
        status = error.status if isinstance(error, TurnedAway) else next(known, 500)
        return cls(str(error), tuple(map(str, error.cells)), int(status), error.code)

    def error(self) -> PatternsError:
        kind = next((kind for kind, status in _STATUSES.items() if status == self.status), None)
        if kind:
            return kind(self.text, self.cells, code=self.code)
        return TurnedAway(self.status, self.text, code=self.code)
