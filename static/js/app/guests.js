/** "People in my care": those with no device, for whom this player acts. */

import { patch, remove } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { NAME_LENGTH } from "../lib/identity.js";
import { showGuestLink } from "../lib/people/guest-link.js";
import { loadGuests, myGuests, saveNewGuests } from "../lib/people/guests.js";
import { addGuest, personButtons } from "../lib/people/picker.js";
import { button, form, selectAll, singly } from "../lib/ui/controls.js";
import { confirmDialog, openDialog } from "../lib/ui/dialog.js";
import { h } from "../lib/ui/dom.js";
import { faceOf } from "../lib/ui/faces.js";
import { redraw } from "../lib/ui/redraw.js";
import { toastError } from "../lib/ui/toast.js";
import { features } from "./features.js";
import { openFaces } from "./name-field.js";

/** @import { FieldEvent } from "../lib/ui/controls.js" */
/** @import { Child } from "../lib/ui/dom.js" */
/** @import { GuestInCare } from "../wire.js" */

const NAME_FIELD = { maxlength: NAME_LENGTH, autocomplete: "off", enterkeyhint: "done", dir: "auto" };

/** Whatever came of it, the list is read again: they may have been given a device meanwhile. @param {Promise<unknown>} change */
const apply = (change) => change.catch(toastError).then(loadGuests).then(redraw, toastError);

export function openGuests() {
  apply(saveNewGuests());

  const add = singly((/** @type {HTMLInputElement} */ field) =>
    apply(addGuest(field.value.trim(), true).then(() => field.form?.reset())),
  );

  openDialog(() => ({
    title: t("guests.title"),
    body: [
      h("p", { class: "muted" }, t("guests.line")),
      personButtons(
        myGuests(),
        ({ id }) => openGuest(id),
        ({ group }) => group,
      ),
      form(
        { class: "name-field", key: "add" },
        add,
        h("label", { class: "field" }, t("guests.new"), h("input", { ...NAME_FIELD, required: true })),
        h("button", { class: "button" }, t("guests.add")),
      ),
    ],
  }));
}

/** @param {string} id */
async function openGuest(id) {
  const parts = await Promise.all(features.map((feature) => feature.guest?.()));
  const links = () => parts.map((part) => part?.guestLinks(id));
  openDialog(() => {
    const guest = myGuests().find((each) => each.id === id);
    return guest && { title: guest.name, body: guestCard(guest, links()) };
  });
}

/** @param {GuestInCare} guest @param {Child} links those of the features */
function guestCard(guest, links) {
  const { id, name, group } = guest;
  const path = `/api/guests/${id}`;
  const changeFace = () => openFaces(guest, (face) => apply(patch(path, { name, face })));
  const field = h("input", {
    ...NAME_FIELD,
    value: name,
    onfocus: selectAll,
    onchange: (/** @type {FieldEvent} */ { currentTarget }) => apply(patch(path, { name: currentTarget.value })),
  });
  async function giveUp() {
    const title = t("guest.remove", { name });
    if (await confirmDialog(title, () => t("guest.remove.line", { name }), title)) await apply(remove(path));
  }
  return [
    form(
      { class: "name-field" },
      (input) => input.blur(),
      button(h("span", { class: "avatar" }, faceOf(guest)), changeFace, "quiet face-button", {
        "aria-label": t("face.choose"),
      }),
      h("label", { class: "field" }, t("picker.name"), field),
    ),
    links,
    button(t("guest.link", { name }), () => apply(showGuestLink(guest))),
    group
      ? h("p", { class: "muted" }, t("guest.group", { group }))
      : button(t("guest.remove", { name }), giveUp, "quiet settings-delete"),
  ];
}
