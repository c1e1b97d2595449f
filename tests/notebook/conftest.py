import pytest

from tests.notebook.kernel import Notebook


@pytest.fixture
def notebook():
    """Opens a shipped notebook by its name, or one that has these cells. Its kernel is ended."""
    opened = []

    def open_one(name=None, **cells):
        opened.append(Notebook.shipped(name) if name else Notebook(cells))
        return opened[-1]

    yield open_one
    for each in opened:
        each.close()
