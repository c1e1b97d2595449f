"""Each release's own notebooks run on today's kit. They are copied from its commit, unchanged."""

from pathlib import Path

import nbformat
import pytest

from tests.notebook.test_notebooks import WIDGET, outputs, run

RELEASED = sorted(Path(__file__).with_name("releases").glob("*/*.ipynb"))


def test_the_first_releases_are_all_here():
    assert sum(path.parent.name == "0.1.0" for path in RELEASED) == 17


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_it_runs_from_top_to_bottom(path):
    made = outputs(run(nbformat.read(path, 4)))
    assert [each.ename for each in made if each.output_type == "error"] == []
    assert path.stem == "debrief" or WIDGET in str(made)
