/** Preferences follow the player from one device to another. For each one, the choice that reaches the server last wins. */

import { get, mayPass, patch } from "./api.js";
import { loadDeck } from "./cards.js";
import { pause } from "./files.js";
import { chosen, fits, onPrefs, prefs, setPref } from "./prefs.js";

const PATH = "/api/me/preferences";
/** The name and the face are the player's own, and a phone that is silenced should not silence the computer. */
const STAYING = ["name", "face", "player", "unsent", "sound"];

let adopting = false;
let running = false;
let again = false;

/** @param {Record<string, unknown>} theirs */
async function adopt(theirs) {
  if (fits("deck", theirs.deck)) await loadDeck(String(theirs.deck));
  adopting = true;
  for (const [key, value] of Object.entries(theirs)) {
    const differs = JSON.stringify(value) !== JSON.stringify(Reflect.get(chosen, key));
    if (differs && !STAYING.includes(key) && !prefs.unsent.includes(key) && fits(key, value))
      setPref(key, /** @type {never} */ (value));
  }
  adopting = false;
}

async function exchange() {
  /** @type {Record<string, unknown>} */
  const theirs = (await get(PATH)).preferences;
  const news = Object.entries(chosen).filter(
    ([key]) => prefs.unsent.includes(key) || !(key in theirs || STAYING.includes(key)),
  );
  if (news.length) await patch(PATH, { preferences: Object.fromEntries(news) });
  await adopt(theirs);
  const sent = news.filter(([key, value]) => Reflect.get(chosen, key) === value).map(([key]) => key);
  if (sent.length)
    setPref(
      "unsent",
      prefs.unsent.filter((key) => !sent.includes(key)),
    );
}

async function keepInStep() {
  again = true;
  if (running) return;
  running = true;
  while (again && prefs.player) {
    again = false;
    try {
      await exchange();
    } catch (error) {
      again ||= mayPass(error);
      await pause();
    }
  }
  running = false;
}

export function startRoaming() {
  onPrefs((key) => {
    if (adopting || (STAYING.includes(key) && key !== "player")) return;
    if (key !== "player" && chosen[key] !== prefs[key]) return; // only lent
    if (key !== "player" && !prefs.unsent.includes(key)) setPref("unsent", [...prefs.unsent, key]);
    keepInStep();
  });
  keepInStep();
}
