/** Arriving from another device, by a key or by a passkey. Only a tap uses a link, so a chat app's preview cannot. */

import { post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { me, meAfterSigningIn } from "../lib/identity.js";
import { hasUnsent } from "../lib/stored.js";
import { button } from "../lib/ui/controls.js";
import { confirmDialog } from "../lib/ui/dialog.js";
import { h } from "../lib/ui/dom.js";
import { failureText, toast } from "../lib/ui/toast.js";
import { navigate } from "./navigation.js";
import { loadOtherWays, waysBack } from "./ways-back.js";

/** @import { Screen } from "./router.js" */
/** @import { NewIdentity, Whose } from "../wire.js" */

/** @returns {Promise<Screen>} */
export async function mount() {
  let [player, otherWays] = await Promise.all([me(), loadOtherWays()]);
  /** The link in hand. @type {{ secret: string, name: string, merge: Whose["merge"], guest: Whose["guest"] } | undefined} */
  let link;
  let [problem, busy] = ["", false];

  /** @param {string} secret */
  async function lookUp(secret) {
    /** @type {Whose} */
    const { player: owner, merge, guest } = await post("/api/handovers/whose", { secret });
    link = owner ? { secret, name: owner.name, merge, guest } : undefined;
    if (!link) problem = t("error.link_expired");
    // The server cannot know of all that there is to lose.
    else if (merge === "needless" && hasUnsent()) link.merge = "possible";
  }

  /** @param {() => Promise<string | void>} step */
  async function attempt(step) {
    if (busy) return;
    [problem, busy] = ["", true];
    problem = (await step().catch(failureText)) || problem;
    busy = false;
  }

  /** While the page lay open, another tab may have played, or become someone else. @param {string} secret */
  async function hasChanged(secret) {
    const shown = () => [player?.id, link?.merge].join();
    const before = shown();
    player = await me();
    await lookUp(secret);
    return !link || shown() !== before;
  }

  /** @param {boolean} merge */
  async function redeem(merge) {
    /** @type {NewIdentity} */
    const { name } = await post("/api/handovers/redeem", { secret: link?.secret, merge });
    await meAfterSigningIn();
    const from = history.state?.from ?? "";
    navigate(from.startsWith("/r/") ? from : "/", { replace: true });
    toast(t(merge ? "merge.done" : link?.guest ? "claim.welcome" : "continue.welcome", { name }));
  }

  /** Whoever has just pasted a link or shown a passkey is asked again only if there is something to lose. @param {string} secret */
  async function follow(secret) {
    await lookUp(secret);
    if (link && (link.merge ?? "needless") === "needless") await redeem(false);
  }

  /** @param {NonNullable<typeof link>} link */
  function choice({ secret, name, merge, guest }) {
    const names = { name, here: player?.name ?? "" };
    const namesakes = names.here === name;
    const change = t(namesakes ? "continue.as.namesake" : "continue.as", names);
    /** @param {boolean} merging */
    async function proceed(merging) {
      if (!(await hasChanged(secret))) await redeem(merging);
      else if (link) problem = t("continue.changed");
    }
    /** @param {string} label @param {() => Promise<void>} step @param {string} kind */
    const go = (label, step, kind) => button(label, () => attempt(step), kind, { disabled: busy });
    async function abandon() {
      const warning = () => [
        t("continue.replaces", { name: names.here }),
        hasUnsent() && h("b", {}, " ", t("unsent.aside")),
      ];
      if (await confirmDialog(change, warning, t("continue.here"))) await proceed(false);
    }
    const stay = t(namesakes ? "continue.stay.namesake" : "continue.stay", { name: names.here });
    async function joinMyGuest() {
      if (await confirmDialog(t("merge.title"), () => t("merge.care", names), t("merge.yes"))) await proceed(true);
    }
    // Whoever made the link may only be trying it, and must not lose their own player by that.
    if (guest === "yours") {
      return [
        h("h1", {}, t("continue.theirs", names)),
        h("p", {}, t("claim.yours", names)),
        h("a", { class: "button primary", href: "/" }, stay),
        merge !== "tablemates" && go(t("claim.same", names), joinMyGuest, ""),
      ];
    }
    if (merge === "possible") {
      return [
        h("h1", {}, t("merge.title")),
        h("p", {}, t("merge.line", names)),
        h("p", { class: "panel" }, t("merge.care", names)),
        go(t("merge.yes"), () => proceed(true), "primary"),
        go(t("merge.not"), abandon, ""),
      ];
    }
    if (merge === "tablemates") {
      return [
        h("h1", {}, t("continue.theirs", names)),
        h("p", {}, t("error.tablemates")),
        h("a", { class: "button primary", href: "/" }, stay),
        go(change, abandon, ""),
      ];
    }
    return [
      h("h1", {}, t(guest ? "claim.title" : "continue.title", names)),
      h("p", {}, t(guest ? "claim.line" : "continue.line", names)),
      merge && h("p", { class: "panel" }, t("continue.replaces", { name: names.here })),
      go(t(guest ? "claim.yes" : "continue.here", names), () => proceed(false), "primary"),
    ];
  }

  if (location.hash.length > 1) await lookUp(location.hash.slice(1));
  const body = () =>
    h(
      "div",
      { class: "notice continue" },
      link ? choice(link) : waysBack(follow, attempt, otherWays),
      h("p", { key: "problem", role: "alert" }, problem),
      h("a", { class: "button quiet", href: "/" }, t("common.home")),
    );
  return { view: () => ({ title: t("continue.title"), body: body() }) };
}
