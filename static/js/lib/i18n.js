/** Words. A string has `{name}` placeholders; one that counts is `{ one, other }`, chosen by the parameter `count`. */

import { fetchFile } from "./files.js";
import { prefs } from "./prefs.js";
import { fileUrl } from "./release.js";
import { DECKS, rankOf } from "./ui/decks.js";

/** @import { Problem } from "./api.js" */

/** @type {Record<string, string | Record<string, string>>} */
let strings = {};
/** @type {Map<string, typeof strings>} */
const languages = new Map();
let wantsAll = false;
/** These are slow to make, and a move needs dozens. @type {Record<string, Intl.PluralRules>} */
const plurals = {};
/** @type {Record<string, Intl.ListFormat>} */
const lists = {};

/** @param {string} lang @returns {Promise<typeof strings>} */
export async function fetchLanguage(lang) {
  const files = [`js/strings/${lang}.js`, ...(wantsAll ? [`js/strings/${lang}-later.js`] : [])];
  await Promise.all(files.map(fetchFile));
  const parts = await Promise.all(files.map((file) => import(fileUrl(file))));
  const words = Object.assign({}, ...parts.map((part) => part.default));
  if (files.length > 1) languages.set(lang, words);
  return words;
}

/** Brings in the words of the present language: at once, if they have been fetched. At first, only a first screen's. */
export async function loadStrings(all = wantsAll) {
  wantsAll ||= all;
  const { lang } = prefs;
  const words = languages.get(lang) ?? (await fetchLanguage(lang));
  // The language may have changed meanwhile. Until the new one's words come, the old one's stand in for them.
  strings = lang === prefs.lang ? { ...strings, ...words } : { ...words, ...strings };
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e800}-\u{1efff}]/u;

/**
 * People's text, safe to put among other words: what runs from right to left would turn its neighbours around.
 * `t`, `listed` and `dotted` do this themselves. @param {string} text
 */
export const isolated = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/**
 * A string in pieces, so that a parameter may be an element.
 * @template Value @param {string} key @param {Record<string, Value>} params @returns {(string | Value)[]}
 */
export function tParts(key, params) {
  let text = strings[key];
  if (text === undefined) console.error(`No string for ${key}`);
  if (typeof text === "object") {
    plurals[prefs.lang] ??= new Intl.PluralRules(prefs.lang);
    text = text[plurals[prefs.lang].select(Number(params.count))] ?? text.other;
  }
  const filled = (/** @type {Value} */ value) => (typeof value === "string" ? isolated(value) : value);
  return (text ?? key).split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? filled(params[piece]) : piece));
}

/** @param {string} key @param {Record<string, string | number>} [params] */
export function t(key, params = {}) {
  return tParts(key, params).join("");
}

/** @param {string} key */
export const hasString = (key) => key in strings;

/** As in "Ada, Bea and Carlo". @param {string[]} items @param {Intl.ListFormatType} [type] */
export function listed(items, type) {
  const kind = `${prefs.lang} ${type}`;
  lists[kind] ??= new Intl.ListFormat(prefs.lang, { type });
  return lists[kind].format(items.map(isolated));
}

/** As in "Scopa · to 11". Whatever is false or missing is left out. @param {unknown[]} items */
export const dotted = (items) => items.filter(Boolean).map(String).map(isolated).join(" · ");

/** As in "+3" or "−1.5". @param {number} number @param {number} [decimals] at most */
export const signed = (number, decimals = 1) =>
  number.toLocaleString(prefs.lang, { signDisplay: "exceptZero", maximumFractionDigits: decimals }).replace("-", "−");

/** @param {Problem} problem */
export function errorText({ code, message, details }) {
  if (details?.damaged) return t("common.damaged");
  if (details?.clash) return t(`clash.${details.clash}`);
  if (code === "invalid_input" && details?.field === "name") return t("common.bad_name");
  if (code === "invalid_input" && details?.field?.endsWith("call")) return t("options.call.bad");
  if (code === "must_capture" && details?.cards?.length) {
    return t("common.must_take", { cards: listed(details.cards.map((card) => cardName(card))) });
  }
  // A newer server may know codes that this page does not.
  return `error.${code}` in strings ? t(`error.${code}`) : message;
}

/** As in "coins" or "diamonds", by the player's deck. @param {string} suit */
export function suitWord(suit) {
  return t(`suit.${DECKS[prefs.deck].suits}.${suit}`);
}

/** As in "ace", "7" or "knight". @param {number} value @param {{ queen_is_eight: boolean }} [game] */
export function rankName(value, game) {
  const deck = DECKS[prefs.deck];
  return value === 1 || value > 7 ? t(`rank.${deck.suits}.${rankOf(value, deck, game)}`) : value;
}

/** As in "king of cups", with no article. @param {string} name @param {{ queen_is_eight: boolean }} [game] */
export function cardName(name, game) {
  const value = Number.parseInt(name, 10);
  // French elides, as in "roi d’épées".
  return t("card.name", { rank: rankName(value, game), suit: suitWord(name.slice(-1)) }).replace(" de é", " d’é");
}

/** A row of the score sheet, in the words of the player's deck. @param {string} category */
export function categoryName(category) {
  return t(`category.${category === "diamonds" ? DECKS[prefs.deck].point : category}`);
}
