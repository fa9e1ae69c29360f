import { form } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { NAME_LENGTH } from "../lib/identity.js";

/** Nobody speaks under a name that they did not give. Resolves to nothing if they close it. */
export async function askName() {
  let name = "";
  await openDialog((close) => {
    const input = h("input", {
      maxlength: NAME_LENGTH,
      required: true,
      autofocus: true,
      autocomplete: "nickname",
      dir: "auto",
    });
    /** @param {HTMLInputElement} field */
    function save(field) {
      name = field.value.trim();
      if (name) close();
    }
    const field = h("label", { class: "field" }, t("common.your_name"), input);
    const body = form({ class: "room-inline" }, save, field, h("button", { class: "button primary" }, t("lobby.save")));
    return { title: t("room.who"), body };
  });
  return name;
}
