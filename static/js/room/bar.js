/** The bar above the table: the menu, the rules in force, whether we are in touch, a hint and the chat. */

import { button } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { openMenu } from "./menu.js";
import { openRules } from "./rules-card.js";
import { openWatchers } from "./watchers.js";

/** @import { Room } from "./room.js" */
/** @import { createChat } from "./chat.js" */

const explainLine = () => openDialog(() => ({ title: t("room.slow_line"), body: h("p", {}, t("room.slow_line.why")) }));

/** @param {Room} room @param {ReturnType<typeof createChat>} chat @param {() => unknown} onHint */
export function bar(room, chat, onHint) {
  const { name, rules, you, match, may, terms } = room.state;
  const lesson = terms === "practice";
  const coached = may.hint && may.hint !== "coach_off" && !lesson;
  return h(
    "header",
    { class: "room-bar" },
    button(icon("menu"), () => openMenu(room), "quiet", { "aria-label": t("room.menu") }),
    h("h1", { class: "visually-hidden" }, name || t(lesson ? "room.practice" : `preset.${rules.preset}`)),
    button([icon("help"), t("room.rules")], () => openRules(room), "quiet room-rules"),
    you === null && match && button(t("room.watching"), () => openWatchers(room), "quiet room-watching"),
    h("p", { class: "room-touch", role: "status" }, !room.inTouch && h("span", {}, t("room.out_of_touch"))),
    room.blocked && button(icon("signal"), explainLine, "quiet", { "aria-label": t("room.slow_line") }),
    coached && button([icon("hint"), h("span", {}, t("room.hint"))], onHint, "quiet", { disabled: !room.may("hint") }),
    lesson ? h("a", { class: "button quiet", href: "/" }, t("room.leave_practice")) : chat.button(),
  );
}
