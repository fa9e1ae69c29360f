/** The player's preferences. Only what they chose is stored, so the rest goes on following the browser. */

import { stored } from "./stored.js";
import { DECKS } from "./ui/decks.js";

/** @import { AddBot, RuleChoice } from "../wire.js" */
/**
 * @typedef {object} Prefs
 * @property {keyof typeof LANGUAGES} lang
 * @property {string} deck
 * @property {boolean} numerals
 * @property {boolean} big
 * @property {typeof SPEEDS[number]} speed
 * @property {typeof ORDERS[number]} order of the cards in the hand
 * @property {boolean} autoLast whether a last card that leaves no choice is played without a tap
 * @property {boolean} sound
 * @property {boolean} outline
 * @property {boolean} confirm
 * @property {boolean} warnings
 * @property {boolean} muteChat
 * @property {boolean} keys whether single keys make the table speak
 * @property {NonNullable<AddBot["level"]>} level
 * @property {RuleChoice} rules for a room with friends
 * @property {RuleChoice} solo for a game against bots
 * @property {string} name
 * @property {string} face
 * @property {string} player who the server last said we are
 * @property {string} owner the player whose choices these are, even after they are signed out
 * @property {string} keyOffered the player who has been offered a key
 * @property {number[]} keyPutOff when they have answered Home's offer of one
 * @property {string[]} pushOff the kinds of push that the player does not want
 * @property {string[]} unsent the choices that the server has yet to hear of
 */

export const LANGUAGES = { en: "English", it: "Italiano", es: "Español", fr: "Français" };
/** @type {Prefs["level"][]} */
export const LEVELS = ["beginner", "casual", "strong", "expert"];
export const SPEEDS = /** @type {const} */ (["slow", "normal", "quick"]);
export const ORDERS = /** @type {const} */ (["dealt", "value", "suit"]);

const KEY = "scopa.prefs";
/** @type {Record<string, readonly unknown[]>} */
const ALLOWED = { lang: Object.keys(LANGUAGES), deck: Object.keys(DECKS), level: LEVELS, speed: SPEEDS, order: ORDERS };

/** The browser's, as the page has it. One that was kept for no signal so names a language that was kept with it. */
const lang = /** @type {Prefs["lang"]} */ (document.documentElement.dataset.spoken ?? "en");

/** @type {Prefs} */
export const prefs = {
  lang,
  deck: document.documentElement.dataset.deck || (lang === "it" || lang === "es" ? "napoletane" : "french"),
  numerals: true,
  big: false,
  speed: "normal",
  order: "dealt",
  autoLast: false,
  sound: true,
  outline: true,
  confirm: false,
  warnings: false,
  muteChat: false,
  keys: true,
  level: "casual",
  rules: {},
  solo: {},
  name: "",
  face: "",
  player: "",
  owner: "",
  keyOffered: "",
  keyPutOff: [],
  pushOff: [],
  unsent: [],
};

/** What they are until something is chosen. */
export const USUAL = { ...prefs };

/** Storage, and another release, may hold anything at all. @param {string} key @param {unknown} value @returns {key is keyof Prefs} */
export function fits(key, value) {
  const usual = Reflect.get(prefs, key);
  const alike = value !== null && typeof value === typeof usual && Array.isArray(value) === Array.isArray(usual);
  return ALLOWED[key]?.includes(value) ?? alike;
}

/** @returns {Partial<Prefs>} */
const saved = () => stored(() => ({ ...JSON.parse(localStorage.getItem(KEY) ?? "{}") })) ?? {};

/** What the player has chosen for themselves. @type {Partial<Prefs>} */
export const chosen = Object.fromEntries(Object.entries(saved()).filter(([key, value]) => fits(key, value)));
Object.assign(prefs, chosen);

/** @type {Set<(key: keyof Prefs) => void>} */
const listeners = new Set();

/** @template {keyof Prefs} Key @param {Key} key @param {Prefs[Key]} value */
export function setPref(key, value) {
  chosen[key] = value;
  stored(() => localStorage.setItem(KEY, JSON.stringify({ ...saved(), [key]: value })));
  lendPref(key, value);
}

/** @param {keyof Prefs} key */
export function unsetPref(key) {
  delete chosen[key];
  stored(() => localStorage.setItem(KEY, JSON.stringify({ ...saved(), [key]: undefined })));
  lendPref(key, USUAL[key]);
}

/** For this page only, and not as the player's choice. @template {keyof Prefs} Key @param {Key} key @param {Prefs[Key]} value */
export function lendPref(key, value) {
  prefs[key] = value;
  for (const listener of [...listeners]) listener(key);
}

/** @param {(key: keyof Prefs) => void} listener @returns {() => void} a function that stops listening */
export function onPrefs(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
