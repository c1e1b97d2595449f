"""The screens. Python's only part here is to pack them into one script.

A widget's script runs from a blob: address, where `./board.js` means nothing, and a phone on bad
Wi-Fi should make one request, not forty. So the modules are joined, each in a scope of its own.
They keep to `import { name } from "./file.js"` and to `export function` or `export const`, and
need no build step.
"""

import json
import posixpath
import re
from importlib.resources import files

_WEB = files(__package__)
_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "([\w./]+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const) (\w+))", re.MULTILINE)

GAME_STYLES = ("base", "board", "screens")
CLASS_STYLES = (*GAME_STYLES, "class/class", "class/dashboard", "event/event")
COURSE_STYLES = (*GAME_STYLES, "class/class", "course/course")


def read(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def script(entry: str, styles: tuple[str, ...] = ()) -> str:
    """A module whose default export is what `entry`'s `start` returns, given the styles by name."""
    scopes: dict[str, str] = {}

    def add(module: str) -> str:
        def imported(found: re.Match[str]) -> str:
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), found[2]))
            return f"const {found[1]} = {add(path)};"

        scope = "$" + module.replace("/", "$")
        if scope not in scopes:
            source = read(f"{module}.js")
            exports = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1", _IMPORT.sub(imported, source))
            scopes[scope] = f"const {scope} = (() => {{\n{body}return {{ {exports} }};\n}})();\n"
        return scope

    main, sheets = add(entry), {name: read(f"{name}.css") for name in styles}
    return "".join(scopes.values()) + f"export default {main}.start({json.dumps(sheets)});\n"
