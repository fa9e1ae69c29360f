/** The table's parts, put together and drawn from a scene. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { createClock } from "./clock.js";
import { createControls } from "./controls.js";
import { createFlights } from "./flights.js";
import { handPlaces, tableSeating } from "./layout.js";
import { markHand, markTable } from "./marks.js";
import { createPiles } from "./piles.js";
import { faceUp, nearSeat, seatName } from "./scene.js";
import { createSeats } from "./seats.js";
import { createSpread } from "./spread.js";
import { createStrip } from "./strip.js";

/** @import { GameInfo } from "../wire.js" */
/** @import { createPlayer } from "./player.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {ReturnType<typeof createView>} View */

/** @param {GameInfo} game @param {ReturnType<typeof createPlayer>} player @param {(card: HTMLElement) => void} tap */
export function createView(game, player, tap) {
  const seats = createSeats(game);
  const piles = createPiles(game);
  const clock = createClock(seats.chair);
  const strip = createStrip(game, player);
  const flights = createFlights(game);
  const hand = createSpread("hand", game, (box, cards) => handPlaces(box, cards.length));
  const table = createSpread("table", game, tableSeating());
  const terms = h("p", { class: "table-terms" });
  const stage = h("div", { class: "shout-stage" });
  table.element.setAttribute("aria-label", t("table.table"));

  const near = h("div", { class: "near" }, seats.near, piles.near);
  const cloth = h("div", { class: "cloth" }, terms, table.element);
  const layout = h("div", { class: "table-layout" }, piles.far, seats.far, cloth, strip.element, hand.element, near);
  const element = h("div", { class: "scopa-table" }, layout, flights.element, stage);
  element.classList.toggle("long-hands", game.hand_size > 5);
  element.classList.toggle("declaring", game.declarations);

  /** @type {Scene | undefined} */
  let drawn;
  /** @type {string | undefined} */
  let eyed;

  /** The player may be a few beats ahead of what is drawn: their moves are marked once the table has caught up. */
  function mark() {
    const intent = drawn?.match.legal.length ? player.intent : { ...player.intent, legal: [], suggestion: null };
    markHand(hand, intent, game);
    markTable(table, intent, game, eyed);
    strip.ask(intent);
  }

  const controls = createControls(
    element,
    { hand, table },
    {
      tap,
      cancel: player.cancel,
      eye(card) {
        eyed = card;
        mark();
      },
    },
  );

  /** @param {Scene} scene */
  function draw(scene) {
    const { rules, match, you } = scene;
    const seat = nearSeat(scene);
    const held = faceUp(scene, seat);
    drawn = scene;
    element.dataset.ply = String(match.ply);
    element.dataset.players = String(rules.players);
    element.dataset.sides = String(rules.sides);
    element.classList.toggle("your-turn", match.legal.length > 0);
    const goal = t(game.lowest_wins ? "table.target_lowest" : "table.target", { target: rules.target });
    terms.textContent = `${goal} · ${t(`table.fourth_${rules.fourth_point}`)}`;
    hand.element.setAttribute("aria-label", seat === you ? t("table.hand") : seatName(scene.seats[seat]));
    seats.draw(scene);
    clock.draw(scene);
    piles.drawStock(scene);
    strip.draw(scene);
    hand.draw(held, match.hand_sizes[seat] - held.length);
    table.draw(match.table);
    mark();
  }

  return {
    ...{ element, stage, seats, piles, clock, strip, flights, hand, table },
    /** @param {Scene} scene */
    draw: (scene) => controls.keepingFocus(() => draw(scene)),
    mark: () => controls.keepingFocus(mark),
    destroy() {
      clock.stop();
      hand.destroy();
      table.destroy();
      element.remove();
    },
  };
}
