"""Packs the site's Python: Pyodide, the wheels that it may load, and the kit itself."""

import io
import json
import tarfile
import zipfile
import zlib
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from . import SAVES
from .downloads import Pin

KIT = "patterns2-edu"
PACKED = ".bin"
_KIT_NEEDS = ["lazy-loader", "msgspec", "markdown-it-py", "platformdirs"]
_PACKAGE = Path(__file__).parent.parent
# A host that does not know an ending may call it plain text, and a browser will not run that.
_RENAMED = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}

Files = dict[str, bytes]


@dataclass(frozen=True)
class BuiltRuntime:
    """Python's files. The player starts with those in `first`, and may want those in `later`."""

    folder: str
    lock: str
    files: Files
    first: list[str]
    later: list[str]

    def for_scripts(self) -> dict[str, object]:
        """Return what the site's JavaScript needs to know to start Python."""
        size = sum(len(self.files[name]) for name in self.first if not name.endswith(".js"))
        return {"folder": self.folder, "lock": self.lock, "bytes": size, "home": SAVES}


def hashed(name: str, content: bytes) -> str:
    """Return a file's name with its content's hash in it, so that no cache can mix two builds."""
    stem, _, ending = name.rpartition(".")
    return f"{stem}-{sha256(content).hexdigest()[:10]}.{ending}"


def pack(name: str, content: bytes) -> Files:
    """Put a file in a form that hosts send as it is. `web/site/packed.js` fetches it.

    Some hosts refuse endings that they do not know, and many compress no WebAssembly. This is not
    gzip, because a host that recognises gzip tells the browser to unpack it on the way.
    """
    return {name + PACKED: zlib.compress(content, 9)}


def runtime(pins: dict[str, Pin], on_demand: list[str], more: dict[Path, bytes]) -> BuiltRuntime:
    """Pack Pyodide, the wheels and the kit. `more` are further files for the kit, by path."""
    with tarfile.open(pins["pyodide"].path) as package:

        def read(name: str) -> bytes:
            file = package.extractfile(f"package/{name}")
            assert file
            return file.read()

        files = {new: read(old) for old, new in _RENAMED.items()}
        for name in ("python_stdlib.zip", "pyodide.asm.wasm"):
            files |= pack(name, read(name))
        info = json.loads(read("pyodide-lock.json"))["info"]
    core, packages = list(files), {}

    def add(name: str, file: str, content: bytes, version: str, depends: list[str]) -> None:
        files.update(pack(file, content))
        packages[name] = {
            **{"name": name, "version": version, "file_name": file, "depends": depends},
            **{"sha256": sha256(content).hexdigest(), "imports": []},
            **{"install_dir": "site", "package_type": "package"},
        }

    for pin in pins.values():
        if pin.python_only:
            content = _without_compiled_code(pin.path)
            add(pin.name, hashed(f"{pin.name}.zip", content), content, pin.version, pin.depends)
        elif pin.path.suffix == ".whl" and not pin.for_building:
            add(pin.name, pin.path.name, pin.path.read_bytes(), pin.version, pin.depends)
    add(KIT, hashed("patterns2_edu.zip", kit := _kit(more)), kit, "0", _KIT_NEEDS)

    def needed(names: list[str]) -> list[str]:
        found = (packages[name] for name in names)
        return [
            file
            for it in found
            for file in (f"{it['file_name']}{PACKED}", *needed(list(it["depends"])))
        ]

    lock = json.dumps({"info": info, "packages": packages}).encode()
    files |= pack(name := hashed("pyodide-lock.json", lock), lock)
    folder = f"python-{pins['pyodide'].version}/"
    first = [*core, name + PACKED, *needed([KIT])]
    return BuiltRuntime(folder, name, files, first, needed(on_demand))


def _without_compiled_code(path: Path) -> bytes:
    """Return a copy of a wheel that has no extension module."""
    with zipfile.ZipFile(path) as wheel, zipfile.ZipFile(content := io.BytesIO(), "w") as copy:
        for entry in wheel.infolist():
            if not entry.filename.endswith(".so"):
                copy.writestr(entry, wheel.read(entry))
    return content.getvalue()


def _kit(more: dict[Path, bytes]) -> bytes:
    """Return this package as a zip file, without the folders that a browser does not need."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for path in sorted({*_PACKAGE.rglob("*"), *more}):
            inside = path.relative_to(_PACKAGE.parent)
            if not path.is_dir() and not {"__pycache__", "shipped", "notices"} & {*inside.parts}:
                entry = zipfile.ZipInfo(inside.as_posix())
                archive.writestr(entry, more.get(path) or path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()
