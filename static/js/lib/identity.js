/** Who this browser is. The cookie is the truth and another tab may change it, so nothing is cached. */

import { ApiError, get, patch, post } from "./api.js";
import { prefs, setPref } from "./prefs.js";

/** @import { Identity } from "../wire.js" */

export const NAME_LENGTH = 24;

// These colours do not change with the gender of the noun.
const COLOURS = "Blu Rosa Viola Verde Lilla Ocra Oro Indaco".split(" ");
const THINGS = "Limone Gelato Pesto Oliva Fico Moka Vespa Luna Pepe Menta Faro Vela Pigna Riccio Gufo Volpe".split(" ");

const BLANK = /^[\p{C}\p{M}\p{Z}\p{DI}\u2800]*$/u;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** One change at a time, or two quick taps would make two players. @template T @param {() => Promise<T>} change */
function inTurn(change) {
  const done = queue.then(change);
  queue = done.catch(() => {});
  return done;
}

/** @returns {Promise<Identity | null>} */
export async function me() {
  return known((await get("/api/me")).player);
}

/** The server's word wins over what this device remembers. @template {Identity | null} Player @param {Player} player */
function known(player) {
  const id = player?.id ?? "";
  if (player && player.name !== prefs.name) setPref("name", player.name);
  if (!player && prefs.player) forgetName(); // deleted on another device, so the name must not come back from here
  if (id !== prefs.player) setPref("player", id);
  return player;
}

export function forgetName() {
  setPref("name", "");
  setPref("named", false);
}

/** The name that a new player will get. */
export function offeredName() {
  const pick = (/** @type {string[]} */ words) => words[Math.floor(Math.random() * words.length)];
  if (!prefs.name) setPref("name", `${pick(THINGS)} ${pick(COLOURS)}`);
  return prefs.name;
}

/** Makes the player if there is none yet. A `name` replaces theirs. @param {string} [name] @returns {Promise<Identity>} */
export function ensurePlayer(name) {
  return inTurn(async () => {
    const player = await me();
    if (!player) return known(await post("/api/players", { name: name?.trim() || offeredName() }));
    return name?.trim() && name !== player.name ? known(await patch("/api/me", { name })) : player;
  });
}

/** Renames the player, or, before there is one, changes the name on offer. @param {string} name */
export function rename(name) {
  return inTurn(async () => {
    if (await me()) await patch("/api/me", { name });
    // With no player yet the server has not judged the name, and one that it will refuse must not be kept.
    else if (BLANK.test(name)) throw new ApiError({ code: "invalid_input", message: "", details: { field: "name" } });
    setPref("name", name);
    setPref("named", true);
  });
}
