/** The guests in this player's care. The device keeps the list, and any new guest, for when there is no signal. */

import { ApiError, get, post } from "../api.js";
import { ensurePlayer } from "../identity.js";
import { prefs } from "../prefs.js";
import { randomHex } from "../random.js";
import { PERSONAL, readPersonal, writePersonal } from "../stored.js";

/** @import { GuestInCare, Guests, Identity, People } from "../../wire.js" */
/** @typedef {Identity & { guest: boolean }} Person `guest` is true for one in this player's care */
/** @typedef {{ owner?: string, guests?: GuestInCare[], most?: number, met?: Person[] }} Kept */

const KEY = `${PERSONAL}people`;
const NEW_GUESTS = `${PERSONAL}new-guests`;

/** @returns {(GuestInCare & { unsent: true })[]} */
const unsaved = () => readPersonal(NEW_GUESTS) ?? [];

/** Another player's lists are not shown. @returns {Kept} */
function kept() {
  const all = readPersonal(KEY);
  return all?.owner === prefs.player ? all : {};
}

/** @param {Kept} change */
function keep(change) {
  writePersonal(KEY, { ...kept(), ...change, owner: prefs.player });
}

/** As last heard. */
export function myGuests() {
  const { guests = [] } = kept();
  return [...guests, ...unsaved().filter(({ id }) => guests.every((each) => each.id !== id))];
}

/** Those whom this player has played with, the latest first, as last heard. */
export const peopleMet = () => kept().met ?? [];

export async function loadGuests() {
  /** @type {Guests} */
  const { guests, most } = await get("/api/guests");
  keep({ guests, most });
}

export async function loadPeopleMet() {
  /** @type {People} */
  const { people } = await get("/api/me/people");
  const friends = people.filter((each) => each.played_with && !each.blocked);
  keep({ met: friends.map(({ player, name, face }) => ({ id: player, name, face, guest: false })) });
}

/** The server takes it as the guest's own, so nothing that names them has to change once they are saved. */
const newId = () => `p${Date.now().toString(16).padStart(11, "0")}${randomHex(10)}`;

/** Only on this device, until `saveNewGuests`. It refuses what the server would. @param {string} name */
export function newGuest(name) {
  const { most = Infinity } = kept();
  if (!/[^\p{C}\p{M}\p{Z}\p{DI}\u2800]/u.test(name)) {
    throw new ApiError({ code: "invalid_input", message: "", details: { field: "name" } });
  }
  if (myGuests().filter((each) => !each.group).length >= most) {
    throw new ApiError({ code: "too_many_guests", message: "" });
  }
  const guest = { id: newId(), name, face: "", group: null };
  writePersonal(NEW_GUESTS, [...unsaved(), { ...guest, unsent: true }]);
  return guest;
}

/** @param {string} id */
export function dropUnsaved(id) {
  const others = unsaved().filter((each) => each.id !== id);
  writePersonal(NEW_GUESTS, others);
}

/** Before sending anything that may name one. It is safe to repeat. */
export async function saveNewGuests() {
  if (unsaved().length) await ensurePlayer();
  // Read again, since that may have found another player here.
  for (const { id, name } of unsaved()) {
    try {
      const saved = { ...(await post("/api/guests", { id, name })), group: null };
      keep({ guests: [...(kept().guests ?? []).filter((each) => each.id !== id), saved] });
    } catch (error) {
      // An earlier try was saved, and they have since been removed or been handed their player.
      if (!(error instanceof ApiError && error.problem.code === "not_in_care")) throw error;
    }
    dropUnsaved(id);
  }
}
