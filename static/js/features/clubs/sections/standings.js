/** This season's standings for players and for pairs, and the champions of those that are over. */

import { formatDate } from "../../../lib/dates.js";
import { fetched } from "../../../lib/fetched.js";
import { dotted, isolated, listed, t } from "../../../lib/i18n.js";
import { choices } from "../../../lib/ui/controls.js";
import { openDialog } from "../../../lib/ui/dialog.js";
import { h } from "../../../lib/ui/dom.js";
import { folded, panel } from "../../../lib/ui/frame.js";
import { icon } from "../../../lib/ui/icons.js";
import { failureText } from "../../../lib/ui/toast.js";

/** @import { Fetched } from "../../../lib/fetched.js" */
/** @import { ClubStanding, Identity, PastSeason, Standings } from "../../../wire.js" */
/** @import { Club } from "../club.js" */

const COUNTS = /** @type {const} */ (["matches", "wins", "scopas"]);

/** @param {{ number: number, name?: string }} season */
const titleOf = ({ number, name }) => name || t("club.season", { number });

/** @param {Club} club @param {string} key tells its choice of players or pairs from another board's */
function createBoard(club, key) {
  const list = folded(10);
  let ofPairs = false;
  const choose = (/** @type {boolean} */ pairs) => {
    ofPairs = pairs;
  };

  /** @param {Standings} all */
  return ({ standings, pairs, people }) => {
    if (!standings.length) return h("p", { class: "muted" }, t("club.standings.none"));
    const known = new Map(people.map((each) => [each.id, each]));
    const nameOf = (/** @type {string} */ id) => club.nameOf(known.get(id) ?? { id, name: "", face: "" });
    const rows = ofPairs && pairs.length ? pairs : standings;
    /** @param {ClubStanding} row */
    const yours = ({ player, partner }) => Boolean(club.page.you) && [player, partner].includes(club.page.you);
    /** @param {ClubStanding} row */
    const line = (row) =>
      h(
        "tr",
        { key: row.player + row.partner, class: yours(row) ? "yours" : null },
        h("td", { class: "club-place" }, row.rated ? row.place : ""),
        h(
          "th",
          { scope: "row" },
          h("bdi", {}, isolated(nameOf(row.player)), row.partner && ` + ${isolated(nameOf(row.partner))}`),
        ),
        COUNTS.map((count) => h("td", {}, row[count])),
        h("td", { class: "club-rating" }, row.rated ? [row.rating, h("i", {}, row.unsure && "?")] : ["–", h("i")]),
      );
    const heads = [...COUNTS, "rating"].map((column) => h("th", { scope: "col" }, t(`club.column.${column}`)));
    /** @type {[boolean, string][]} */
    const kinds = [
      [false, t("game.players")],
      [true, t("club.pairs")],
    ];
    return [
      pairs.length > 0 && choices(key, kinds, ofPairs, choose),
      h(
        "table",
        { class: "club-board" },
        h("thead", {}, h("tr", {}, h("td", { colspan: 2 }), heads)),
        h("tbody", {}, list.some(rows, yours).map(line)),
      ),
      list.more(rows.length),
      rows.some(({ rated, unsure }) => rated && unsure) && h("p", { class: "muted club-note" }, t("club.unsure")),
    ];
  };
}

/** @param {Club} club @param {PastSeason} season */
function openSeason(club, season) {
  /** @type {Fetched<Standings>} */
  const past = fetched(`${club.path}/seasons/${season.number}`, () => !club.left.aborted);
  const board = createBoard(club, titleOf(season));
  openDialog(() => ({
    title: titleOf(season),
    body: past.value ? board(past.value) : h("p", {}, past.error ? failureText(past.error) : "…"),
  }));
}

/** @param {Club} club */
export function createStandings(club) {
  const [board, list] = [createBoard(club, t("club.standings")), folded(3)];

  /** @param {PastSeason} season */
  function honours(season) {
    const { champions, pair, level_pairs, ended_at } = season;
    const pairs = [pair, ...level_pairs];
    const names = (/** @type {Identity[]} */ people) => listed(people.map((each) => club.nameOf(each)));
    const ended = formatDate(new Date(ended_at * 1000), { month: "long", year: "numeric" });
    return h(
      "button",
      { class: "club-card", type: "button", key: season.number, onclick: () => openSeason(club, season) },
      h("span", { class: "club-trophy" }, icon("trophy")),
      h(
        "span",
        { class: "club-sides" },
        h("small", {}, `${titleOf(season)} · ${ended} `),
        h("b", {}, h("bdi", {}, champions.length ? names(champions) : t("club.no_champion")), " "),
        pair.length > 0 && t("club.best_pair", { names: dotted(pairs.map(names)), count: pairs.length }),
      ),
      icon("next"),
    );
  }

  function view() {
    const { season, standings, pairs, members, seasons } = club.page;
    const title = [t("club.standings"), " ", h("small", {}, titleOf({ number: season }))];
    return [
      panel("club-standings", title, board({ standings, pairs, people: members })),
      seasons.length > 0 &&
        panel("club-champions", t("club.champions"), list.some(seasons).map(honours), list.more(seasons.length)),
    ];
  }

  return { view };
}
