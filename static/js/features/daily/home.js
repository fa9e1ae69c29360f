/** On Home: one button, which keeps its size as news comes, so that nothing moves under a finger. */

import { navigate } from "../../app/navigation.js";
import { signed, t } from "../../lib/i18n.js";
import { prefs } from "../../lib/prefs.js";
import { button } from "../../lib/ui/controls.js";
import { h } from "../../lib/ui/dom.js";
import { icon } from "../../lib/ui/icons.js";
import { redraw } from "../../lib/ui/redraw.js";
import { fetchDaily, playDaily } from "./today.js";

/** @import { Home, HomeParts } from "../../app/features.js" */
/** @import { Daily } from "../../wire.js" */

const today = () => new Date().toDateString();

/** @param {Home} home @returns {Promise<HomeParts>} */
export async function homeParts({ player, left }) {
  await player;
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
  function middle() {
    const { yours, streak } = current();
    const words = [t("home.daily"), " ", h("small", {}, t(`home.daily.${stage()}`, { margin: signed(yours ?? 0) }))];
    const label = [icon("deal"), h("span", {}, words), streak ? `🔥 ${streak}` : icon("next")];
    return button(label, go, "home-offer home-daily", { key: "daily" });
  }
  return { middle };
}
