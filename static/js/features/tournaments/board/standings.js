/** The standings of a stage, a table for each group. A small group has its crosstable beside them. */

import { GAMES } from "../../../lib/games.js";
import { signed, t } from "../../../lib/i18n.js";
import { prefs } from "../../../lib/prefs.js";
import { button } from "../../../lib/ui/controls.js";
import { h } from "../../../lib/ui/dom.js";
import { entrantName, groupName, stateOf } from "../words.js";
import { between, gamesOf } from "./find.js";
import { phaseOf } from "./game-card.js";

/** @import { Child } from "../../../lib/ui/dom.js" */
/** @import { EntrantStanding, GameState, Tournament } from "../../../wire.js" */

/** With more, the cells would be too small to read from across a room. */
const MOST_CROSSED = 12;

/** @param {Tournament} tournament @param {number} stage */
export const isCrossed = ({ stages, progress }, stage) =>
  stages[stage]?.format === "round_robin" && progress[stage].groups.every(({ length }) => length <= MOST_CROSSED);

/** @param {Tournament} tournament @param {number} stage */
export function byGroup({ progress }, stage) {
  const { groups, standings } = progress[stage];
  return groups.map((_, group) => standings.filter((line) => line.group === group));
}

/** @type {Record<string, (line: EntrantStanding) => Child>} */
const FIGURES = {
  wins: (line) => line.wins,
  losses: (line) => line.losses,
  lead: (line) => signed(line.points_for - line.points_against),
  points: (line) => line.points_for,
  margin: (line) => signed(line.margin),
};

/** The one that ranks comes first. */
const COLUMNS = { wins: ["wins", "losses", "lead"], points: ["points", "wins", "lead"], duplicate: ["margin", "wins"] };

/** A game as the entrant of its row sees it. @param {GameState} game @param {number} entrant */
function meeting(game, entrant) {
  const own = Number(game.sides[1].includes(entrant));
  const result = game.winner === null ? null : game.winner === own ? "won" : "lost";
  const { score, how } = game;
  const unscored = result ? t(`tournament.cell.${result}`) : how ? "×" : "…";
  const marks = { "data-result": result, "data-phase": phaseOf(game), title: stateOf(game) };
  return h("div", marks, score ? [score[own], h("span", {}, `–${score[1 - own]}`)] : unscored);
}

/** A letter for the eye, and its words for the ear. @param {Child} short @param {string} long */
const heading = (short, long) =>
  h(
    "th",
    { scope: "col", title: long },
    h("span", { "aria-hidden": true }, short),
    h("span", { class: "visually-hidden" }, long),
  );

/**
 * @param {Tournament} tournament @param {number | null} stage null for the whole tournament
 * @param {EntrantStanding[]} lines some of one group's @param {(entrant: number) => unknown} [onOpen]
 */
export function standingsTable(tournament, stage, lines, onOpen) {
  const { group } = lines[0];
  const plan = stage === null ? null : tournament.stages[stage];
  const opponents = stage !== null && isCrossed(tournament, stage) ? byGroup(tournament, stage)[group] : [];
  const games = gamesOf(tournament, stage ?? -1).filter(
    (game) => game.group === group && game.round <= tournament.rounds.length,
  );
  const through = stage !== null && plan?.advance ? tournament.progress[stage].through : [];
  const columns = plan ? COLUMNS[plan.rank_by] : ["wins", "losses"];

  /** @param {number} entrant @param {number} other */
  function cell(entrant, other) {
    if (entrant === other) return h("td", { class: "tournament-cell own" });
    const meetings = between(games, [entrant, other]).map((game) => meeting(game, entrant));
    return h("td", { class: "tournament-cell" }, meetings);
  }
  /** @param {EntrantStanding} line */
  function row(line) {
    const { entrant, place } = line;
    const gone = tournament.withdrawn.includes(entrant);
    const note = gone ? t("tournament.withdrawn") : through.includes(entrant) && t("tournament.through");
    const name = [h("bdi", {}, entrantName(tournament, entrant)), note && [" ", h("small", {}, note)]];
    return h(
      "tr",
      { key: entrant, "data-mine": entrant === tournament.you.entrant, "data-gone": gone },
      h("td", { class: "tournament-place" }, place),
      h(
        "th",
        { scope: "row" },
        onOpen ? button(h("span", {}, name), () => onOpen(entrant), "quiet", { key: "name" }) : name,
      ),
      columns.map((column, at) => h("td", { class: plan && !at && "tournament-ranks" }, FIGURES[column](line))),
      opponents.map((other) => cell(entrant, other.entrant)),
    );
  }
  const head = h(
    "tr",
    {},
    heading("", t("tournament.column.place")),
    heading("", t("tournament.entrants")),
    columns.map((name) => heading(t(`tournament.column.${name}.short`), t(`tournament.column.${name}`))),
    opponents.map(({ entrant, place }) => heading(place, entrantName(tournament, entrant))),
  );
  const caption = plan && plan.groups > 1 && h("caption", {}, groupName(group));
  return h("table", { class: "tournament-table" }, caption, h("thead", {}, head), h("tbody", {}, lines.map(row)));
}

/** What the columns' letters mean. @param {Tournament} tournament @param {number} stage */
export function legend(tournament, stage) {
  const letters = COLUMNS[tournament.stages[stage].rank_by].map(
    (name) => `${t(`tournament.column.${name}.short`)} ${t(`tournament.column.${name}`).toLocaleLowerCase(prefs.lang)}`,
  );
  return `${letters.join(", ")}. ${isCrossed(tournament, stage) ? t("tournament.legend.cross") : ""}`;
}

/** What it takes to get further. @param {Tournament} tournament @param {number} stage */
export function whoGoesOn({ stages }, stage) {
  const { advance, groups, format, best_of, legs } = stages[stage];
  if (format === "knockout")
    return best_of > 1 ? t("tournament.ties.best_of", { count: best_of }) : legs > 1 ? t("tournament.ties.legs") : "";
  if (!advance || stage === stages.length - 1) return "";
  return t(groups > 1 ? "tournament.advance.groups" : "tournament.advance", { count: advance });
}

/** @param {Tournament} tournament @param {number} [stage] */
export function tieBreak({ stages, rules }, stage = 0) {
  const { format, rank_by } = stages[stage];
  if (format === "knockout") return t("tournament.ties.knockout");
  const sentences = [
    rank_by !== "wins" && t(`tournament.ties.${rank_by}`),
    t("tournament.ties.rule"),
    t(format === "round_robin" ? "tournament.ties.seed" : "tournament.ties.shared"),
    format === "swiss" && stages[stage - 1]?.format === "round_robin" && t("tournament.ties.danish"),
    GAMES[rules.preset].lowest_wins && t("tournament.ties.lowest"),
  ];
  return sentences.filter(Boolean).join(" ");
}
