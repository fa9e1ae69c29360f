/** The link that friends get, and the ways to hand it over. */

import { get } from "../../lib/api.js";
import { copyLink, copyText } from "../../lib/clipboard.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t, tParts } from "../../lib/i18n.js";
import { toast } from "../../lib/toast.js";
import { button } from "../region.js";

/** @import { Invite } from "../../wire.js" */
/** @import { Room } from "../room.js" */

/** @param {Room} room */
export async function createInvite(room) {
  /** @type {Invite} */
  const { url, qr, reach, code } = await get(`/api/rooms/${room.state.code}/invite`);
  const field = h("input", {
    readonly: true,
    value: url,
    "aria-label": t("invite.link"),
    onfocus: () => field.select(),
  });

  async function copy() {
    if (reach !== "computer") return copyLink(url);
    await copyText(url);
    toast(t("invite.copied"));
    field.scrollIntoView({ block: "center" });
  }

  const sharing = "share" in navigator && reach !== "computer";
  const share = () =>
    navigator
      .share({ text: t("invite.words"), url })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));

  const commands = { make: h("code", {}, "make share"), serve: h("code", {}, "scopa serve --host 0.0.0.0") };
  const content = [
    h("div", { class: "room-inline" }, field, button(t("invite.copy"), copy)),
    reach === "computer"
      ? h("p", { class: "invite-closed" }, tParts("invite.computer", commands))
      : h(
          "div",
          { class: "invite-code" },
          h("img", { src: qr, alt: t("invite.qr"), width: 132, height: 132 }),
          h("p", {}, t(`invite.${reach}`), h("b", {}, code.replace(/(...)(?=.)/g, "$1 "))),
        ),
  ];
  return { content, verb: t(sharing ? "invite.share" : "invite.copy_link"), send: sharing ? share : copy };
}

/** @param {Room} room */
export async function openInvite(room) {
  const { content } = await createInvite(room);
  openDialog(t("invite.title"), content);
}
