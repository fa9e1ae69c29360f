/** The room's name, turn clock and coach: set by the host, shown to all. */

import { dropdown } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { clockWords } from "../events.js";

/** @import { FieldEvent } from "../../lib/controls.js" */
/** @import { SetOptions, State } from "../../wire.js" */
/** @import { Room } from "../room.js" */

const ROOM_NAME_LENGTH = 40;
const CLOCKS = [0, 15, 30, 60, 120];

/** @param {string[]} words */
export const tags = (words) =>
  h(
    "ul",
    { class: "lobby-tags" },
    words.map((each) => h("li", {}, each)),
  );

/** @param {State} state */
export function optionTags({ clock, coach, coaching }) {
  return tags([clockWords(clock), t(`options.coach.${coach === "auto" && !coaching ? "off" : coach}`)]);
}

/** @param {Room} room */
export function options(room) {
  /** @type {State} */
  const { name, clock, coach } = Object.assign(
    {},
    room.state,
    ...room.sending.filter(({ type }) => type === "set_options"),
  );
  /** @param {Omit<SetOptions, "id" | "type">} change */
  const set = (change) => room.act({ type: "set_options", ...change });
  const onchange = (/** @type {FieldEvent} */ event) => set({ name: event.currentTarget.value });
  const naming = h("input", { value: name, maxlength: ROOM_NAME_LENGTH, dir: "auto", onchange });
  const clocks = [...new Set([...CLOCKS, clock])].map((seconds) => [seconds, clockWords(seconds)]);
  const coaches = ["auto", "on", "off"].map((value) => [value, t(`options.coach.${value}`)]);
  return h(
    "details",
    { key: "options" },
    h("summary", {}, t("options.title")),
    h(
      "div",
      { class: "stack" },
      h("label", { class: "field" }, t("options.name"), naming),
      dropdown(t("options.clock"), clocks, clock, (seconds) => set({ clock: Number(seconds) })),
      dropdown(t("options.coach"), coaches, coach, (value) => set({ coach: /** @type {State["coach"]} */ (value) })),
    ),
  );
}
