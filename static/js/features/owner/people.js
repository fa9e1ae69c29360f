/** Finding a person, and what an owner can do about them. */

import { get, patch, remove } from "../../lib/api.js";
import { dotted, t } from "../../lib/i18n.js";
import { me, NAME_LENGTH } from "../../lib/identity.js";
import { prefs } from "../../lib/prefs.js";
import { button, form } from "../../lib/ui/controls.js";
import { confirmDialog, openDialog } from "../../lib/ui/dialog.js";
import { h } from "../../lib/ui/dom.js";
import { toast, toastError } from "../../lib/ui/toast.js";
import { day, lastSeen } from "../passkeys/dates.js";
import { opener, openList } from "./lists.js";
import { openRescue } from "./rescue.js";

/** @import { DeviceInfo, SitePlayer, SitePlayerDetail } from "../../wire.js" */

const REASON_LENGTH = 200;

/** Enough to tell two Marias apart. @param {SitePlayer} who */
const about = ({ owner, banned, last_seen, created_at }) =>
  dotted([
    owner && t("owner.person.owner"),
    banned && t("owner.person.banned"),
    last_seen === null ? t("owner.person.no_device") : t("owner.person.seen", { day: day(last_seen) }),
    t("owner.person.since", { day: day(created_at) }),
  ]);

/** @param {string} title @param {string} line @param {(who: SitePlayer) => Promise<unknown>} chosen true if that is all */
export function choosePerson(title, line, chosen) {
  return openList({
    title,
    line,
    of: "players",
    row: (/** @type {SitePlayer} */ who, list) =>
      opener(who.id, who.name, about(who), async () => ((await chosen(who)) ? list.close() : list.reload())),
  });
}

export const openPeople = () => choosePerson(t("owner.people"), "", ({ id }) => openPerson(id).catch(toastError));

/** @param {string} id */
async function openPerson(id) {
  const path = `/api/owner/players/${id}`;
  /** @type {SitePlayerDetail} */
  let who = await get(path);
  let deleted = false;
  const yourself = id === prefs.player;

  /** Waits for a change, then shows the person as they are now. @param {Promise<unknown>} request */
  async function apply(request) {
    try {
      await request;
      if (yourself) await me();
      who = await get(path);
    } catch (error) {
      toastError(error);
    }
  }

  /** @param {"sign_out" | "delete" | "make_owner" | "unmake_owner"} what @param {string} [line] */
  const sure = (what, line = `owner.${what}.line`) =>
    confirmDialog(t(`owner.${what}`), () => t(line, { name: who.name }), t(`owner.${what}`));

  async function rename() {
    const field = { value: who.name, maxlength: NAME_LENGTH, required: true };
    const name = await askText(t("owner.rename"), "", t("owner.rename.label"), field);
    if (name) await apply(patch(path, { name }));
  }

  async function ban() {
    const line = t("owner.ban.line", { name: who.name });
    const reason = await askText(t("owner.ban"), line, t("owner.ban.reason"), { maxlength: REASON_LENGTH });
    if (reason !== undefined) await apply(patch(path, { banned: true, reason }));
  }

  async function changeRole() {
    const owner = !who.owner;
    if (await sure(owner ? "make_owner" : "unmake_owner")) await apply(patch(path, { owner }));
  }

  async function erase() {
    if (!(await sure("delete"))) return;
    await remove(path);
    deleted = true;
    toast(t("owner.delete.done", { name: who.name }));
  }

  /** @param {DeviceInfo} device */
  function deviceRow({ id, name, seen_at, current }) {
    const called = name || t("devices.unknown");
    const signOut = async () =>
      (await sure("sign_out", who.devices.length > 1 ? undefined : "owner.sign_out.last")) &&
      apply(remove(`${path}/devices/${id}`));
    return h(
      "li",
      { key: id },
      h("span", {}, called, h("small", {}, current ? t("devices.this") : seen_at !== null && lastSeen(seen_at))),
      !current && button(t("owner.sign_out"), signOut, "", { "aria-label": `${t("owner.sign_out")}: ${called}` }),
    );
  }

  const body = () => [
    h("p", { class: "muted" }, about(who)),
    who.reason && h("p", {}, h("q", { dir: "auto" }, who.reason)),
    h("ul", { class: "owner-list" }, who.devices.map(deviceRow)),
    !who.banned && !yourself && button(t("owner.rescue.them"), () => apply(openRescue(who))),
    button(t("owner.rename"), rename),
    !who.banned && !yourself && button(t(who.owner ? "owner.unmake_owner" : "owner.make_owner"), changeRole),
    who.banned && button(t("owner.unban"), () => apply(patch(path, { banned: false }))),
    !who.banned && !who.owner && button(t("owner.ban"), ban),
    !who.owner && button(t("owner.delete"), () => erase().catch(toastError), "quiet settings-delete"),
  ];
  await openDialog(() => !deleted && { title: who.name, body: body() });
}

/**
 * @param {string} action @param {string} line @param {string} label @param {import("../../lib/ui/dom.js").Props} props
 * @returns {Promise<string | undefined>} nothing, if they close it
 */
async function askText(action, line, label, props) {
  let answer;
  await openDialog((close) => {
    /** @param {HTMLInputElement} field */
    function accept(field) {
      answer = field.value.trim();
      close();
    }
    const field = h("label", { class: "field" }, label, h("input", { dir: "auto", autocomplete: "off", ...props }));
    const answers = [h("button", { class: "button primary" }, action), button(t("common.cancel"), close)];
    return { title: action, body: form({ class: "stack" }, accept, line && h("p", {}, line), field, answers) };
  });
  return answer;
}
