/** What a tournament, its rounds and its entrants are called. */

import { lengthWords } from "../../lib/goal.js";
import { dotted, listed, t } from "../../lib/i18n.js";
import { toldApart } from "../../lib/names.js";
import { clockWords } from "../../room/chat/events.js";
import { departures } from "../../room/rules-words.js";
import { columnOf, knownRounds } from "./board/find.js";
import { rulesOf } from "./plan/sentences.js";

/** @import { GameState, Identity, NextStep, Tournament } from "../../wire.js" */

/** By the places in a bracket's column. @type {Record<number, string>} */
const LAST_ROUNDS = { 2: "final", 4: "semis", 8: "quarters", 16: "eighths" };
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {{ name: string, format: string, stages: unknown[] }} tournament */
export const titleOf = ({ name, format, stages }) =>
  name || t(stages.length > 1 ? "tournament.untitled" : `tournament.format.${format}`);

/** @param {NextStep} step @param {string} [round] its name, where more is known than its number */
export function stepTitle({ what, room, table, round: number }, round = t("tournament.round", { round: number ?? 1 })) {
  return t(what === "play" && !room ? "tournament.step.sit" : `tournament.step.${what}`, { round, table: table ?? 1 });
}

/** @param {Tournament} tournament @param {number} stage @param {number} column of its bracket */
export function columnName({ progress }, stage, column) {
  const last = LAST_ROUNDS[progress[stage].bracket[column].length];
  const before = progress.slice(0, stage).reduce((sum, { length }) => sum + length, 0);
  return last ? t(`tournament.round.${last}`) : t("tournament.round", { round: before + column + 1 });
}

/** @param {Tournament} tournament @param {number} stage */
export function stageName({ stages }, stage) {
  const name = stages[stage].groups > 1 ? t("tournament.groups") : t(`tournament.format.${stages[stage].format}`);
  return stages.length > 1 ? `${stage + 1}. ${name}` : name;
}

/** @param {number} group from 0 */
export const groupName = (group) => t("tournament.group", { group: LETTERS[group] ?? group + 1 });

/** @param {Tournament} tournament @param {number} round from 1 */
export function roundName(tournament, round) {
  const column = columnOf(tournament, round);
  return column < 0
    ? t("tournament.round", { round })
    : columnName(tournament, knownRounds(tournament)[round - 1][0].stage, column);
}

/** As in "Table 3 · Group A", or "Table 1 · Game 2". @param {Tournament} tournament @param {GameState} game */
export function gameTitle({ stages, cards }, { stage, table, group, number, third_place }) {
  const { groups, legs, best_of } = stages[stage];
  return dotted([
    cards === "real" && table && t("tournament.table", { table }),
    groups > 1 && groupName(group),
    third_place ? t("tournament.third_place") : (legs > 1 || best_of > 1) && t("tournament.game_number", { number }),
  ]);
}

/** As in "Round robin · Scopa · to 11". @param {Tournament} tournament @param {Tournament["rules"]} [rules] without them, those of the stage in play, or of the first */
export function termsOf(
  { name, format, stages, cards, pace, clock, ...tournament },
  rules = tournament.progress.at(-1)?.rules ?? rulesOf(stages[0], tournament.rules),
) {
  const game = [t(`preset.${rules.preset}`), lengthWords(rules), ...departures(rules)];
  const online = [pace === "slow" && t("options.pace.slow"), clock > 0 && clockWords(clock)];
  const shape = name && stages.length === 1 && t(`tournament.format.${format}`);
  return dotted([shape, ...game, ...(cards === "real" ? [t("tournament.real_cards")] : online)]);
}

/** With namesakes numbered. @param {Identity[]} people @param {Identity[]} [among] */
export function apart(people, among = people) {
  const [some, all] = [people, among].map((list) => list.map((each) => ({ ...each, player: each.id })));
  return toldApart(some, all).map((each) => ({ ...each, name: each.name || t("common.nameless") }));
}

/** @param {Tournament} tournament @param {string} id @returns {Identity} */
export function personOf(tournament, id) {
  const person = tournament.people[id] ?? { id, name: "", face: "" };
  const sharing = Object.values(tournament.people).filter(({ name }) => name === person.name);
  return apart([person], sharing)[0];
}

/** @param {Tournament} tournament @param {number[]} entrants */
export const playersOf = (tournament, entrants) =>
  entrants.flatMap((entrant) => tournament.entrants[entrant].map((id) => personOf(tournament, id)));

/** As in "Ada & Bea". @param {Tournament} tournament @param {number} entrant */
export const entrantName = (tournament, entrant) => joined(playersOf(tournament, [entrant]).map(({ name }) => name));

/** @param {Tournament} tournament @param {number[]} entrants */
export const entrantNames = (tournament, entrants) =>
  listed(entrants.map((entrant) => entrantName(tournament, entrant)));

/** @param {GameState} game */
export const stateOf = ({ how, dealt, proposal }) =>
  t(`tournament.game.${how ?? (proposal ? "proposed" : dealt ? "playing" : "waiting")}`);

/** @param {Tournament} tournament @param {number[]} side */
export function sideName(tournament, side) {
  const names = playersOf(tournament, side).map(({ name }) => name);
  return joined(names.length < tournament.rules.players / 2 ? [...names, t("history.stand_in")] : names);
}

/** @param {Tournament} tournament @param {GameState} game */
export const gameName = (tournament, { sides }) =>
  t("tournament.versus", { a: sideName(tournament, sides[0]), b: sideName(tournament, sides[1]) });

/** As in "Ada 11, Bea 7". @param {Tournament} tournament @param {GameState} game @param {number[]} score */
export const scoreWords = (tournament, { sides }, score) =>
  t("tournament.score", {
    a: sideName(tournament, sides[0]),
    b: sideName(tournament, sides[1]),
    x: score[0],
    y: score[1],
  });

/** @param {Tournament} tournament @param {GameState} game */
export function proposalWords(tournament, game) {
  if (!game.proposal) return "";
  const { by, score } = game.proposal;
  return t("tournament.result.proposed", {
    name: personOf(tournament, by).name,
    score: scoreWords(tournament, game, score),
  });
}

/** @param {string[]} names */
const joined = ([a, b]) => (b ? t("tournament.pair", { a, b }) : a);
