import { toggle } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { prefs, setPref } from "../lib/prefs.js";
import { button } from "./region.js";

/** @import { ChatLine } from "../wire.js" */
/** @import { Room } from "./room.js" */

const CHAT_LENGTH = 200;
const REACTIONS = /** @type {const} */ (["brava", "mannaggia", "che_fortuna", "grazie", "dai", "bella_partita"]);

/** @param {ChatLine} line */
export const wordsOf = ({ text, reaction }) => (reaction ? t(`reaction.${reaction}`) : (text ?? ""));

/** @param {Room} room */
export function openChat(room) {
  const log = h("div", { class: "chat-log", role: "log", tabindex: 0, "aria-label": t("room.chat") });
  const input = h("input", {
    maxlength: CHAT_LENGTH,
    autocomplete: "off",
    "aria-label": t("chat.message"),
    placeholder: t("chat.message"),
  });
  let shown = -1;
  let { restores } = room;

  /** Lines are only ever added, so that a screen reader reads out just the new one. */
  function update() {
    if (restores !== room.restores) {
      [restores, shown] = [room.restores, -1];
      log.replaceChildren();
    }
    log.hidden = prefs.muteChat || !room.lines.length;
    for (const line of room.lines.filter(({ id }) => id > shown)) {
      shown = line.id;
      log.append(
        h("p", {}, h("b", {}, h("bdi", {}, line.name || t("common.nameless"))), " ", h("bdi", {}, wordsOf(line))),
      );
      log.scrollTop = log.scrollHeight;
    }
  }

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text && !(await room.actAsPlayer({ type: "say", text }))) input.value ||= text;
  }

  const reactions = REACTIONS.map((reaction) =>
    button(h("span", { lang: "it" }, t(`reaction.${reaction}`)), () => {
      dialog.close();
      room.actAsPlayer({ type: "react", reaction });
    }),
  );
  const dialog = openDialog(
    t("room.chat"),
    h("div", { class: "chat-reactions" }, reactions),
    log,
    h("form", { class: "room-inline", onsubmit }, input, h("button", { class: "button primary" }, t("chat.send"))),
    toggle(t("chat.mute"), "", prefs.muteChat, (muted) => {
      setPref("muteChat", muted);
      update();
    }),
  );
  update();
  return { dialog, update };
}
