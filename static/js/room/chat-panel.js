import { button, form, toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { prefs, setPref } from "../lib/prefs.js";

/** @import { ChatLine } from "../wire.js" */
/** @import { Room } from "./room.js" */

const CHAT_LENGTH = 200;
const REACTIONS = /** @type {const} */ (["brava", "mannaggia", "che_fortuna", "grazie", "dai", "bella_partita"]);

/** @param {ChatLine} line */
export const wordsOf = ({ text, reaction }) => (reaction ? t(`reaction.${reaction}`) : (text ?? ""));

/** @param {HTMLElement} line @param {boolean} first */
const showIfNew = (line, first) => first && line.parentElement?.scrollTo(0, line.parentElement.scrollHeight);

/** Each line has its key, so that a screen reader reads out just the new one. @param {Room} room */
function log(room) {
  const lines = room.lines.map((line) =>
    h(
      "p",
      { key: line.id, drawn: showIfNew },
      h("b", {}, h("bdi", {}, line.name || t("common.nameless"))),
      " ",
      h("bdi", {}, wordsOf(line)),
    ),
  );
  const hidden = prefs.muteChat || !lines.length;
  return h("div", { class: "chat-log", role: "log", tabindex: 0, "aria-label": t("room.chat"), hidden }, lines);
}

/** @param {Room} room */
export function openChat(room) {
  /** @param {HTMLInputElement} field */
  async function send(field) {
    const text = field.value.trim();
    field.value = "";
    if (text && !(await room.actAsPlayer({ type: "say", text }))) field.value ||= text;
  }

  return openDialog((close) => {
    const reactions = REACTIONS.map((reaction) =>
      button(h("span", { lang: "it" }, t(`reaction.${reaction}`)), () => {
        close();
        room.actAsPlayer({ type: "react", reaction });
      }),
    );
    const label = t("chat.message");
    const field = h("input", { maxlength: CHAT_LENGTH, autocomplete: "off", "aria-label": label, placeholder: label });
    const body = [
      h("div", { class: "chat-reactions" }, reactions),
      log(room),
      form({ class: "room-inline" }, send, field, h("button", { class: "button primary" }, t("chat.send"))),
      toggle(t("chat.mute"), "", prefs.muteChat, (muted) => setPref("muteChat", muted)),
    ];
    return { title: t("room.chat"), kind: "chat", body };
  });
}
