/** Between matches: who sits where, what is played, and the one thing to do next. */

import { button, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { me, NAME_LENGTH, offeredName } from "../../lib/identity.js";
import { prefs } from "../../lib/prefs.js";
import { gamePanel, seatings } from "./game.js";
import { createHistory } from "./history.js";
import { invitation, sendLink, sendVerb } from "./invite.js";
import { seating } from "./seating.js";

/** @import { FieldEvent } from "../../lib/controls.js" */
/** @import { Invite } from "../../wire.js" */
/** @import { Stage } from "../page.js" */
/** @import { Room } from "../room.js" */

/** @param {Room} room @returns {Stage} */
export function createLobby(room) {
  const history = createHistory(room);
  /** Until a visitor types one, they keep the name that they have. @type {string | undefined} */
  let typed;
  me().catch(() => {});

  /** @param {number} [seat] */
  const sit = (seat) => room.actAsPlayer({ type: "sit", seat }, typed);

  /** @param {Invite} invite */
  function next(invite) {
    if (room.may("start")) return button(t("lobby.start"), () => room.start(), "primary");
    if (room.state.you !== null)
      return [
        button([icon("link"), sendVerb(invite)], () => sendLink(invite), "primary"),
        room.may("add_bot") && button([icon("bot"), t("lobby.fill")], () => room.fillWithBots(prefs.level)),
      ];
    if (!room.may("sit")) return null;
    const oninput = (/** @type {FieldEvent} */ event) => {
      typed = event.currentTarget.value;
    };
    const name = h("input", {
      value: offeredName(),
      maxlength: NAME_LENGTH,
      autocomplete: "nickname",
      dir: "auto",
      oninput,
    });
    const field = h("label", { class: "field" }, t("common.your_name"), name);
    return form({ class: "room-inline" }, () => sit(), field, h("button", { class: "button primary" }, t("lobby.sit")));
  }

  function view() {
    const { seats, you, host, name } = room.state;
    const invite = room.invite.value;
    if (!invite) return null;
    const free = seats.filter((seat) => !seat).length;
    const hostName = seats[host ?? -1]?.name;
    const whose = you !== null && you === host ? t("lobby.yours") : hostName && t("lobby.theirs", { name: hostName });
    const status = you === null ? !room.may("sit") && t("lobby.full") : free > 0 && t("lobby.waiting", { count: free });
    const inviting = h(
      "section",
      { class: "panel stack", key: "invite" },
      h("h2", {}, t("invite.title")),
      invitation(invite),
    );
    return h(
      "div",
      { class: "lobby" },
      h(
        "div",
        { class: "lobby-scroll" },
        h(
          "div",
          { class: "stack" },
          h("h2", { class: "lobby-title" }, name || whose || t("lobby.open")),
          seating(room, sit),
          seatings(room),
        ),
        h("div", { class: "stack" }, gamePanel(room), inviting, history()),
      ),
      h(
        "div",
        { class: "lobby-next" },
        h("p", { role: "status" }, status),
        h("div", { class: "lobby-actions" }, next(invite)),
      ),
    );
  }

  return { view };
}
