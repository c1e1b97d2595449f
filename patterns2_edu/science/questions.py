"""What a screen may ask about its sheet or its draft. A kernel or the class server answers."""

from dataclasses import dataclass

from ..game.rules import Rules


@dataclass(frozen=True)
class AskHint:
    """Ask the coach for the next hint."""

    round: int


@dataclass(frozen=True)
class AskReplay:
    """Ask for a revealed sheet's queries, beside the computer's beliefs."""

    round: int


@dataclass(frozen=True)
class AskReport:
    """Ask for the lab report of one sheet."""

    round: int


@dataclass(frozen=True)
class AskTrial:
    """Test the asker's own draft: by default, under the room's latest rules."""

    rules: Rules | None = None


Question = AskHint | AskReplay | AskReport | AskTrial
ABOUT_A_SHEET: dict[str, type[AskHint | AskReplay | AskReport]] = {
    "hint": AskHint,
    "replay": AskReplay,
    "report": AskReport,
}
ABOUT_A_DRAFT: dict[str, type[AskTrial]] = {"try out": AskTrial}
QUESTIONS: dict[str, type[Question]] = {**ABOUT_A_SHEET, **ABOUT_A_DRAFT}
