/** The people round the table: whose turn it is, who deals, who is away, and what they hold. */

import { cardFace, cardName } from "../lib/cards.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { faceUp, nearSeat, seatName } from "./scene.js";

/** @import { GameInfo } from "../wire.js" */
/** @import { Scene, Seat } from "./scene.js" */

const BUBBLE_MS = 3500;

/** Where the others sit, anticlockwise from the seat after yours. @type {Record<number, string[]>} */
const PLACES = {
  2: ["top"],
  3: ["top-right", "top-left"],
  4: ["right", "top", "left"],
  6: ["right", "top-right", "top", "top-left", "left"],
};

/** A small card that only illustrates. @param {string} card @param {string} zone @param {GameInfo} game */
export function miniCard(card, zone, game) {
  const props = { class: "mini-card", role: "img", "aria-label": cardName(card, game) };
  return h("span", { ...props, "data-card": card, "data-zone": zone }, cardFace(card, game));
}

/** Redraws an element only when what it shows has changed. */
export function redrawer() {
  /** @type {WeakMap<Element, string>} */
  const drawn = new WeakMap();
  /** @param {Element} element @param {unknown} facts @param {() => import("../lib/dom.js").Child} content */
  return (element, facts, content) => {
    const key = JSON.stringify(facts);
    if (drawn.get(element) !== key) fill(element, content());
    drawn.set(element, key);
  };
}

/** @param {Seat} seat */
function absence({ covered, online }) {
  if (covered) return t("table.covered");
  return online === false ? t("table.away") : "";
}

/** @param {GameInfo} game */
export function createSeats(game) {
  const far = h("div", { class: "seats" });
  const near = h("div", { class: "near-seat" });
  const redraw = redrawer();
  /** @type {HTMLElement[]} */
  let chairs = [];
  let seating = "";

  /** @param {Scene} scene */
  function seatEveryone(scene) {
    const count = scene.seats.length;
    const first = nearSeat(scene);
    if (seating === `${count} ${first}`) return;
    seating = `${count} ${first}`;
    const places = ["near", ...(game.clockwise ? PLACES[count].toReversed() : PLACES[count])];
    chairs = scene.seats.map((_, seat) => {
      const place = places[(seat - first + count) % count];
      return h("div", { class: "seat", role: "group", "data-seat": seat, "data-place": place }, h("div"));
    });
    fill(near, chairs[first]);
    fill(far, chairs.slice(first + 1), chairs.slice(0, first));
  }

  /** @param {Scene} scene @param {number} index */
  function drawSeat(scene, index) {
    const { match, you } = scene;
    const seat = scene.seats[index];
    const chair = chairs[index];
    const onTurn = match.turn === index;
    const name = seatName(seat);
    const isNear = index === nearSeat(scene);
    const facts = {
      title: onTurn && index === you ? t("table.your_turn") : name,
      initial: seat.bot || seat.covered ? "" : [...name][0],
      status: absence(seat),
      deals: match.dealer === index,
      declared: match.declarations?.find((each) => each.seat === index)?.points,
      shown: isNear ? [] : faceUp(scene, index),
      held: isNear ? 0 : match.hand_sizes[index],
    };
    const label = [name, seat.bot && t("table.bot"), onTurn && t("table.to_play"), facts.deals && t("table.dealer")];
    chair.setAttribute("aria-label", label.filter(Boolean).join(", "));
    chair.dataset.side = String(seat.side);
    chair.classList.toggle("on-turn", onTurn);
    chair.classList.toggle("absent", Boolean(facts.status));
    redraw(chair.children[0], facts, () => [
      h(
        "span",
        { class: "seat-avatar", "aria-hidden": true },
        facts.initial || icon("bot"),
        facts.deals && h("span", { class: "seat-dealer", title: t("table.dealer") }, t("table.dealer_mark")),
      ),
      !isNear && fan(facts.shown, facts.held, scene.hands ? "shown" : "declared"),
      h(
        "span",
        { class: "seat-name" },
        h("bdi", {}, facts.title),
        facts.declared && h("b", { title: t("category.declarations") }, `+${facts.declared}`),
      ),
      facts.status && h("span", { class: "seat-status" }, facts.status),
    ]);
  }

  /** @param {string[]} shown @param {number} held @param {string} zone */
  function fan(shown, held, zone) {
    if (shown.length) return h("span", { class: "seat-shown" }, ...shown.map((card) => miniCard(card, zone, game)));
    const backs = Array.from({ length: held }, (_, index) =>
      h("span", { style: { "--from-middle": index - (held - 1) / 2 } }, cardFace("back")),
    );
    const label = t("table.cards", { count: held });
    return h("span", { class: "seat-fan", role: "img", "aria-label": label, style: { "--held": held } }, backs);
  }

  return {
    far,
    near,

    /** @param {number} seat */
    chair: (seat) => chairs[seat],

    /** @param {Scene} scene */
    draw(scene) {
      seatEveryone(scene);
      for (const index of scene.seats.keys()) drawSeat(scene, index);
    },

    /** @param {number} seat @param {string} text */
    bubble(seat, text) {
      const bubble = h("span", { class: "seat-bubble", "aria-hidden": true }, text);
      chairs[seat]?.querySelector(".seat-bubble")?.remove();
      chairs[seat]?.append(bubble);
      setTimeout(() => bubble.remove(), BUBBLE_MS);
    },
  };
}
