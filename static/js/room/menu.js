import { toggle } from "../lib/controls.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { navigate } from "../lib/navigation.js";
import { prefs, setPref } from "../lib/prefs.js";
import { toastError } from "../lib/toast.js";
import { openSettings } from "../pages/settings.js";
import { openInvite } from "./lobby/invite.js";
import { button } from "./region.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Room } from "./room.js" */

/** @param {Room} room */
export function openMenu(room) {
  const { you, phase, match, practice, coaching } = room.state;
  const seated = you !== null && !practice;
  const underWay = phase === "playing" || phase === "scoring";

  /** @param {Child} label @param {() => unknown} action */
  const item = (label, action) =>
    button(label, () => {
      dialog.close();
      Promise.resolve(action()).catch(toastError);
    });
  /** @param {string} what */
  const sure = (what) => confirmDialog(t(`menu.${what}`), t(`menu.${what}.what`), t(`menu.${what}.yes`));

  const takeBack = item([icon("undo"), t("menu.takeback")], () => room.act({ type: "ask", what: "takeback" }));
  takeBack.disabled = !match?.can_take_back;
  const abandon = async () => (await sure("abandon")) && room.act({ type: "ask", what: "abandon" });
  const leave = async () => (await sure("leave")) && (await room.act({ type: "leave" })) && navigate("/");

  const dialog = openDialog(
    t("room.menu"),
    seated && phase === "playing" && takeBack,
    you === null && match && !practice && item(t("menu.claim"), () => openClaim(room)),
    toggle(t("menu.sound"), "", prefs.sound, (on) => setPref("sound", on)),
    seated && coaching && toggle(t("menu.warnings"), "", prefs.warnings, (on) => setPref("warnings", on)),
    item([icon("settings"), t("common.settings")], openSettings),
    match && !practice && item([icon("link"), t("menu.link")], () => openInvite(room)),
    seated && underWay && item(t("menu.abandon"), abandon),
    seated && underWay && item(t("menu.leave"), leave),
    h("a", { class: "button", href: "/" }, t("common.home")),
    seated && underWay && h("p", { class: "muted" }, t("menu.kept")),
  );
}

/** For someone whose browser has forgotten who they are. @param {Room} room */
function openClaim(room) {
  const seats = room.state.seats.map((person, seat) => {
    if (!person || person.bot) return null;
    return button(t("menu.claim.seat", { name: person.name }), () => {
      dialog.close();
      room.claim(seat);
    });
  });
  const dialog = openDialog(t("menu.claim"), h("p", {}, t("menu.claim.what")), seats);
}
