"""Drives a real JupyterLab, started the way users start it."""

import json
import os
import secrets
import subprocess
import sys
from contextlib import contextmanager

import nbformat

from tests.network.servers import ON_LOOPBACK, stop_server
from tests.waiting import wait_for

OPEN = """async (path) => {
  const panel = await jupyterapp.commands.execute("docmanager:open", { path });
  await panel.revealed;
  jupyterapp.shell.activateById(panel.id);
}"""
CLOSE_ALL = """async () => {
  if (!window.jupyterapp) return;
  const panels = [...jupyterapp.shell.widgets("main")];
  await Promise.all(panels.map((panel) => panel.sessionContext?.shutdown()));
  for (const panel of panels) panel.dispose();
  localStorage.clear();
  sessionStorage.clear();
}"""


def close_notebooks(page):
    """Ends the page's kernels, closes its notebooks unsaved, and clears its storage."""
    page.evaluate(CLOSE_ALL)


@contextmanager
def running_lab(folder):
    """Runs `patterns2` on loopback, with all its files under `folder`."""
    token = secrets.token_hex()
    theme = folder / "settings/@jupyterlab/apputils-extension/themes.jupyterlab-settings"
    theme.parent.mkdir(parents=True)
    theme.write_text('{"adaptive-theme": true}')
    env = {
        **os.environ,
        **ON_LOOPBACK,
        "PATTERNS2_HOME": str(folder / "saves"),
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(folder / "config"),
        "JUPYTER_DATA_DIR": str(folder / "data"),
        "JUPYTER_RUNTIME_DIR": str(folder / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(folder / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(folder / "workspaces"),
        "IPYTHONDIR": str(folder / "ipython"),
    }
    command = [sys.executable, "-m", "patterns2_edu", "--dir", str(folder / "kit"), "--no-browser"]
    options = ["--ip=127.0.0.1", "--port=0", "--LabApp.expose_app_in_browser=True"]
    with (folder / "lab.log").open("wb") as log:
        process = subprocess.Popen([*command, *options], env=env, stdout=log, stderr=log)

    def address():
        assert process.poll() is None, (folder / "lab.log").read_text(errors="replace")
        for info in (folder / "runtime").glob("jpserver-*.json"):
            if (text := info.read_text()).rstrip().endswith("}"):
                return json.loads(text)["url"]
        return None

    try:
        yield Lab(wait_for(address), token, folder)
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()
        stop_server(folder / "saves")


class Lab:
    def __init__(self, url, token, folder):
        self.url, self.token, self.folder = url, token, folder
        self.kit, self.saves = folder / "kit", folder / "saves"

    def open(self, page, path):
        """Opens a notebook, loading JupyterLab first if the page does not have it yet."""
        if page.evaluate("'jupyterapp' in window"):
            page.evaluate(OPEN, path)
        else:
            workspace = f"{self.url}lab/workspaces/{secrets.token_hex(4)}"
            page.goto(f"{workspace}/tree/{path}?token={self.token}")
        return Notebook(page, self.kit / path)

    def new(self, page, *sources, prose=None):
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in sources],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        if prose:
            notebook.cells.append(nbformat.v4.new_markdown_cell(prose))
        nbformat.write(notebook, self.kit / name)
        return self.open(page, name)


class Notebook:
    PANEL = "window.jupyterapp.shell.currentWidget"

    def __init__(self, page, path):
        self.page, self.path = page, path
        self.wait_for_kernel()

    def wait_for_kernel(self):
        self.page.wait_for_function(
            """() => {
                const panel = window.jupyterapp?.shell.currentWidget;
                const kernel = panel?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === "connected" && kernel.status === "idle";
            }""",
            timeout=180_000,  # JupyterLite has all of Python to load
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def command(self, name):
        self.page.evaluate("async (name) => { await jupyterapp.commands.execute(name); }", name)

    def cell(self, index):
        return self.page.locator(f".jp-Notebook .jp-Cell[data-windowed-list-index='{index}']")

    def select(self, index):
        self.page.evaluate(f"(n) => {{ {self.PANEL}.content.activeCellIndex = n; }}", index)

    def scroll_to(self, index):
        """Brings a cell into view, because JupyterLab hides those that are far from it."""
        self.page.evaluate(f"(n) => {self.PANEL}.content.scrollToItem(n)", index)

    def write(self, index, source):
        self.select(index)
        cell = f"{self.PANEL}.content.widgets[{index}]"
        self.page.evaluate(f"(text) => {cell}.model.sharedModel.setSource(text)", source)

    def run(self, index, source=None):
        """Runs a cell to its end, and returns it."""
        if source is not None:
            self.write(index, source)
        # In one step, because a board that redraws may take the focus, and the selection with it.
        self.page.evaluate(
            f"""async (n) => {{
                {self.PANEL}.content.activeCellIndex = n;
                await jupyterapp.commands.execute("notebook:run-cell");
            }}""",
            index,
        )
        return self.cell(index)

    def click_in(self, index):
        """Clicks in a cell's editor, and returns it."""
        self.scroll_to(index)
        editor = self.cell(index).locator(".cm-content")
        editor.click()
        return editor

    def type_in(self, index, source):
        """Types over a cell's code and runs it, by keyboard. Returns its editor."""
        editor = self.click_in(index)
        editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)
        editor.press("ControlOrMeta+Enter")
        return editor

    def sources(self):
        return self.page.evaluate(f"() => {self.PANEL}.model.toJSON().cells.map((c) => c.source)")

    def restart(self):
        self.page.evaluate(f"async () => {{ await {self.PANEL}.sessionContext.restartKernel(); }}")
        self.wait_for_kernel()

    def run_below(self, index, source):
        self.select(index)
        self.command("notebook:insert-cell-below")
        return self.run(index + 1, source)
