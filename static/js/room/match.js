/** One match: the table, with the score laid over it between deals. */

import { h } from "../lib/dom.js";
import { keep, patch } from "../lib/patch.js";
import { prefs } from "../lib/prefs.js";
import { redraw } from "../lib/redraw.js";
import { toastError } from "../lib/toast.js";
import { paced } from "../table/pace.js";
import { createTable } from "../table/table.js";
import { showHint, warn } from "./coach.js";
import { createTeacher } from "./practice.js";
import { createScore } from "./score.js";

/** @import { MatchState, MoveState, State } from "../wire.js" */
/** @import { Stage } from "./page.js" */
/** @import { Room } from "./room.js" */

/** Long enough to see the table that a forced card is played on. */
const FORCED_MS = 700;

/** @param {MoveState} move */
const spelled = ({ card, take }) => `${card} ${take.toSorted()}`;

/** @param {Room} room @param {() => void} onClosed @returns {Stage} */
export function createMatch(room, onClosed) {
  const { game } = room;
  const table = createTable({ game, onPlay, onSettled });
  const teach = room.state.terms === "practice" ? createTeacher(table, room) : null;
  /** @type {State | undefined} */
  let shown;
  /** @type {ReturnType<typeof createScore> | undefined} */
  let score;
  let covered = false;
  let hinted = "";
  let forcing = 0;
  /** Each position is played for the player once only, so that a card which is taken back stays back. */
  let forcedAt = -1;

  function playForcedCard() {
    const { match, requests, pace } = room.state;
    if (pace === "slow") return; // it would go down before they had seen what they missed
    const forced = match?.hand.length === 1 && match.legal.length === 1 && match.ply !== forcedAt;
    if (!forced || !prefs.autoLast || teach || requests.some(({ what }) => what === "takeback")) return;
    forcedAt = match.ply;
    table.playForced();
  }

  /** @param {MoveState} move */
  async function onPlay(move) {
    const { match, seq } = room.state;
    if (!match) return false;
    // The coach sometimes runs a risk on purpose, and should not warn against its own hint.
    const advised = hinted === `${match.ply} ${spelled(move)}`;
    const avoidable = prefs.warnings && !advised && match.legal.length > 1;
    const warning = avoidable && match.warnings?.find((risky) => spelled(risky) === spelled(move));
    if (warning && !(await warn(warning, game, () => room.state.match?.ply === match.ply))) return false;
    return room.act({ type: "play", ply: match.ply, seq, card: move.card, take: move.take });
  }

  /** @param {{ match: MatchState }} scene */
  function onSettled({ match }) {
    const current = () => room.state.match?.id === match.id && room.state.match.ply === match.ply;
    if (current()) teach?.(match);
    if (prefs.autoLast) forcing = setTimeout(playForcedCard, paced(FORCED_MS));
    if (!match.sheet || score || shown?.match?.ply !== match.ply || !shown.match.sheet) return;
    const ended = shown.match;
    score = shown.daily
      ? { deal: ended.deal, view: () => room.later?.dailyResult(room, ended) ?? h("div") }
      : createScore(room, shown, ended, close);
    redraw();
  }

  /** The next deal is drawn while the score still covers the table, when no card can take the focus. */
  function drawn() {
    if (covered && !score) table.refocus();
    covered = Boolean(score);
  }

  function close() {
    room.closedResult = shown?.match?.id ?? "";
    onClosed();
  }

  async function hint() {
    const ply = room.state.match?.ply;
    const advice = await showHint(room, table);
    if (advice) hinted = `${ply} ${spelled(advice)}`;
  }

  function update() {
    const { state } = room;
    const { match, rules, you, clock, clock_ms } = state;
    if (!match || state === shown) return;
    const before = shown?.match;
    shown = state;
    clearTimeout(forcing);
    if (score && (score.deal !== match.deal || !match.sheet)) score = undefined;
    if (before && before.ply !== match.ply) {
      table.suggest(null);
      table.note(null);
    }
    const scene = {
      rules,
      // In a slow match it is no news that someone is not there.
      seats: state.pace === "slow" ? room.players.map((seat) => ({ ...seat, online: true })) : room.players,
      you,
      match,
      daily: Boolean(state.daily),
      clock: clock_ms === null ? undefined : { ms: clock_ms, seconds: clock, warning: state.warning_ms },
    };
    table.show(scene, { animate: !before || !room.resumed });
  }

  return {
    view: () =>
      h(
        "div",
        { class: teach ? "room-match practising" : "room-match" },
        h("div", { class: "room-table", inert: Boolean(score), drawn }, keep(table.element)),
        score?.view(),
      ),
    update,
    showsResult() {
      const satDown = shown?.you === null && room.state.you !== null;
      return shown?.phase === "finished" && shown.match?.id !== room.closedResult && !satDown;
    },
    destroy() {
      clearTimeout(forcing);
      table.destroy();
    },
    hold(notices) {
      patch(table.notices, !score && notices);
      return !score;
    },
    hint: () => hint().catch(toastError),
    bubble(seat, text, emoji) {
      if (!score) table.bubble(seat, text, emoji);
      return !score;
    },
  };
}
