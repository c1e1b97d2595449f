"""What visitors and the host ask for at a drop-in event."""

from dataclasses import dataclass, field
from typing import Literal

from ...game.actions import ClassAction, Needs
from ...game.devices import DRAFT, WHOLE
from ...game.events import Story
from ...game.pattern import Pattern


@dataclass(frozen=True)
class VisitAction(ClassAction):
    """An action at a drop-in event."""


@dataclass(frozen=True)
class NextPuzzle(VisitAction):
    """Deal a visitor a new sheet, unless she has one open. The server fills in the `stock`."""

    choice: Literal["again", "harder", "design"] = "again"
    stock: tuple[tuple[Pattern, Story], ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class OfferDesign(VisitAction):
    """Give the visitor's draft to the host."""

    def needs(self) -> Needs:
        return DRAFT, WHOLE


@dataclass(frozen=True)
class JudgeDesign(VisitAction):
    """Approve or reject a visitor's design."""

    design: int
    approved: bool
