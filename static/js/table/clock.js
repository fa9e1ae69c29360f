/** The turn clock: the time left, beside whoever must play. */

import { h } from "../lib/dom.js";

/** @import { Scene } from "./scene.js" */

const HURRY_SECONDS = 10;

/** @param {(seat: number) => HTMLElement} chairOf */
export function createClock(chairOf) {
  const element = h("span", { class: "turn-clock", role: "timer" });
  let ticking = 0;
  let reading = "";
  let deadline = 0;
  let allowed = 0;

  function tick() {
    const left = Math.max(0, deadline - performance.now()) / 1000;
    element.textContent = left > 99 ? `${Math.round(left / 60)}′` : String(Math.ceil(left));
    element.style.setProperty("--left", `${(100 * left) / allowed}%`);
    element.classList.toggle("hurry", left <= HURRY_SECONDS);
  }

  function stop() {
    clearInterval(ticking);
    element.remove();
  }

  return {
    stop,

    /** Time runs from a scene's arrival, not from when its animation gets its turn. @param {Scene} scene */
    set({ clock, match }) {
      const next = `${match.ply} ${clock?.ms}`;
      if (next !== reading) deadline = performance.now() + (clock?.ms ?? 0);
      reading = next;
      allowed = clock?.seconds ?? 0;
    },

    /** @param {Scene} scene */
    draw({ match }) {
      stop();
      if (!allowed || match.turn === null) return;
      chairOf(match.turn).append(element);
      tick();
      ticking = setInterval(tick, 250);
    },
  };
}
