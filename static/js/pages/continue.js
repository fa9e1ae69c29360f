/** Arriving from another device. Only a tap uses the link up, so a chat app's preview cannot. */

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { me } from "../lib/identity.js";
import { navigate } from "../lib/navigation.js";
import { setPref } from "../lib/prefs.js";
import { failureText, toast } from "../lib/toast.js";

/** @import { NewIdentity } from "../wire.js" */

/** @param {HTMLElement} root */
export async function mount(root) {
  const player = await me();
  const secret = location.hash.slice(1);
  const problem = h("p", { role: "alert" }, !secret && t("continue.incomplete"));
  const redeem = async () => {
    button.disabled = true;
    try {
      /** @type {NewIdentity} */
      const { name } = await post("/api/handovers/redeem", { secret });
      setPref("name", name);
      navigate("/", { replace: true });
      toast(t("continue.welcome", { name }));
    } catch (error) {
      problem.replaceChildren(failureText(error));
      button.disabled = false;
    }
  };
  const button = h("button", { class: "button primary", onclick: redeem }, t("continue.here"));
  document.title = `${t("continue.title")} · Scopa`;
  root.append(
    h(
      "div",
      { class: "notice" },
      h("h1", {}, t("continue.title")),
      secret && [
        h("p", {}, t("continue.line")),
        player && h("p", { class: "panel" }, t("continue.replaces", { name: player.name })),
        button,
      ],
      problem,
      h("a", { class: "button quiet", href: "/" }, t("common.home")),
    ),
  );
}
