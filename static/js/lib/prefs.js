/** This device's preferences. Only what the player chose is stored, so the rest goes on following the browser. */

import { DECKS } from "./decks.js";

/** @import { AddBot, RuleChoice } from "../wire.js" */
/**
 * @typedef {object} Prefs
 * @property {keyof typeof LANGUAGES} lang
 * @property {string} deck
 * @property {boolean} sound
 * @property {boolean} outline
 * @property {boolean} confirm
 * @property {boolean} warnings
 * @property {boolean} muteChat
 * @property {NonNullable<AddBot["level"]>} level
 * @property {RuleChoice} rules
 * @property {string} name
 * @property {boolean} named whether the player gave that name, or was only offered it
 * @property {string} player who the server last said we are
 */

export const LANGUAGES = { en: "English", it: "Italiano", es: "Español", fr: "Français" };
/** @type {Prefs["level"][]} */
export const LEVELS = ["beginner", "casual", "strong", "expert"];

const KEY = "scopa.prefs";
/** @type {Record<string, unknown[]>} */
const ALLOWED = { lang: Object.keys(LANGUAGES), deck: Object.keys(DECKS), level: LEVELS };

const spoken = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES);
const lang = /** @type {Prefs["lang"]} */ (spoken ?? "en");

/** @type {Prefs} */
export const prefs = {
  lang,
  deck: lang === "it" || lang === "es" ? "italian" : "french",
  sound: true,
  outline: true,
  confirm: false,
  warnings: false,
  muteChat: false,
  level: "casual",
  rules: {},
  name: "",
  named: false,
  player: "",
};

/** Storage may be blocked, or hold anything at all. @returns {Record<string, unknown>} */
function stored() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

for (const [key, value] of Object.entries(stored())) {
  const fits = ALLOWED[key]?.includes(value) ?? (value !== null && typeof value === typeof Reflect.get(prefs, key));
  if (fits) Reflect.set(prefs, key, value);
}

/** @type {Set<(key: keyof Prefs) => void>} */
const listeners = new Set();

/** @template {keyof Prefs} Key @param {Key} key @param {Prefs[Key]} value */
export function setPref(key, value) {
  prefs[key] = value;
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), [key]: value }));
  } catch {
    // The choice still holds until the tab is closed.
  }
  for (const listener of [...listeners]) listener(key);
}

/** @param {(key: keyof Prefs) => void} listener @returns {() => void} a function that stops listening */
export function onPrefs(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
