"""How soon a sheet appears and responds in real JupyterLab, beside 36 stock Buttons.

python3 run.py test --version      installs what this needs
.venv/bin/python -m benchmarks.sheet_speed
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tests.browser.card import Card
from tests.browser.chromium import launch
from tests.browser.jupyterlab import running_lab
from tests.browser.pages import open_book, use_tool

PROBES = (Path(__file__).parent / "probes.js").read_text(encoding="utf-8")
IMPORTS = """
import anywidget, ipywidgets as w, patterns2_edu as p2
class Empty(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.innerHTML = '<p data-empty>Empty</p>'; } };"
"""
TOOLS = (
    "Repeat across",
    "Repeat down",
    "Mirror across",
    "Mirror down",
    "Half turn",
    "Quarter turn",
)
# Each run makes a new game, saved to disk, and a new widget. So does the baseline, unsaved.
CELLS = {
    "sheet": ("p2.play(1, attempt={run})", "[data-cell]"),
    "card": ('p2.lesson(1, attempt={run}).card("scoring")', ".p2-options > button"),
    "lesson": ("p2.lesson(2, attempt={run})", "[data-cell]"),
    "empty": ("Empty()", "[data-empty]"),
    "buttons": (
        'w.GridBox([w.Button(description=c, layout={{"width": "48px"}}) for c in p2.CELLS],\n'
        '          layout={{"grid_template_columns": "repeat(6, 52px)"}})',
        "button.widget-button",
    ),
}


def time_to_visible(notebook: Any, kind: str, run: int) -> float:
    source, selector = CELLS[kind]
    notebook.run(1, "")  # clears the last board, and lets the page settle
    notebook.page.wait_for_timeout(300)
    notebook.write(1, source.format(run=run))
    wanted = [selector, {"card": 2, "empty": 1}.get(kind, 36)]
    return float(notebook.page.evaluate("(wanted) => timeToVisible(...wanted)", wanted))


def open_notebook(lab: Any, page: Page) -> Any:
    # With prose, as every shipped notebook has, JupyterLab loads MathJax as the notebook opens.
    # Without, it does so for the first HTML output, which adds about 250 ms to the first sheet.
    page.goto("about:blank")  # or JupyterLab would stay loaded, with the last notebook in a tab
    notebook = lab.new(page, IMPORTS, "", "import time; time.sleep(60)", prose="# Patterns II")
    notebook.run(0)
    page.add_script_tag(content=PROBES, type="module")
    page.wait_for_function("() => globalThis.timeToVisible")
    return notebook


def strokes_while_busy(notebook: Any) -> list[dict[str, float]]:
    """Marks and pencils every cell, and then uses the drawing tools, while the kernel sleeps."""
    stated = "for n in range(20):\n    p2.play(2).suppose(f'Idea {n}', p2.puzzle(n + 1))\n"
    sheet = Card(notebook.run(1, f"{stated}p2.play(2)"))
    notebook.select(2)
    notebook.page.evaluate("() => { jupyterapp.commands.execute('notebook:run-cell'); }")
    notebook.page.evaluate("watchStrokes()")
    cells = sheet.el.locator("[data-cell]").all()
    for cell in cells:
        cell.click(force=True)
    open_book(sheet, "My ideas")
    sheet.press("New idea")
    for cell in cells:
        cell.click(force=True)
    for tool in TOOLS * 3:
        use_tool(sheet, "Clear")
        sheet.type("A1", "12")
        use_tool(sheet, tool)
    notebook.page.wait_for_function("() => strokes.length === 72 + 18")
    return list(notebook.page.evaluate("strokes"))


def report(label: str, times: dict[str, list[float]]) -> None:
    ours, theirs = median(times["sheet"]), median(times["buttons"])
    spans = {kind: f"{min(each):.0f}-{max(each):.0f}" for kind, each in times.items()}
    print(
        f"{label}: sheet {ours:.0f} ms ({spans['sheet']}), 36 Buttons {theirs:.0f} ms "
        f"({spans['buttons']}): {theirs / ours:.1f} times as fast"
    )
    limit = median(times["empty"])
    print(f"  an empty anywidget {limit:.0f} ms ({spans['empty']}): {theirs / limit:.1f} times")
    for kind in ("card", "lesson"):
        taken = median(times[kind])
        print(f"  a {kind} {taken:.0f} ms ({spans[kind]}): {taken / ours:.2f} times a sheet's")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--cold-runs", type=int, default=5)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        running_lab(Path(folder)) as lab,
    ):
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 900})
        first: dict[str, list[float]] = {kind: [] for kind in CELLS}
        for run in range(options.cold_runs):
            for kind in CELLS:
                first[kind].append(time_to_visible(open_notebook(lab, page), kind, 1000 + run))
                page.evaluate("() => jupyterapp.serviceManager.sessions.shutdownAll()")
        report("First board in a new page and kernel", first)

        notebook = open_notebook(lab, page)
        later: dict[str, list[float]] = {kind: [] for kind in CELLS}
        for run in range(1, options.runs + 2):
            for kind in CELLS:
                later[kind].append(time_to_visible(notebook, kind, run))
        report("Later boards", {kind: times[1:] for kind, times in later.items()})

        strokes = strokes_while_busy(notebook)
        for name, each in {"Strokes": strokes[:72], "Tools' strokes": strokes[72:]}.items():
            work, drawn = [stroke["ms"] for stroke in each], sum(s["drawn"] for s in each)
            print(
                f"{name} drawn by the next frame, kernel busy: {drawn:.0f} of {len(each)}; "
                f"script time {median(work):.1f} ms, p95 {quantiles(work, n=20)[-1]:.1f} ms"
            )


if __name__ == "__main__":
    main()
