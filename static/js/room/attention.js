/** The tab's title and icon say when it is your turn, and the screen stays awake during a match. */

import { t } from "../lib/i18n.js";
import { fileUrl } from "../lib/release.js";

/** @import { Room } from "./room.js" */

/** iOS sends no `click` for a tap on the bare felt, and a keyboard sends no `pointerup`. */
const TAPS = ["pointerup", "click"];

/** @param {Room} room */
export function callAttention(room) {
  const link = document.querySelector('link[rel="icon"]');
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;
  let wanted = false;

  /** @param {boolean} calling */
  function setIcon(calling) {
    const href = fileUrl(`icons/icon${calling ? "-turn" : ""}.svg`);
    if (link?.getAttribute("href") !== href) link?.setAttribute("href", href);
  }

  /** A browser may have no wake lock, refuse one (WebKit does, without a recent tap), or take it back. */
  async function askForLock() {
    const asked = navigator.wakeLock?.request("screen").catch(() => null);
    lock = asked;
    const held = await asked;
    const forget = () => {
      if (lock === asked) lock = null;
    };
    if (held) held.onrelease = forget;
    else forget();
  }

  /** @param {boolean} awake */
  function stayAwake(awake) {
    if (awake === wanted) return;
    wanted = awake;
    if (awake) askForLock();
    else {
      lock?.then((held) => held?.release());
      lock = null;
    }
  }

  function onTap() {
    if (wanted && !lock) askForLock();
  }

  function update() {
    const { name, you, match, phase, code } = room.state;
    if (!code) return;
    const calling = document.hidden && you !== null && match?.turn === you;
    document.title = [calling && t("room.your_turn"), name, "Scopa"].filter(Boolean).join(" · ");
    setIcon(calling);
    stayAwake(!document.hidden && (phase === "playing" || phase === "scoring"));
  }

  document.addEventListener("visibilitychange", update);
  for (const tap of TAPS) document.addEventListener(tap, onTap, true);
  return {
    update,
    stop() {
      document.removeEventListener("visibilitychange", update);
      for (const tap of TAPS) document.removeEventListener(tap, onTap, true);
      setIcon(false);
      stayAwake(false);
    },
  };
}
