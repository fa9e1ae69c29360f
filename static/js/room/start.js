/** The three ways into a new room. */

import { ApiError, post } from "../lib/api.js";
import { ensurePlayer } from "../lib/identity.js";
import { navigate } from "../lib/navigation.js";
import { prefs, setPref } from "../lib/prefs.js";

/** @import { Prefs } from "../lib/prefs.js" */
/** @import { NewRoom } from "../wire.js" */

/** Rooms to fill with bots on arrival. It is the room's page that starts them, since it must cut the deck first. */
export const botsWanted = /** @type {Map<string, Prefs["level"]>} */ (new Map());

/** @param {NewRoom} choice @returns {Promise<string>} the room's code */
async function makeRoom(choice) {
  await ensurePlayer();
  try {
    return (await post("/api/rooms", { ...choice, language: prefs.lang })).code;
  } catch (error) {
    // Rules remembered from another release must not lock anyone out.
    if (!(error instanceof ApiError && ["bad_rules", "invalid_input"].includes(error.problem.code))) throw error;
    setPref("rules", {});
    return (await post("/api/rooms", { language: prefs.lang })).code;
  }
}

/** The remembered game, at the smallest table that it allows. @param {Prefs["level"]} level */
export async function playBot(level) {
  const code = await makeRoom({ ...prefs.rules, players: undefined, sides: undefined });
  botsWanted.set(code, level);
  navigate(`/r/${code}`);
}

export async function inviteFriends() {
  navigate(`/r/${await makeRoom(prefs.rules)}`);
}

export async function practise() {
  navigate(`/r/${await makeRoom({ practice: true })}`);
}
