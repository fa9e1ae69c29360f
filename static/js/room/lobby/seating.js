/** The seats, drawn round a table so that it is plain who partners whom. */

import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { NAME_LENGTH, rename } from "../../lib/identity.js";
import { LEVELS, setPref } from "../../lib/prefs.js";
import { toastError } from "../../lib/toast.js";
import { button, region } from "../region.js";

/** @import { Order } from "../connection.js" */
/** @import { Room } from "../room.js" */

/** @param {Room} room @param {(seat: number) => unknown} sit */
export function createSeating(room, sit) {
  const table = region("div", { class: "seating", role: "group", "aria-label": t("lobby.seats") });

  /** @param {number} seat */
  function describe(seat) {
    const { seats, you, host, rules } = room.state;
    const person = seats[seat];
    const partner = you !== null && seat !== you && seat % rules.sides === you % rules.sides;
    const tags = [
      seat === you && t("seat.you"),
      partner && t("seat.partner"),
      you === null && rules.players > rules.sides && t("seat.team", { number: (seat % rules.sides) + 1 }),
      person?.bot && t(`level.${person.bot}`),
      seat === host && t("seat.host"),
      person && !person.online && t("seat.away"),
    ];
    return {
      name: person ? person.name || t("common.nameless") : t("seat.free"),
      tags: tags.filter(Boolean).join(" · "),
    };
  }

  /** @param {number} seat */
  function drawSeat(seat) {
    const { seats, rules, you } = room.state;
    const person = seats[seat];
    const { name, tags } = describe(seat);
    const angle = ((room.game.clockwise ? -2 : 2) * Math.PI * seat) / seats.length;
    const style = { "--x": Math.sin(angle).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
    const face = person?.bot ? icon("bot") : person ? [...name][0] : "+";
    return h(
      "button",
      {
        class: "seating-seat",
        style,
        "data-seat": seat,
        "data-side": seat % rules.sides,
        "data-free": !person,
        "data-you": seat === you,
        onclick: () => choose(seat),
      },
      h("span", { class: "seating-face", "aria-hidden": true }, face),
      h("b", { dir: "auto" }, name),
      " ",
      h("small", {}, tags),
    );
  }

  /** @param {number} seat */
  function choose(seat) {
    if (!room.state.seats[seat] && !room.hosting) sit(seat);
    else openSeat(room, seat, describe(seat));
  }

  function update() {
    const { seats, you, host, rules } = room.state;
    table.draw([seats, you, host, rules], () => [
      h(
        "p",
        { class: "seating-top" },
        h("b", {}, t(`preset.${rules.preset}`)),
        " ",
        t("room.to", { target: rules.target }),
      ),
      seats.map((_, seat) => drawSeat(seat)),
    ]);
  }

  return { element: table.element, update };
}

/** Everything that this player may do with a seat. @param {Room} room @param {number} seat @param {{ name: string, tags: string }} about */
function openSeat(room, seat, { name, tags }) {
  const { seats, you } = room.state;
  const person = seats[seat];
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    dialog.close();
    action();
  };
  /** @param {string} label @param {Order} order */
  const item = (label, order) =>
    button(
      t(`seat.${label}`),
      closing(() => room.act(order)),
    );

  const levels = LEVELS.map((level) => {
    const choose = closing(() => {
      setPref("level", level);
      if (level !== person?.bot) room.act({ type: "add_bot", seat, level });
    });
    const choice = button(t(`level.${level}`), choose);
    if (person) choice.ariaPressed = String(level === person.bot);
    return choice;
  });

  const input = h("input", { value: name, maxlength: NAME_LENGTH, required: true, dir: "auto" });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    rename(input.value).then(() => dialog.close(), toastError);
  }

  const mine = [
    h(
      "form",
      { class: "room-inline", onsubmit },
      h("label", { class: "field" }, t("common.your_name"), input),
      h("button", { class: "button primary" }, t("lobby.save")),
    ),
    item("stand", { type: "leave" }),
  ];
  const theirs = [
    !person && item("move", { type: "sit", seat }),
    person && you !== null && item("swap", { type: "swap_seats", seat: you, other: seat }),
    person &&
      !person.bot &&
      you === null &&
      button(
        t("seat.claim"),
        closing(() => room.claim(seat)),
      ),
    room.hosting &&
      (!person || person.bot) &&
      h(
        "fieldset",
        {},
        h("legend", {}, t(person ? "seat.level" : "seat.bot")),
        h("div", { class: "seating-levels" }, levels),
      ),
    room.hosting && person && item("clear", { type: "free_seat", seat }),
    person?.bot && you === null && h("p", {}, t("seat.ask_host")),
  ];
  const dialog = openDialog(name, tags && h("p", { class: "muted" }, tags), seat === you ? mine : theirs);
}
