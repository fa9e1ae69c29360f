/** A room is permanent: its running tally, and its past matches. */

import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { prefs } from "../../lib/prefs.js";
import { toastError } from "../../lib/toast.js";
import { button } from "../region.js";

/** @import { MatchSummary, RoomHistory, Standing } from "../../wire.js" */
/** @import { Room } from "../room.js" */

const PAGE = 5;

/** Stays hidden in a room that has played nothing yet. @param {Room} room */
export function roomHistory(room) {
  const standings = h("tbody");
  const columns = ["player", "wins", "matches"].map((name) => h("th", { scope: "col" }, t(`past.${name}`)));
  const tally = h("table", {}, h("thead", {}, h("tr", {}, columns)), standings);
  const list = h("ul");
  const more = button(t("past.more"), load);
  const element = h(
    "section",
    { class: "panel stack lobby-past", hidden: true },
    h("h2", {}, t("past.title")),
    tally,
    list,
    more,
  );
  /** @type {string | null} */
  let cursor = null;

  async function load() {
    more.disabled = true;
    const query = new URLSearchParams({ limit: String(PAGE), ...(cursor && { cursor }) });
    /** @type {RoomHistory | void} */
    const page = await get(`/api/rooms/${room.state.code}/history?${query}`).catch(toastError);
    more.disabled = false;
    if (!page) return;
    if (!cursor) standings.append(...page.tally.map(drawStanding));
    list.append(...page.matches.map(drawMatch));
    cursor = page.next;
    more.hidden = !cursor;
    tally.hidden = !standings.childElementCount;
    element.hidden = !list.childElementCount;
  }

  load();
  return element;
}

/** @param {Standing} standing */
function drawStanding({ name, wins, matches }) {
  return h("tr", {}, h("th", { scope: "row" }, name || t("common.nameless")), h("td", {}, wins), h("td", {}, matches));
}

/** @param {MatchSummary} match */
function drawMatch({ id, started_at, seats, totals, winner, rules }) {
  const winners = seats.filter(({ side }) => side === winner).map(({ name }) => name || t("common.nameless"));
  const outcome = winners.length
    ? t("past.won", { names: listed(winners), count: winners.length })
    : t("past.unfinished");
  const day = new Date(started_at).toLocaleDateString(prefs.lang, { day: "numeric", month: "short" });
  const words = h("span", {}, outcome, " ", h("small", { class: "muted" }, `${day} · ${t(`preset.${rules.preset}`)}`));
  return h("li", {}, h("a", { href: `/m/${id}` }, words, " ", h("b", {}, totals.toSorted((a, b) => b - a).join("–"))));
}
