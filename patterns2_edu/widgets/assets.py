"""The files of `web/`, packed for a widget, which can carry one script and one style sheet."""

import json
from hashlib import sha256
from importlib.resources import files

_WEB = files("patterns2_edu") / "web"


def _read(suffix: str) -> dict[str, str]:
    found = sorted((file for file in _WEB.iterdir() if file.name.endswith(suffix)), key=str)
    return {file.name: file.read_text(encoding="utf-8") for file in found}


def script() -> str:
    """`loader.js`, followed by a call that hands it the other modules."""
    modules = _read(".js")
    loader, packed = modules.pop("loader.js"), json.dumps(modules, ensure_ascii=False)
    version = sha256(packed.encode()).hexdigest()
    return f'{loader}\nexport default (await load("widget.js", {packed}, "{version}")).default;\n'


def styles() -> str:
    return "\n".join(_read(".css").values())
