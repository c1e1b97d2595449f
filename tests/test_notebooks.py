"""The shipped notebooks, and what notebooks save, in real kernels."""

import json
import re
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import patterns2_edu as p2
from patterns2_edu.puzzles import CATALOGUE
from patterns2_edu.rooms import solo
from tests.games import PATTERN, twin

ROOT = Path(__file__).parent.parent
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
WIDGET = "application/vnd.jupyter.widget-view+json"
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


def run(notebook):
    return NotebookClient(notebook, timeout=120, kernel_name="python3").execute()


def of_cells(*sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return nbformat.v4.new_notebook(cells=cells)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def saves(home):
    return {path: path.read_bytes() for path in home.rglob("*.sqlite")}


def without_ids(notebook):
    """All that a saved notebook holds, apart from ids and times."""
    state = notebook.metadata.widgets["application/vnd.jupyter.widget-state+json"]["state"]
    text = json.dumps([outputs(notebook), list(state.values())], sort_keys=True)
    return re.sub(r"[0-9a-f]{32}", "id", text)


@each_notebook
def test_run_all_twice_is_harmless_and_gives_nothing_away(path, home):
    first = run(nbformat.read(path, 4))
    after_first = saves(home)
    second = run(nbformat.read(path, 4))
    assert after_first or path.stem == "student"  # who has no room to join
    assert saves(home) == after_first
    for notebook in (first, second):
        assert {output.output_type for output in outputs(notebook)} <= {
            "display_data",
            "execute_result",
            "stream",
        }
        assert not [output for output in outputs(notebook) if output.get("name") == "stderr"]
        assert WIDGET in str([cell.get("outputs") for cell in notebook.cells[:3]])
    saved = json.dumps(second, ensure_ascii=False)
    for puzzle in CATALOGUE.values():
        assert puzzle.title not in saved
        assert puzzle.rule not in saved


@each_notebook
def test_a_shipped_notebook_saves_the_same_for_other_hidden_patterns(path, tmp_path, monkeypatch):
    def saved(folder, pattern):
        monkeypatch.setenv("PATTERNS2_HOME", str(tmp_path / folder))
        monkeypatch.setattr(solo, "puzzle", lambda n, **_: replace(p2.puzzle(n), pattern=pattern))
        for number in range(1, 5):
            p2.play(number)
        for name in ("one screen", "event"):
            p2.Designer(name, start=pattern)
        p2.party("Ada, Grace, Emmy").start_round(pattern)
        return without_ids(run(nbformat.read(path, 4)))

    assert saved("one", PATTERN) == saved("other", twin(PATTERN, observed=["A1", "C1", "D1"]))


def test_run_all_leaves_finished_games_as_they_are(home):
    for number in range(1, 5):
        p2.play(number).drop_out()
    before = saves(home)
    notebook = run(nbformat.read(ROOT / "notebooks" / "01-ask-nature.ipynb", 4))
    assert [o.ename for o in outputs(notebook) if o.output_type == "error"] == ["RuleError"]
    assert all(
        cell.execution_count for cell in notebook.cells if cell.cell_type == "code" and cell.source
    )
    assert saves(home) == before


@each_notebook
def test_a_shipped_notebook_is_valid_and_clean(path):
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    assert outputs(notebook) == []
    assert "widgets" not in notebook.metadata


def test_a_saved_notebook_is_the_same_for_two_patterns_that_agree(tmp_path, monkeypatch):
    def saved(folder, pattern):
        monkeypatch.setenv("PATTERNS2_HOME", str(tmp_path / folder))
        p2.Designer(start=pattern)
        p2.party("A, B, C").start_round(pattern)
        notebook = of_cells(
            "import patterns2_edu as p2\ndesigner = p2.Designer()\ndesigner",
            "designer.pattern",
            "print(designer.pattern, [designer.pattern], designer.pattern.items())",
            "game = p2.Round(designer.pattern)\ngame",
            "sheet = game.join('Ada')\nsheet",
            "sheet.query('A1:B1')",
            "p2.party('A, B, C')",
            "%xmode Verbose\nsheet.hand_in()",
        )
        notebook.cells[-1].metadata.tags = ["raises-exception"]
        return without_ids(run(notebook))

    one = saved("one", PATTERN)
    assert '"observations": {"A1": "circle", "B1": "plus"}' in one
    assert one == saved("other", twin(PATTERN, observed=["A1", "B1"]))


def test_what_cells_show():
    notebook = of_cells(
        "import patterns2_edu as p2\nsheet = p2.play(1)\nsheet.query('A1')",
        "sheet",
        "sheet",
        "sheet.query('H2')",
    )
    notebook.cells[-1].metadata.tags = ["raises-exception"]
    answer, board, still, again, _, refusal = outputs(run(notebook))
    assert answer.data["text/plain"] == "{'A1': 'circle'}"
    assert answer.data["image/svg+xml"].startswith("<svg")
    assert "1  o   .   ." in board.data["text/plain"]
    assert "35 points still to win" in still.data["image/svg+xml"]
    assert board.data[WIDGET] == again.data[WIDGET]
    assert refusal.traceback == ["There is no cell H2. Columns run from A to F."]
