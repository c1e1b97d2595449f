"""Cards to print and cut out. They are a web page, so that the browser can draw any script."""

from html import escape

import segno

from ..classroom.base.state import ClassState

LOCAL_LINKS = (
    "The links on these seat cards work only on this computer. For phones, open the room to the "
    "network, then make the cards again."
)
_STYLE = """
@page { margin: 10mm }
body { margin: 0; color: #000; background: #fff; font: 10pt/1.3 system-ui, sans-serif }
h1, .advice { margin: 4mm; font-size: 12pt }
section { display: inline-flex; gap: 2mm; align-items: center; box-sizing: border-box; width: 94mm;
  min-height: 50mm; padding: 3mm; border: 1px dashed #888; vertical-align: top;
  break-inside: avoid }
svg { flex: none; width: 34mm }
div { min-width: 0; overflow-wrap: anywhere }
h2 { margin: 0; font-size: 13pt; text-align: left }
p { margin: 1mm 0 }
b { font: bold 17pt ui-monospace, Consolas, monospace; letter-spacing: 0.05em }
.warning { margin: 4mm; padding: 3mm; border: 2px solid; font: bold 14pt system-ui, sans-serif }
@media print { h1, .advice { display: none } }
"""


def is_local(link: str) -> bool:
    return "//127.0.0.1" in link


def page(state: ClassState, link: str) -> str:
    """The QR code is the join link with the seat code after a #, which a browser never sends."""
    room, cards = escape(state.hosted.identity.name), []
    for seat in sorted(state.hosted.seats, key=lambda seat: state.names[seat].casefold()):
        code, listed = state.hosted.members[seat].code, state.hosted.enrolled.get(seat)
        picture = segno.make_qr(f"{link}#{code}", error="m").svg_inline(
            omitsize=True, title="QR code"
        )
        id = f" · <bdi>{escape(listed.id)}</bdi>" if listed and listed.id else ""
        cards.append(
            f'<section>{picture}<div><h2 dir="auto">{escape(state.names[seat])}</h2>'
            f"<p><bdi>{room}</bdi>{id}</p><p>Scan, or go to {escape(link.removeprefix('http://'))}</p>"
            f"<p>Seat code <b>{code[:3]}&nbsp;{code[3:]}</b></p><p>Keep it to "
            "yourself.</p></div></section>"
        )
    advice = "Print this page, and cut along the lines. Each card opens that student's work."
    warning = f'<p class="warning">{LOCAL_LINKS}</p>' if is_local(link) else ""
    return (
        '<!doctype html><html lang="en"><head><meta charset="utf-8">'
        f"<title>Seat cards: {room}</title><style>{_STYLE}</style></head><body><main>"
        f'<h1>Seat cards: {room}</h1><p class="advice">{advice}</p>{warning}{"".join(cards)}'
        "</main></body></html>"
    )
