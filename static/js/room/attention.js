/** The tab's title and icon say when it is your turn, and the screen stays awake during a match. */

import { t } from "../lib/i18n.js";

/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function callAttention(room) {
  const link = document.querySelector('link[rel="icon"]');
  /** @type {Promise<WakeLockSentinel | null> | null} */
  let lock = null;

  /** @param {boolean} calling */
  function setIcon(calling) {
    const href = `/static/icons/icon${calling ? "-turn" : ""}.svg`;
    if (link?.getAttribute("href") !== href) link?.setAttribute("href", href);
  }

  /** @param {boolean} awake */
  function stayAwake(awake) {
    // A browser may have no wake lock, or refuse one on a low battery.
    if (awake) lock ??= navigator.wakeLock?.request("screen").catch(() => null);
    else {
      lock?.then((held) => held?.release());
      lock = null;
    }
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
  return {
    update,
    stop() {
      document.removeEventListener("visibilitychange", update);
      setIcon(false);
      stayAwake(false);
    },
  };
}
