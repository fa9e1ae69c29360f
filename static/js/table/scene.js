/** What the table draws, and who is who in it. */

import { listed, t } from "../lib/i18n.js";

/** @import { MatchState, RulesState, SeatState } from "../wire.js" */

/**
 * @typedef {Pick<SeatState, "name" | "side" | "bot"> & Partial<SeatState>} Seat
 * @typedef {object} Scene
 * @property {RulesState} rules
 * @property {Seat[]} seats
 * @property {number | null} you
 * @property {MatchState} match
 * @property {string[][]} [hands] every hand face up, for a replay
 * @property {number} [viewpoint] the seat at the bottom, if it is not yours
 * @property {{ ms: number, seconds: number } | null} [clock] what is left of this turn, and what a turn is allowed
 */

/** @param {Scene} scene */
export const nearSeat = ({ viewpoint, you }) => viewpoint ?? you ?? 0;

/** @param {Seat} seat */
export const seatName = ({ name }) => name || t("common.nameless");

/** The cards of a seat that may be seen. @param {Scene} scene @param {number} seat */
export function faceUp({ match, hands, you }, seat) {
  if (hands) return hands[seat];
  return seat === you ? match.hand : (match.declarations?.find((each) => each.seat === seat)?.cards ?? []);
}

/** As in "You", "Ada" or "You and Ada". @param {Seat[]} seats @param {number} side @param {number | null} you */
export function sideName(seats, side, you) {
  const others = seats.filter((seat, index) => seat.side === side && index !== you).map(seatName);
  return listed(you !== null && seats[you].side === side ? [t("table.you"), ...others] : others);
}

/** Fits a narrow column: two teams are "Us" and "Them". @type {typeof sideName} */
export function shortSideName(seats, side, you) {
  if (you === null || seats.length === 2 || seats[2].side !== 0) return sideName(seats, side, you);
  return seats[you].side === side ? t("table.us") : t("table.them");
}
