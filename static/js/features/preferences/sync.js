/** Preferences follow the player from one device to another. For each one, the choice that reaches the server last wins. */

import { get, mayPass, patch } from "../../lib/api.js";
import { pause } from "../../lib/files.js";
import { fetchLanguage } from "../../lib/i18n.js";
import { me } from "../../lib/identity.js";
import { chosen, fits, onPrefs, prefs, setPref, USUAL, unsetPref } from "../../lib/prefs.js";
import { loadDeck } from "../../lib/ui/cards.js";

const PATH = "/api/me/preferences";
/** The name and the face are the player's own, and a phone that is silenced should not silence the computer. */
const STAYING = ["name", "face", "player", "owner", "unsent", "sound"];

let adopting = false;
let running = false;
let again = false;

/** @param {Record<string, unknown>} theirs */
function adopt(theirs) {
  adopting = true;
  for (const [key, value] of Object.entries(theirs)) {
    const differs = JSON.stringify(value) !== JSON.stringify(Reflect.get(chosen, key));
    if (differs && !STAYING.includes(key) && !prefs.unsent.includes(key) && fits(key, value))
      setPref(key, /** @type {never} */ (value));
  }
  adopting = false;
}

/** This browser has become another player, who must not be given the last one's choices. @param {Record<string, unknown>} theirs */
function changeOwner(theirs) {
  adopting = true;
  setPref("unsent", []);
  for (const key of /** @type {(keyof typeof chosen)[]} */ (Object.keys(chosen)))
    if (!(key in theirs || STAYING.includes(key))) unsetPref(key);
  setPref("owner", prefs.player);
  adopting = false;
}

async function exchange() {
  const { player } = prefs;
  if (!prefs.owner) setPref("owner", player);
  /** @type {Record<string, unknown>} */
  const theirs = (await get(PATH)).preferences;
  if (fits("deck", theirs.deck)) await loadDeck(String(theirs.deck));
  else if (prefs.owner !== player) await loadDeck(USUAL.deck);
  if (fits("lang", theirs.lang)) await fetchLanguage(String(theirs.lang));
  if (player !== prefs.player) return;
  if (prefs.owner !== player) changeOwner(theirs);
  const news = Object.entries(chosen).filter(
    ([key]) => prefs.unsent.includes(key) || !(key in theirs || STAYING.includes(key)),
  );
  if (news.length) {
    if ((await me())?.id !== player) return; // another tab has changed the cookie
    await patch(PATH, { preferences: Object.fromEntries(news) });
  }
  adopt(theirs);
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

export function startSync() {
  onPrefs((key) => {
    if (adopting || (STAYING.includes(key) && key !== "player")) return;
    if (key !== "player" && chosen[key] !== prefs[key]) return; // only lent
    if (key !== "player" && !prefs.unsent.includes(key)) setPref("unsent", [...prefs.unsent, key]);
    keepInStep();
  });
  keepInStep();
}
