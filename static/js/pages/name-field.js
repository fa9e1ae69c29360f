import { selectAll } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { NAME_LENGTH, offeredName, rename } from "../lib/identity.js";
import { prefs } from "../lib/prefs.js";
import { toastError } from "../lib/toast.js";

/** @import { FieldEvent } from "../lib/controls.js" */

/** The player's name, saved on leaving the field. */
export function nameField() {
  const input = h("input", {
    value: offeredName(),
    maxlength: NAME_LENGTH,
    autocomplete: "nickname",
    enterkeyhint: "done",
    spellcheck: "false",
    onfocus: selectAll,
    onkeydown: (/** @type {KeyboardEvent & FieldEvent} */ event) =>
      event.key === "Enter" && !event.isComposing && event.currentTarget.blur(),
    onchange: async (/** @type {FieldEvent} */ { currentTarget: field }) => {
      const name = field.value.trim();
      if (name) await rename(name).catch(toastError);
      field.value = prefs.name;
    },
  });
  return h("label", { class: "field name-field" }, h("span", {}, t("common.your_name")), input, icon("edit"));
}
