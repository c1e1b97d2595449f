"""How a feature tells the model what people can do with it, and what that means for the ledger."""

from collections.abc import Callable
from dataclasses import dataclass

from patterns2_edu.game.grid import CELLS, SYMBOLS

STUDENT, TEACHER, PROJECTOR = "student", "teacher", "projector"
ACTIONS: dict[str, "Action"] = {}
LEDGER_LINES: dict[str, Callable] = {}


@dataclass
class Step:
    """A `message` to send, or for anything else that happens, a function of the world to `run`.

    What a screen has `promised` must be accepted and saved, and `does` must hold of the screen
    that follows. What it has `forbidden` must be refused, in a sentence that has the words of
    `refusal`. A second tap changes nothing, unless the button `repeats`, as Undo does.
    """

    message: dict | None = None
    run: Callable | None = None
    told: str = ""
    does: Callable | None = None
    promised: bool = True
    forbidden: bool = False
    repeats: bool = False
    refusal: str = ""


@dataclass(frozen=True)
class Action:
    name: str
    by: tuple[str, ...]
    weight: float
    choose: Callable


@dataclass(frozen=True)
class Deed:
    """A message that was accepted: from whom, from which `screen`, and the events it `saved`.

    `dashboard` is the teacher's as it was just before.
    """

    seat: int
    message: dict
    screen: dict
    dashboard: dict
    saved: list


def action(*by, weight=1.0):
    """Register `choose(screen, dice)`, which returns a Step if that screen offers one."""

    def register(choose):
        name = choose.__name__.replace("_", " ")
        assert name not in ACTIONS
        ACTIONS[name] = Action(name, by, weight, choose)
        return choose

    return register


def ledger_line(*types):
    """Register `note(ledger, deed)` for the messages of these types, whichever button sent them."""

    def register(note):
        LEDGER_LINES.update(dict.fromkeys(types, note))
        return note

    return register


def send(kind, *, does=None, promised=True, forbidden=False, repeats=False, **fields):
    return Step({"type": kind, **fields}, None, "", does, promised, forbidden, repeats)


def some(dice, things, most=3):
    things = list(things)
    return dice.sample(things, min(len(things), dice.randint(1, most)))


def drawing(dice, cells=CELLS):
    return {str(cell): str(dice.choice(SYMBOLS)) for cell in cells}


def words(dice):
    """Text that nobody else writes, so that it can be looked for in any reply or file."""
    return f"said{dice.randrange(10**8):08}"
