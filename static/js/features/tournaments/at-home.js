/** On Home: the next step in each of my tournaments. Their code is fetched only for a member of a club. */

import { importLater } from "../../lib/later.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { MyClubs } from "../../wire.js" */

/** @param {MyClubs} memberships @param {AbortSignal} left */
export function myTournaments({ clubs }, left) {
  /** `rooms` are those that the view leads to. @type {{ view(): Child, rooms(): (string | null)[] }} */
  const shown = { view: () => null, rooms: () => [] };
  if (clubs.length)
    importLater(() => import("./lines.js")).then(({ followMine }) => Object.assign(shown, followMine(left)));
  return shown;
}
