import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { me, NAME_LENGTH, offeredName, onRename, rename } from "../lib/identity.js";
import { prefs, setPref } from "../lib/prefs.js";
import { toastError } from "../lib/toast.js";

/** The player's name, saved on leaving the field. Call `stop` when it is no longer shown. */
export function nameField() {
  const input = h("input", {
    value: offeredName(),
    maxlength: NAME_LENGTH,
    autocomplete: "nickname",
    enterkeyhint: "done",
    spellcheck: "false",
    onfocus: () => input.select(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.isComposing && input.blur(),
    onchange: async () => {
      const name = input.value.trim();
      if (name) await rename(name).catch(toastError);
      refresh();
    },
  });
  const refresh = () => {
    input.value = prefs.name;
  };
  // The server's name wins over the remembered one, unless the player has begun to type another.
  me().then(
    (player) => {
      if (!player || input.value !== input.defaultValue) return;
      setPref("name", player.name);
      refresh();
    },
    () => {},
  );
  const element = h("label", { class: "field name-field" }, h("span", {}, t("common.your_name")), input, icon("edit"));
  return { element, stop: onRename(refresh) };
}
