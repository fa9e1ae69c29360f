/** A tournament as a line of a list: what it is, and my next step in it. */

import { h } from "../../lib/dom.js";
import { listed, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { follow } from "../people/following.js";
import { stepTitle, titleOf } from "./words.js";

/** @import { TournamentLine, Tournaments } from "../../wire.js" */

/** @param {TournamentLine} line */
function progress({ status, champions, entrants, round, next }) {
  const names = listed(champions.map((name) => name || t("common.nameless")));
  if (status === "finished") return names ? t("cup.won", { names, count: champions.length }) : t("cup.step.over");
  if (!["join", "enter", "watch"].includes(next.what)) return stepTitle(next);
  return status === "open" ? t("cup.line.open", { count: entrants }) : t("cup.round", { round });
}

/**
 * A table that is ready is one tap away.
 * @param {TournamentLine} line @param {{ club?: string, under?: string }} where the club's name, and its page's path
 */
export function tournamentLink(line, { club, under = "" }) {
  const { id, next } = line;
  const playing = next.what === "play";
  return h(
    "a",
    { class: `button home-table ${playing ? "calling" : ""}`, href: playing ? `/r/${next.room}` : `${under}/t/${id}`, key: id },
    icon("trophy"),
    h("span", { class: "cup-line" }, titleOf(line), club && ` · ${club}`, " ", h("small", {}, progress(line))),
    icon("next"),
  );
}

/** @param {() => Promise<Tournaments>} ask @param {AbortSignal} left */
export function followMine(ask, left) {
  /** @type {Tournaments} */
  const mine = { tournaments: [] };
  follow(mine, ask, left)();
  return () => {
    const going = mine.tournaments.filter(({ status }) => status !== "finished");
    const links = going.map((line) => tournamentLink(line, { club: line.club_name }));
    return links.length > 0 && h("nav", { class: "home-mine", key: "cups", "aria-label": t("cup.all") }, links);
  };
}
