"""`patterns2 site`: writes a folder that works from any web host, under any path."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from secrets import token_hex

from ..game.errors import InputError, SaveError
from ..lessons.documents.notebook import notebook
from ..lessons.file_format.lesson_file import LessonFile
from ..lessons.lookup import BUILT_IN, COURSE, find, shipped
from ..lessons.state import AFTER, BEFORE, NAMED
from ..network.served_site import MARKER
from ..reports.download import file_stem
from ..storage.files import write_keeping_earlier
from . import ON_DEMAND, pages
from .downloads import fetched
from .front_page import with_opening
from .jupyterlite import write_lite
from .licences import licences
from .plans import for_jupyterlite, write_plans
from .runtime import runtime
from .updating import update


def build(folder: Path, lesson_files: Sequence[Path], say: Callable[[str], object]) -> None:
    """Write the site into `folder`, with a teacher's own lessons. `say` reports the progress.

    An earlier build there is replaced only once this one is whole. Nothing else is lost.
    """
    if any(folder.glob("[!.]*")) and not (folder / MARKER).is_file():
        raise InputError(f"{folder} has other things in it. Choose a new or an empty folder.")
    own = _own_lessons(lesson_files)
    draft = folder / f".{token_hex(4)}.new"
    try:
        if not (folder / MARKER).exists():
            write_keeping_earlier(folder / MARKER, b"")
        _write(draft, own, say)
        update(folder, draft)
    except OSError as error:
        raise SaveError(f"The site could not be written to {folder} ({error}).") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _own_lessons(paths: Sequence[Path]) -> dict[str, LessonFile]:
    """Read a teacher's lesson files, by the name that a link gives, which is the file's."""
    found: dict[str, LessonFile] = {}
    for path in paths:
        name = file_stem(path.stem).lower()
        if not name or name.isdecimal() or name in (*found, *NAMED.values()):
            raise InputError(f"Another lesson goes by the name of {path}. Rename that file.")
        try:
            found[name] = find(path)
        except InputError as error:
            raise InputError(f"{path.name}: {error}") from None
    return found


def _write(folder: Path, own: dict[str, LessonFile], say: Callable[[str], object]) -> None:
    """Write every file of the site into an empty folder."""
    pins = fetched(say)
    texts = {BUILT_IN / f"{name}.toml": lesson.text.encode() for name, lesson in own.items()}
    python = runtime(pins, list(ON_DEMAND.values()), texts)
    offers = [with_opening(shipped(number)) for number in (*COURSE, BEFORE, AFTER)]
    offers += [with_opening(lesson, name) for name, lesson in own.items()]
    files, styles = pages.player(python, offers)
    files |= {python.folder + name: content for name, content in python.files.items()}
    for name, content in (files | {".nojekyll": b""}).items():
        write_keeping_earlier(folder / name, content)
    say("Drawing the printables.")
    write_plans(folder / "plans", styles)
    say("Building JupyterLite.")
    files = for_jupyterlite()
    for name, lesson in own.items():
        files[f"notebooks/{name}.ipynb"] = notebook(lesson, f"{name}.toml").encode()
    write_lite(folder / "lite", pins, pages.for_jupyterlite(python), files)
    write_keeping_earlier(folder / "licences.html", licences(pins, folder / "lite", styles))
