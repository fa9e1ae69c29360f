/** On Home: a member's clubs. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { follow } from "../people/following.js";

/** @import { MyClub, MyClubs } from "../../wire.js" */

/** @param {MyClub} club */
function clubLink({ id, name, members, here }) {
  const present = here > 0 && [" · ", h("span", { class: "home-here" }, t("club.here_count", { count: here }))];
  return h(
    "a",
    { class: "button home-table", href: `/c/${id}`, key: id },
    h("span", {}, h("bdi", {}, name), " ", h("small", {}, t("club.member_count", { count: members }), present)),
    icon("next"),
  );
}

/** @param {MyClubs} mine @param {() => Promise<MyClubs>} ask @param {AbortSignal} left */
export function myClubs(mine, ask, left) {
  follow(mine, ask, left);
  const heading = () => h("header", { class: "club-heading" }, h("h2", {}, t("club.yours")));
  return () =>
    mine.clubs.length > 0 && h("section", { class: "home-mine", key: "clubs" }, heading(), mine.clubs.map(clubLink));
}
