import { remove } from "../lib/api.js";
import { fetchLanguage, t } from "../lib/i18n.js";
import { forgetName, me } from "../lib/identity.js";
import { importLater } from "../lib/later.js";
import { LANGUAGES, ORDERS, prefs, SPEEDS, setPref } from "../lib/prefs.js";
import { erasePersonal, hasUnsent } from "../lib/stored.js";
import { button, choices, toggle } from "../lib/ui/controls.js";
import { confirmDialog, openDialog } from "../lib/ui/dialog.js";
import { h } from "../lib/ui/dom.js";
import { toastError } from "../lib/ui/toast.js";
import { awaitedDeck, chooseDeck, deckPicker } from "./deck-picker.js";
import { features } from "./features.js";
import { openGuests } from "./guests.js";
import { openHandover } from "./handover.js";
import { nameField } from "./name-field.js";

/** @import { Child } from "../lib/ui/dom.js" */

const COMFORT = /** @type {const} */ (["big", "sound"]);
const PLAY = /** @type {const} */ (["numerals", "autoLast", "outline", "confirm", "warnings", "muteChat", "keys"]);

/** Chosen, and still on its way. @type {string | null} */
let awaitedLanguage = null;

export async function openSettings() {
  // This device has its own copy of the preferences, so the dialog does not wait for the server.
  me().catch(() => {});
  const parts = await importLater(() => Promise.all(features.map((feature) => feature.settings?.())));
  const rows = () => parts.map((part) => part?.settingsRow());
  openDialog(() => ({ title: t("common.settings"), kind: "settings", body: settings(rows) }));
}

/** @param {() => Child} rows those of the features */
function settings(rows) {
  return [
    nameField(),
    !prefs.player && playedBefore(),
    deckPicker(t("settings.deck"), awaitedDeck() ?? prefs.deck, chooseDeck),
    awaitedDeck() && h("p", { class: "muted", role: "status" }, t("settings.deck.coming")),
    switches(COMFORT),
    languagePicker(),
    h(
      "div",
      {},
      fold("play", [
        group(
          "order",
          t("settings.order"),
          ORDERS.map((order) => [order, t(`order.${order}`)]),
        ),
        group(
          "speed",
          t("settings.speed"),
          SPEEDS.map((speed) => [speed, t(`speed.${speed}`)]),
        ),
        switches(PLAY),
      ]),
      prefs.player &&
        fold("player", [
          rows(),
          button(t("guests.title"), openGuests),
          button(t("handover.title"), () => openHandover().catch(toastError)),
          playedBefore(),
          button(t("settings.delete"), () => forget().catch(toastError), "quiet settings-delete"),
        ]),
    ),
  ];
}

/** What is seldom wanted, under words that say what is there. @param {"play" | "player"} key @param {Child} content */
function fold(key, content) {
  const words = h("span", {}, t(`settings.${key}`), " ", h("small", {}, t(`settings.${key}.line`)));
  return h("details", { class: "settings-fold", key }, h("summary", {}, words), h("div", { class: "stack" }, content));
}

const playedBefore = () => h("a", { class: "button", href: "/continue" }, t("home.played_before"));

/** The choice is made only once its words have come, so that the game can always open in it. @param {string} lang */
async function chooseLanguage(lang) {
  awaitedLanguage = lang;
  await fetchLanguage(lang);
  if (awaitedLanguage !== lang) return;
  awaitedLanguage = null;
  setPref("lang", /** @type {never} */ (lang));
}

function languagePicker() {
  const label = t("settings.language");
  /** @type {[string, Child][]} */
  const names = Object.entries(LANGUAGES).map(([lang, name]) => [lang, h("span", { lang }, name)]);
  const coming = awaitedLanguage && h("p", { class: "muted", role: "status" }, t("settings.language.coming"));
  const radios = choices(label, names, awaitedLanguage ?? prefs.lang, chooseLanguage);
  return [h("div", { class: "field", key: "lang" }, label, radios), coming];
}

/** @param {"order" | "speed"} key @param {string} label @param {[string, Child][]} options */
function group(key, label, options) {
  const choose = (/** @type {string} */ value) => setPref(key, /** @type {never} */ (value));
  return h("div", { class: "field", key }, label, choices(label, options, prefs[key], choose));
}

/** @param {typeof COMFORT | typeof PLAY} keys */
function switches(keys) {
  const rows = keys.map((key) =>
    toggle(t(`switch.${key}`), t(`switch.${key}.line`), prefs[key], (on) => setPref(key, on)),
  );
  return h("div", { class: "settings-switches", key: keys[0] }, rows);
}

async function forget() {
  const warning = () => [t("settings.delete.line"), hasUnsent() && h("b", {}, " ", t("unsent.lost"))];
  if (!(await confirmDialog(t("settings.delete"), warning, t("settings.delete.yes")))) return;
  const { player } = prefs;
  await remove("/api/me");
  erasePersonal(player);
  forgetName();
  location.assign("/");
}
