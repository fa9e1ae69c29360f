import { remove } from "../lib/api.js";
import { cardFace } from "../lib/cards.js";
import { button, choices, toggle } from "../lib/controls.js";
import { DECKS } from "../lib/decks.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { forgetName, me } from "../lib/identity.js";
import { LANGUAGES, prefs, setPref } from "../lib/prefs.js";
import { toastError } from "../lib/toast.js";
import { openHandover } from "./handover.js";
import { nameField } from "./name-field.js";

/** @import { Child } from "../lib/dom.js" */

const SWITCHES = /** @type {const} */ (["sound", "outline", "confirm", "warnings", "muteChat"]);
const PREVIEW = ["1S", "7D", "10H"];

export function openSettings() {
  // The preferences belong to this device, so the dialog does not wait for the server.
  me().catch(() => {});
  openDialog(() => ({ title: t("common.settings"), kind: "settings", body: settings() }));
}

function settings() {
  const switches = SWITCHES.map((key) =>
    toggle(t(`switch.${key}`), t(`switch.${key}.line`), prefs[key], (on) => setPref(key, on)),
  );
  return [
    nameField(),
    group(
      t("settings.language"),
      Object.entries(LANGUAGES).map(([lang, label]) => [lang, h("span", { lang }, label)]),
      prefs.lang,
      (lang) => setPref("lang", /** @type {keyof typeof LANGUAGES} */ (lang)),
    ),
    group(t("settings.deck"), Object.keys(DECKS).map(deckOption), prefs.deck, (deck) => setPref("deck", deck)),
    h("div", { class: "settings-switches" }, switches),
    prefs.player && [
      button(t("handover.title"), () => openHandover().catch(toastError)),
      button(t("settings.delete"), () => forget().catch(toastError), "quiet settings-delete"),
    ],
  ];
}

/** @type {typeof choices<string>} */
const group = (label, ...rest) => h("div", { class: "field" }, label, choices(label, ...rest));

/** @param {string} deck @returns {[string, Child]} */
function deckOption(deck) {
  const cards = PREVIEW.map((card) => cardFace(card, undefined, deck));
  return [deck, [h("span", { class: "settings-deck" }, cards), t(`deck.${deck}`)]];
}

async function forget() {
  if (!(await confirmDialog(t("settings.delete"), () => t("settings.delete.line"), t("settings.delete.yes")))) return;
  await remove("/api/me");
  forgetName();
  location.assign("/");
}
