"""Shared by `tests/` and by the examples in docstrings."""

from importlib.util import find_spec

import pytest
from hypothesis import settings

import patterns2_edu as p2
from tests.network.servers import ON_LOOPBACK, hang_up, stop_server

# Looking for examples in a module imports it, and this one needs the hub extra.
collect_ignore = [] if find_spec("jupyterhub") else ["patterns2_edu/network/server/hub.py"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, doctest_namespace):
    """No test touches real saves. The name has what trips careless code on Windows."""
    folder = tmp_path / "données #1 100%"
    monkeypatch.setenv("PATTERNS2_HOME", str(folder))
    for name, value in ON_LOOPBACK.items():
        monkeypatch.setenv(name, value)
    doctest_namespace["p2"] = p2
    yield folder
    hang_up()
    for lock in tmp_path.glob("**/server/lock"):
        stop_server(lock.parent.parent)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes all the browser tests, so that they share one JupyterLab."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("browser"))


def pytest_terminal_summary(terminalreporter):
    from tests.browser.chromium import MISSING

    if any(MISSING in str(report.longrepr) for report in terminalreporter.stats.get("skipped", [])):
        terminalreporter.write_sep("!", MISSING, red=True, bold=True)
