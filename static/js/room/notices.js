/** What waits for this player's word: a request from the table, a seat whose owner is gone, a way back to their own. */

import { h } from "../lib/dom.js";
import { listed, t } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { button, region } from "./region.js";

/** @import { RequestState, State } from "../wire.js" */
/** @import { Room } from "./room.js" */
/** @typedef {{ text: string, answers: [label: string, action: () => unknown][] }} Notice */

/** @param {Room} room */
export function createNotices(room) {
  const list = region("div", { class: "room-notices", role: "status" });
  /** Offers that were waved away. One about an absence comes back, or the table could wait for ever. @type {Set<string>} */
  const waved = new Set();
  /** @type {{ request: RequestState, state: State } | null} */
  let asked = null;

  /** @param {string} key @param {number} [ms] */
  function wave(key, ms) {
    waved.add(key);
    if (ms) setTimeout(() => waved.delete(key) && update(), ms);
    update();
  }

  /** @param {RequestState} request @returns {Notice[]} */
  function aboutRequest({ id, what, name, seat, waiting, mine }) {
    const { seats, you } = room.state;
    /** @param {boolean} agree */
    const answer = (agree) => () => {
      if (mine) asked = null;
      room.act({ type: "answer", request: id, agree });
    };
    if (mine) {
      const names = listed(waiting.map((other) => seats[other]?.name ?? ""));
      return [{ text: t("ask.waiting", { names }), answers: [[t("common.cancel"), answer(false)]] }];
    }
    if (you === null || !waiting.includes(you)) return [];
    const text = t(`ask.${what}`, { name, owner: seats[seat]?.name ?? "" });
    return [
      {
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
    const lost = room.players.flatMap(({ online }, seat) => (online ? [] : seat));
    if (!lost.length || waved.has("claim") || room.state.requests.some(({ mine }) => mine)) return [];
    const names = namesAt(lost);
    /** @type {Notice["answers"]} */
    const claims = lost.map((seat, index) => [
      lost.length > 1 ? names[index] : t("away.claim"),
      () => room.claim(seat),
    ]);
    const text = t("away.are_you", { name: listed(names, "disjunction") });
    return [{ text, answers: [...claims, [t("away.watch"), () => wave("claim")]] }];
  }

  /** One notice for everyone who holds the table up. @param {number} you @returns {Notice[]} */
  function aboutAbsences(you) {
    const { match, phase, requests } = room.state;
    const absent = room.players.flatMap(({ gone, covered, ready }, seat) => {
      const holdsUp =
        match?.turn === seat ||
        (!ready && (phase === "scoring" || room.players[you].ready)) ||
        requests.some(({ waiting }) => waiting.includes(seat));
      return seat !== you && gone && !covered && holdsUp && !waved.has(`cover ${seat}`) ? seat : [];
    });
    if (!absent.length) return [];
    return [
      {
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
    const { you, match, practice } = room.state;
    if (!match || practice) return [];
    if (you === null) return aboutLostSeats();
    /** @type {Notice} */
    const covered = { text: t("away.covered"), answers: [[t("away.back"), () => room.act({ type: "return" })]] };
    return [...(room.players[you].covered ? [covered] : []), ...aboutAbsences(you)];
  }

  /** A request just vanishes when it is settled, so the answer is read from what has become of the room. */
  function reportAnswer() {
    const { state } = room;
    const request = state.requests.find(({ mine }) => mine);
    if (asked && !request) {
      const before = asked.state;
      const granted = {
        takeback: (state.match?.ply ?? 0) < (before.match?.ply ?? 0),
        abandon: !state.match,
        swap: state.match?.id !== before.match?.id,
        seat: state.you !== null,
      }[asked.request.what];
      toast(t(granted ? "ask.granted" : "ask.declined"));
    }
    asked = request ? { request, state } : null;
  }

  function update() {
    const { requests } = room.state;
    reportAnswer();
    const notices = [...requests.flatMap(aboutRequest), ...aboutSeats()];
    list.draw([notices, requests.map(({ id }) => id)], () =>
      notices.map(({ text, answers }) => {
        const buttons = answers.map(([label, action], index) =>
          button(label, action, index || label === t("common.cancel") ? "" : "primary"),
        );
        return h("div", { class: "panel" }, h("p", {}, text), h("div", { class: "row" }, buttons));
      }),
    );
  }

  return { element: list.element, update };
}
