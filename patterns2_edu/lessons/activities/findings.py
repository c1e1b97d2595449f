"""What a card shows as a result. Each function adds its pictures and words to a card."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from ...game.grid import CELLS, SYMBOLS
from ...game.history import History
from ...game.pattern import Pattern
from ...game.views import SheetView
from ...game.words import count, signed
from ...game.work import Work, evidence, revisions
from ...puzzles.recipes import Dice
from ...reports import plots
from ...rooms.solo import games
from ...science import scientists
from ...science.tournament import Tournament, tournament
from .. import league
from ..cards import CardView, Frame, NotYet, Panel, Remark, revealed
from . import bets, rivals

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_NOISY_GRIDS = 10


def prices(view: CardView, work: Work) -> CardView:
    lines = []
    for part, sheet in _revealed_so_far(work).items():
        right, wrong, seen = *_right_and_wrong(sheet), len(sheet.observations)
        lines.append(
            f"Pattern {part}: looking cost you {count(seen, 'point')}. Your guesses won {right} "
            f"and lost {wrong}."
        )
    own = games() if work.sheets[0].solo else work.sheets
    lines.append("A dot falls below the dashed line when guesses go wrong: two points for each.")
    return _with(view, lines, plots.scores(own))


def timeline(view: CardView, work: Work) -> CardView:
    sheets, lines = _revealed_so_far(work), []
    for part, sheet in sheets.items():
        tested = [each.held for each in History(sheet.history).predictions]
        revised = sum(map(bool, revisions(sheet)))
        lines.append(
            f"Pattern {part}: of your first {count(len(tested[:3]), 'prediction')}, "
            f"{sum(tested[:3])} held. In all, {sum(tested)} of {len(tested)} did, and you changed "
            f"your pencil {count(revised, 'time')}."
            if tested
            else f"Pattern {part}: you tested no prediction. To test one, query a pencilled cell."
        )
    return _with(view, lines, plots.predictions(sheets.values()))


def decisive(view: CardView, work: Work) -> CardView:
    sheet = revealed(work, 1)
    assert sheet.assignment
    given = {cell: sheet.observations[cell] for cell in sheet.assignment.given}
    rules, lines = rivals.from_a_quarter(given), []
    asked = tuple(cell for cell in evidence(sheet) if cell not in given)
    for cell in asked:
        answers = len({grid[cell] for grid in rules.values()})
        verdict = ("could not tell them apart", "split one from the other two", "split all three")
        lines.append(Remark(f"Your query at {cell} {verdict[answers - 1]}.", answers > 1))
    return replace(
        view,
        panels=tuple(Panel(name, given, grid, asked) for name, grid in rules.items()),
        replies=tuple(lines) or (Remark("You made no query, so all three were still alive."),),
    )


def grids_left(view: CardView, work: Work) -> CardView:
    sheet = revealed(work, 1)
    assert sheet.reveal
    seen, frames = evidence(sheet), []
    order = list({**seen, **sheet.reveal.master.pattern, **seen}.items())
    for n in range(len(CELLS) + 1):
        left = len(CELLS) - n
        fit = f"{4**left:,} grids fit." if left else "Just one grid fits."
        where = "This is where you stopped. " if n == len(seen) else ""
        text = f"{fit} {where}{count(left, 'cell')} left to predict."
        frames.append(Frame(Panel(count(n, "observation"), dict(order[:n])), text))
    fitted = f"{4 ** (len(CELLS) - len(seen)):,}"
    said = f"{fitted} grids fitted your {count(len(seen), 'observation')}. Slide until one is left."
    return replace(_with(view, [said]), frames=tuple(frames))


def simple_rules(view: CardView, work: Work) -> CardView:
    sheet = revealed(work, 1)
    ax, grids = plots.survivors(sheet), 4 ** (len(CELLS) - len(sheet.observations))
    lines = [repr(ax), f"Compare that with all the grids that fitted: {grids:,}."]
    return _with(view, lines, ax)


def stakes(view: CardView, work: Work) -> CardView:
    sheet = revealed(work, 1)
    right, wrong = _right_and_wrong(sheet)
    blank = sheet.points_to_win - right - wrong
    lines = [
        f"You staked {count(right + wrong, 'cell')}: {right} right and {wrong} wrong, for "
        f"{signed(right - wrong)}. You left {blank} blank.",
        "The map shows how sure the computer would have been, from your evidence. Did you stake a "
        "cell that it puts under 50%, or pass over one that it puts above?",
    ]
    return _with(view, lines, plots.belief(sheet.observations))


def calibration(view: CardView, work: Work) -> CardView:
    made = bets.forecasts(work.on(bets.CARD))
    if len(made) < bets.ROUNDS:
        raise NotYet(f"Play first! Make all {bets.ROUNDS} forecasts above to see your results.")
    expected, right = sum(chance for chance, _ in made), sum(came_true for _, came_true in made)
    luck = 2 * sum(chance * (1 - chance) for chance, _ in made) ** 0.5
    verdict = "You were too sure." if expected > right else "You were too modest."
    if abs(expected - right) <= luck:
        verdict = "Luck alone could make a gap of that size, so your confidence may be about right."
    lines = [
        f"Your confidence added up to {expected:.1f} right answers, and you got {right}. {verdict}",
        f"{bets.ROUNDS} forecasts are few. One dot far from the line says little.",
    ]
    return _with(view, lines, plots.calibration(made))


def three_scientists(view: CardView, work: Work) -> CardView:
    return _standings(view, league.house_team("hasty", "cautious", "bayesian"))


def on_noise(view: CardView, work: Work) -> CardView:
    return _standings(view, _on_noise())


def slants(view: CardView, work: Work) -> CardView:
    return replace(view, panels=(_drawn("row + column", lambda row, column: row + column),))


def three_patterns(view: CardView, work: Work) -> CardView:
    panels = (
        _drawn("rows: prior 1/2", lambda row, column: row),
        _drawn("columns: prior 1/3", lambda row, column: column),
        _drawn("slants: prior 1/6", lambda row, column: row + column - 1),
    )
    return replace(view, panels=panels)


FINDINGS: dict[str, Callable[[CardView, Work], CardView]] = {
    each.__name__: each
    for each in (
        *(prices, timeline, decisive, grids_left, simple_rules, stakes, calibration),
        *(three_scientists, on_noise, slants, three_patterns),
    )
}


def _with(view: CardView, lines: list[str], ax: "Axes | None" = None) -> CardView:
    from ...reports.canvas import image

    return replace(
        view, replies=(*view.replies, *map(Remark, lines)), plot=image(ax) if ax else None
    )


def _revealed_so_far(work: Work) -> dict[int, SheetView]:
    sheets = {part: sheet for part in (1, 2) if (sheet := work.played(part)) and sheet.reveal}
    return sheets or {1: revealed(work, 1)}


def _right_and_wrong(sheet: SheetView) -> tuple[int, int]:
    marks = list(sheet.reveal.cells.values()) if sheet.reveal else []
    return marks.count(1), marks.count(-1)


def _standings(view: CardView, result: Tournament) -> CardView:
    games = len(next(iter(result.values())).scores)
    lines = [f"Mean scores in {games} games:", *map(repr, result.values()), result.CAUTION]
    return _with(view, lines, plots.tournament(result))


@cache
def _on_noise() -> Tournament:
    dice = Dice(8)
    grids = [{cell: dice.pick(SYMBOLS) for cell in CELLS} for _ in range(_NOISY_GRIDS)]
    return tournament([scientists.credulous, scientists.bayesian], grids, progress=False)


def _drawn(caption: str, rule: Callable[[int, int], int]) -> Panel:
    pattern = Pattern.from_rule(rule)
    return Panel(caption, {cell: pattern[cell] for cell in CELLS})
