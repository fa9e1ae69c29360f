"""Render each deck to docs/images/deck-<name>.png: `python tools/contact_sheet.py`."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
DECKS = ("french", "italian")
CARDS = [f"{value}{suit}" for suit in "DHSC" for value in range(1, 11)]


def card(name: str, width: int, advance: int) -> str:
    """One card, `width` px wide, with the next one starting `advance` px to its right."""
    return (
        f'<svg viewBox="0 0 100 150" width="{width}" style="margin-right:{advance - width}px">'
        f'<use href="#{name}"/></svg>'
    )


def sheet(deck: str) -> str:
    """The whole deck, then a strip at phone size: side by side, and fanned to 30%."""
    sprite = (ROOT / "static" / "cards" / f"{deck}.svg").read_text(encoding="utf-8")
    large = "".join(card(name, 100, 108) for name in CARDS)
    small = "".join(card(name, 44, 48) for name in ["back", *CARDS[::3]])
    fanned = "".join(card(name, 44, 13) for name in CARDS[3:28])
    return (
        '<body style="margin:0;padding:16px 8px 8px 16px;background:#14523f">'
        f'<div style="position:absolute;height:0;overflow:hidden">{sprite}</div>'
        f'<div style="display:flex;flex-wrap:wrap;row-gap:8px;padding-bottom:8px">'
        f"{large}{small}{fanned}</div>"
    )


def main() -> None:
    chromium = shutil.which("chromium")
    if chromium is None:
        raise SystemExit("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for deck in DECKS:
            page = browser.new_page(viewport={"width": 1104, "height": 730})
            page.set_content(sheet(deck))
            path = ROOT / "docs" / "images" / f"deck-{deck}.png"
            page.screenshot(path=path)
            print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} KB")
        browser.close()


if __name__ == "__main__":
    main()
