"""The no-install site. This builds it, and `inside/` is what then runs in the browser."""

SAVES = "/saves"
"""Where the browser's Python has its saved games."""
TEACHERS = (f"{SAVES}/classes/", f"{SAVES}/lessons/")
"""The folders that are left when a student finishes on a shared device."""
ON_DEMAND = {
    name: name.replace("_", "-")
    for name in ("numpy", "chardet", "jinja2", "openpyxl", "segno", "tomli_w")
}
"""The packages that the player fetches only when they are first imported, by module."""
