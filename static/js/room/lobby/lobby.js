/** Between matches: who sits where, what is played, and the one thing to do next. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { me, NAME_LENGTH, offeredName } from "../../lib/identity.js";
import { prefs } from "../../lib/prefs.js";
import { button, region } from "../region.js";
import { createGamePanel } from "./game.js";
import { roomHistory } from "./history.js";
import { createInvite } from "./invite.js";
import { createSeating } from "./seating.js";

/** @import { Stage } from "../page.js" */
/** @import { Room } from "../room.js" */

/** @param {Room} room @returns {Promise<Stage>} */
export async function createLobby(room) {
  const [invite, player] = await Promise.all([createInvite(room), me()]);
  const name = h("input", {
    value: player?.name ?? offeredName(),
    maxlength: NAME_LENGTH,
    autocomplete: "nickname",
    dir: "auto",
  });
  /** @param {number} [seat] */
  const sit = (seat) => room.actAsPlayer({ type: "sit", seat }, name.value);

  const title = region("h2", { class: "lobby-title" });
  const seating = createSeating(room, sit);
  const game = createGamePanel(room);
  const status = region("p", { role: "status" });
  const next = region("div", { class: "lobby-actions" });
  const element = h(
    "div",
    { class: "lobby" },
    h(
      "div",
      { class: "lobby-scroll" },
      h("div", { class: "stack" }, title.element, seating.element, game.seatings),
      h(
        "div",
        { class: "stack" },
        game.element,
        h("section", { class: "panel stack" }, h("h2", {}, t("invite.title")), invite.content),
        roomHistory(room),
      ),
    ),
    h("div", { class: "lobby-next" }, status.element, next.element),
  );

  /** @param {boolean} seated @param {boolean} full */
  function drawNext(seated, full) {
    if (seated && full) return button(t("lobby.start"), () => room.start(), "primary");
    if (seated)
      return [
        button([icon("link"), invite.verb], invite.send, "primary"),
        room.hosting && button([icon("bot"), t("lobby.fill")], () => room.fillWithBots(prefs.level)),
      ];
    if (full && !room.deserted) return null;
    /** @param {SubmitEvent} event */
    const onsubmit = (event) => {
      event.preventDefault();
      sit();
    };
    const field = h("label", { class: "field" }, t("common.your_name"), name);
    return h(
      "form",
      { class: "room-inline", onsubmit },
      field,
      h("button", { class: "button primary" }, t("lobby.sit")),
    );
  }

  function update() {
    const { seats, you, host, name } = room.state;
    const free = seats.filter((seat) => !seat).length;
    const seated = you !== null;
    const hostName = seats[host ?? -1]?.name;
    const heading =
      name || (room.hosting ? t("lobby.yours") : hostName ? t("lobby.theirs", { name: hostName }) : t("lobby.open"));
    const line = seated ? free > 0 && t("lobby.waiting", { count: free }) : !free && !room.deserted && t("lobby.full");
    title.draw(heading, () => heading);
    status.draw(line, () => line);
    next.draw([seated, !free, room.hosting, room.deserted], () => drawNext(seated, !free));
    seating.update();
    game.update();
  }

  return { element, update };
}
