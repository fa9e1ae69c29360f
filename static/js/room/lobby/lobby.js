/** Between matches: who sits where, what is played, and the one thing to do next. */

import { button, form } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { givenName, me, NAME_LENGTH } from "../../lib/identity.js";
import { prefs } from "../../lib/prefs.js";
import { readiness, readyButtons } from "../going-on.js";
import { queueButton, sitDown, watchers } from "../watchers.js";
import { gamePanel, seatings } from "./game.js";
import { createHistory } from "./history.js";
import { invitation, sendLink, sendVerb } from "./invite.js";
import { seating } from "./seating.js";

/** @import { FieldEvent } from "../../lib/controls.js" */
/** @import { Invite } from "../../wire.js" */
/** @import { Stage } from "../page.js" */
/** @import { Room } from "../room.js" */

/** @param {Room} room */
const freeSeats = (room) => room.state.seats.filter((seat) => !seat || seat.left).length;

/** @param {Room} room */
function status(room) {
  const { you, may, phase } = room.state;
  if (you === null) return may.sit !== true && t(may.sit === "room_full" ? "lobby.full" : `error.${may.sit}`);
  const count = freeSeats(room);
  return count ? t("lobby.waiting", { count }) : phase === "finished" && readiness(room);
}

/** @param {Room} room @returns {Stage} */
export function createLobby(room) {
  const history = createHistory(room);
  me().catch(() => {});

  /** Whoever sits down has seen the name in the field. */
  const name = () => room.typedName.trim() || givenName() || undefined;
  /** @param {number} seat */
  const sit = (seat) => room.actAsPlayer({ type: "sit", seat, holder: "" }, name());

  /** @param {Invite} invite */
  function next(invite) {
    if (room.may("start")) return button(t("lobby.start"), () => room.start(), "primary");
    if (room.may("rematch") && !freeSeats(room)) return readyButtons(room);
    if (room.state.you !== null)
      return [
        button([icon("link"), sendVerb(invite)], () => sendLink(invite), "primary"),
        room.may("add_bot") && button([icon("bot"), t("lobby.fill")], () => room.fillWithBots(prefs.level)),
      ];
    if (!room.may("sit")) return queueButton(room);
    const oninput = (/** @type {FieldEvent} */ event) => {
      room.typedName = event.currentTarget.value;
    };
    const input = h("input", {
      value: givenName(),
      maxlength: NAME_LENGTH,
      autocomplete: "nickname",
      dir: "auto",
      oninput,
    });
    const field = h("label", { class: "field" }, t("common.your_name"), input);
    return form(
      { class: "room-inline" },
      () => sitDown(room, name()),
      field,
      h("button", { class: "button primary" }, t("lobby.sit")),
    );
  }

  function view() {
    const { seats, you, host, name: title, watchers: watching, kept_out, locked } = room.state;
    const invite = room.invite.value;
    if (!invite) return null;
    const hostName = seats[host ?? -1]?.name;
    const whose = you !== null && you === host ? t("lobby.yours") : hostName && t("lobby.theirs", { name: hostName });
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
          h("h2", { class: "lobby-title" }, title || whose || t("lobby.open")),
          seating(room, sit),
          seatings(room),
        ),
        h(
          "div",
          { class: "stack" },
          gamePanel(room),
          inviting,
          (watching.length > 0 || kept_out.length > 0 || locked) &&
            h("section", { class: "panel stack", key: "watchers" }, h("h2", {}, t("watch.title")), watchers(room)),
          history(),
        ),
      ),
      h(
        "div",
        { class: "lobby-next" },
        h("p", { role: "status" }, status(room)),
        h("div", { class: "lobby-actions" }, next(invite)),
      ),
    );
  }

  return { view };
}
