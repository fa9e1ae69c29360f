/** Who this browser is. The cookie is the truth and another tab may change it, so each change asks the server first. */

import { ApiError, get, patch, post } from "./api.js";
import { t } from "./i18n.js";
import { prefs, setPref } from "./prefs.js";
import { handTo } from "./stored.js";
import { toast } from "./ui/toast.js";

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

let changes = 0;

/** An answer that a change has overtaken would bring back the old name. @returns {Promise<Identity | null>} */
export async function me() {
  const before = changes;
  const { player, device } = await get("/api/me");
  if (before !== changes) return me();
  handTo(player?.id ?? "", device);
  return known(player);
}

export function meAfterSigningIn() {
  changes++;
  return me();
}

/** @param {Identity} player */
function changed(player) {
  changes++;
  return known(player);
}

/** The server's word wins over what this device remembers. @template {Identity | null} Player @param {Player} player */
function known(player) {
  const id = player?.id ?? "";
  if (player && player.name !== prefs.name) setPref("name", player.name);
  if (player && player.face !== prefs.face) setPref("face", player.face);
  if (!player && prefs.player && prefs.name) toast(t("common.signed_out"));
  if (!player && prefs.player) forgetName(); // deleted on another device, so the name must not come back from here
  if (id !== prefs.player) setPref("player", id);
  return player;
}

export function forgetName() {
  handTo("");
  setPref("name", "");
  setPref("face", "");
}

/** For someone who opens a room before giving a name: nothing stands between them and their first game. */
const MADE_UP = THINGS.flatMap((thing) => COLOURS.map((colour) => `${thing} ${colour}`));
const madeUpName = () => MADE_UP[Math.floor(Math.random() * MADE_UP.length)];

/** Empty until the player has given one. */
export const givenName = () => (MADE_UP.includes(prefs.name) ? "" : prefs.name);

/**
 * Makes the player if there is none yet.
 * @param {string} [name] replaces theirs
 * @param {string} [invitation] for a site that is invited only: by default, the code in a link such as /r/{code}
 * @returns {Promise<Identity>}
 */
export function ensurePlayer(name, invitation = location.pathname.split("/")[2]) {
  return inTurn(async () => {
    const player = await me();
    if (!player) {
      const made = await post("/api/players", {
        name: name || prefs.name || madeUpName(),
        face: prefs.face,
        invitation,
      });
      setPref("owner", made.id); // someone who starts afresh keeps the look that they are used to
      handTo(made.id);
      return changed(made);
    }
    return name && name !== player.name ? changed(await patch("/api/me", { name })) : player;
  });
}

/** Renames the player, or, before there is one, keeps the name for when there is. @param {string} name */
export function rename(name) {
  return inTurn(async () => {
    if (await me()) changed(await patch("/api/me", { name }));
    // With no player yet the server has not judged the name, and one that it will refuse must not be kept.
    else if (BLANK.test(name)) throw new ApiError({ code: "invalid_input", message: "", details: { field: "name" } });
    else setPref("name", name);
  });
}

/** @param {string} face */
export function chooseFace(face) {
  return inTurn(async () => {
    const player = prefs.player ? await me() : null;
    if (player) changed(await patch("/api/me", { name: player.name, face }));
    else setPref("face", face);
  });
}
