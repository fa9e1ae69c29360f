import { post } from "../lib/api.js";
import { copyLink } from "../lib/clipboard.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { atOwnComputer } from "../lib/own-computer.js";

/** @import { Handover } from "../wire.js" */

/** Shows the link that carries this player to another device. */
export async function openHandover() {
  /** @type {Handover} */
  const { url, qr, seconds, reach, local } = await post("/api/handovers");
  const link = h("input", {
    value: url,
    readonly: true,
    "aria-label": t("handover.link"),
    onfocus: () => link.select(),
  });
  openDialog(
    t("handover.title"),
    h("p", {}, t("handover.how")),
    h("img", { class: "settings-qr", src: qr, alt: t("handover.qr") }),
    link,
    h("button", { class: "button primary", onclick: () => copyLink(url) }, icon("link"), t("common.copy")),
    h("p", { class: "muted" }, t("handover.care", { count: Math.ceil(seconds / 60) })),
    reach === "computer" && h("p", {}, t(atOwnComputer({ url, local }) ? "handover.local" : "handover.closed")),
  );
}
