"""Pins the newest of everything that the site is built from, in `site/pins.toml`.

.venv/bin/python -m tools.site_pins
"""

import json
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import urlopen

import tomli_w
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PINS = Path(__file__).parent.parent / "patterns2_edu" / "site" / "pins.toml"
PYODIDE, LITE = "314.0.8", "0.8.8"
"""JupyterLite's kernel is made for one version of Pyodide."""
PYTHON, BROWSER, LINUX = "3.14", "pyemscripten_2026_0_wasm32", "musllinux_1_2_x86_64"
IN_THE_BROWSER = """
    msgspec markdown-it-py mdurl platformdirs numpy chardet openpyxl et-xmlfile segno
    tomli-w tqdm micropip anywidget ipywidgets jupyterlab-widgets psygnal typing-extensions comm
    ipython ipython-pygments-lexers jedi parso matplotlib-inline prompt-toolkit wcwidth pygments
    stack-data asttokens executing pure-eval traitlets decorator jinja2 lazy-loader
""".split()
"""All are named, because some ask for parts that a browser cannot have."""
PYTHON_ONLY = ["markupsafe", "rcssmin", "rjsmin"]
"""These have no wheel for a browser. Their compiled part only adds speed, so the site drops it."""
FOR_BUILDING = f"jupyterlite-core=={LITE} jupyterlite-pyodide-kernel=={LITE} doit pkginfo".split()


def resolved(wanted: list[str], platform: str) -> list[Any]:
    """Return pip's report on the newest wheel of each package, without installing any."""
    target = f"--python-version={PYTHON}", f"--platform={platform}", "--ignore-requires-python"
    with TemporaryDirectory() as unused:
        options = "--dry-run", "--no-deps", "--only-binary=:all:", "--quiet", "--report=-"
        command = [sys.executable, "-m", "pip", "install", *options, *target]
        # A pin must be PyPI's own address, whatever mirror this computer has.
        public = {**os.environ, "PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": ""}
        report = subprocess.check_output([*command, f"--target={unused}", *wanted], env=public)
    return list(json.loads(report)["install"])


def pins() -> dict[str, Any]:
    """Return the table that `pins.toml` should hold."""
    url = f"https://registry.npmjs.org/pyodide/-/pyodide-{PYODIDE}.tgz"
    with urlopen(url) as response:
        digest = sha256(response.read()).hexdigest()
    table: dict[str, Any] = {
        "pyodide": {"version": PYODIDE, "url": url, "sha256": digest, "depends": []}
    }
    groups: list[tuple[list[str], str, dict[str, bool]]] = [
        (IN_THE_BROWSER, BROWSER, {}),
        (PYTHON_ONLY, LINUX, {"python_only": True}),
        (FOR_BUILDING, BROWSER, {"for_building": True}),
    ]
    shipped = {*IN_THE_BROWSER, *PYTHON_ONLY}
    for wanted, platform, flags in groups:
        found = {canonicalize_name(it["metadata"]["name"]): it for it in resolved(wanted, platform)}
        for name, each in sorted(found.items()):
            asked = map(Requirement, each["metadata"].get("requires_dist", ()))
            needs = {canonicalize_name(it.name) for it in asked if "extra" not in str(it.marker)}
            table[name] = {
                "version": each["metadata"]["version"],
                "url": each["download_info"]["url"],
                "sha256": each["download_info"]["archive_info"]["hashes"]["sha256"],
                "depends": sorted(needs & (shipped | found.keys())),
                **flags,
            }
    return table


if __name__ == "__main__":
    notice = "# Written by tools/site_pins.py. Do not edit it.\n\n"
    PINS.write_text(notice + tomli_w.dumps(pins()), encoding="utf-8")
