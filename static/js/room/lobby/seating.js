/** The seats, drawn round a table so that it is plain who partners whom. */

import { button, form } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { NAME_LENGTH, rename } from "../../lib/identity.js";
import { LEVELS, setPref } from "../../lib/prefs.js";
import { toastError } from "../../lib/toast.js";

/** @import { State } from "../../wire.js" */
/** @import { Order } from "../connection.js" */
/** @import { Room } from "../room.js" */

/** @param {State} state @param {number} seat */
function describe({ seats, you, host, rules }, seat) {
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

/** @param {Room} room @param {(seat: number) => unknown} sit */
export function seating(room, sit) {
  const { seats, rules, you } = room.state;
  const chairs = seats.map((person, seat) => {
    const { name, tags } = describe(room.state, seat);
    const angle = ((room.game.clockwise ? -2 : 2) * Math.PI * seat) / seats.length;
    return h(
      "button",
      {
        key: seat,
        class: "seating-seat",
        style: { "--x": Math.sin(angle).toFixed(3), "--y": Math.cos(angle).toFixed(3) },
        "data-seat": seat,
        "data-side": seat % rules.sides,
        "data-free": !person,
        "data-you": seat === you,
        onclick: () => (person || room.may("add_bot") ? openSeat(room, seat) : sit(seat)),
      },
      h(
        "span",
        { class: "seating-face", "aria-hidden": true },
        person?.bot ? icon("bot") : person ? [...name][0] : "+",
      ),
      h("b", { dir: "auto" }, name),
      " ",
      h("small", {}, tags),
    );
  });
  const game = [h("b", {}, t(`preset.${rules.preset}`)), " ", t("room.to", { target: rules.target })];
  const props = { class: "seating", role: "group", "aria-label": t("lobby.seats") };
  return h("div", props, h("p", { class: "seating-top" }, game), chairs);
}

/** Everything that this player may do with a seat. @param {Room} room @param {number} seat */
function openSeat(room, seat) {
  openDialog((close) => {
    const { seats, you, phase } = room.state;
    if (phase !== "lobby" || seat >= seats.length) return null;
    const person = seats[seat];
    const { name, tags } = describe(room.state, seat);
    /** @param {() => unknown} action */
    const closing = (action) => () => {
      close();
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
      return button(t(`level.${level}`), choose, "", { "aria-pressed": person ? level === person.bot : null });
    });
    const input = h("input", { value: name, maxlength: NAME_LENGTH, required: true, dir: "auto" });
    const mine = [
      form(
        { class: "room-inline" },
        (field) => rename(field.value).then(close, toastError),
        h("label", { class: "field" }, t("common.your_name"), input),
        h("button", { class: "button primary" }, t("lobby.save")),
      ),
      item("stand", { type: "leave" }),
    ];
    const theirs = [
      !person && item("move", { type: "sit", seat }),
      person && you !== null && item("swap", { type: "swap_seats", seat: you, other: seat }),
      room.may("seat", seat) &&
        button(
          t("seat.claim"),
          closing(() => room.claim(seat)),
        ),
      room.may("add_bot") &&
        (!person || person.bot) &&
        h(
          "fieldset",
          {},
          h("legend", {}, t(person ? "seat.level" : "seat.bot")),
          h("div", { class: "seating-levels" }, levels),
        ),
      room.may("free_seat") && person && item("clear", { type: "free_seat", seat }),
      person?.bot && you === null && h("p", {}, t("seat.ask_host")),
    ];
    return { title: name, body: [tags && h("p", { class: "muted" }, tags), seat === you ? mine : theirs] };
  });
}
