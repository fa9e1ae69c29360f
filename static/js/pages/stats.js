/** Statistics, with people and against bots apart. */

import { get } from "../lib/api.js";
import { choices } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { categoryName, t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { bar, ring } from "./charts.js";
import { backLink, frame, nothingYet, section } from "./frame.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Standing, Statistics, Tally } from "../wire.js" */

const COMPANY = /** @type {const} */ (["people", "bots"]);
const FIGURES = /** @type {const} */ (["streak", "best_streak", "scopas", "king_sweeps"]);

/** @param {HTMLElement} root */
export async function mount(root) {
  /** @type {Statistics} */
  const stats = await get("/api/stats");
  const body = h("div", { class: "history-list" });
  const show = (/** @type {typeof COMPANY[number]} */ company) => {
    const tally = stats[company];
    if (!tally.matches) return fill(body, nothingYet(t("stats.none")));
    const friends = company === "people" && [
      standings(t("stats.opponents"), stats.opponents, (player) => `/matches?opponent=${player}`),
      standings(t("stats.partners"), stats.partners),
    ];
    fill(body, overview(tally), pointRates(tally), friends);
  };
  const first = !stats.people.matches && stats.bots.matches ? "bots" : "people";
  show(first);
  const tabs = choices(
    t("stats.company"),
    COMPANY.map((company) => [company, t(`company.${company}`)]),
    first,
    show,
  );
  frame(root, t("common.stats"), backLink("/", t("common.home")), tabs, body);
}

/** @param {number} share */
const percent = (share) => share.toLocaleString(prefs.lang, { style: "percent" });

/** @param {Tally} tally */
function overview(tally) {
  const { wins, matches, deals } = tally;
  const figures = FIGURES.map((figure) => h("div", {}, h("dt", {}, t(`figure.${figure}`)), h("dd", {}, tally[figure])));
  return h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "stats-wins" },
      h("div", {}, ring(wins / matches), h("b", {}, percent(wins / matches))),
      h(
        "div",
        {},
        h("h2", {}, t("stats.wins", { count: wins })),
        h("p", { class: "muted" }, t("stats.matches", { count: matches }), " · ", t("stats.hands", { count: deals })),
      ),
    ),
    h("dl", { class: "stats-figures" }, figures),
  );
}

/** @param {Tally} tally */
function pointRates({ points }) {
  const rows = points.map(({ category, won, deals }) =>
    barRow(categoryName(category), won / deals, percent(won / deals)),
  );
  return section(t("stats.points"), h("ul", { class: "stats-bars" }, rows));
}

/** @param {string} title @param {Standing[]} people @param {(player: string) => string} [link] */
function standings(title, people, link) {
  const rows = people.map(({ player, name, wins, matches }) => {
    const label = name || t("common.nameless");
    return barRow(
      link ? h("a", { href: link(player) }, label) : label,
      wins / matches,
      t("stats.record", { wins, matches }),
    );
  });
  return rows.length > 0 && section(title, h("ul", { class: "stats-bars" }, rows));
}

/** @param {Child} label @param {number} share @param {string} figure */
function barRow(label, share, figure) {
  return h("li", {}, h("span", {}, label), h("b", {}, figure), bar(share));
}
