"""The page with the licence notices of all that the site ships.

They are read from the packages. `notices/` has only the texts that a package leaves out.
"""

import json
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from importlib.resources import files
from pathlib import Path, PurePosixPath

from ..templates import render
from .downloads import Pin
from .runtime import KIT

_NOTICE = re.compile(r"(.*_)?(LICEN[CS]E|COPYING|NOTICE|AUTHORS)(\..*)?")


@dataclass(frozen=True)
class _Notice:
    """One package's licence. `source` is where its source code can be had."""

    name: str
    source: str
    text: str


def licences(pins: dict[str, Pin], lite: Path, styles: str) -> bytes:
    """Return the page of notices. `lite` is the folder of the JupyterLite that has been built."""
    # Of the wheels that only build, JupyterLite's own also supply its page and its kernel.
    shipped = [it for it in pins.values() if not it.for_building or "jupyterlite" in it.name]
    wheels = [it.path for it in shipped if it.path.suffix == ".whl"]
    sections = {
        "The kit and its Python": [_kit(), *_python(pins["pyodide"].version)],
        "Python packages": [*map(_wheel, wheels), *map(_kernel_wheel, sorted(lite.rglob("*.whl")))],
        "Inside JupyterLite": _bundled(lite),
        "Fonts": _fonts(),
    }
    once_each = {heading: dict.fromkeys(notices) for heading, notices in sections.items()}
    return render("site/licences.html", styles=styles, sections=once_each).encode()


def _text(name: str) -> str:
    return (files(__package__) / "notices" / f"{name}.txt").read_text(encoding="utf-8")


def _kit() -> _Notice:
    kit = metadata.distribution(KIT)
    return _Notice(f"{KIT} {kit.version}", "", kit.read_text("licenses/LICENSE") or "")


def _python(version: str) -> Iterator[_Notice]:
    source = f"https://github.com/pyodide/pyodide/tree/{version}"
    yield _Notice(f"Pyodide {version}", source, _text("MPL-2.0"))
    yield _Notice("Python", "https://www.python.org/downloads/source/", _text("python"))
    yield _Notice("Libraries inside Pyodide", source, _text("inside-pyodide"))


def _wheel(path: Path) -> _Notice:
    """Return the licence files inside a wheel, as one notice."""
    name, version, *_ = path.name.split("-")
    with zipfile.ZipFile(path) as wheel:
        found = [it for it in wheel.namelist() if _NOTICE.fullmatch(PurePosixPath(it).name)]
        text = "\n\n".join(f"{it}\n\n{wheel.read(it).decode(errors='replace')}" for it in found)
    return _Notice(f"{name} {version}", f"https://pypi.org/project/{name}/{version}/", text)


def _kernel_wheel(path: Path) -> _Notice:
    """Return the notice of a wheel in JupyterLite's kernel. Some have a PyPI package's name."""
    notice = _wheel(path)
    return _Notice(notice.name, "https://github.com/jupyterlite/pyodide-kernel", notice.text)


def _bundled(lite: Path) -> Iterator[_Notice]:
    """Yield the notices of the JavaScript packages inside JupyterLite."""
    for path in sorted(lite.rglob("third-party-licenses.json")):
        for package in json.loads(path.read_bytes())["packages"]:
            name, version, licence = package["name"], package["versionInfo"], package["licenseId"]
            text = package["extractedText"] or (
                f"Copyright (c) the authors of {name}.\n\n{licence}\n\n{_text(licence)}"
            )
            source = f"https://www.npmjs.com/package/{name}/v/{version}"
            yield _Notice(f"{name} {version}", source, text)
    yield _Notice("Libraries inside anywidget", "", _text("inside-anywidget"))


def _fonts() -> Iterator[_Notice]:
    from ..reports.printables.pdf import FONTS

    dejavu = (FONTS / "LICENSE_DEJAVU").read_text(encoding="utf-8")
    yield _Notice("DejaVu Sans, in the printables", "https://dejavu-fonts.github.io/", dejavu)
    for name, source, owner in (
        ("Font Awesome Free", "https://fontawesome.com/", "Fonticons, Inc."),
        ("MathJax fonts", "https://www.mathjax.org/", "2009-2010 Design Science, Inc."),
    ):
        yield _Notice(name, source, f"Copyright (c) {owner}\n\n{_text('OFL-1.1')}")
