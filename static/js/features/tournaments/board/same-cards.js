/** /t/{id}/deals/{game}: what the other tables of a duplicate round made of one game's cards. */

import { get } from "../../../lib/api.js";
import { signed, t } from "../../../lib/i18n.js";
import { choices } from "../../../lib/ui/controls.js";
import { h } from "../../../lib/ui/dom.js";
import { backLink, frame, section } from "../../../lib/ui/frame.js";
import { scoreTable } from "../../history/summary.js";
import { roundName, sideName, titleOf } from "../words.js";
import { findGame } from "./find.js";

/** @import { Screen } from "../../../app/router.js" */
/** @import { Comparison, GameState, Tournament } from "../../../wire.js" */

/** @param {string[]} params @returns {Promise<Screen>} */
export async function mount([id, key]) {
  /** @type {[Tournament, Comparison]} */
  const [tournament, { gains, tables }] = await Promise.all([
    get(`/api/tournaments/${id}`),
    get(`/api/tournaments/${id}/games/${key}/deals`),
  ]);
  const games = tables.map(({ game, deals }) => ({ .../** @type {GameState} */ (findGame(tournament, game)), deals }));
  const [own] = games;
  let side = Number(own.sides[1].includes(tournament.you.entrant ?? -1));

  /** @param {number} gain the first side's */
  const verdict = (gain) =>
    t("tournament.same.gain", { name: sideName(tournament, own.sides[side]), gain: signed(side ? -gain : gain, 2) });

  /** @param {(typeof games)[number]} game @param {number} deal from 0 */
  function row({ id, sides, match, deals }, deal) {
    const [name, points] = [sideName(tournament, sides[side]), deals[deal]];
    const label = `${t("match.replay_hand")}: ${name}`;
    const replay = {
      class: "button quiet",
      href: `/m/${match}/replay?deal=${deal + 1}&seat=${side}`,
      "aria-label": label,
    };
    return h(
      "tr",
      { key: id },
      h("th", { scope: "row" }, h(id === own.id ? "b" : "span", {}, h("bdi", {}, name))),
      h("td", {}, match && h("a", replay, t("match.replay_hand"))),
      h("td", {}, `${points[side]}–${points[1 - side]}`),
    );
  }

  /** @param {number} gain @param {number} deal from 0 */
  function hand(gain, deal) {
    const title = t("score.hand", { number: deal + 1 });
    const played = games.filter(({ deals }) => deal < deals.length);
    const [held, score] = [t("tournament.same.held"), t("tournament.same.score")].map((words) =>
      h("th", { scope: "col" }, words),
    );
    const rows = played.map((game) => row(game, deal));
    const table = scoreTable(title, h("tr", {}, held, h("td"), score), rows);
    return section(title, table, h("p", {}, played.length > 1 ? verdict(gain) : t("tournament.same.alone")));
  }

  function view() {
    /** @type {[number, string][]} */
    const names = own.sides.map((each, at) => [at, sideName(tournament, each)]);
    const whose = choices(t("tournament.same.whose"), names, side, (chosen) => {
      side = chosen;
    });
    const total = h("p", {}, h("b", {}, verdict(gains.reduce((sum, gain) => sum + gain, 0))));
    const summary = gains.length
      ? [whose, total, h("p", { class: "muted" }, t("tournament.same.line"))]
      : t("tournament.same.none");
    return frame(
      t("tournament.same.title"),
      backLink(`/t/${id}`, titleOf(tournament)),
      section(roundName(tournament, own.round), summary),
      h("div", { class: "history-list tournament-same" }, gains.map(hand)),
    );
  }
  return { view };
}
