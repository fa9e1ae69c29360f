/** On a club's page: its tournaments, and for an organiser the way to a new one. */

import { get } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/ui/controls.js";
import { h } from "../../lib/ui/dom.js";
import { icon } from "../../lib/ui/icons.js";
import { redraw } from "../../lib/ui/redraw.js";
import { tournamentLinks } from "./lines.js";
import { openNew } from "./plan/form.js";

/** @import { Child } from "../../lib/ui/dom.js" */
/** @import { Identity, RuleChoice, TournamentLine } from "../../wire.js" */
/** @typedef {{ code: string, name: string, organiser: boolean, member: boolean, rules: RuleChoice, members: Identity[] }} Club */

/** Older ones are folded away. */
const RECENT = 2;

/** @param {string} address the club's code @param {AbortSignal} left */
export function clubTournaments(address, left) {
  /** @type {TournamentLine[] | undefined} */
  let lines;
  let asked = 0;

  /** A failure keeps what is shown: the club's page says when the signal is lost, and asks again. */
  async function refresh() {
    const mine = ++asked;
    const answer = await get(`/api/clubs/${address}/tournaments`).catch(() => null);
    if (!answer || mine !== asked || left.aborted) return;
    lines = answer.tournaments;
    redraw();
  }

  /** @param {Club} club @returns {Child} */
  function view(club) {
    if (!lines?.length && !club.organiser) return null;
    /** @param {boolean} over */
    const links = (over) =>
      (lines ?? []).filter(({ status }) => (status === "finished") === over).map((line) => linkIn(club, line));
    const [going, past] = [links(false), links(true)];
    return h(
      "section",
      { class: "panel stack", key: "tournaments" },
      h("h2", {}, t("tournament.all")),
      lines?.length === 0 && h("p", { class: "muted" }, t("tournament.none")),
      going,
      past.slice(0, RECENT),
      past.length > RECENT &&
        h("details", {}, h("summary", {}, t("tournament.older")), h("div", { class: "stack" }, past.slice(RECENT))),
      club.organiser && button([icon("trophy"), t("tournament.new")], () => openNew(club)),
    );
  }

  return { refresh, view };
}

/** A visitor needs the club's code in order to sign up. @param {Club} club @param {TournamentLine} line */
const linkIn = (club, line) => tournamentLinks(line, { under: club.member ? "" : `/c/${club.code}`, both: true });
