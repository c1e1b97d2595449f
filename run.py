#!/usr/bin/env python3
"""Set up Patterns II in .venv and start it.

python3 run.py [ARGUMENTS]        runs `patterns2`
python3 run.py test [ARGUMENTS]   runs the tests

On Windows, type `py -3` for `python3`. A bare `py` obeys this file's first line, and before Python
3.11.8 and 3.12.2 that can start the Microsoft Store's advertisement for Python.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def fingerprint() -> str:
    """It changes when the dependencies do, or the folder is moved."""
    return hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()


def install(extras: str) -> None:
    """Install once. Later starts need no network, until the fingerprint changes."""
    wanted, stamp = fingerprint(), VENV / f"installed{extras}"
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Patterns II. This needs the internet, once.", flush=True)
    broken = not Path(PYTHON).exists()
    if broken or subprocess.call([PYTHON, "-m", "pip", "--version"]):
        try:
            venv.create(VENV, with_pip=True, clear=broken, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not make {VENV} ({error}). On Debian or Ubuntu, install python3-venv.")
    if subprocess.call([PYTHON, "-m", "pip", "install", "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation did not finish. Check the connection, then run this again.")
    for done in {stamp, VENV / "installed"}:
        done.write_text(wanted)


def python_to_type(system: str) -> str:
    """The Microsoft Store's Python comes without `py`."""
    if system != "win32":
        return "python3"
    return "py -3" if shutil.which("py") else "python"


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (an old Python has to get this far)
        sys.exit(f"Patterns II needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if os.pathsep in str(ROOT):
        sys.exit(f"Python cannot work in {ROOT}. Rename the folder that has {os.pathsep} in it.")
    # pip points to the kit with a .pth file. In a folder that iCloud syncs, everything in .venv is
    # marked as hidden, and Python skips a hidden .pth. Kernels and the class server inherit this.
    paths = [str(ROOT), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        install("[test]")
        subprocess.call([PYTHON, "-m", "tests.browser.chromium"], cwd=ROOT)
        # Container images often set this, and then every process of every test compiles the kit.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        in_parallel = ["-n", "auto", "--maxprocesses=4", "--dist=loadgroup"]
        return subprocess.call([PYTHON, "-m", "pytest", *in_parallel, *arguments[1:]], cwd=ROOT)
    install("")
    os.environ["PATTERNS2_TYPED"] = f"{python_to_type(sys.platform)} run.py"
    command = [PYTHON, "-m", "patterns2_edu", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for JupyterLab to answer
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
