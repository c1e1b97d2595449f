"""A student plays in notebook cells, through the `Sheet` and `Lab` that a kernel gives her."""

import io
from contextlib import contextmanager, redirect_stdout, suppress
from dataclasses import dataclass, field
from functools import partial
from unittest import mock
from urllib.parse import urlsplit

from patterns2_edu.conference.lab import Lab
from patterns2_edu.game.errors import PatternsError
from patterns2_edu.game.grid import CELLS
from patterns2_edu.game.reruns import CellRun, MoveSkipped, current
from patterns2_edu.game.sheet import Sheet
from patterns2_edu.network import connection
from patterns2_edu.network.client.lab_link import RemoteLabLink
from patterns2_edu.network.client.seat import RemoteLink
from tests.model.checks import again, truth
from tests.model.features.sheets import hidden, open_sheet
from tests.model.server import read
from tests.model.steps import Step, action, drawing, some, words


@dataclass
class Notebook:
    """`cells` are lists of statements. `records` are what her computer keeps of their runs."""

    cells: list = field(default_factory=list)
    records: dict = field(default_factory=dict)


def _students(world, dice):
    here = [seat for seat in world.keys if seat and seat in world.screens]
    return [(seat, world.screens[seat]) for seat in dice.sample(here, len(here))]


def _statements(sheet, dice):
    """One or two moves that an open sheet must accept."""
    idea = f"{words(dice)!r}, {drawing(dice, some(dice, CELLS, 8))}"
    cell, symbol = drawing(dice, [dice.choice(hidden(sheet))]).popitem()
    first = [f"sheet.note({words(dice)!r})", f"sheet.suppose({idea})"]
    if sheet.hypotheses:
        first = [*first, f"sheet.hypotheses[-1].revise({idea})"]
        first = [*first, f"sheet.hypotheses[-1].abandon({words(dice)!r})"]
    then = [[], [f"sheet.guess({cell!r}, {symbol!r})"], ["sheet.undo()"]]
    then += [[f"sheet.query({cell!r})"]] * 2 * (not sheet.held and sheet.queries_left != 0)
    then += [["sheet.hand_in()"]] * sheet.blanks_allowed
    return [dice.choice(first), *dice.choice(then)]


@action(weight=4)
def run_a_cell(world, dice):
    for seat, screen in _students(world, dice):
        if (sheet := open_sheet(screen)) and sheet == screen.view.sheet and hidden(sheet):
            return _new_cell(world, seat, _statements(sheet, dice))
    return None


@action(weight=2)
def run_a_cell_in_a_lab(world, dice):
    for seat, screen in _students(world, dice):
        if (view := screen.conference) and view.lab and not (view.paused or view.journal.ending):
            code = [f"lab.publish({words(dice)!r}, {drawing(dice) | view.lab.known})"]
            unread = [
                c for c in view.journal.reach if c not in {*view.lab.own, *view.journal.settled}
            ]
            if view.lab.left and unread:
                code.append(f"lab.query({dice.choice(unread)!r})")
            return _new_cell(world, seat, code)
    return None


def _new_cell(world, seat, code):
    def run(world):
        book, before = world.notebooks.setdefault(seat, Notebook()), len(world.log)
        book.cells.append(code)
        refusals = _run(world, seat, len(book.cells), code, book.records)
        truth.check_played(refusals, saved=len(world.server.log()) > before)

    return Step(run=run, told=f"as {world.names[seat]}: {'; '.join(code)}")


def _run_all(world, dice, *, with_records):
    """After a restart, `sheet` and `lab` are those of whatever game the class is playing now."""
    typists = [seat for seat, _ in _students(world, dice) if seat in world.notebooks]
    if not typists:
        return None
    book = world.notebooks[seat := typists[0]]

    def run(world):
        with again.changing_nothing(world, "Run All"):
            for number, code in enumerate(book.cells, 1):
                _run(world, seat, number, code, book.records if with_records else {})

    return Step(run=run, told=f"as {world.names[seat]}")


@action(weight=2)
def run_all(world, dice):
    return _run_all(world, dice, with_records=True)


@action(weight=1)
def run_all_on_another_computer(world, dice):
    return _run_all(world, dice, with_records=False)


def _run(world, seat, number, code, records):
    """Run a cell as `notebook_cells.py` does, but with no IPython. Returns what was refused."""
    cell, refusals = f"cell {number}", []
    with _kernel(world, seat) as names:
        save = partial(records.__setitem__, cell)
        current.run = run = CellRun(cell, "\n".join(code), records.get(cell), save)
        try:
            for statement in code:
                with suppress(MoveSkipped, NameError):  # she may have no sheet or lab just now
                    exec(statement, names)
        except (PatternsError, LookupError) as refusal:  # another game may lack what it asks for
            refusals.append(str(refusal))
        finally:
            current.run = None
        run.end(stopped=bool(refusals))
    return refusals


@contextmanager
def _kernel(world, seat):
    """A new kernel's names. Its requests go to the server in this process."""

    def exchange(url, message, *_):
        if message is None:
            return 200, read(world.server.ask(f"/seat?{urlsplit(url).query}", world.keys[seat]))
        reply, saved = world.deliver(seat, message, world.screens[seat])
        if saved:
            world.look()
        return 200, reply

    with mock.patch.object(connection, "exchange", exchange), redirect_stdout(io.StringIO()):
        line, names = connection.Connection("", world.keys[seat]), {}
        screen = line.ask()
        if sheet := screen.view.sheet:
            names["sheet"] = Sheet(RemoteLink(line, sheet.round, {"view": screen.view}))
        if screen.conference and screen.conference.lab:
            names["lab"] = Lab(RemoteLabLink(line, screen.conference.journal.conference))
        yield names
