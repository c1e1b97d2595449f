"""Starts JupyterLab on a copy of the kit, set up for a first-time user."""

import os
from collections.abc import Sequence
from pathlib import Path

from ..notebook import kit


def launch(folder: Path, jupyter_options: Sequence[str]) -> None:
    """Run JupyterLab in `folder` until it is closed. `jupyter_options` override the kit's own."""
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")  # the kernel that has this package
    # No pop-up about Jupyter news, and lesson plans open as pages. Users' own settings still win.
    defaults = [os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).parent / "lab_defaults")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, defaults))
    options = [
        f"--LabApp.default_url=/lab/tree/{kit.FIRST_NOTEBOOK}",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if any(Path("/snap/bin", browser).exists() for browser in ("firefox", "chromium")):
        options.append("--ServerApp.use_redirect_file=False")  # a snap cannot read hidden files
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")
    given = {option.split("=")[0] for option in jupyter_options}  # Jupyter refuses repeats
    ours = [option for option in options if option.split("=")[0] not in given]
    LabApp.launch_instance(argv=[*ours, *jupyter_options])
