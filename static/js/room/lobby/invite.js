/** The link that friends get, and the ways to hand it over. */

import { get } from "../../lib/api.js";
import { copyLink, copyText } from "../../lib/clipboard.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t, tParts } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { atOwnComputer } from "../../lib/own-computer.js";
import { toast } from "../../lib/toast.js";
import { button, region } from "../region.js";

/** @import { Invite } from "../../wire.js" */
/** @import { Room } from "../room.js" */

const RECHECK_MS = 5000;

/** @type {WeakMap<Room, Invite>} */
const known = new WeakMap();

/** Asks for the link and keeps it, so that showing it later needs no signal. @param {Room} room */
export async function fetchInvite(room) {
  /** @type {Invite} */
  const invite = await get(`/api/rooms/${room.state.code}/invite`);
  known.set(room, invite);
  return invite;
}

/** @param {Room} room */
export async function createInvite(room) {
  let invite = known.get(room) ?? (await fetchInvite(room));
  const { element, draw } = region("div", { class: "stack" });
  const sharing = "share" in navigator && invite.reach !== "computer";

  async function copy() {
    if (invite.reach !== "computer") return copyLink(invite.url);
    await copyText(invite.url);
    toast(t("invite.copied"));
    element.scrollIntoView({ block: "center" });
  }

  const share = () =>
    navigator
      .share({ text: t("invite.words"), url: invite.url })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
  const send = sharing ? share : copy;

  function content() {
    const { url, qr, reach, code, lasting } = invite;
    const field = h("input", {
      readonly: true,
      value: url,
      "aria-label": t("invite.link"),
      onfocus: () => field.select(),
    });
    const closed = reach === "computer";
    const notes = [closed && t("invite.computer"), !lasting && t("invite.fleeting"), advice(invite)].filter(Boolean);
    return [
      !closed &&
        h(
          "div",
          { class: "invite-code" },
          h("img", { src: qr, alt: t("invite.qr"), width: 132, height: 132 }),
          h(
            "div",
            { class: "stack" },
            h("p", {}, t(`invite.${reach}`), h("b", {}, code.replace(/(...)(?=.)/g, "$1 "))),
            button([icon("link"), t(sharing ? "invite.share_short" : "invite.copy")], send, "primary"),
          ),
        ),
      h("div", { class: "room-inline" }, field, (sharing || closed) && button(t("invite.copy"), copy)),
      ...notes.map((note) => h("p", { class: "invite-advice" }, note)),
    ];
  }

  async function recheck() {
    invite = await fetchInvite(room).catch(() => invite);
    draw(invite, content);
    setTimeout(() => element.isConnected && recheck(), RECHECK_MS);
  }

  draw(invite, content);
  // A page at the server's own computer outlives the tunnel, whose next address will be another.
  if (invite.local && !invite.lasting) recheck();
  return { content: element, verb: t(sharing ? "invite.share" : "invite.copy_link"), send };
}

/** How to get a better link, for the one person who can. @param {Invite} invite */
function advice(invite) {
  if (!atOwnComputer(invite)) return null;
  const online = h("code", {}, "make online");
  if (invite.reach === "computer") return tParts("invite.open_up", { share: h("code", {}, "make share"), online });
  if (invite.reach === "network") return tParts("invite.go_online", { online });
  return invite.lasting ? null : tParts("invite.make_lasting", { online });
}

/** @param {Room} room */
export async function openInvite(room) {
  const { content } = await createInvite(room);
  openDialog(t("invite.title"), content);
}
