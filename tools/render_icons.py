"""Render the PNG icons and the link preview in static/icons from the SVG art.

Run `python -m tools.render_icons`.
"""

from tools.contact_sheet import ROOT, render, sprite

ICONS = ROOT / "static" / "icons"
FAN = ("1S", "9H", "8C", "10D", "7D")
# "Scopa", written with the same broad pen as the cards' values.
WORDMARK = (
    "M9 4.5V2C6-1.5.6-.5.6 5c0 6.5 9 4.5 9 11 0 5.5-6.3 6.3-9.3 3v-2.7"
    "M20.3 10.3h.5C19.5 5.5 13.6 6 13.6 14s5.4 8.3 7.4 4.7"
    "M28.8 7c-5.4 0-5.4 14 0 14s5.4-14 0-14"
    "M35.7 7.3h1.7V28m-1.7 0h3.7m-2-17c2-6 7.8-5.5 7.8 3s-5.8 9-7.8 3.5"
    "M50.4 9.8h-.4c1-4 6.2-4 6.2 1V19q0 2.6 2 1.7m-2-7.7c-9 0-8.5 11.5-1.5 7l1.5-2"
)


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
