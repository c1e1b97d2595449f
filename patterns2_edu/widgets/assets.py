"""The files of `web/`, packed for a widget, which carries one script.

A widget's script runs from a blob: address, where `./board.js` means nothing. So the modules are
joined here, each in a scope of its own. They keep to `import { name } from "./file.js"` and to
`export function` or `export const`, and need no build step.
"""

import json
import re
from importlib.resources import files

_WEB = files("patterns2_edu") / "web"
_IMPORT = re.compile(r'^import (\{[\w\s,]+\}) from "\./(\w+)\.js";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const) (\w+))", re.MULTILINE)


def script() -> str:
    scopes: dict[str, str] = {}

    def add(module: str) -> None:
        source = (_WEB / f"{module}.js").read_text(encoding="utf-8")
        for _, needed in _IMPORT.findall(source):
            if needed not in scopes:
                add(needed)
        exports = ", ".join(name for _, name in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub(r"const \1 = $\2;", source))
        scopes[module] = f"const ${module} = (() => {{\n{body}return {{ {exports} }};\n}})();\n"

    add("widget")
    return "".join(scopes.values()) + f"export default $widget.widget({json.dumps(_styles())});\n"


def _styles() -> str:
    sheets = sorted((file for file in _WEB.iterdir() if file.name.endswith(".css")), key=str)
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
