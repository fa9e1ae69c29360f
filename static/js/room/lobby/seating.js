/** The seats, drawn round a table so that it is plain who partners whom. */

import { button, form } from "../../lib/controls.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { NAME_LENGTH, rename } from "../../lib/identity.js";
import { LEVELS, prefs, setPref } from "../../lib/prefs.js";
import { toastError } from "../../lib/toast.js";

/** @import { State } from "../../wire.js" */
/** @import { Order } from "../connection.js" */
/** @import { Room } from "../room.js" */

/** Someone who has left a finished match is still on its result, but their seat is free. @param {State} state @param {number} seat */
const holderOf = ({ seats }, seat) => (seats[seat]?.left ? null : seats[seat]);

/** @param {State} state @param {number} seat */
function describe(state, seat) {
  const { you, host, rules } = state;
  const person = holderOf(state, seat);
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
    name: person?.name ?? t("seat.free"),
    tags: tags.filter(Boolean).join(" · "),
  };
}

/** @param {Room} room @param {(seat: number) => unknown} sit */
export function seating(room, sit) {
  const { seats, rules, you } = room.state;
  const chairs = seats.map((_, seat) => {
    const person = holderOf(room.state, seat);
    const { name, tags } = describe(room.state, seat);
    const angle = ((room.game.clockwise ? -2 : 2) * Math.PI * seat) / seats.length;
    return h(
      "button",
      {
        key: `${seat} ${person?.id}`,
        class: "seating-seat",
        style: { "--x": Math.sin(angle).toFixed(3), "--y": Math.cos(angle).toFixed(3) },
        "data-seat": seat,
        "data-side": seat % rules.sides,
        "data-free": !person,
        "data-you": seat === you,
        onclick: () => (person || room.may("add_bot") || !room.may("sit", seat) ? openSeat(room, seat) : sit(seat)),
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
  const holder = holderOf(room.state, seat)?.id ?? "";
  openDialog((close) => {
    const { seats, you, may } = room.state;
    const person = holderOf(room.state, seat);
    // It is about whoever sat there when it opened, between matches.
    if (!may.sit || seat >= seats.length || (person?.id ?? "") !== holder) return null;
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
        if (level !== person?.bot) room.act({ type: "add_bot", seat, level, holder });
      });
      return button(t(`level.${level}`), choose, "", { "aria-pressed": person ? level === person.bot : null });
    });
    const input = h("input", { value: prefs.name, maxlength: NAME_LENGTH, required: true, dir: "auto" });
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
      !person && room.may("sit", seat) && item("move", { type: "sit", seat, holder }),
      person &&
        you !== null &&
        room.may("swap_seats") &&
        item("swap", { type: "swap_seats", seat: you, other: seat, holder }),
      person &&
        room.may("sit", seat) &&
        button(
          t("seat.take", { name }),
          closing(() => room.actAsPlayer({ type: "sit", seat, holder })),
        ),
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
      room.may("free_seat") && person && item("clear", { type: "free_seat", seat, holder }),
      room.may("keep_out") &&
        person?.player &&
        !person.owner &&
        item("keep_out", { type: "free_seat", seat, holder, keep_out: true }),
      person?.bot && you === null && !room.may("sit", seat) && h("p", {}, t("seat.ask_host")),
    ];
    return { title: name, body: [tags && h("p", { class: "muted" }, tags), seat === you ? mine : theirs] };
  });
}
