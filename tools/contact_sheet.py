"""Render each deck as one contact sheet, to docs/images/deck-<name>.png.

Run `python tools/contact_sheet.py [deck ...]`; with no name it draws them all.
It needs Playwright, Pillow and `chromium` on PATH.
"""

import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
DECKS = sorted(path.stem for path in (ROOT / "static" / "cards").glob("*.svg"))
CARDS = [f"{value}{suit}" for suit in "DHSC" for value in range(1, 11)]


def render(html: str, width: int, height: int, path: Path, colours: int = 256) -> None:
    """Photograph `html` on green felt, and save it as a PNG with a reduced palette."""
    chromium = shutil.which("chromium")
    if chromium is None:
        raise SystemExit("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": width, "height": height})
        page.set_content(f'<body style="margin:0;background:#14523f">{html}')
        shot = Image.open(io.BytesIO(page.screenshot()))
        browser.close()
    shot.quantize(colours, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")


def sprite(deck: str) -> str:
    """A deck's symbols, inline and out of sight."""
    svg = (ROOT / "static" / "cards" / f"{deck}.svg").read_text(encoding="utf-8")
    return f'<div style="height:0;overflow:hidden">{svg}</div>'


def card(name: str, width: int, advance: int) -> str:
    """One card, `width` px wide, with the next one starting `advance` px to its right."""
    return (
        f'<svg viewBox="0 0 100 150" width="{width}" style="margin-right:{advance - width}px">'
        f'<use href="#{name}"/></svg>'
    )


def row(cards: list[str], *, numerals: bool) -> str:
    """Cards that wrap at the sheet's edge, with their numerals shown or hidden as the client does it."""
    return (
        '<div style="display:flex;flex-wrap:wrap;row-gap:8px;margin:16px 8px 0 16px;'
        f'--numerals:{"inline" if numerals else "none"}">{"".join(cards)}</div>'
    )


def sheet(deck: str) -> str:
    """The whole deck; then, at phone size, without numerals, and with them in a fan that shows 30% of each."""
    large = [card(name, 130, 138) for name in CARDS]
    small = [card(name, 44, 48) for name in CARDS]
    fanned = [card(name, 44, 13) for name in CARDS[:-1]] + [card(CARDS[-1], 44, 52)]
    suits = "".join(f'<svg width="14" height="14"><use href="#suit-{s}"/></svg>' for s in "DHSC")
    signs = f'<div>{suits}<div style="background:#fbf5e6">{suits}</div></div>'
    return (
        f"<style>.numeral{{display:var(--numerals)}}</style>{sprite(deck)}"
        + row(large, numerals=True)
        + row([*small[:20], card("back", 44, 52), signs], numerals=False)
        + row(small[20:], numerals=False)
        + row(fanned, numerals=True)
    )


def main() -> None:
    decks = sys.argv[1:] or DECKS
    if unknown := [deck for deck in decks if deck not in DECKS]:
        raise SystemExit(f"no such deck: {', '.join(unknown)} (there are {', '.join(DECKS)})")
    for deck in decks:
        render(sheet(deck), 1404, 1082, ROOT / "docs" / "images" / f"deck-{deck}.png")


if __name__ == "__main__":
    main()
