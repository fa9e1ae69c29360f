/** Cards as pictures, in the player's own deck. */

import { DECKS, rankOf } from "./decks.js";
import { h, svg } from "./dom.js";
import { fetchFile } from "./files.js";
import { cardName } from "./i18n.js";
import { prefs } from "./prefs.js";

export { cardName, suitWord } from "./i18n.js";

/** @typedef {{ queen_is_eight: boolean }} Drawn */

/** @param {string} name */
export const cardValue = (name) => Number.parseInt(name, 10);

/** Puts a deck's art in the page, where no card can come to need the network. Cards that are already shown fill in. @param {string} deck */
export async function loadDeck(deck = prefs.deck) {
  const art = await fetchFile(`cards/${deck}.svg`);
  if (document.getElementById(`${deck}-back`)) return;
  const ownIds = art.replace(/\b(id="|href="#)/g, `$1${deck}-`);
  const sprite = new DOMParser().parseFromString(ownIds, "image/svg+xml").documentElement;
  document.body.append(h("div", { class: "visually-hidden", "aria-hidden": true }, sprite));
}

/** @param {string} deck @param {string} symbol */
export const use = (deck, symbol) => svg("use", { href: `#${deck}-${symbol}` });

/**
 * Hidden from screen readers: whatever holds it gives it a name.
 * @param {string} name a card, or "back" @param {Drawn} [game] @param {string} [deck]
 */
export function cardFace(name, game, deck = prefs.deck) {
  const swapped = name !== "back" && rankOf(cardValue(name), DECKS[deck], game) !== cardValue(name);
  const picture = use(deck, swapped ? `${name}-chkobba` : name);
  return svg("svg", { class: "card-face", viewBox: "0 0 100 150", "aria-hidden": true }, picture);
}

/** A card in running text: its value and suit sign. @param {string} name @param {Drawn} [game] */
export function cardChip(name, game) {
  const sign = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, use(prefs.deck, `suit-${name.slice(-1)}`));
  return h("span", { class: "card-chip", role: "img", "aria-label": cardName(name, game) }, cardValue(name), sign);
}
