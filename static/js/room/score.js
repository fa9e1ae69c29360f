/** The score between deals and at the end of a match, and what can be done next. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { fetched } from "../lib/fetched.js";
import { listed, t } from "../lib/i18n.js";
import { failureText } from "../lib/toast.js";
import { comparison } from "../pages/comparison.js";
import { scoreSheet, sideName } from "../table/sheet.js";
import { fairMark } from "./fair/mark.js";
import { openReview } from "./review.js";
import { playBot } from "./start.js";

/** @import { Fetched } from "../lib/fetched.js" */
/** @import { MatchReport, MatchState } from "../wire.js" */
/** @import { Room } from "./room.js" */

/** @param {HTMLElement} heading @param {boolean} first */
const takeFocus = (heading, first) => first && !document.querySelector("dialog:modal") && heading.focus();

/** @param {Room} room @param {MatchState} match whose deal is over */
export function createScore(room, match) {
  const { rules, terms } = room.state;
  const { game } = room;
  const practice = terms === "practice";
  const over = match.winner !== null || practice;
  const mark = fairMark(room, match);
  const flakes = Array.from({ length: 40 }, () => ({ "--x": Math.random(), "--late": Math.random() }));
  /** @type {Fetched<MatchReport> | null} */
  const report = over && match.swap_of ? fetched(`/api/matches/${match.id}/report`, () => !room.left.aborted) : null;
  let pressed = false;

  const won = () => room.state.you !== null && room.players[room.state.you].side === match.winner;

  function heading() {
    const { winner, deal } = match;
    if (won()) return t(rules.players > rules.sides ? "score.your_team_wins" : "score.you_win");
    if (practice) return t("score.practice");
    if (winner === null) return t("score.hand", { number: deal });
    return t("score.wins", { name: sideName(room.players, winner, null), count: rules.players / rules.sides });
  }

  /** Why the match is, or is not, over, where the totals alone do not say. */
  function remark() {
    const reached = Math.max(...match.totals) >= rules.target;
    const diamonds = match.sheet?.find(({ category }) => category === "diamonds");
    if (practice) return t("score.practice.explained");
    if (!over) return reached && t("score.level");
    if ((rules.napola || game.all_diamonds_win) && diamonds?.measures.includes(10)) return t("score.all_ten");
    return game.lowest_wins && t("score.lowest");
  }

  /** The first match beside this one, which was played with its decks swapped. @param {Fetched<MatchReport>} report */
  function swapComparison({ value, error }) {
    const first = value?.twins.find((twin) => twin.id === match.swap_of);
    return h(
      "div",
      { class: "score-swap" },
      value && first ? comparison(value.match, first) : error ? failureText(error) : "",
    );
  }

  function extras() {
    const { you } = room.state;
    return [
      mark(),
      you !== null && button(t("score.review"), () => openReview(match.id, match.deal, you, game)),
      over && h("a", { class: "button", href: `/m/${match.id}` }, t("score.match_page")),
      room.may("open_lobby") && button(t("score.lobby"), () => room.act({ type: "open_lobby" })),
      room.may("swap") && button(t("score.swap"), () => room.act({ type: "ask", what: "swap" })),
    ];
  }

  async function goOn() {
    pressed = true;
    await room.witness.cut();
    await room.act(over ? { type: "rematch" } : { type: "ready", deal: match.deal });
    pressed = false;
  }

  /** @param {boolean} ready */
  function next(ready) {
    if (room.state.you === null) {
      if (room.may("sit")) return button(t("score.sit"), () => room.actAsPlayer({ type: "sit" }), "primary");
      const ask = () => room.actAsPlayer({ type: "say", text: t("score.sit_in.words") });
      return over && !practice && button(t("score.sit_in"), ask);
    }
    if (practice) return button(t("score.real_match"), () => playBot("beginner"), "primary");
    const label = t(ready ? "score.ready" : over ? "score.rematch" : "score.next");
    return button(label, () => ready || pressed || goOn(), "primary", { key: "go", "aria-disabled": ready || pressed });
  }

  function view() {
    const { you } = room.state;
    const seats = room.players;
    const ready = you !== null && seats[you].ready;
    const others = seats.filter(({ bot, covered }, seat) => !bot && !covered && seat !== you);
    const names = others.filter((seat) => seat.ready !== ready).map(({ name }) => name);
    const waiting = names.length > 0 && t(ready ? "score.waiting" : "score.others_ready", { names: listed(names) });
    const top = h(
      "div",
      { class: "stack" },
      h("h2", { class: over && "score-winner", tabindex: -1, drawn: takeFocus }, heading()),
      remark() && h("p", { class: "score-remark" }, remark()),
      report && swapComparison(report),
      scoreSheet({ rules, game, seats, you, sheet: match.sheet ?? [], totals: match.totals }),
    );
    const panel = h(
      "section",
      { class: "panel score" },
      h("div", { class: "score-body", tabindex: 0, role: "group", "aria-label": t("score.sheet") }, top),
      h(
        "footer",
        {},
        h("div", { class: "score-extras" }, !practice && extras()),
        h("p", { class: "muted", role: "status" }, waiting),
        h("div", { class: "stack" }, next(ready)),
      ),
    );
    const confetti = flakes.map((style) => h("i", { style }));
    return h(
      "div",
      { class: "score-veil" },
      panel,
      won() && h("div", { class: "score-confetti", "aria-hidden": true }, confetti),
    );
  }

  return { deal: match.deal, view };
}
