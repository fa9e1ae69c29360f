/** New lines of chat, shown where they were said. The conversation itself opens on demand. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { prefs } from "../lib/prefs.js";
import { toast } from "../lib/toast.js";
import { openChat, wordsOf } from "./chat-panel.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room @param {(seat: number, text: string) => boolean} bubble */
export function createChat(room, bubble) {
  /** @type {{ dialog: HTMLDialogElement, update(): void } | undefined} */
  let panel;
  /** @type {number | undefined} */
  let heard;
  let unread = 0;
  let { restores } = room;

  function open() {
    panel = openChat(room);
    unread = 0;
    update();
  }

  const button = h("button", { class: "button quiet room-chat", onclick: open }, icon("chat"));

  function update() {
    if (restores !== room.restores) [restores, heard, unread] = [room.restores, undefined, 0];
    // Whatever was said before we came is history, not news.
    heard ??= room.state.seq;
    for (const line of room.lines) {
      if (line.id <= heard) continue;
      heard = line.id;
      if (prefs.muteChat || panel?.dialog.open) continue;
      const words = wordsOf(line);
      if (line.text) unread += 1;
      if (line.seat === null || !bubble(line.seat, words)) toast(`${line.name}: ${words}`);
    }
    if (panel?.dialog.open) panel.update();
    button.dataset.unread = String(unread);
    button.setAttribute("aria-label", unread ? t("room.unread", { count: unread }) : t("room.chat"));
  }

  return { button, update, dialog: () => panel?.dialog };
}
