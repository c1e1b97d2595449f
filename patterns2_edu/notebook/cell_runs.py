"""Watches the cells that a notebook runs, so that running one again is harmless.

`game/reruns.py` decides which moves are made. This tells it which cell is running, keeps a cell
that has made its moves from stopping Run All, and says what happened.
"""

import ast
import linecache
import os
import re
from dataclasses import dataclass
from functools import partial
from threading import RLock
from types import TracebackType
from typing import Any

from ..game.errors import InputError, PatternsError, RuleError
from ..game.grid import CELLS, SYMBOLS
from ..game.reruns import CellRecord, CellRun, MoveSkipped, current, digest
from ..network.seating import seating
from ..storage.cell_records import read_record, save_record
from .own_code import keep_code

_AGAIN = "This box has made its moves already, so nothing was played.", "Play it again"
_ELSEWHERE = "This box was played in another game, so nothing was played here.", "Play it here"
_BEFORE = "This box has been played before, so nothing was played now.", "Play it now"
_STOPPED = "This box stopped when it last ran, so nothing was played this time.", "Play it now"
_OUR_NAMES = "sheet lesson seat room lab designer party review grid my_rule my_design".split()
_FATES = "keep", "revise", "abandon"


@dataclass
class _Running:
    """`info` is IPython's account of the cell. An error that is `excused` does not stop Run All."""

    cell: str
    info: Any
    run: CellRun
    excused: bool = False
    refusal: PatternsError | None = None


