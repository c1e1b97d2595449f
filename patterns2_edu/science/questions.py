"""What a screen may ask the computer scientist. A kernel or the class server answers."""

from dataclasses import dataclass

from ..game.rules import Rules


@dataclass(frozen=True)
class AskHint:
    round: int


@dataclass(frozen=True)
class AskReplay:
    round: int


@dataclass(frozen=True)
class AskTrial:
    """Test the asker's own draft: by default, under the room's latest rules."""

    rules: Rules | None = None


Question = AskHint | AskReplay | AskTrial
ABOUT_A_SHEET: dict[str, type[AskHint | AskReplay]] = {"hint": AskHint, "replay": AskReplay}
ABOUT_A_DRAFT: dict[str, type[AskTrial]] = {"try out": AskTrial}
QUESTIONS: dict[str, type[Question]] = {**ABOUT_A_SHEET, **ABOUT_A_DRAFT}
