/** Arriving from another device. Only a tap uses the link up, so a chat app's preview cannot. */

import { post } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { me } from "../lib/identity.js";
import { navigate } from "../lib/navigation.js";
import { failureText, toast } from "../lib/toast.js";

/** @import { Screen } from "../main.js" */
/** @import { Identity, NewIdentity } from "../wire.js" */

/** @returns {Promise<Screen>} */
export async function mount() {
  const player = await me();
  const secret = location.hash.slice(1);
  /** @type {Identity | null} Someone who opens their own link has nothing to lose. */
  const owner = player && secret ? (await post("/api/handovers/whose", { secret }).catch(() => null))?.player : null;
  let problem = secret ? "" : t("continue.incomplete");
  let sent = false;

  async function redeem() {
    if (sent) return;
    sent = true;
    try {
      /** @type {NewIdentity} */
      const { name } = await post("/api/handovers/redeem", { secret });
      navigate("/", { replace: true });
      toast(t("continue.welcome", { name }));
    } catch (error) {
      problem = failureText(error);
      sent = false;
    }
  }

  const body = () =>
    h(
      "div",
      { class: "notice" },
      h("h1", {}, t("continue.title")),
      secret && [
        h("p", {}, t("continue.line")),
        player && player.id !== owner?.id && h("p", { class: "panel" }, t("continue.replaces", { name: player.name })),
        button(t("continue.here"), redeem, "primary", { disabled: sent }),
      ],
      h("p", { key: "problem", role: "alert" }, problem),
      h("a", { class: "button quiet", href: "/" }, t("common.home")),
    );
  return { view: () => ({ title: t("continue.title"), body: body() }) };
}
