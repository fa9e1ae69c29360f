/** The bar above the table: the menu, the rules in force, whether we are in touch, a hint and the chat. */

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { openMenu } from "./menu.js";
import { region } from "./region.js";
import { openRules } from "./rules-card.js";

/** @import { Room } from "./room.js" */
/** @import { createChat } from "./chat.js" */

/** @param {Room} room @param {ReturnType<typeof createChat>} chat @param {() => void} onHint */
export function createBar(room, chat, onHint) {
  const quiet = { class: "button quiet" };
  const menu = h("button", { ...quiet, "aria-label": t("room.menu"), onclick: () => openMenu(room) }, icon("menu"));
  const heading = region("h1", { class: "visually-hidden" });
  const rules = h(
    "button",
    { class: "button quiet room-rules", onclick: () => openRules(room.state.rules, room.game) },
    icon("help"),
    t("room.rules"),
  );
  const watching = h("span", { class: "room-watching" }, t("room.watching"));
  const touch = region("p", { class: "room-touch", role: "status" });
  const explainLine = () => openDialog(t("room.slow_line"), h("p", {}, t("room.slow_line.why")));
  const slowLine = h("button", { ...quiet, "aria-label": t("room.slow_line"), onclick: explainLine }, icon("signal"));
  const hint = h("button", { ...quiet, onclick: onHint }, icon("hint"), h("span", {}, t("room.hint")));
  const leave = h("a", { ...quiet, href: "/" }, t("room.leave_practice"));
  const element = h("header", { class: "room-bar", hidden: true }, [
    menu,
    heading.element,
    rules,
    watching,
    touch.element,
    slowLine,
    hint,
    leave,
    chat.button,
  ]);

  function update() {
    const { state } = room;
    const title = state.name || t(state.practice ? "room.practice" : `preset.${state.rules.preset}`);
    element.hidden = false;
    heading.draw(title, () => title);
    watching.hidden = state.you !== null || !state.match;
    touch.draw(room.inTouch, () => !room.inTouch && h("span", {}, t("room.out_of_touch")));
    slowLine.hidden = !room.blocked;
    hint.hidden = !state.coaching || state.you === null || state.phase !== "playing" || state.practice;
    hint.disabled = !state.match?.legal.length;
    leave.hidden = !state.practice;
    chat.button.hidden = state.practice;
  }

  return { element, update };
}
