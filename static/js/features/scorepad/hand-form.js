/** One hand: a tap for each point, and a count of the scopas. */

import { categoryName, t } from "../../lib/i18n.js";
import { button, choices } from "../../lib/ui/controls.js";
import { h } from "../../lib/ui/dom.js";
import { sideNames } from "./board.js";
import { openPrimiera } from "./primiera-dialog.js";
import { categoriesOf, gameOf, paying } from "./scoring.js";

/** @import { Child } from "../../lib/ui/dom.js" */
/** @import { Shown } from "./board.js" */
/** @import { Category, Hand } from "./scoring.js" */

const NOBODY = -1;

/** @param {string} name @param {Child} aside @param {...Child} content */
const row = (name, aside, ...content) =>
  h("div", { class: "pad-row", key: name }, h("header", {}, h("h3", {}, categoryName(name)), aside), ...content);

/** @param {Shown} pad @param {() => Hand} hand @param {(edit: (hand: Hand) => void) => void} change */
export function handForm(pad, hand, change) {
  const { rules } = pad;
  const { points } = hand();
  const names = sideNames(pad);

  /** @param {Category & { name: string }} category */
  function point({ name, prizes, nobody }) {
    const taker = points[name]?.findIndex(Boolean);
    /** @param {number} side @param {number} [prize] */
    const give = (side, prize = prizes[0].points) =>
      change((hand) => {
        hand.points[name] = paying(rules, side, prize);
        if (name === "primiera") delete hand.best;
      });
    /** @type {[number, Child][]} */
    const takers = names.map((each, side) => [side, h("bdi", { "data-side": side }, each)]);
    if (nobody) takers.push([NOBODY, t(prizes[0].cards.length ? "pad.nobody" : "pad.tie")]);
    const amounts = prizes.map((prize) => /** @type {[number, number]} */ ([prize.points, prize.points]));
    const label = categoryName(name);
    return row(
      name,
      name === "primiera" && button(t("pad.count"), () => openPrimiera(pad, hand, change), "quiet"),
      choices(label, takers, taker, give),
      amounts.length > 1 &&
        taker > NOBODY &&
        choices(t("pad.points_for", { point: label }), amounts, points[name][taker], (prize) => give(taker, prize)),
    );
  }

  /** @param {string} name @param {number[]} steps With several, taking away starts the count again. */
  function counters(name, steps) {
    const sides = names.map((who, side) => {
      const count = points[name][side];
      /** @param {string} sign @param {number} step */
      const key = (sign, step) =>
        button(sign, () => change((hand) => void hand.points[name].splice(side, 1, count + step)), "", {
          "aria-label": `${categoryName(name)}, ${who}: ${sign}`,
          disabled: step <= 0 && !count,
        });
      const less = steps.length > 1 ? key(t("pad.clear"), -count) : key("−", -1);
      const more = steps.map((step) => key(steps.length > 1 ? `+${step}` : "+", step));
      return h(
        "div",
        { class: "pad-counter", "data-side": side },
        h("bdi", {}, who),
        h("div", {}, less, h("output", {}, count), more),
      );
    });
    return row(name, null, h("div", { class: "pad-counters" }, sides));
  }

  const { declarations } = gameOf(rules);
  return [
    categoriesOf(rules).map(point),
    counters("scopas", [1]),
    declarations.length > 0 && counters("declarations", declarations),
  ];
}
