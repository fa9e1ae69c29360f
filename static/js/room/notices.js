/** What waits for this player's word: a request from the table, a seat whose owner is gone, a way back to their own. */

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { listed, t } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";

/** @import { RequestState } from "../wire.js" */
/** @import { Room } from "./room.js" */
/** @typedef {{ key: string | number, text: string, answers: [label: string, action: () => unknown][] }} Notice */

/** @param {Room} room */
export function createNotices(room) {
  /** Offers that were waved away. One about an absence comes back, or the table could wait for ever. @type {Set<string>} */
  const waved = new Set();

  /** @param {string} key @param {number} [ms] */
  function wave(key, ms) {
    waved.add(key);
    if (ms) setTimeout(() => waved.delete(key) && redraw(), ms);
  }

  /** @param {RequestState} request @returns {Notice[]} */
  function aboutRequest({ id, what, name, seat, waiting, mine }) {
    const { seats, you } = room.state;
    /** @param {boolean} agree */
    const answer = (agree) => () => room.act({ type: "answer", request: id, agree });
    if (mine) {
      const names = listed(waiting.map((other) => seats[other]?.name ?? ""));
      return [{ key: id, text: t("ask.waiting", { names }), answers: [[t("common.cancel"), answer(false)]] }];
    }
    if (you === null || !waiting.includes(you)) return [];
    const text = t(`ask.${what}`, { name, owner: seats[seat]?.name ?? "" });
    return [
      {
        key: id,
        text,
        answers: [
          [t("ask.yes"), answer(true)],
          [t("ask.no"), answer(false)],
        ],
      },
    ];
  }

  /** @param {number[]} seats */
  const namesAt = (seats) => seats.map((seat) => room.players[seat].name);

  /** Whoever watches while a player is away may be that player, in another browser. @returns {Notice[]} */
  function aboutLostSeats() {
    const lost = room.players.flatMap(({ online }, seat) => (!online && room.may("seat", seat) ? seat : []));
    if (!lost.length || waved.has("claim") || room.state.requests.some(({ mine }) => mine)) return [];
    const names = namesAt(lost);
    /** @type {Notice["answers"]} */
    const claims = lost.map((seat, index) => [
      lost.length > 1 ? names[index] : t("away.claim"),
      () => room.claim(seat),
    ]);
    const text = t("away.are_you", { name: listed(names, "disjunction") });
    return [{ key: "claim", text, answers: [...claims, [t("away.watch"), () => wave("claim")]] }];
  }

  /** One notice for everyone who holds the table up. @param {number} you @returns {Notice[]} */
  function aboutAbsences(you) {
    const { match, phase, requests } = room.state;
    const absent = room.players.flatMap(({ ready }, seat) => {
      const holdsUp =
        match?.turn === seat ||
        (!ready && (phase === "scoring" || room.players[you].ready)) ||
        requests.some(({ waiting }) => waiting.includes(seat));
      return room.may("cover", seat) && holdsUp && !waved.has(`cover ${seat}`) ? seat : [];
    });
    if (!absent.length) return [];
    return [
      {
        key: `cover ${absent}`,
        text: t("away.gone", { name: listed(namesAt(absent)), count: absent.length }),
        answers: [
          [t("away.cover"), () => Promise.all(absent.map((seat) => room.act({ type: "cover", seat })))],
          [t("away.wait"), () => absent.map((seat) => wave(`cover ${seat}`, 30_000))],
        ],
      },
    ];
  }

  /** @returns {Notice[]} */
  function aboutSeats() {
    const { you, match, terms } = room.state;
    if (!match || terms === "practice") return [];
    if (you === null) return aboutLostSeats();
    /** @type {Notice} */
    const covered = {
      key: "covered",
      text: t("away.covered"),
      answers: [[t("away.back"), () => room.act({ type: "return" })]],
    };
    return [...(room.players[you].covered ? [covered] : []), ...aboutAbsences(you)];
  }

  return () => {
    const notices = [...room.state.requests.flatMap(aboutRequest), ...aboutSeats()];
    return h("div", { class: "room-notices", role: "status" }, notices.map(notice));
  };
}

/** @param {Notice} notice */
function notice({ key, text, answers }) {
  const buttons = answers.map(([label, action], index) =>
    button(label, action, index || label === t("common.cancel") ? "" : "primary"),
  );
  return h("div", { class: "panel", key }, h("p", {}, text), h("div", { class: "row" }, buttons));
}
