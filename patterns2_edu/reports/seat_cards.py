"""Makes seat cards to print and cut out, as a web page, so that the browser can draw any script."""

from dataclasses import dataclass

import segno

from ..classroom.base.state import ClassState
from ..templates import render

LOCAL_LINKS = (
    "The links on these seat cards work only on this computer. For phones, open the room to the "
    "network, then make the cards again."
)


@dataclass(frozen=True)
class _Card:
    name: str
    id: str | None
    code: str
    qr_svg: str


def is_local(link: str) -> bool:
    """Return whether a join link works only on this computer."""
    return "//127.0.0.1" in link


def page(state: ClassState, link: str) -> str:
    """Return a page with a card for each seat, in order of name."""
    seats = sorted(state.hosted.seats, key=lambda seat: state.names[seat].casefold())
    return render(
        "printing/seat_cards.html",
        room=state.hosted.identity.name,
        address=link.removeprefix("http://"),
        warning=LOCAL_LINKS if is_local(link) else "",
        cards=[_card(state, seat, link) for seat in seats],
    )


def _card(state: ClassState, seat: int, link: str) -> _Card:
    """Make a seat's card. Its QR code has the seat code after a #, which a browser never sends."""
    code, listed = state.hosted.members[seat].code, state.hosted.enrolled.get(seat)
    qr = segno.make_qr(f"{link}#{code}", error="m").svg_inline(omitsize=True, title="QR code")
    return _Card(state.names[seat], listed.id if listed else None, code, qr)
