/** The player's own date, and the way into its deal. */

import { navigate } from "../../app/navigation.js";
import { get, post } from "../../lib/api.js";
import { ensurePlayer } from "../../lib/identity.js";
import { toastError } from "../../lib/ui/toast.js";

/** @import { Daily } from "../../wire.js" */

/** The server works out the date from this, so a device's clock may be wrong. */
const zone = () => -new Date().getTimezoneOffset();

/** `shared` is from a shared link. @returns {Promise<Daily>} */
export const fetchDaily = (shared = "") => get(`/api/daily?utc_offset=${zone()}${shared && `&shared=${shared}`}`);

let opening = false;

export async function playDaily(shared = "") {
  if (opening) return;
  opening = true;
  const from = location.pathname;
  const room = await ensurePlayer()
    .then(() => post("/api/daily", { utc_offset: zone(), shared }))
    .catch(toastError);
  opening = false;
  if (room && location.pathname === from) navigate(`/r/${room.code}`);
}
