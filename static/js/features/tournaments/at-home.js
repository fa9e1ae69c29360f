/** On Home: the next step in each of my tournaments. Their code is fetched only for someone who has one. */

import { get } from "../../lib/api.js";
import { importLater } from "../../lib/later.js";
import { prefs } from "../../lib/prefs.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Tournaments } from "../../wire.js" */

/** @returns {Promise<Tournaments>} */
const ask = () => get("/api/me/tournaments");

/** @param {AbortSignal} left @returns {{ view(): Child }} */
export function myTournaments(left) {
  /** @type {() => Child} */
  let view = () => null;
  async function begin() {
    const first = await ask().catch(() => null);
    if (first?.tournaments.length) view = (await importLater(() => import("./lines.js"))).followMine(ask, left);
  }
  if (prefs.player) begin();
  return { view: () => view() };
}
