/** The members, and what can be done about one of them. */

import { get, patch, post, remove } from "../../../lib/api.js";
import { t } from "../../../lib/i18n.js";
import { showGuestLink } from "../../../lib/people/guest-link.js";
import { prefs } from "../../../lib/prefs.js";
import { button, toggle } from "../../../lib/ui/controls.js";
import { confirmDialog, openDialog } from "../../../lib/ui/dialog.js";
import { h } from "../../../lib/ui/dom.js";
import { folded } from "../../../lib/ui/frame.js";
import { toastError } from "../../../lib/ui/toast.js";
import { keepAt, personOf } from "../../people/known.js";
import { avatar } from "../parts.js";
import { openAddMembers } from "./add-members.js";

/** @import { Identity, Member } from "../../../wire.js" */
/** @import { Club } from "../club.js" */

/** @param {Club} club @param {string} player */
const memberOf = (club, player) => club.page.members.find(({ id }) => id === player);

/** @param {Club} club */
export function createMembers(club) {
  const list = folded(24);

  /** @param {Member} who */
  function chip(who) {
    const role = (who.organiser || who.guest) && h("small", {}, t(who.guest ? "club.guest" : "club.organiser"));
    const words = [avatar(who), h("span", {}, h("bdi", {}, club.nameOf(who)), " ", role)];
    const inside = club.page.member
      ? button(words, () => openMember(club, who.id), "club-chip")
      : h("span", { class: "club-chip" }, words);
    return h("li", { key: who.id }, inside);
  }

  function view() {
    const { members, member, organiser, you } = club.page;
    const byName = new Intl.Collator(prefs.lang).compare;
    const sorted = [...members].sort((a, b) => Number(b.organiser) - Number(a.organiser) || byName(a.name, b.name));
    const title = h("h2", {}, t("club.members"), " ", h("small", {}, members.length));
    return h(
      "details",
      // A visitor wants to know who is in it. A member seldom does.
      { class: "panel club-members", key: "members", open: !member },
      h("summary", {}, title),
      h("ul", { class: "club-chips" }, list.some(sorted, ({ id }) => id === you).map(chip)),
      list.more(members.length),
      organiser && button(t("club.add"), () => openAddMembers(club), "club-add"),
    );
  }

  return { view };
}

/** It closes if they go. @param {Club} club @param {string} player */
function openMember(club, player) {
  const path = `${club.path}/members/${player}`;
  /** @param {boolean} muted */
  const mute = (muted) => keepAt(player, { muted }).catch(toastError);

  openDialog(() => {
    const { you, organiser, standings } = club.page;
    const who = memberOf(club, player);
    const { matches = 0, wins = 0, scopas = 0 } = standings.find((each) => each.player === player) ?? {};
    const muted = Boolean(personOf(player)?.muted);
    const setRole = (/** @type {boolean} */ runs) => club.act(patch(path, { organiser: runs }));
    const body = who && [
      h("p", { class: "muted" }, t("club.record", { matches, wins, scopas })),
      organiser &&
        who.in_care &&
        button(t("guest.link", { name: who.name }), () => showGuestLink(who).catch(toastError), "primary"),
      !who.guest && player !== you && toggle(t("people.muted"), t("club.mute.line"), muted, mute),
      !who.guest && organiser && toggle(t("club.organiser"), t("club.organiser.line"), who.organiser, setRole),
      organiser &&
        player !== you &&
        button(t("club.remove"), () => (who.guest ? removeGuest : confirmRemoval)(club, who)),
    ];
    return who && { title: club.nameOf(who), body };
  });
}

/** The question goes if they get a phone meanwhile. @param {Club} club @param {Member} who */
async function removeGuest(club, who) {
  const name = club.nameOf(who);
  const question = () => club.page.organiser && memberOf(club, who.id)?.guest && t("club.remove.guest", { name });
  if (await confirmDialog(t("club.remove"), question, t("club.remove.yes", { name }))) {
    await club.act(remove(`${club.path}/members/${who.id}`));
  }
}

/** Anyone can be a new player in a private window, so only a new link keeps someone out for sure. @param {Club} club @param {Member} who */
function confirmRemoval(club, who) {
  let relink = true;
  const choose = (/** @type {boolean} */ on) => {
    relink = on;
  };
  async function carryOut() {
    const { path, page } = club;
    if (relink) await post(`${path}/link`, { code: page.code });
    await remove(`${path}/members/${who.id}`);
  }
  openDialog((close) => {
    const name = club.nameOf(who);
    const body = [
      h("p", {}, t("club.remove.what", { name })),
      toggle(t("club.remove.relink"), t("club.remove.relink.line"), relink, choose),
      button(t("club.remove.yes", { name }), () => [close(), club.act(carryOut())], "primary"),
      button(t("common.cancel"), close),
    ];
    return club.page.organiser && memberOf(club, who.id) && { title: t("club.remove"), body };
  });
}

/** @param {Club} club */
export async function openRemoved(club) {
  /** @type {Identity[] | void} */
  const removed = await get(`${club.path}/removed`).then((answer) => answer.removed, toastError);
  if (!removed) return;
  /** Their lines stay, so that none moves. @type {Set<string>} */
  const back = new Set();
  /** @param {Identity} who */
  function line(who) {
    const letBack = () => remove(`${club.path}/removed/${who.id}`).then(() => back.add(who.id), toastError);
    const done = back.has(who.id);
    return h(
      "li",
      { key: who.id },
      avatar(who),
      h("b", {}, h("bdi", {}, club.nameOf(who))),
      button(t(done ? "club.let_back.done" : "club.let_back"), letBack, "", { disabled: done }),
    );
  }
  openDialog(() => ({
    title: t("club.removed"),
    body: [
      h("p", { class: "muted" }, t(removed.length ? "club.removed.line" : "club.removed.none")),
      removed.length > 0 && h("ul", { class: "people stack" }, removed.map(line)),
    ],
  }));
}
