/** The bars above and below a replay. */

import { copyLink } from "../lib/clipboard.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { backLink } from "./frame.js";
import { scopaMoves } from "./reel.js";

/** @import { Frame } from "../wire.js" */
/** @import { Showing } from "./replay.js" */
/**
 * @typedef {object} Actions
 * @property {() => string} address
 * @property {(change: Partial<Showing>) => void} show
 * @property {(by: 1 | -1) => void} step
 * @property {() => void} togglePlay
 * @property {() => void} nextScopa
 */

const OPEN = "open";

/** @param {string} label @param {Parameters<typeof icon>[0]} picture @param {() => void} onclick */
function iconButton(label, picture, onclick) {
  return h("button", { class: "button", "aria-label": label, title: label, onclick }, icon(picture));
}

/**
 * @param {string} id the match's @param {{ name: string }[]} seats
 * @param {{ deals: number, hasScopas: boolean }} reel @param {Actions} actions
 */
export function replayControls(id, seats, reel, { address, show, step, togglePlay, nextScopa }) {
  const deals = h(
    "select",
    { "aria-label": t("history.hands"), onchange: () => show({ deal: Number(deals.value), move: 0 }) },
    Array.from({ length: reel.deals }, (_, index) =>
      h("option", { value: index + 1 }, t("history.hand", { number: index + 1 })),
    ),
  );
  const views = h(
    "select",
    {
      "aria-label": t("replay.view"),
      onchange: () => show(views.value === OPEN ? { open: true } : { open: false, seat: Number(views.value) }),
    },
    h("option", { value: OPEN }, t("replay.all")),
    seats.map(({ name }, seat) => h("option", { value: seat }, t("replay.seat", { name }))),
  );
  const slider = h("input", {
    type: "range",
    "aria-label": t("replay.move"),
    oninput: () => show({ move: slider.valueAsNumber, playing: false }),
  });
  const marks = h("div", { class: "replay-marks" });
  const counter = h("span", { "aria-hidden": true });
  const play = h("button", { class: "button primary", onclick: togglePlay });

  return {
    top: h(
      "header",
      {},
      backLink(`/m/${id}`, t("replay.back")),
      h("h1", { class: "visually-hidden" }, t("replay.title")),
      deals,
      views,
      iconButton(t("replay.link"), "link", () => copyLink(address())),
    ),
    bottom: h(
      "footer",
      {},
      h("div", { class: "replay-scrub" }, marks, slider, counter),
      iconButton(t("replay.previous"), "back", () => step(-1)),
      play,
      iconButton(t("replay.next"), "next", () => step(1)),
      reel.hasScopas && h("button", { class: "button replay-scopa", onclick: nextScopa }, t("replay.scopa")),
    ),

    /** @param {Showing} showing @param {Frame[]} frames */
    update({ deal, move, seat, open, playing }, frames) {
      const moves = frames.length - 1;
      deals.value = `${deal}`;
      views.value = open ? OPEN : `${seat}`;
      slider.max = `${moves}`;
      slider.value = `${move}`;
      slider.setAttribute("aria-valuetext", t("replay.position", { move, moves }));
      fill(counter, `${move}/${moves}`);
      fill(
        marks,
        scopaMoves(frames).map((at) => h("i", { style: { left: `${(100 * at) / moves}%` } })),
      );
      play.setAttribute("aria-label", t(playing ? "replay.pause" : "replay.play"));
      fill(play, icon(playing ? "pause" : "play"));
    },

    /** The arrows step, except where they already mean something. @param {KeyboardEvent} event */
    onKey({ key, target, altKey, metaKey }) {
      if (altKey || metaKey || (target instanceof Element && target.closest("input, select, dialog"))) return;
      if (key === "ArrowRight") step(1);
      if (key === "ArrowLeft") step(-1);
    },
  };
}
