/** The router: one page at a time. The first comes with the document, and all the rest follows in the background. */

import { ApiError, get, isTooSoon, mayPass } from "../lib/api.js";
import { fetchAll, pause } from "../lib/files.js";
import { fetchLanguage, loadStrings, t } from "../lib/i18n.js";
import { importLater, stylesAndStrings } from "../lib/later.js";
import { refreshNamesakes } from "../lib/names.js";
import { onPrefs, prefs, USUAL } from "../lib/prefs.js";
import { fileUrl } from "../lib/release.js";
import { loadDeck, loadSamples } from "../lib/ui/cards.js";
import { button } from "../lib/ui/controls.js";
import { closeDialogs } from "../lib/ui/dialog.js";
import { h } from "../lib/ui/dom.js";
import { patch } from "../lib/ui/patch.js";
import { onRedraw, redraw, redrawNow } from "../lib/ui/redraw.js";
import { failureText } from "../lib/ui/toast.js";
import { features } from "./features.js";
import { readLink } from "./links.js";
import { navigate, remember } from "./navigation.js";

/** @import { Child } from "../lib/ui/dom.js" */
/**
 * @typedef {object} Screen
 * @property {() => { title?: string, kind?: string, body: Child }} view the page as it should be now
 * @property {Promise<unknown>} [usable] the rest of the game's files wait for this, so as not to hold it up
 */
/** @typedef {{ mount(params: string[], left: AbortSignal): Promise<Screen> }} Page */

/** @type {[RegExp, () => Promise<Page>][]} */
const PAGES = [
  [/^\/$/, () => import("./home.js")],
  [/^\/r\/([^/]+)\/?$/, () => import("../room/page.js")],
  [/^\/continue$/, () => import("./continue.js")],
];
const FIRST_SCREENS = /^\/($|r\/)/;

const root = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {Screen | undefined} */
let screen;
/** @type {AbortController | undefined} */
let visit;
/** Resolves when every page's modules are at hand. @type {Promise<unknown> | undefined} */
let pagesLoaded;

const pages = () => [...PAGES, ...features.flatMap((feature) => feature.pages ?? [])];

/** @param {string} path */
function route(path) {
  for (const [pattern, load] of pages()) {
    const found = pattern.exec(path);
    if (found) return { load, params: found.slice(1) };
  }
}

async function show() {
  const first = !visit;
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  screen = undefined;
  redrawNow();
  const opened = await open(signal);
  if (signal.aborted) return;
  screen = opened;
  redrawNow();
  scrollTo(0, history.state?.scrolled ?? 0);
  if (!first) root.focus({ preventScroll: true });
  await opened.usable;
  if (!pagesLoaded) loadTheRest();
}

/** @param {AbortSignal} left @returns {Promise<Screen>} */
async function open(left) {
  remember({}, readLink(location.href).path);
  const found = route(location.pathname);
  const home = () => h("a", { class: "button primary", href: "/" }, t("common.home"));
  try {
    loadDeck();
    refreshNamesakes();
    const words = FIRST_SCREENS.test(location.pathname) ? loadStrings() : stylesAndStrings().then(() => loadStrings());
    // Even a page that fails to load waits for the words, in which that is then said.
    const loading = Promise.resolve(pagesLoaded).then(() => found?.load());
    const [page] = await Promise.all([loading.finally(() => words), words]);
    if (!found || !page || left.aborted) return notice(() => [t("error.not_found"), home()]);
    return await page.mount(found.params, left);
  } catch (error) {
    if (mayPass(error) || left.aborted) {
      showOnceInTouch(left);
      if (isTooSoon(error)) return notice(() => [failureText(error), home()]);
      return notice(() => [t("common.no_signal"), h("p", {}, t("common.no_signal.line"))]);
    }
    const why = failureText(error);
    const ban = error instanceof ApiError && error.problem.code === "banned" && error.problem;
    const next = () => (ban ? h("p", { dir: "auto" }, ban.details?.reason) : home());
    return notice(() => [why, next(), button(t("common.retry"), () => location.reload())]);
  }
}

/** @param {() => [string, ...Node[]]} content a heading, and what follows it @returns {Screen} */
function notice(content) {
  return {
    view() {
      const [heading, ...rest] = content();
      return { body: h("div", { class: "notice" }, h("h1", {}, heading), rest) };
    },
  };
}

/** @param {AbortSignal} left */
async function showOnceInTouch(left) {
  do await pause();
  while (!left.aborted && !(await get("/readyz").catch(() => null)));
  if (!left.aborted) show();
}

/** After this, nothing that any page shows needs the network, but for another deck or language. */
async function loadTheRest() {
  pagesLoaded = importLater(() => Promise.all([...pages().map(([, load]) => load()), import("../room/extras.js")]));
  await pagesLoaded;
  // The page that opens with no signal names the browser's own language, whichever has been chosen.
  await Promise.all([fetchLanguage(USUAL.lang), loadSamples(), fetchAll(/^icons/)]);
  // Plain HTTP has no service worker, and a private window may refuse one. The game then needs a signal to open.
  await navigator.serviceWorker
    ?.register(fileUrl("js/worker.js"), { scope: "/", updateViaCache: "all" })
    .catch(() => {});
  await Promise.all(features.map((feature) => feature.onLoaded?.()));
  document.documentElement.dataset.loaded = "";
}

function draw() {
  const { title, kind = "", body } = screen?.view() ?? {};
  const named = title ? `${title} · Scopa` : "Scopa";
  if (screen && document.title !== named) document.title = named;
  // Setting it, even to what it is, restyles the whole page.
  if (document.documentElement.lang !== prefs.lang) document.documentElement.lang = prefs.lang;
  document.documentElement.toggleAttribute("data-big", prefs.big);
  root.className = screen ? kind : "opening";
  patch(root, body);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || link.target) return;
  if (link.origin !== location.origin || !route(link.pathname)) return;
  event.preventDefault();
  navigate(link.href);
}

export function start() {
  root.tabIndex = -1;
  onRedraw(draw);
  document.addEventListener("click", followLink);
  // From the service worker, when a push is tapped.
  navigator.serviceWorker?.addEventListener("message", ({ data }) => {
    if (data.open && data.open !== location.pathname) navigate(data.open);
  });
  addEventListener("popstate", () => {
    closeDialogs();
    show();
  });
  onPrefs((key) => {
    if (key === "deck") loadDeck();
    if (key === "lang") loadStrings().then(redraw);
    redraw();
  });
  show();
  for (const feature of features) feature.onStart?.();
}