class NotebookCells:
    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._running: _Running | None = None
        self._turn = RLock()
        """Held while a cell runs, because the button may be pressed on another thread."""
        self._first = ""
        """The cell that imported the kit. When it runs again, Run All may have begun."""
        self._notebook = ""
        """Tells this notebook from others, by its path and that cell."""
        self._on_purpose = False
        self._stopped: set[str] = set()
        """The cells that were refused since the first one ran, which she may try again."""
        self._unplayed: set[str] = set()
        """The names that skipped moves would have given a value."""
        self._handler: object = None
        self._waking = False
        """Whether a cell has been skipped since the last move, as happens in Run All."""

    def watch(self) -> None:
        self._shell.events.register("pre_run_cell", self._begin)
        self._shell.events.register("post_run_cell", self._end)
        if importing := self._shell.displayhook.exec_result:  # this cell has begun already
            self._begin(importing.info)

    def play_again(self, cell: str, code: str) -> None:
        """Run a cell's code with all its moves, because she has asked for that."""
        with self._turn:
            self._on_purpose = True
            self._shell.run_cell(code, cell_id=cell)

    def _begin(self, info: Any) -> None:
        kernel = getattr(self._shell, "kernel", None)
        request = kernel.get_parent() if kernel else {}
        # JupyterLite's kernel does not pass the cell's id on to IPython.
        cell = info.cell_id or request.get("metadata", {}).get("cellId")
        if current.run or info.silent or not cell:  # a magic's inner cell, or none of hers
            return
        self._turn.acquire()
        code, self._first = info.raw_cell, self._first or cell
        self._notebook = self._notebook or digest(os.environ.get("JPY_SESSION_NAME"), cell, code)
        if cell == self._first:
            self._stopped &= {cell}
        before = CellRecord() if self._on_purpose else read_record(self._notebook, cell, code)
        save, self._on_purpose = partial(save_record, self._notebook, cell), False
        current.run = CellRun(cell, code, before, save, retry=cell in self._stopped)
        self._running = _Running(cell, info, current.run)
        if not self._shell.custom_exceptions:  # or she has a handler of her own
            errors = (Exception,) if current.run.spent else (NameError, PatternsError)
            self._shell.set_custom_exc((MoveSkipped, *errors), self._handle)
            self._handler = self._shell.CustomTB
        seating.note_request(request)

    def _end(self, result: Any) -> None:
        running = self._running
        if not running or not current.run or (result and result.info is not running.info):
            return
        cell, code, run = running.cell, running.info.raw_cell, running.run
        current.run = self._running = None
        self._turn.release()
        if self._shell.CustomTB is self._handler:
            self._shell.set_custom_exc((), None)
        if result and (running.excused or running.refusal):
            result.error_in_exec = None if running.excused else running.refusal
        failed = not (result and result.success)
        stopped = bool(running.refusal) or (failed and run.played)
        if stopped or not failed:
            run.end(stopped=stopped)
        if stopped and not run.spent:
            self._stopped.add(cell)
        if not run.played and (run.skipped or (run.spent and run.had_moved)):
            self._waking = True
            self._offer(cell, code, run)
        else:
            self._waking &= not run.played
            if not running.excused:
                keep_code(cell, code, failed=failed)

    def _offer(self, cell: str, code: str, run: CellRun) -> None:
        from .widgets.play_again import offer

        if not run.had_moved:
            line, label = _STOPPED
        else:
            line, label = _ELSEWHERE if run.elsewhere else _AGAIN if run.skipped else _BEFORE
        offer(line, label, partial(self.play_again, cell, code))

    def _handle(
        self, shell: Any, kind: type, error: BaseException, trace: TracebackType, **_: object
    ) -> None:
        """IPython calls this in place of showing a traceback."""
        running = self._running
        assert running
        if running.run.spent:
            running.excused = True
            self._go_on(error, trace, running)
            return
        running.refusal = refusal = self._refusal(error, running.info.raw_cell)
        if refusal and self._waking and not running.run.played and self._is_missing(error):
            running.excused = True
            print(refusal)
        elif refusal:
            shell.showtraceback((type(refusal), refusal, trace))
        else:
            shell.showtraceback((kind, error, trace), running_compiled_code=True)

    def _go_on(self, error: BaseException, trace: TracebackType, running: _Running) -> None:
        """Run the rest of a spent cell, so that its names are defined and its boards wake."""
        from IPython.display import display

        while trace.tb_next and trace.tb_frame.f_globals is not self._shell.user_global_ns:
            trace = trace.tb_next
        file = trace.tb_frame.f_code.co_filename
        statements = ast.parse("".join(linecache.getlines(file))).body
        failed, *rest = (s for s in statements if (s.end_lineno or 0) >= trace.tb_lineno)
        self._pass_over(failed, error, running)
        names = self._shell.user_global_ns, self._shell.user_ns
        for each in rest:
            try:
                if each is rest[-1] and isinstance(each, ast.Expr):
                    shown = eval(compile(ast.Expression(each.value), file, "eval"), *names)
                    if shown is not None:
                        display(shown)
                else:
                    exec(compile(ast.Module([each], []), file, "exec"), *names)
            except (Exception, MoveSkipped) as later:
                self._pass_over(each, later, running)

    def _pass_over(self, statement: ast.stmt, error: BaseException, running: _Running) -> None:
        """Say why a statement failed, unless that follows from a move that was left out."""
        follows = isinstance(error, MoveSkipped) or running.run.skipped or self._is_missing(error)
        if not (follows and (running.run.had_moved or running.run.skipped)):
            running.refusal = self._refusal(error, running.info.raw_cell)
            print(running.refusal or f"{type(error).__name__}: {error}")
        names = (each for each in ast.walk(statement) if isinstance(each, ast.Name))
        self._unplayed |= {each.id for each in names if isinstance(each.ctx, ast.Store)}

    def _is_missing(self, error: BaseException) -> bool:
        """Whether it asks for something that a game lacks, as one with none of her moves would."""
        if isinstance(error, NameError):
            return error.name in {*self._unplayed, *_OUR_NAMES}
        return isinstance(error, LookupError | RuleError)

    def _refusal(self, error: BaseException, code: str) -> PatternsError | None:
        """The error as a sentence that says what to do, if it has to do with the game."""
        if not isinstance(error, NameError):
            return error if isinstance(error, PatternsError) else None
        name = error.name or ""
        if name in self._unplayed:
            return InputError(
                f"`{name}` comes from a box that was not played. Play that one first."
            )
        if name in _OUR_NAMES:
            return InputError(
                f"There is no `{name}` yet. Run the box above that makes it, and then this one."
            )
        if name in _FATES:
            sheet = "lesson.sheet(1)" if "lesson" in self._shell.user_ns else "sheet"
            return InputError(f'Say which hypothesis, like {sheet}.hypothesis(1).{name}("…").')
        if (name.upper() in CELLS or name in SYMBOLS) and re.search(r"\.(query|guess)\(", code):
            return InputError(f'Put it in quotation marks, like "{name}".')
        return None
