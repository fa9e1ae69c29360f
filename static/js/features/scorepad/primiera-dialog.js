/** Counting the primiera: each side's best card in each suit is tapped in turn, and the sums are shown. */

import { GAMES } from "../../lib/games.js";
import { cardName, categoryName, suitWord, t } from "../../lib/i18n.js";
import { cardFace } from "../../lib/ui/cards.js";
import { button } from "../../lib/ui/controls.js";
import { openDialog } from "../../lib/ui/dialog.js";
import { h } from "../../lib/ui/dom.js";
import { sideNames } from "./board.js";
import { bestFault, cardsOf, isWhole, paying, primeOf, primieraOf, primieraWinner, SUITS } from "./scoring.js";
import { faultLine } from "./words.js";

/** @import { Shown } from "./board.js" */
/** @import { Best, Fault, Hand } from "./scoring.js" */

/** @param {Shown} pad @param {() => Hand} hand @param {(edit: (hand: Hand) => void) => void} change */
export function openPrimiera(pad, hand, change) {
  const game = GAMES[pad.rules.preset];
  const names = sideNames(pad);
  const places = names.flatMap((_, side) => SUITS.map((suit) => ({ side, suit })));
  /** @returns {Best[]} */
  const best = () => hand().best ?? names.map(() => ({}));
  const firstEmpty = () => places.find(({ side, suit }) => !(suit in best()[side]));
  let asked = firstEmpty();
  /** @type {Fault | undefined} */
  let refused;

  /** @param {number} side @param {string} suit @param {string | null} card */
  function choose(side, suit, card) {
    const next = best().map((each, at) => (at === side ? { ...each, [suit]: card } : each));
    // Two sides' cards that were entered the wrong way round change places.
    const [old, holder] = [best()[side][suit], best().findIndex((each) => card && each[suit] === card)];
    if (old !== undefined && holder >= 0) next[holder] = { ...next[holder], [suit]: old };
    // A missing 7 may be another side's mistake, so only a card that is taken is turned away.
    const fault = bestFault(next.map((each) => (suit in each ? { [suit]: each[suit] } : {})));
    refused = fault?.why === "twice" ? fault : undefined;
    if (refused) return;
    change((hand) => {
      hand.best = next;
      if (isWhole(next) && !bestFault(next)) hand.points.primiera = paying(pad.rules, primieraWinner(next));
      else delete hand.points.primiera;
    });
    asked = firstEmpty();
  }

  /** @param {(typeof places)[number]} place */
  function slot(place) {
    const { side, suit } = place;
    const card = best()[side][suit];
    const held = card ? cardName(card, game) : `${suitWord(suit)}: ${card === null ? t("pad.none") : "?"}`;
    const onclick = () => {
      [asked, refused] = [place, undefined];
    };
    const shown = card ? cardFace(card, game) : card === null ? "–" : "?";
    const more = { key: suit, "aria-label": `${names[side]}, ${held}`, "aria-pressed": place === asked };
    return button(shown, onclick, "pad-card", more);
  }

  /** @param {Best} cards */
  function working(cards) {
    if (Object.values(cards).includes(null)) return t("sheet.suit_missing");
    const parts = SUITS.map((suit) => (cards[suit] ? primeOf(cards[suit]) : "?")).join(" + ");
    return [parts, isWhole([cards]) && [" =\u00a0", h("b", {}, primieraOf(cards))]];
  }

  /** @param {(typeof places)[number]} place */
  function question({ side, suit }) {
    const cards = cardsOf(suit).map((card) =>
      button([cardFace(card, game), h("small", {}, primeOf(card))], () => choose(side, suit, card), "pad-card", {
        key: card + side,
        "aria-label": cardName(card, game),
      }),
    );
    return h(
      "div",
      { class: "stack pad-question" },
      h("h3", { "aria-live": "polite" }, t("pad.best", { name: names[side], suit: suitWord(suit) })),
      h("div", { class: "pad-suit" }, cards),
      button(t("pad.no_suit", { suit: suitWord(suit) }), () => choose(side, suit, null)),
    );
  }

  /** @param {() => void} close */
  function verdict(close) {
    const fault = bestFault(best());
    if (fault) return faultLine(pad, fault);
    const winner = primieraWinner(best());
    const words = winner === null ? t("sheet.nobody") : t("pad.primiera_to", { name: names[winner] });
    return [h("p", { class: "pad-news", role: "status" }, h("b", {}, words)), button(t("pad.done"), close, "primary")];
  }

  openDialog((close) => {
    const sides = names.map((name, side) =>
      h(
        "div",
        { class: "pad-best", "data-side": side },
        h("p", {}, h("bdi", {}, name), " ", h("span", {}, working(best()[side]))),
        h("div", {}, places.filter((place) => place.side === side).map(slot)),
      ),
    );
    const body = [sides, asked ? question(asked) : verdict(close), refused && faultLine(pad, refused)];
    return { title: categoryName("primiera"), kind: "pad-primiera", body };
  });
}
