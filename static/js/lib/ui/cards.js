/** Cards as pictures, in the player's own deck. */

import { fetchFile } from "../files.js";
import { cardName } from "../i18n.js";
import { prefs } from "../prefs.js";
import { addArt, hasArt, picture } from "./card-art.js";
import { DECKS, rankOf } from "./decks.js";
import { h } from "./dom.js";

/** @typedef {{ queen_is_eight: boolean }} Drawn */

/** @param {string} name */
export const cardValue = (name) => Number.parseInt(name, 10);

/** Cards that are already shown fill in. @param {string} deck */
export async function loadDeck(deck = prefs.deck) {
  const art = await fetchFile(`cards/${deck}.svg`);
  if (!hasArt(`${deck}-back`)) addArt(art.replace(/\b(id="|href="#)/g, `$1${deck}-`));
}

/** Two cards of every deck, to choose one by. */
export const loadSamples = () => fetchFile("samples.svg").then(addArt);

/**
 * @param {string} name a card, or "back" @param {Drawn} [game]
 * @param {boolean} [numbered] whether it has its numeral whatever the player prefers
 */
export function cardFace(name, game, numbered) {
  const swapped = name !== "back" && rankOf(cardValue(name), DECKS[prefs.deck], game) !== cardValue(name);
  return picture(`${prefs.deck}-${name}${swapped ? "-chkobba" : ""}`, { class: "card-face" }, numbered);
}

/** @param {string} deck @param {string} name */
export const sampleFace = (deck, name) => picture(`sample-${deck}-${name}`, { class: "card-face" });

/** @param {string} suit @param {import("./dom.js").Props} [props] */
export const suitSign = (suit, props) => picture(`${prefs.deck}-suit-${suit}`, props);

/**
 * A card in running text: its value and suit sign.
 * @param {string} name @param {Drawn} [game] @param {import("./dom.js").Props} [more]
 */
export function cardChip(name, game, more) {
  const sign = suitSign(name.slice(-1));
  const props = { ...more, class: "card-chip", role: "img", "aria-label": cardName(name, game) };
  return h("span", props, cardValue(name), sign);
}
