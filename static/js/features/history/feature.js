/** Past matches, replays, statistics, and a room's running score. */

import { ID } from "../../app/links.js";

/** @type {import("../../app/features.js").Feature} */
export const history = {
  pages: [
    [/^\/matches$/, () => import("./matches-page.js")],
    [/^\/m\/([^/]+)$/, () => import("./page.js")],
    [/^\/m\/([^/]+)\/replay$/, () => import("./replay-page.js")],
    [/^\/stats$/, () => import("./stats-page.js")],
  ],
  links: [`m/${ID}(?:/replay)?`],
  home: () => import("./home.js"),
  room: () => import("./room.js"),
  guest: () => import("./matches-page.js"),
};
