/** The moves that mattered in a finished deal, and how much of its result was the cards. */

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { fetched } from "../lib/fetched.js";
import { t } from "../lib/i18n.js";
import { prefs } from "../lib/prefs.js";
import { failureText } from "../lib/toast.js";
import { chips, moveWords, reasonWords } from "./coach.js";

/** @import { Fetched } from "../lib/fetched.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { GameInfo, Moment, Review } from "../wire.js" */

/** @param {number} points @param {"auto" | "exceptZero"} [signDisplay] */
const rounded = (points, signDisplay = "auto") =>
  points.toLocaleString(prefs.lang, { maximumFractionDigits: 1, signDisplay });

/** @param {string} matchId @param {number} deal @param {number} seat @param {GameInfo} game */
export async function openReview(matchId, deal, seat, game) {
  let open = true;
  /** @type {Fetched<Review>} */
  const review = fetched(`/api/matches/${matchId}/deals/${deal}/review?seat=${seat}`, () => open);
  await openDialog(() => {
    const { value, error } = review;
    const waiting = h("p", { class: "muted" }, error ? failureText(error) : t("review.thinking"));
    const body = h("div", { class: "stack", "aria-live": "polite" }, value ? drawReview(value, game) : waiting);
    return { title: t("review.title", { number: deal }), body };
  });
  open = false;
}

/** @param {Review} review @param {GameInfo} game */
function drawReview({ moments, margin, luck, luck_error }, game) {
  const share = {
    margin: rounded(margin, "exceptZero"),
    luck: rounded(luck, "exceptZero"),
    error: rounded(luck_error),
  };
  const cards = Math.abs(luck) <= luck_error ? "even" : luck > 0 ? "good" : "bad";
  return [
    h("p", { class: "review-luck" }, h("b", {}, t(`review.cards.${cards}`)), " ", t("review.luck", share)),
    moments.map((moment) => drawMoment(moment, game)),
    h("p", { class: "muted" }, t(moments.length ? "review.fairly" : "review.flawless")),
  ];
}

/** @param {Moment} moment @param {GameInfo} game */
function drawMoment({ index, hand, table, played, better, gain, within_noise, reason }, game) {
  /** @param {string} name @param {Child} content */
  const row = (name, content) => [h("dt", {}, t(`review.${name}`)), h("dd", {}, content)];
  return h(
    "section",
    { class: "review-moment" },
    h("h3", {}, t("review.move", { number: index + 1 })),
    h(
      "dl",
      {},
      row("table", table.length ? chips(table, game, " ") : "–"),
      row("hand", chips(hand, game, " ")),
      row("played", moveWords(played, game)),
      row(within_noise ? "other" : "better", [h("b", {}, moveWords(better, game)), " ", reasonWords(reason, game)]),
    ),
    h("p", { class: "review-gain" }, t(within_noise ? "review.noise" : "review.gain", { points: rounded(gain) })),
  );
}
