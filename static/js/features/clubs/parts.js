/** What the parts of a club's page have in common. */

import { t } from "../../lib/i18n.js";
import { openDialog } from "../../lib/ui/dialog.js";
import { h } from "../../lib/ui/dom.js";
import { faceOf } from "../../lib/ui/faces.js";
import { invitation } from "../../room/lobby/invite.js";

/** @import { Fetched } from "../../lib/fetched.js" */
/** @import { Identity, Invite } from "../../wire.js" */
/** @import { Club } from "./club.js" */

/** @param {Identity & { bot?: boolean }} who */
export const avatar = ({ name, face, bot }) =>
  h("span", { class: "avatar" }, faceOf({ name: name || "?", face, bot: bot ? "bot" : null }));

/** @param {Club} club @param {Fetched<Invite>} invite */
export const clubInvitation = (club, { value }) =>
  value && invitation(value, { label: t("club.link"), words: t("club.invite.words", { name: club.page.name }) });

/** @param {Club} club @param {() => Fetched<Invite>} invite */
export const openInvite = (club, invite) =>
  openDialog(() => ({
    title: t("invite.title"),
    body: [h("p", {}, t("club.invite.line")), clubInvitation(club, invite())],
  }));
