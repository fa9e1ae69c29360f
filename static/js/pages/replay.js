/** A match played again on the real table. The address always names the move and the view that are on screen. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { GAMES } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { holdRenewal } from "../lib/release.js";
import { toastError } from "../lib/toast.js";
import { createTable } from "../table/table.js";
import { createReel } from "./reel.js";
import { replayControls } from "./replay-controls.js";
import { namedSeats } from "./summary.js";

/** @import { MatchReport } from "../wire.js" */
/** @import { Place } from "./reel.js" */
/** @typedef {Place & { seat: number, open: boolean, playing: boolean }} Showing */

const PAUSE_MS = 900;
const ADDRESS_DELAY_MS = 350;

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [id]) {
  /** @type {MatchReport} */
  const report = await get(`/api/matches/${id}/report`);
  const { match } = report;
  const { pathname } = location;
  const seats = namedSeats(match);
  const reel = createReel(report);
  const showing = await fromAddress(reel, seats.length, match.you);
  let [changes, stepTimer, addressTimer] = [0, 0, 0];

  const address = () => {
    const { deal, move, seat, open } = showing;
    return `${location.origin}${pathname}?deal=${deal}&move=${move}&seat=${seat}&hands=${open ? "all" : "own"}`;
  };

  /** @param {Partial<Showing>} change @param {boolean} [animate] */
  async function show(change, animate = false) {
    const thisChange = ++changes;
    clearTimeout(stepTimer);
    const frames = await reel.frames(change.deal ?? showing.deal);
    if (thisChange !== changes) return;
    const { move, seat, open } = Object.assign(showing, change);
    const hands = frames[move].hands.map((hand, holder) => (open || holder === seat ? hand : []));
    table.show(
      { rules: match.rules, seats, you: null, viewpoint: seat, match: frames[move].match, hands },
      { animate },
    );
    controls.update(showing, frames);
    // Safari limits how often the address may change, and scrubbing would pass the limit.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(
      () => location.pathname === pathname && history.replaceState(null, "", address()),
      ADDRESS_DELAY_MS,
    );
  }

  /** @param {1 | -1} by @param {boolean} playing whether to go on by itself afterwards */
  async function step(by, playing) {
    const before = changes;
    const place = await reel.step(showing, by);
    if (before !== changes) return; // paused, moved or left while a deal was being fetched
    await show({ ...place, playing: playing && place !== null }, by > 0 && place !== null);
  }

  async function togglePlay() {
    if (showing.playing) await show({ playing: false });
    else if (await reel.step(showing, 1)) await step(1, true);
    else await show({ deal: 1, move: 0, playing: true });
  }

  /** Starts from the move before, so that the sweep itself is seen. */
  async function nextScopa() {
    const before = changes;
    const { deal, move } = await reel.nextScopa(showing);
    if (before !== changes) return;
    if (move > 0) await show({ deal, move: move - 1, playing: false });
    await show({ deal, move, playing: false }, true);
  }

  const onSettled = () => {
    clearTimeout(stepTimer);
    if (showing.playing) stepTimer = setTimeout(() => step(1, true).catch(stall), PAUSE_MS);
  };
  const stall = (/** @type {unknown} */ error) => {
    toastError(error);
    return show({ playing: false });
  };
  const table = await createTable({ game: GAMES[match.rules.preset], onSettled });
  const controls = replayControls(id, seats, reel, {
    address,
    show: (change) => show(change).catch(stall),
    step: (by) => step(by, false).catch(stall),
    togglePlay: () => togglePlay().catch(stall),
    nextScopa: () => nextScopa().catch(stall),
  });

  document.title = `${t("replay.title")} · Scopa`;
  root.className = "replay";
  root.append(controls.top, h("div", { class: "replay-table" }, table.element), controls.bottom);
  await show({});
  addEventListener("keydown", controls.onKey);
  const letGo = holdRenewal(() => showing.playing);
  return () => {
    letGo();
    changes++;
    clearTimeout(stepTimer);
    clearTimeout(addressTimer);
    removeEventListener("keydown", controls.onKey);
    table.destroy();
  };
}

/**
 * A number that is out of range is brought to the nearest that exists.
 * @param {ReturnType<typeof createReel>} reel @param {number} players @param {number | null} you
 * @returns {Promise<Showing>}
 */
async function fromAddress(reel, players, you) {
  const query = new URLSearchParams(location.search);
  /** @param {string} name @param {number} least @param {number} most */
  const within = (name, least, most) =>
    Math.max(least, Math.min(most, Number.parseInt(query.get(name) ?? "", 10) || 0));
  const deal = within("deal", 1, reel.deals);
  return {
    deal,
    move: within("move", 0, (await reel.frames(deal)).length - 1),
    seat: query.has("seat") ? within("seat", 0, players - 1) : (you ?? 0),
    open: query.get("hands") !== "own",
    playing: false,
  };
}
