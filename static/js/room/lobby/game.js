/** What will be played. The default needs no choice; other games are a tap away, and house rules are folded beneath. */

import { choices, dropdown, toggle } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { categoryName, suitWord, t } from "../../lib/i18n.js";
import { setPref } from "../../lib/prefs.js";
import { toast } from "../../lib/toast.js";
import { button, region } from "../region.js";
import { openRules } from "../rules-card.js";
import { createOptions } from "./options.js";

/** @import { GameInfo, RuleChoice, RulesState } from "../../wire.js" */
/** @import { Room } from "../room.js" */

const TARGETS = [11, 16, 21, 31];
const MAX_TARGET = 101;
const FOURTH_POINTS = ["sevens", "primiera", "barmila"];
const SWITCHES = /** @type {const} */ (["last_scopa", "redeal_kings", "fewest_cards", "napola", "re_bello"]);

/** As in "2 v 2". @param {number} players @param {number} sides */
const seatingName = (players, sides) =>
  players === sides
    ? String(players)
    : Array(sides)
        .fill(players / sides)
        .join(` ${t("game.versus")} `);

/** The house rules that differ from the game's own, in words. @param {RulesState} rules @param {GameInfo} game */
function departures(rules, { defaults }) {
  const switched = SWITCHES.filter((name) => rules[name] !== defaults[name]);
  return [
    rules.fourth_point !== defaults.fourth_point && `${t("house.fourth_point")}: ${categoryName(rules.fourth_point)}`,
    ...switched.map((name) => `${t(`house.${name}`)}: ${t(rules[name] ? "house.on" : "house.off")}`),
  ].filter((words) => words !== false);
}

/** @param {Room} room */
export function createGamePanel(room) {
  const seatings = region("div", { class: "panel lobby-seatings" });
  const summary = region("div", { class: "stack" });
  const house = region("div", { class: "stack" });
  const options = createOptions(room);
  const folded = h("details", {}, h("summary", {}, t("house.title")), house.element);
  const element = h("section", { class: "panel stack" }, summary.element, options.summary, folded, options.element);
  let told = JSON.stringify(room.state.rules);
  /** The last choice, until the room has answered: a second one must build on it. @type {RuleChoice | null} */
  let sent = null;
  /** Counted so that a refused choice redraws its control as it was. */
  let refusals = 0;

  /** @param {RuleChoice} rules */
  async function choose(rules) {
    sent = rules;
    if (await room.act({ type: "set_rules", rules })) setPref("rules", rules);
    else refusals += 1;
    if (sent === rules) sent = null;
    update();
  }

  /** @param {RuleChoice} change */
  const amend = (change) => choose({ ...(sent ?? room.state.rules), ...change });

  function openGames() {
    const { players, sides, preset: current } = room.state.rules;
    const games = Object.entries(room.games).map(([preset, { seatings }]) => {
      // Keep the table as it is if the game allows, else take the nearest that seats everyone.
      const seating = seatings.find((each) => each.players >= players) ?? seatings[seatings.length - 1];
      const kept = seating.players === players && seating.sides.includes(sides);
      const onclick = () => {
        dialog.close();
        choose({ preset, players: seating.players, sides: kept ? sides : undefined });
      };
      const words = [h("b", {}, t(`preset.${preset}`)), " ", h("small", {}, t(`preset.${preset}.line`))];
      return h("button", { class: "button lobby-game", "aria-pressed": preset === current, onclick }, words);
    });
    const dialog = openDialog(t("game.others"), games);
  }

  function drawSummary() {
    const { rules } = room.state;
    const changed = departures(rules, room.game);
    return [
      h(
        "div",
        {},
        h("h2", {}, t(`preset.${rules.preset}`)),
        h("p", { class: "muted" }, t(`preset.${rules.preset}.line`)),
      ),
      changed.length > 0 &&
        h(
          "ul",
          { class: "lobby-tags" },
          changed.map((words) => h("li", {}, words)),
        ),
      h(
        "div",
        { class: "lobby-actions" },
        button(t("game.how"), () => openRules(rules, room.game)),
        room.hosting && button(t("game.others"), openGames),
      ),
    ];
  }

  function drawSeatings() {
    const { players, sides } = room.state.rules;
    const offered = room.game.seatings.flatMap((each) => each.sides.map((sides) => ({ players: each.players, sides })));
    const named = offered.map(
      (each, index) => /** @type {[number, string]} */ ([index, seatingName(each.players, each.sides)]),
    );
    const chosen = offered.findIndex((each) => each.players === players && each.sides === sides);
    return [
      h("b", { "aria-hidden": true }, t("game.players")),
      choices(t("game.players"), named, chosen, (index) => amend(offered[index])),
    ];
  }

  function drawHouse() {
    const { rules } = room.state;
    const { clashes, defaults } = room.game;
    const targets = [...new Set([...TARGETS, defaults.target])].map((n) => /** @type {[number, number]} */ ([n, n]));
    const onchange = () => other.reportValidity() && amend({ target: other.valueAsNumber });
    const other = h("input", {
      type: "number",
      min: 1,
      max: MAX_TARGET,
      required: true,
      value: rules.target,
      "aria-label": t("house.any_target"),
      onchange,
    });
    const switches = SWITCHES.map((name) => {
      const clash = clashes[name];
      const control = toggle(
        t(`house.${name}`),
        t(clash ? `clash.${clash}` : `house.${name}.line`, { suit: suitWord("D") }),
        rules[name],
        (on) => amend({ [name]: on }),
      );
      return h("fieldset", { disabled: Boolean(clash) }, control);
    });
    return [
      h(
        "fieldset",
        {},
        h("legend", {}, t("house.target")),
        h(
          "div",
          { class: "room-inline" },
          choices(t("house.target"), targets, rules.target, (target) => amend({ target })),
          other,
        ),
      ),
      dropdown(
        t("house.fourth_point"),
        FOURTH_POINTS.map((name) => [name, t(`house.fourth_point.${name}`)]),
        rules.fourth_point,
        (fourth_point) => amend({ fourth_point }),
      ),
      switches,
    ];
  }

  function update() {
    const { rules } = room.state;
    const { hosting } = room;
    if (told !== JSON.stringify(rules) && !hosting) {
      const table = `${t("game.players")}: ${seatingName(rules.players, rules.sides)}`;
      const words = [
        t(`preset.${rules.preset}`),
        t("room.to", { target: rules.target }),
        table,
        ...departures(rules, room.game),
      ];
      toast(t("game.changed", { rules: words.join(" · ") }));
    }
    told = JSON.stringify(rules);
    folded.hidden = !hosting;
    seatings.element.hidden = !hosting || room.game.seatings.flatMap(({ sides }) => sides).length < 2;
    summary.draw([rules, hosting], drawSummary);
    seatings.draw([rules.preset, rules.players, rules.sides, refusals], drawSeatings);
    house.draw([rules, refusals], drawHouse);
    options.update();
  }

  return { element, seatings: seatings.element, update };
}
