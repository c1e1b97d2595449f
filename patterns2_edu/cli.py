"""The `patterns2` command."""

import io
import os
import sys
from pathlib import Path

import click
from platformdirs import user_documents_path

from . import kit
from .game.words import count

_FOLDER = click.Path(file_okay=False, path_type=Path)


class _LabByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["lab", *args]
        return super().parse_args(ctx, args)


@click.group(
    "patterns2", cls=_LabByDefault, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="patterns2-edu")
def main() -> None:
    """Teach the scientific method with Patterns II. With no command, opens JupyterLab."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows console cannot print every path


@main.command()
@click.argument("folder", metavar="DIR", type=_FOLDER)
def init(folder: Path) -> None:
    """Copy the notebooks and lesson plans to DIR, keeping any that you have changed."""
    for name in _copy(folder).kept:
        click.echo(f"Kept your {name}")


@main.command(context_settings={"ignore_unknown_options": True})
@click.option(
    "--dir",
    "folder",
    type=_FOLDER,
    help="The working folder. By default this one if it holds the kit, else Documents/patterns2.",
)
@click.argument("jupyter_options", nargs=-1, type=click.UNPROCESSED)
def lab(folder: Path | None, jupyter_options: tuple[str, ...]) -> None:
    """Copy the kit if needed, and open JupyterLab on the first notebook.

    Other options, like --no-browser or --port=9000, go to JupyterLab.
    """
    from jupyterlab.labapp import LabApp

    folder = folder or (
        Path.cwd() if kit.is_copy(Path.cwd()) else user_documents_path() / "patterns2"
    )
    _copy(folder)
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


def _copy(folder: Path) -> kit.Copied:
    try:
        copied = kit.copy_to(folder)
    except OSError as error:
        raise click.ClickException(
            f"The kit could not be copied to {folder} ({error.strerror}). Choose another folder."
        ) from error
    news = f"copied {count(len(copied.written), 'file')}" if copied.written else "nothing to copy"
    click.echo(f"The kit is in {folder.absolute()}: {news}.")
    return copied
