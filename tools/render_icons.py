"""Render the PNG icons and the link preview in static/icons from the SVG art.

Run `python -m tools.render_icons`.
"""

from scopa_app.features.pictures.art import WORDMARK
from tools.contact_sheet import ROOT, render, sprite

ICONS = ROOT / "static" / "icons"
FAN = ("1S", "9H", "8C", "10D", "7D")


def icon(inset: int) -> str:
    """The logo on full-bleed felt, `inset` percent in from each edge."""
    logo = (ICONS / "icon.svg").read_text(encoding="utf-8")
    return f'<div style="position:fixed;inset:{inset}%">{logo}</div>'


def share() -> str:
    """A fan of cards over the name, centred so that a square crop keeps the heart of it."""
    fan = "".join(
        f'<g transform="rotate({(place - 2) * 13} 600 1010) translate(480 38)">'
        '<rect x="-4" y="5" width="244" height="361" rx="22" opacity=".25"/>'
        f'<use href="#{name}" width="240" height="360"/></g>'
        for place, name in enumerate(FAN)
    )
    return (
        f'{sprite("italian")}<svg viewBox="0 0 1200 630" style="position:fixed;inset:0">'
        '<circle cx="600" cy="330" r="470" fill="#185d48"/>'
        '<rect x="14" y="14" width="1172" height="602" rx="18" fill="none" stroke="#e3ad35"'
        f' stroke-width="2"/>{fan}<path d="{WORDMARK}" transform="matrix(6.7 0 0 4.8 404 454)"'
        ' fill="none" stroke="#fbf5e6" stroke-width="2.6" stroke-linecap="round"'
        ' stroke-linejoin="round"/></svg>'
    )


def main() -> None:
    render(icon(4), 180, 180, ICONS / "icon-180.png", colours=48)
    for size in (192, 512):  # A maskable icon keeps to the middle 80%.
        render(icon(9), size, size, ICONS / f"icon-{size}.png", colours=48)
    render(share(), 1200, 630, ICONS / "share.png")


if __name__ == "__main__":
    main()
