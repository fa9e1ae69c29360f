/** On Home: one button, which keeps its size as news comes, so that nothing moves under a finger. */

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { navigate } from "../../lib/navigation.js";
import { prefs } from "../../lib/prefs.js";
import { redraw } from "../../lib/redraw.js";
import { fetchDaily, playDaily, signed } from "./today.js";

/** @import { Daily } from "../../wire.js" */

const today = () => new Date().toDateString();

/** @param {AbortSignal} left */
export function dailyButton(left) {
  /** @type {Partial<Daily> & { asked?: string }} */
  let known = {};
  async function ask() {
    if (!prefs.player || document.hidden) return;
    known = { asked: today(), ...(await fetchDaily().catch(() => null)) };
    redraw();
  }
  ask();
  document.addEventListener("visibilitychange", ask, { signal: left });

  /** Home may have been open since yesterday. */
  const current = () => (known.asked === today() ? known : {});
  function stage() {
    const { yours, code, unfinished } = current();
    return typeof yours === "number" ? "done" : code ? "begun" : unfinished ? "unfinished" : "line";
  }
  const go = () => (["done", "unfinished"].includes(stage()) ? navigate("/daily") : playDaily());
  return () => {
    const { yours, streak } = current();
    const words = [t("home.daily"), " ", h("small", {}, t(`home.daily.${stage()}`, { margin: signed(yours ?? 0) }))];
    const label = [icon("deal"), h("span", {}, words), streak ? `🔥 ${streak}` : icon("next")];
    return button(label, go, "home-daily", { key: "daily" });
  };
}
