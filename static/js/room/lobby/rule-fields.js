/** The fields for a match's length and its house rules, wherever they are chosen. */

import { GAMES } from "../../lib/games.js";
import { suitWord, t } from "../../lib/i18n.js";
import { dropdown, toggle } from "../../lib/ui/controls.js";
import { h } from "../../lib/ui/dom.js";
import { toast } from "../../lib/ui/toast.js";
import { FOURTH_POINTS, SWITCHES } from "../rules-words.js";

/** @import { FieldEvent } from "../../lib/ui/controls.js" */
/** @import { Child } from "../../lib/ui/dom.js" */
/** @import { RulesState } from "../../wire.js" */

/** @typedef {(change: Partial<RulesState>) => unknown} Amend gives something true, now or later, if the change is made */

const MAX_TARGET = 101;
const MAX_DEALS = 12;

/**
 * To a target, perhaps with a lead of two, or so many hands.
 * @param {RulesState} rules @param {Amend} amend
 * @param {Child} [usual] targets to tap, beside the field in which any can be typed
 */
export function lengthFields(rules, amend, usual) {
  /** @param {FieldEvent} event */
  function onchange({ currentTarget: field }) {
    if (field.checkValidity()) return amend({ target: field.valueAsNumber });
    toast(t("house.target.range", { most: MAX_TARGET }));
    field.value = String(rules.target);
  }
  const range = { type: "number", min: 1, max: MAX_TARGET, required: true };
  const typed = h("input", { ...range, value: rules.target, "aria-label": t("house.any_target"), onchange });
  const target = usual
    ? h(
        "fieldset",
        { key: "target" },
        h("legend", {}, t("house.target")),
        h("div", { class: "room-inline" }, usual, typed),
      )
    : h("label", { class: "field", key: "target" }, t("house.any_target"), typed);
  const lengths = Array.from({ length: MAX_DEALS + 1 }, (_, count) => [
    String(count),
    count ? t("room.hands", { count }) : t("house.deals.none"),
  ]);
  const byTwo = toggle(t("house.win_by"), t("house.win_by.line"), rules.win_by > 1, (on) =>
    amend({ win_by: on ? 2 : 1 }),
  );
  return [
    dropdown(t("house.deals"), lengths, String(rules.deals), (deals) => amend({ deals: Number(deals) })),
    !rules.deals && [target, !GAMES[rules.preset].clashes.win_by && h("fieldset", { key: "win_by" }, byTwo)],
  ];
}

/** The fourth point, and the rules that are on or off. @param {RulesState} rules @param {Amend} amend */
export function houseFields(rules, amend) {
  const { clashes, rivals } = GAMES[rules.preset];
  /** Of two house rules that do not go together, the later wins, and the chooser is told. @param {string} name @param {boolean} on */
  async function flip(name, on) {
    const pair = rivals.find(({ options }) => on && options.includes(name));
    const rival = SWITCHES.find((other) => other !== name && rules[other] && pair?.options.includes(other));
    const made = await amend({ [name]: on, ...(rival && { [rival]: false }) });
    if (made && rival) toast(t("house.displaced", { rule: t(`house.${rival}`), why: t(`clash.${pair?.clash}`) }));
  }
  const points = FOURTH_POINTS.map((name) => [name, t(`house.fourth_point.${name}`)]);
  const switches = SWITCHES.filter((name) => !clashes[name]).map((name) =>
    toggle(t(`house.${name}`), t(`house.${name}.line`, { suit: suitWord("D") }), rules[name], (on) => flip(name, on)),
  );
  return [
    dropdown(t("house.fourth_point"), points, rules.fourth_point, (fourth_point) => amend({ fourth_point })),
    ...switches,
  ];
}
