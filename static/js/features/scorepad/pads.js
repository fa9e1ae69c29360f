/** The pads on this device: the one in use, and any whose result has yet to reach the server. Every tap is stored. */

import { onPrefs } from "../../lib/prefs.js";
import { randomHex } from "../../lib/random.js";
import { PERSONAL, readPersonal, writePersonal } from "../../lib/stored.js";
import { redraw } from "../../lib/ui/redraw.js";
import { newHand } from "./scoring.js";

/** @import { Problem } from "../../lib/api.js" */
/** @import { Shown } from "./board.js" */
/** @import { Hand } from "./scoring.js" */
/** @typedef {Shown & { club: string | null, room: string | null, place?: string }} Match `place` names the club or room. */
/**
 * @typedef {object} Keeping
 * @property {string} id also the result's
 * @property {string} device tells this copy from one on another device of the same player
 * @property {number} version rises with each change that followers see
 * @property {number} base the last version that the server has answered for
 * @property {string} [follows] the pad of the match before, whose followers move on to this one
 * @property {{ tournament: string, id: string, sent?: boolean }} [game] the tournament's game that its result goes to
 * @property {Hand} draft the hand that is being entered
 * @property {{ index: number, hand: Hand }} [correcting]
 * @property {boolean} [due] its result is to be saved, as soon as there is a signal
 * @property {import("../../wire.js").RealResult} [result] once it is saved
 * @property {Problem} [unshared] why the server would not take this version
 * @property {Problem} [unsaved] why it would not take the result
 * @property {boolean} [unsent] it has points that are in no result yet, so it outlasts a signing out
 * @property {boolean} [closed] it is kept only until its result is saved
 */
/** @typedef {Match & Keeping} Pad */

const KEY = `${PERSONAL}scorepads`;

/** @returns {Pad[]} */
function read() {
  const found = readPersonal(KEY);
  return Array.isArray(found) ? found : [];
}

let pads = read();

/** Another tab may have written, and a tab that was asleep is not told. */
function refresh() {
  pads = read();
}

addEventListener("storage", ({ key }) => {
  if (key !== KEY) return;
  refresh();
  redraw();
});

onPrefs((key) => key === "player" && refresh());

export function allPads() {
  refresh();
  return pads;
}

export const padInUse = () => pads.findLast(({ closed }) => !closed);

function store() {
  pads = pads.filter(({ closed, due }) => !closed || due);
  for (const pad of pads) pad.unsent = !pad.result && !pad.game?.sent && (pad.hands.length > 0 || !isBlank(pad));
  writePersonal(KEY, pads);
  redraw();
}

/** By id, since another tab may have replaced the pad meanwhile. @param {string} id @param {(pad: Pad) => unknown} edit */
export function changePad(id, edit) {
  refresh();
  const pad = pads.find((each) => each.id === id);
  if (pad) edit(pad);
  store();
}

/** It becomes the one in use. Any other that is open waits beneath it. @param {Pad} pad */
export function openPad(pad) {
  refresh();
  pads = [...pads.filter(({ id }) => id !== pad.id), pad];
  store();
}

/** @param {Match} match @param {Pad} [before] @returns {Pad} */
export const newPad = ({ rules, seats, dealer, hands, club, room, place }, before) => ({
  ...{ rules, seats, dealer, hands, club, room, place },
  ...{ id: randomHex(12), device: randomHex(12), version: 1, base: 0, draft: newHand(rules) },
  // One that was thrown away with no signal never reaches the server.
  follows: before && (before.base || before.due ? before.id : before.follows),
});

/** Whether nothing has been tapped in the hand that is being entered. @param {Pad} pad */
export const isBlank = ({ rules, draft }) => JSON.stringify(draft) === JSON.stringify(newHand(rules));
