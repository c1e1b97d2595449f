"""The Jinja templates of every web page and notebook output that Python writes.

All values are escaped, so whatever a person wrote stays text. Only HTML that another library has
made is marked `safe`.
"""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: str, /, **values: object) -> str:
    """Return the HTML that a template in this folder gives for these values."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> "Environment":
    import jinja2  # not sooner, because the site's player fetches it when it is first imported

    return jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
