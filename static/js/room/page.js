/** /r/{code}: a slim bar, and beneath it the lobby or the match. */

import { mayPass } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { pause } from "../lib/files.js";
import { GAMES } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { onRename } from "../lib/identity.js";
import { onPrefs, prefs } from "../lib/prefs.js";
import { failureText } from "../lib/toast.js";
import { absorbSecondTap } from "../table/controls.js";
import { callAttention } from "./attention.js";
import { createBar } from "./bar.js";
import { createChat } from "./chat.js";
import { fetchInvite } from "./lobby/invite.js";
import { createLobby } from "./lobby/lobby.js";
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
  let onShown = () => {};
  const shown = new Promise((resolve) => {
    onShown = () => resolve(undefined);
  });
  const room = new Room(decodeURIComponent(code), GAMES, update, showUnknown);
  /** @type {Stage | undefined} */
  let stage;
  /** @type {string | null} */
  let staged = null;
  let dealing = false;
  let restores = 0;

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
    if (!room.inTouch) onShown();
    if (!state.code) return fill(waiting, t(room.inTouch ? "room.opening" : "room.out_of_touch"));
    const level = botsWanted.get(state.code);
    if (botsWanted.delete(state.code)) dealAgainstBots(level);
    if (restores !== room.restores) forgetWhatWasLost();
    for (const part of [chat, bar, notices, attention]) part.update();
    const wanted = state.match?.id ?? (dealing ? null : "lobby");
    if (wanted === staged) stage?.update();
    else setStage(wanted);
  }

  /** After a restore the stage is made anew, and no question about the old one stays open. */
  function forgetWhatWasLost() {
    restores = room.restores;
    staged = null;
    for (const dialog of document.querySelectorAll("dialog")) if (dialog !== chat.dialog()) dialog.close();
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
    const making = wanted === "lobby" ? createLobby(room) : createMatch(room);
    const made = await making.catch((error) => strand(wanted, error));
    if (!made) return;
    if (staged !== wanted) return made.destroy?.();
    stage = made;
    fill(box, stage.element);
    stage.update();
    onShown();
    if (wanted !== "lobby") fetchInvite(room).catch(() => {}); // for the menu, which must open with no signal
  }

  /** @param {string} wanted @param {unknown} error */
  async function strand(wanted, error) {
    fill(box, h("p", { class: "notice", role: "status" }, failureText(error)));
    onShown();
    await pause();
    if (mayPass(error) && staged === wanted) setStage(wanted);
  }

  function showUnknown() {
    onShown();
    document.title = t("room.unknown");
    const home = h("a", { class: "button primary", href: "/" }, t("room.unknown.home"));
    fill(root, h("div", { class: "notice" }, h("h1", {}, t("room.unknown")), h("p", {}, t("room.unknown.why")), home));
  }

  const stopHearing = onRename(() => room.state.you !== null && room.act({ type: "return" }));
  const stopFollowing = onPrefs(
    (key) =>
      key === "lang" && room.state.code && room.hosting && room.act({ type: "set_options", language: prefs.lang }),
  );
  // The rest of the game is fetched once this resolves, and must not compete with the first screen.
  await shown;
  return () => {
    stopFollowing();
    room.line.close();
    stopHearing();
    attention.stop();
    setStage(null);
  };
}
