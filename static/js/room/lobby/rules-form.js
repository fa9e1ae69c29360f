/** Choosing a game and its rules where there is no room to send each choice to. */

import { GAMES } from "../../lib/games.js";
import { lengthWords } from "../../lib/goal.js";
import { t } from "../../lib/i18n.js";
import { choices, dropdown } from "../../lib/ui/controls.js";
import { h } from "../../lib/ui/dom.js";
import { nearestSeating, seatingName, seatingsOf, TARGETS } from "../rules-words.js";
import { houseFields, lengthFields } from "./rule-fields.js";

/** @import { RulesState } from "../../wire.js" */

/** @param {string} label @param {string[]} options @param {number} chosen @param {(place: number) => unknown} choose */
const among = (label, options, chosen, choose) =>
  h("fieldset", { key: label }, h("legend", {}, label), choices(label, [...options.entries()], chosen, choose));

/** @param {RulesState} rules is changed in place */
export function rulesForm(rules) {
  /** @param {Partial<RulesState>} change */
  const amend = (change) => Object.assign(rules, change);
  /** @param {string} preset */
  const switchGame = (preset) =>
    amend({ ...GAMES[preset].defaults, ...nearestSeating(preset, rules.players, rules.sides) });

  const house = h("div", { class: "stack" }, lengthFields(rules, amend), houseFields(rules, amend));
  const games = Object.keys(GAMES).map((preset) => [preset, t(`preset.${preset}`)]);
  const tables = seatingsOf(rules.preset);
  const targets = [...new Set([...TARGETS, GAMES[rules.preset].defaults.target, rules.target])].sort((a, b) => a - b);
  return [
    dropdown(t("home.solo.game"), games, rules.preset, switchGame),
    h("p", { class: "muted" }, t(`preset.${rules.preset}.line`)),
    among(
      t("game.players"),
      tables.map(({ players, sides }) => seatingName(players, sides)),
      tables.findIndex(({ players, sides }) => players === rules.players && sides === rules.sides),
      (place) => amend(tables[place]),
    ),
    rules.deals
      ? h("p", {}, `${t("house.deals")}: ${lengthWords(rules)}`)
      : among(t("house.target"), targets.map(String), targets.indexOf(rules.target), (place) =>
          amend({ target: targets[place] }),
        ),
    h("details", { key: "house" }, h("summary", {}, t("house.title")), house),
  ];
}
