"""What the class server and its clients agree on over HTTP: headers, waits and refusals."""

from http import HTTPStatus

from ..game.refusal import TurnedAway

LOOPBACK = "127.0.0.1"
KEY_HEADER = "Patterns-Key"
"""A seat's token, a room's key or the server's key. A cookie is never taken in its place."""
TAB_HEADER = "Patterns-Tab"
"""Any id of the client's choosing. Another site's page cannot add a header without our consent."""
PAGE_HEADER = "Patterns-Page"
"""The version of the page that is asking. Programs leave it out."""
HOLD_SECONDS = 15
"""The longest that a request waits for news."""
THINKING_SECONDS = 90
"""The longest to wait for the computer scientist, behind everyone else's questions."""


def closed_room(*, erased: bool = False) -> TurnedAway:
    """Return the refusal for a request to a room that is not open."""
    if erased:
        sentence = "This room has been erased, with every name and all the work in it."
        return TurnedAway(HTTPStatus.NOT_FOUND, sentence, code="erased")
    sentence = (
        "No room with that code is open. Check the code, or ask your teacher to open the room."
    )
    return TurnedAway(HTTPStatus.NOT_FOUND, sentence)
