"""Installs the kit as a user would, outside the checkout and with no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from patterns2_edu.notebook import kit
from tests.needs import cannot_run

ROOT = Path(__file__).parent.parent


def call(*command, cwd=None, **env):
    environment = {**os.environ, **{name: str(value) for name, value in env.items()}}
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment,
        capture_output=True,
        timeout=600,
        check=False,
    )


def succeed(*command, **options):
    done = call(*command, **options)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode(errors="replace")


def checked_out(copy):
    for folder in ("patterns2_edu", *kit.FOLDERS):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "run.py"):
        shutil.copy(ROOT / name, copy)
    return copy


def installed(source, folder):
    """From a "wheel" or from "git". Returns the folder to put on PYTHONPATH."""
    checkout = checked_out(folder / "checkout")
    if source == "wheel":
        succeed(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=checkout)
        [what] = checkout.glob("dist/*.whl")
    else:
        if not shutil.which("git"):
            cannot_run("Installing from a git URL needs git.")
        author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
            succeed("git", *command, cwd=checkout)
        what = f"git+{checkout.as_uri()}"
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    succeed(sys.executable, "-m", "pip", "install", *offline, "--target", folder / "packages", what)
    shutil.rmtree(checkout / "patterns2_edu")
    return folder / "packages"
