"""Fails a test whose screens show "undefined", "null" or "NaN"."""

from pathlib import Path

_WATCHER = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_SHOWN = "A screen showed a missing value: "


def script(report):
    """Returns the watcher's script. `report` is JavaScript that passes on `said`."""
    return f"window.reportBlank = (said) => {report};\n{_WATCHER}"


class Watch:
    """Watches every page that a Playwright browser opens from now on."""

    def __init__(self, browser):
        self._found = []
        new_context, new_page = browser.new_context, browser.new_page

        def watched_page(**options):
            self._watch((page := new_page(**options)).context)
            return page

        browser.new_context = lambda **options: self._watch(new_context(**options))
        browser.new_page = watched_page

    def _watch(self, context):
        context.add_init_script(script(f"console.warn({_SHOWN!r} + said)"))
        context.on("console", lambda it: it.text.startswith(_SHOWN) and self._found.append(it.text))
        return context

    def check(self):
        """Fails if any has been shown since the last check."""
        found, self._found = self._found, []
        assert not found, "\n".join(dict.fromkeys(found))
