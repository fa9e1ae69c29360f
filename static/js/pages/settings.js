import { remove } from "../lib/api.js";
import { cardFace } from "../lib/cards.js";
import { choices, toggle } from "../lib/controls.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { loadStrings, t } from "../lib/i18n.js";
import { me } from "../lib/identity.js";
import { DECKS, LANGUAGES, prefs, setPref } from "../lib/prefs.js";
import { toastError } from "../lib/toast.js";
import { openHandover } from "./handover.js";
import { nameField } from "./name-field.js";

/** @import { Child } from "../lib/dom.js" */

const SWITCHES = /** @type {const} */ (["sound", "outline", "confirm", "warnings", "muteChat"]);
const PREVIEW = ["1S", "7D", "10H"];

export function openSettings() {
  if (document.querySelector(".settings[open]")) return;
  const name = nameField();
  const changeLanguage = async (/** @type {string} */ lang) => {
    setPref("lang", /** @type {keyof typeof LANGUAGES} */ (lang));
    await loadStrings();
    dialog.close();
    openSettings();
    /** @type {HTMLElement | null} */ (document.querySelector(`.settings[open] [value=${lang}]`))?.focus();
  };
  // The preferences belong to this device, so the dialog does not wait for the server.
  const identity = h(
    "div",
    { class: "stack", hidden: true },
    h("button", { class: "button", onclick: () => openHandover().catch(toastError) }, t("handover.title")),
    h(
      "button",
      { class: "button quiet settings-delete", onclick: () => forget().catch(toastError) },
      t("settings.delete"),
    ),
  );
  me().then(
    (player) => identity.toggleAttribute("hidden", !player),
    () => {},
  );
  const dialog = openDialog(
    t("common.settings"),
    name.element,
    group(
      t("settings.language"),
      Object.entries(LANGUAGES).map(([lang, label]) => [lang, h("span", { lang }, label)]),
      prefs.lang,
      (lang) => changeLanguage(lang).catch(toastError),
    ),
    group(t("settings.deck"), DECKS.map(deckOption), prefs.deck, (deck) => setPref("deck", deck)),
    h(
      "div",
      { class: "settings-switches" },
      SWITCHES.map((key) => toggle(t(`switch.${key}`), t(`switch.${key}.line`), prefs[key], (on) => setPref(key, on))),
    ),
    identity,
  );
  dialog.classList.add("settings");
  dialog.addEventListener("close", name.stop);
}

/** @type {typeof choices<string>} */
const group = (label, ...rest) => h("div", { class: "field" }, label, choices(label, ...rest));

/** @param {string} deck @returns {[string, Child]} */
function deckOption(deck) {
  const cards = PREVIEW.map((card) => cardFace(card, undefined, deck));
  return [deck, [h("span", { class: "settings-deck" }, cards), t(`deck.${deck}`)]];
}

async function forget() {
  if (!(await confirmDialog(t("settings.delete"), t("settings.delete.line"), t("settings.delete.yes")))) return;
  await remove("/api/me");
  setPref("name", "");
  location.assign("/");
}
