/** A date's results: everyone's margin, and where each of them left your line. */

import { formatDate } from "../../lib/dates.js";
import { GAMES } from "../../lib/games.js";
import { cardName, dotted, listed, signed, t, tParts } from "../../lib/i18n.js";
import { ensurePlayer, givenName } from "../../lib/identity.js";
import { toldApart } from "../../lib/names.js";
import { prefs } from "../../lib/prefs.js";
import { cardChip, cardFace } from "../../lib/ui/cards.js";
import { share } from "../../lib/ui/clipboard.js";
import { button } from "../../lib/ui/controls.js";
import { h } from "../../lib/ui/dom.js";
import { faceOf } from "../../lib/ui/faces.js";
import { icon } from "../../lib/ui/icons.js";
import { toastError } from "../../lib/ui/toast.js";
import { askName } from "../../room/ask-name.js";
import { chips } from "../coach/advice.js";
import { showReview } from "../coach/review.js";

/** @import { Child } from "../../lib/ui/dom.js" */
/** @import { DailyClub, DailyReport, DailyRival, MoveState, Parting } from "../../wire.js" */
/** @typedef {DailyRival & { player: string, name: string, face?: string, bot?: string }} Entry */

const YOU = "you";
const YOUR_SEAT = 0;

/** @param {string} date @param {Intl.DateTimeFormatOptions} [more] */
export const dayName = (date, more = { weekday: "long" }) =>
  formatDate(new Date(date), { day: "numeric", month: "long", timeZone: "UTC", ...more });

/** @param {number} margin */
export const verdict = (margin) =>
  margin ? t(margin > 0 ? "daily.won" : "daily.lost", { count: Math.abs(margin) }) : t("daily.level");

/** @param {DailyReport} report */
export const streakLine = ({ streak, late }) =>
  late
    ? h("p", { class: "daily-streak muted" }, t("daily.late"))
    : streak > 0 && h("p", { class: "daily-streak" }, "🔥 ", t("daily.streak", { count: streak }));

/** It has no card in it, nor any row of the score: who took the settebello would be a clue. @param {DailyReport} report */
export function shareButton({ date, yours, expert, streak, late, url, code }) {
  if (yours === null || late) return null;
  const parts = [
    t("daily.share.line", { date: dayName(date, {}), margin: signed(yours) }),
    expert && `${t("daily.expert")} ${signed(expert.margin)}`,
    streak > 1 && `🔥 ${streak}`,
  ];
  const data = { text: dotted(parts), url: `${url}?lang=${prefs.lang}&shared=${code}` };
  return button([icon("share"), t("result.share")], async () => (await hasName()) && share(data), "primary");
}

/** The two ways to go over a finished try. @param {DailyReport} report */
export function lookBack({ date }) {
  const source = { path: `/api/daily/${date}/review`, title: t("daily.review"), puzzles: false };
  return h(
    "div",
    { class: "daily-actions" },
    h("a", { class: "button", href: `/daily/${date}/replay` }, icon("play"), t("match.replay_hand")),
    button(t("match.review"), () => showReview(source, YOUR_SEAT, GAMES.scopa)),
  );
}

/** Nobody is compared under a name that they did not give. False if they would rather not. */
export async function hasName() {
  if (givenName()) return true;
  const name = await askName();
  return Boolean(name && (await ensurePlayer(name).catch(toastError)));
}

/** @param {DailyReport} report */
export function standings({ yours, friends, expert, clubs, code, open }) {
  /** @type {Entry[]} */
  const entries = [
    ...(yours === null ? [] : [{ player: YOU, name: t("table.you"), face: prefs.face, margin: yours }]),
    ...toldApart(friends),
    ...(expert ? [{ player: "expert", name: t("daily.expert"), bot: "expert", ...expert }] : []),
  ].sort((one, other) => other.margin - one.margin);
  const played = clubs.filter((club) => club.played > 0);
  return h(
    "div",
    { class: "daily-standings stack" },
    entries.length > 0 && h("ol", { "aria-label": t("daily.margins") }, entries.map(entryRow)),
    code && !expert && h("p", { class: "muted" }, t("daily.expert.thinking")),
    open && friends.length === 0 && h("p", { class: "muted" }, t("daily.no_friends")),
    played.length > 0 && h("ul", { "aria-label": t("home.clubs") }, played.map(clubRow)),
  );
}

/** @param {Child} picture @param {string} name @param {Child} note @param {number} margin */
const cells = (picture, name, note, margin) => [
  h("span", { class: "avatar" }, picture),
  h("span", { class: "daily-who" }, h("bdi", {}, name), " ", note && h("small", {}, note)),
  " ",
  h("b", {}, signed(margin)),
];

/** @param {Entry} entry */
function entryRow(entry) {
  const { player, name, margin, parted } = entry;
  const note = parted ? t("daily.parted", { number: parted.turn }) : parted === null && t("daily.same");
  const line = cells(faceOf(player === YOU ? { ...entry, name: prefs.name } : entry), name, note, margin);
  return h(
    "li",
    { key: player, class: player === YOU && "daily-you" },
    parted
      ? h("details", {}, h("summary", { class: "daily-row" }, line), parting(parted, name))
      : h("div", { class: "daily-row" }, line),
  );
}

/** @param {DailyClub} club */
function clubRow({ id, name, played, average }) {
  const line = cells(icon("trophy"), name, t("daily.club", { count: played }), average ?? 0);
  return h("li", { key: id, class: "daily-row" }, line);
}

/** @param {Parting} parted @param {string} name */
function parting({ table, hand, yours, theirs }, name) {
  const game = GAMES.scopa;
  /** @param {string} label @param {string[]} cards */
  function laidOut(label, cards) {
    const spoken = { role: "img", "aria-label": listed(cards.map((card) => cardName(card, game))) };
    const faces = cards.map((card) => cardFace(card, game));
    return [h("dt", {}, label), h("dd", {}, cards.length ? h("span", spoken, faces) : "–")];
  }
  /** @param {"you" | "they"} who @param {MoveState} move */
  function told(who, { card, take }) {
    const params = { name: h("bdi", {}, name), card: cardChip(card, game), take: chips(take, game) };
    return h("p", {}, tParts(`table.${who}_${take.length ? "took" : "laid"}`, params));
  }
  return h(
    "div",
    { class: "daily-parting" },
    h("dl", {}, laidOut(t("daily.table"), table), laidOut(t("daily.hand"), hand)),
    told("you", yours),
    told("they", theirs),
  );
}
