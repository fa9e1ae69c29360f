/** The room's name, turn clock and coach: set by the host, shown to all. */

import { dropdown } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { region } from "../region.js";

/** @import { SetOptions, State } from "../../wire.js" */
/** @import { Room } from "../room.js" */

const ROOM_NAME_LENGTH = 40;
const CLOCKS = [0, 15, 30, 60, 120];

/** @param {number} seconds */
const clockWords = (seconds) => (seconds ? t("options.seconds", { seconds }) : t("options.no_clock"));

/** @param {Room} room */
export function createOptions(room) {
  const summary = region("ul", { class: "lobby-tags" });
  const naming = region("label", { class: "field" });
  const settings = region("div", { class: "stack" });
  const element = h(
    "details",
    {},
    h("summary", {}, t("options.title")),
    h("div", { class: "stack" }, naming.element, settings.element),
  );

  /** @param {Omit<SetOptions, "id" | "type">} options */
  const set = (options) => room.act({ type: "set_options", ...options });

  function update() {
    const { name, clock, coach, coaching } = room.state;
    element.hidden = !room.hosting;
    summary.draw([clock, coach, coaching], () =>
      [clockWords(clock), t(`options.coach.${coach === "auto" && !coaching ? "off" : coach}`)].map((words) =>
        h("li", {}, words),
      ),
    );
    naming.draw(name, () => {
      const input = h("input", {
        value: name,
        maxlength: ROOM_NAME_LENGTH,
        dir: "auto",
        onchange: () => set({ name: input.value }),
      });
      return [t("options.name"), input];
    });
    settings.draw([clock, coach], () => [
      dropdown(
        t("options.clock"),
        [...new Set([...CLOCKS, clock])].map((n) => [String(n), clockWords(n)]),
        String(clock),
        (n) => set({ clock: Number(n) }),
      ),
      dropdown(
        t("options.coach"),
        ["auto", "on", "off"].map((value) => [value, t(`options.coach.${value}`)]),
        coach,
        (value) => set({ coach: /** @type {State["coach"]} */ (value) }),
      ),
    ]);
  }

  return { element, summary: summary.element, update };
}
