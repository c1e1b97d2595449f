"""Starts class servers and kernels by forking a process that has already imported them.

Each is still a new process with its own memory, files and sockets, and can be killed. It is only
spared a second or two of imports, and a server does its slow work in threads. A test that is marked
`cold_start` starts them as a user does. So does every test on macOS and Windows, where forking is
unsafe or impossible.
"""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from threading import Lock

import psutil

from patterns2_edu.network import process
from tests.fork_server import KERNEL, SERVER

ROOT = Path(__file__).parent.parent
_PYTHONPATH = os.environ.get("PYTHONPATH")


class ForkServer:
    """The tests' end of a `tests.fork_server` process, which starts when it is first needed."""

    def __init__(self, module):
        self._module, self._process, self._lock = module, None, Lock()

    def fork(self, arguments, cwd, env, output):
        request = {"arguments": arguments, "cwd": cwd, "env": dict(env), "output": output}
        with self._lock:
            self._process = self._process or subprocess.Popen(
                [sys.executable, "-m", "tests.fork_server", self._module],
                cwd=ROOT,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
            print(json.dumps(request, default=str), file=self._process.stdin, flush=True)
            return int(self._process.stdout.readline())

    def close(self):
        if self._process:
            self._process.communicate()


class ForkedKernel(psutil.Process):
    """Has as much of `subprocess.Popen` as jupyter_client uses."""

    stdin = stdout = stderr = None

    def poll(self):
        return None if self.is_running() else 0

    def wait(self):
        return 0


SERVERS, KERNELS = ForkServer(SERVER), ForkServer(KERNEL)


def fork_kernel(log, command, env, cwd=None, **_options):
    """After `log`, takes the arguments of jupyter_client's `launch_kernel`."""
    arguments = command[command.index(KERNEL) + 1 :]
    return ForkedKernel(KERNELS.fork(arguments, cwd or Path.cwd(), env, log))


def use_forks(monkeypatch, kernel_log):
    """Make `p2.host`, `KernelManager` and nbclient fork until `monkeypatch` is undone."""
    launch_server_cold = process._launch

    def launch_server(log, env):
        if env.get("PYTHONPATH") == _PYTHONPATH:
            SERVERS.fork([], sys.prefix, env, log)
        else:  # it is another copy of the kit
            launch_server_cold(log, env)

    monkeypatch.setattr(process, "_launch", launch_server)
    if provisioner := sys.modules.get("jupyter_client.provisioning.local_provisioner"):
        monkeypatch.setattr(provisioner, "launch_kernel", partial(fork_kernel, kernel_log))
