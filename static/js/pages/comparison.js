/** A match beside its twin: the same decks, with the seats exchanged. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { section } from "./frame.js";
import { scoreTable, sideHeading, sidesOf } from "./summary.js";

/** @import { MatchSummary } from "../wire.js" */

/** Only the deals that both matches reached had the same cards. @param {MatchSummary} match @param {MatchSummary} twin */
export function comparison(match, twin) {
  const count = Math.min(match.deals.length, twin.deals.length);
  const pair = match.started_at < twin.started_at ? [match, twin] : [twin, match];
  const moved = seatsMoved(pair[0], pair[1]);
  const shifts = pair[0] === match ? [0, moved] : [match.seats.length - moved, 0];
  const rows = sidesOf(match).map((side) => {
    const points = pair.map(({ deals, totals }, index) =>
      deals.slice(0, count).reduce((sum, deal) => sum + deal[(side + shifts[index]) % totals.length], 0),
    );
    return h(
      "tr",
      {},
      sideHeading(match, side),
      [...points, points[0] + points[1]].map((each) => h("td", {}, each)),
    );
  });
  const titles = [t("twin.first"), t("twin.second"), t("history.total")];
  const heading = h(
    "tr",
    {},
    h("td"),
    titles.map((title) => h("th", { scope: "col" }, title)),
  );
  return section(
    t("twin.title"),
    count > 0 && [scoreTable(t("twin.title"), heading, rows), h("p", { class: "muted" }, t("twin.line", { count }))],
    match.swap_of && h("p", { class: "muted" }, t("twin.uncounted")),
    h("a", { class: "button", href: `/m/${twin.id}` }, t("twin.other")),
  );
}

/**
 * How many seats on everyone sat in the later match: one for each swap between the two.
 * @param {MatchSummary} earlier @param {MatchSummary} later
 */
function seatsMoved({ seats }, later) {
  const fits = (/** @type {number} */ shift) =>
    seats.every(({ name, bot, player }, seat) => {
      const other = later.seats[(seat + shift) % seats.length];
      return name === other.name && bot === other.bot && player === other.player;
    });
  return seats.map((_, index) => index + 1).find(fits) ?? 1;
}
