/** /r/{code}: a slim bar, and beneath it the lobby or the match. */

import { presets } from "../lib/api.js";
import { fill, h, loadCss } from "../lib/dom.js";
import { loadStrings, t } from "../lib/i18n.js";
import { onRename } from "../lib/identity.js";
import { absorbSecondTap } from "../table/controls.js";
import { callAttention } from "./attention.js";
import { createBar } from "./bar.js";
import { createChat } from "./chat.js";
import { createMatch } from "./match.js";
import { createNotices } from "./notices.js";
import { Room } from "./room.js";
import { botsWanted } from "./start.js";

/**
 * @typedef {object} Stage the lobby, or one match
 * @property {HTMLElement} element
 * @property {() => void} update
 * @property {() => void} [destroy]
 * @property {() => void} [hint]
 * @property {(seat: number, text: string) => boolean} [bubble] false if the seat is not in sight
 */

/** These buttons give way to another, or to the cards, which a double tap must not play. @param {MouseEvent} tap */
function guardNextScreen(tap) {
  const button = tap.target instanceof Element && tap.target.closest(":is(.lobby-next, .score) .button");
  if (button && tap.detail) absorbSecondTap(tap);
}

/** @param {HTMLElement} root @param {string[]} params */
export async function mount(root, [code]) {
  const [games] = await Promise.all([presets(), loadStrings("room"), loadCss("room")]);
  const room = new Room(decodeURIComponent(code), games, update, showUnknown);
  /** @type {Stage | undefined} */
  let stage;
  /** @type {string | null} */
  let staged = null;
  let dealing = false;

  const chat = createChat(room, (seat, text) => stage?.bubble?.(seat, text) ?? false);
  const bar = createBar(room, chat, () => stage?.hint?.());
  const notices = createNotices(room);
  const attention = callAttention(room);
  const waiting = h("p", { class: "notice", role: "status" }, t("room.opening"));
  const box = h("div", { class: "room-stage" }, waiting);
  box.addEventListener("click", guardNextScreen, { capture: true });
  fill(root, h("div", { class: "room" }, bar.element, notices.element, box));

  function update() {
    const { state } = room;
    if (!state.code) return fill(waiting, t(room.inTouch ? "room.opening" : "room.out_of_touch"));
    const level = botsWanted.get(state.code);
    if (botsWanted.delete(state.code)) dealAgainstBots(level);
    for (const part of [chat, bar, notices, attention]) part.update();
    const wanted = state.match?.id ?? (dealing ? null : "lobby");
    if (wanted === staged) stage?.update();
    else setStage(wanted);
  }

  /** @param {ReturnType<typeof botsWanted.get>} level */
  async function dealAgainstBots(level) {
    dealing = true;
    await room.fillWithBots(level);
    if (await room.start()) return;
    dealing = false;
    update();
  }

  /** @param {string | null} wanted */
  async function setStage(wanted) {
    staged = wanted;
    stage?.destroy?.();
    stage = undefined;
    if (!wanted) return;
    dealing = false;
    const making =
      wanted === "lobby" ? import("./lobby/lobby.js").then((m) => m.createLobby(room)) : createMatch(room, strand);
    const made = await making.catch(strand);
    if (!made) return;
    if (staged !== wanted) return made.destroy?.();
    stage = made;
    fill(box, stage.element);
    stage.update();
  }

  /** The room cannot be shown without what failed to load. @param {unknown} error */
  function strand(error) {
    room.failed(error);
    const retry = h("button", { class: "button primary", onclick: () => location.reload() }, t("common.retry"));
    fill(box, h("div", { class: "notice" }, t("error.unavailable"), retry));
  }

  function showUnknown() {
    document.title = t("room.unknown");
    const home = h("a", { class: "button primary", href: "/" }, t("room.unknown.home"));
    fill(root, h("div", { class: "notice" }, h("h1", {}, t("room.unknown")), h("p", {}, t("room.unknown.why")), home));
  }

  const stopHearing = onRename(() => room.state.you !== null && room.act({ type: "return" }));
  return () => {
    room.line.close();
    stopHearing();
    attention.stop();
    setStage(null);
  };
}
