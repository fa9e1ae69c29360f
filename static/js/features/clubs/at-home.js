/** On Home: a member's clubs, and the way to a new one. */

import { get } from "../../lib/api.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { importLater } from "../../lib/later.js";

/** @import { MyClub, MyClubs } from "../../wire.js" */

/** @returns {Promise<MyClubs>} */
export const fetchClubs = () => get("/api/me/clubs");

/** @param {MyClub} club */
function clubLink({ id, name, members, here }) {
  const present = here > 0 && [" · ", h("span", { class: "home-here" }, t("home.present", { count: here }))];
  return h(
    "a",
    { class: "button home-table", href: `/c/${id}`, key: id },
    h("span", {}, h("bdi", {}, name), " ", h("small", {}, t("home.members", { count: members }), present)),
    icon("next"),
  );
}

/** @param {MyClubs} mine @param {AbortSignal} left */
export function myClubs(mine, left) {
  // Home is left open by many who have no club, and they need not keep asking.
  if (mine.clubs.length)
    importLater(() => import("../people/later.js")).then(({ follow }) => follow(mine, fetchClubs, left));
  const heading = () => h("header", { class: "home-clubs" }, h("h2", {}, t("home.clubs")));
  const view = () =>
    mine.clubs.length > 0 && h("section", { class: "home-mine", key: "clubs" }, heading(), mine.clubs.map(clubLink));
  return { view };
}

let opening = false;

/** A second tap, while its code is on the way, would open a second dialog. */
async function found() {
  if (opening) return;
  opening = true;
  await (await importLater(() => import("./founding.js"))).openFounding();
  opening = false;
}

export const newClubButton = () => button([icon("trophy"), t("home.new_club")], found, "quiet");
