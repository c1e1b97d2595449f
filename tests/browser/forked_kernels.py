"""Makes the tests' JupyterLab fork its kernels, as `tests.warm_start` does for other tests."""

import os
from pathlib import Path

from jupyter_client.provisioning import local_provisioner

from tests import warm_start

SWITCH = "fork kernels"
"""Kernels are forked while a file of this name is in the lab's folder."""


def install():
    """Runs inside JupyterLab's server, from its configuration file."""
    folder, launch_cold = Path(os.environ["PATTERNS2_HOME"]).parent, local_provisioner.launch_kernel

    def launch(command, **options):
        if not (folder / SWITCH).exists():
            return launch_cold(command, **options)
        return warm_start.fork_kernel(folder / "kernels.log", command, **options)

    local_provisioner.launch_kernel = launch
