/** What will be played. The default needs no choice; other games, tables and house rules are folded away. */

import { GAMES } from "../../lib/games.js";
import { t } from "../../lib/i18n.js";
import { setPref } from "../../lib/prefs.js";
import { button, choices, dropdown } from "../../lib/ui/controls.js";
import { openDialog } from "../../lib/ui/dialog.js";
import { h } from "../../lib/ui/dom.js";
import { toast } from "../../lib/ui/toast.js";
import { departures, nearestSeating, SWITCHES, seatingsOf, TARGETS } from "../rules-words.js";
import { fold, options, optionWords } from "./options.js";
import { houseFields, lengthFields } from "./rule-fields.js";

/** @import { RuleChoice, RulesState } from "../../wire.js" */
/** @import { Room } from "../room.js" */

const HOUSE_RULES = /** @type {const} */ (["target", "win_by", "deals", "fourth_point", ...SWITCHES]);

/** With any choice that the room has yet to answer: a second one must build on it. @param {Room} room @returns {RulesState} */
function chosen(room) {
  const sent = room.sending.findLast((order) => order.type === "set_rules")?.rules;
  return sent?.preset ? Object.assign({}, GAMES[sent.preset].defaults, sent) : room.state.rules;
}

/** @param {Room} room @param {RuleChoice} rules */
async function choose(room, rules) {
  const made = await room.act({ type: "set_rules", rules });
  if (made) setPref("rules", rules);
  return made;
}

/** @param {Room} room @param {RuleChoice} change */
const amend = (room, change) => choose(room, { ...chosen(room), ...change });

/**
 * Keeps the table as it is if the game allows, else takes the nearest that seats everyone. Whatever the host had changed
 * goes along, unless it makes no sense there: then they are told.
 * @param {Room} room @param {string} preset
 */
async function switchGame(room, preset) {
  const rules = chosen(room);
  const { clashes } = GAMES[preset];
  const changed = HOUSE_RULES.filter((name) => rules[name] !== GAMES[rules.preset].defaults[name]);
  const kept = changed.filter((name) => !clashes[name]).map((name) => [name, rules[name]]);
  await choose(room, { preset, ...nearestSeating(preset, rules.players, rules.sides), ...Object.fromEntries(kept) });
  const dropped = changed.filter((name) => clashes[name] && rules[name]);
  const words = dropped.map((name) =>
    t("game.dropped", { rule: t(`house.${name}`), why: t(`clash.${clashes[name]}`) }),
  );
  if (words.length && room.state.rules.preset === preset) toast(words.join(" "));
}

/** @param {Room} room */
function openGames(room) {
  openDialog((close) => {
    const games = Object.keys(GAMES).map((preset) => {
      const words = [h("b", {}, t(`preset.${preset}`)), " ", h("small", {}, t(`preset.${preset}.line`))];
      const onclick = () => {
        close();
        switchGame(room, preset);
      };
      return button(words, onclick, "lobby-game", { "aria-pressed": preset === room.state.rules.preset });
    });
    return room.may("set_rules") && { title: t("game.others"), body: games };
  });
}

/** The tables that the game allows, each as a value such as "4.2" and its words. @param {Room} room @returns {[string, string][]} */
const seatings = (room) =>
  seatingsOf(chosen(room).preset).map(({ players, sides }) => [
    `${players}.${sides}`,
    t(`seating.${players}.${sides}`),
  ]);

/** @param {Room} room */
const chosenSeating = (room) => `${chosen(room).players}.${chosen(room).sides}`;

/** @param {Room} room @param {string} seating */
function chooseSeating(room, seating) {
  const [players, sides] = seating.split(".").map(Number);
  return amend(room, { players, sides });
}

/** What nearly everyone wants. The others are under the game, until one is chosen. @param {Room} room */
export function usualSeatings(room) {
  const current = chosenSeating(room);
  const offered = seatings(room).filter(([each]) => ["2.2", "4.2", current].includes(each));
  if (!room.may("set_rules") || offered.length < 2) return null;
  const radios = choices(t("game.players"), offered, current, (seating) => chooseSeating(room, seating));
  return h("div", { class: "lobby-seatings" }, radios);
}

/** @param {Room} room */
function gameFold(room) {
  const rules = chosen(room);
  const { defaults } = GAMES[rules.preset];
  const targets = [...new Set([...TARGETS, defaults.target])].map((n) => /** @type {[number, number]} */ ([n, n]));
  const target = choices(t("house.target"), targets, rules.target, (target) => amend(room, { target }));
  const tables = seatings(room);
  return fold(t("game.change"), t("game.change.line"), [
    button(t("game.others"), () => openGames(room)),
    tables.length > 1 &&
      dropdown(t("game.how_many"), tables, chosenSeating(room), (seating) => chooseSeating(room, seating)),
    h("h3", {}, t("house.title")),
    lengthFields(rules, (change) => amend(room, change), target),
    houseFields(rules, (change) => amend(room, change)),
  ]);
}

/** @param {Room} room */
export function gamePanel(room) {
  const { rules } = room.state;
  const unusual = [...departures(rules), ...optionWords(room.state)].map((words) => h("li", {}, words));
  return h(
    "section",
    { class: "panel stack", key: "game" },
    h(
      "div",
      {},
      h("h2", {}, t(`preset.${rules.preset}`)),
      h("p", { class: "muted" }, t(`preset.${rules.preset}.line`)),
    ),
    unusual.length > 0 && h("ul", { class: "lobby-tags" }, unusual),
    room.may("set_rules") && gameFold(room),
    room.may("set_options") && options(room),
  );
}
