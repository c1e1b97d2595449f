"""Links to the page that lists a teacher's classes.

That page needs the server's key, which opens every room and so stays on this computer. On a
JupyterHub she logs in, and sees only her own rooms.
"""

from .. import process
from . import hub


def link() -> str:
    """Return the page's link, starting the server if need be."""
    if service := hub.service():
        return f"{service.ask()['public_url']}classes"
    server = process.ensure()
    return f"{server.url}classes#{server.key}"


def with_a_way_back(dashboard: str) -> str:
    """Return a dashboard's link with the server's key added, if it leads straight to our server."""
    server = process.find()
    return f"{dashboard}.{server.key}" if server and dashboard.startswith(server.url) else dashboard
