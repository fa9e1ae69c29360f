/** The score between deals and at the end of a match, and what can be done next. */

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { listed, t } from "../lib/i18n.js";
import { failureText, toastError } from "../lib/toast.js";
import { comparison } from "../pages/comparison.js";
import { scoreSheet, sideName } from "../table/sheet.js";
import { fairMark } from "./fair/mark.js";
import { button, region } from "./region.js";
import { openReview } from "./review.js";
import { playBot } from "./start.js";

/** @import { MatchReport, MatchState } from "../wire.js" */
/** @import { Room } from "./room.js" */

/** @param {Room} room @param {MatchState} match whose deal is over */
export function createScore(room, match) {
  const { rules, practice } = room.state;
  const { game } = room;
  const over = match.winner !== null || practice;
  const top = region("div", { class: "stack" });
  const extras = region("div", { class: "score-extras" });
  const waiting = region("p", { class: "muted", role: "status" });
  const next = region("div", { class: "stack" });
  const swapped = over && match.swap_of && swapComparison(match);
  const panel = h(
    "section",
    { class: "panel score" },
    h("div", { class: "score-body", tabindex: 0, role: "group", "aria-label": t("score.sheet") }, top.element),
    h("footer", {}, extras.element, waiting.element, next.element),
  );
  const won = () => room.state.you !== null && room.players[room.state.you].side === match.winner;
  const element = h("div", { class: "score-veil" }, panel, won() && confetti());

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

  function drawExtras() {
    const { you } = room.state;
    if (practice) return null;
    return [
      fairMark(room, match),
      you !== null && button(t("score.review"), () => openReview(match.id, match.deal, you, game)),
      over && h("a", { class: "button", href: `/m/${match.id}` }, t("score.match_page")),
      over && you !== null && button(t("score.lobby"), () => room.act({ type: "open_lobby" })),
      over && you !== null && !match.swap_of && button(t("score.swap"), () => room.act({ type: "ask", what: "swap" })),
    ];
  }

  /** @param {boolean} ready */
  function drawNext(ready) {
    if (room.state.you === null) {
      if (over && room.deserted) return button(t("score.sit"), () => room.actAsPlayer({ type: "sit" }), "primary");
      return (
        over &&
        !practice &&
        button(t("score.sit_in"), () => room.actAsPlayer({ type: "say", text: t("score.sit_in.words") }))
      );
    }
    if (practice) return button(t("score.real_match"), () => playBot("beginner").catch(toastError), "primary");
    const go = button(t(ready ? "score.ready" : over ? "score.rematch" : "score.next"), press, "primary");
    go.setAttribute("aria-disabled", String(ready));
    async function press() {
      if (go.ariaDisabled === "true") return;
      go.ariaDisabled = "true";
      await room.witness.cut();
      if (!(await room.act(over ? { type: "rematch" } : { type: "ready", deal: match.deal })))
        go.ariaDisabled = "false";
    }
    return go;
  }

  function update() {
    const { you } = room.state;
    const seats = room.players;
    const others = seats.filter(({ bot, covered }, seat) => !bot && !covered && seat !== you);
    const ready = you !== null && seats[you].ready;
    const names = others.filter((seat) => seat.ready !== ready).map(({ name }) => name);
    top.draw([you, seats.map(({ name }) => name)], () => [
      h("h2", { class: over && "score-winner", tabindex: -1 }, heading()),
      remark() && h("p", { class: "score-remark" }, remark()),
      swapped,
      scoreSheet({ rules, game, seats, you, sheet: match.sheet ?? [], totals: match.totals }),
    ]);
    extras.draw(you, drawExtras);
    waiting.draw(
      [ready, names],
      () => names.length > 0 && t(ready ? "score.waiting" : "score.others_ready", { names: listed(names) }),
    );
    next.draw([you, ready, room.deserted], () => drawNext(ready));
  }

  return { element, deal: match.deal, update };
}

/** The first match beside this one, which was played with its decks swapped. @param {MatchState} match */
function swapComparison({ id, swap_of }) {
  const element = h("div", { class: "score-swap" });
  async function compare() {
    /** @type {MatchReport} */
    const { match, twins } = await get(`/api/matches/${id}/report`);
    return twins.filter((twin) => twin.id === swap_of).map((twin) => comparison(match, twin));
  }
  compare()
    .catch(failureText)
    .then((content) => fill(element, content));
  return element;
}

function confetti() {
  const flake = () => h("i", { style: { "--x": Math.random(), "--late": Math.random() } });
  return h("div", { class: "score-confetti", "aria-hidden": true }, Array.from({ length: 40 }, flake));
}
