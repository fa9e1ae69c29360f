/** The router: one page at a time. The first comes with the document, and all the rest follows in the background. */

import { get, mayPass } from "./lib/api.js";
import { loadDeck } from "./lib/cards.js";
import { closeDialogs } from "./lib/dialog.js";
import { h } from "./lib/dom.js";
import { fetchAll, pause } from "./lib/files.js";
import { fetchLanguage, loadStrings, t } from "./lib/i18n.js";
import { navigate } from "./lib/navigation.js";
import { DECKS, LANGUAGES, onPrefs, prefs } from "./lib/prefs.js";
import { fileUrl } from "./lib/release.js";
import { failureText } from "./lib/toast.js";

/** @typedef {{ mount(root: HTMLElement, params: string[]): Promise<(() => void) | void> }} Page */

/** @type {[RegExp, () => Promise<Page>][]} */
const ROUTES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/r\/([^/]+)\/?$/, () => import("./room/page.js")],
  [/^\/matches$/, () => import("./pages/matches.js")],
  [/^\/m\/([^/]+)$/, () => import("./pages/match.js")],
  [/^\/m\/([^/]+)\/replay$/, () => import("./pages/replay.js")],
  [/^\/stats$/, () => import("./pages/stats.js")],
  [/^\/continue$/, () => import("./pages/continue.js")],
];

/** @type {(() => void) | void} */
let leave;
let visits = 0;
/** Resolves when every page's modules are at hand. @type {Promise<unknown> | undefined} */
let pagesLoaded;

/** After this, nothing that any page shows needs the network. */
async function loadTheRest() {
  pagesLoaded = fetchAll(/^js\/(?!strings|worker)/).then(() => Promise.all(ROUTES.map(([, load]) => load())));
  await pagesLoaded;
  await Promise.all([...Object.keys(LANGUAGES).map(fetchLanguage), ...DECKS.map(loadDeck), fetchAll(/^icons/)]);
  // Plain HTTP has no service worker, and a private window may refuse one. The game then needs a signal to open.
  await navigator.serviceWorker
    ?.register(fileUrl("js/worker.js"), { scope: "/", updateViaCache: "all" })
    .catch(() => {});
  document.documentElement.dataset.loaded = "";
}

/** @param {string} path */
function route(path) {
  for (const [pattern, load] of ROUTES) {
    const found = pattern.exec(path);
    if (found) return { load, params: found.slice(1) };
  }
}

/** Each visit gets a root of its own, so a slow page that has been left cannot draw over the next. */
async function show() {
  const visit = ++visits;
  const root = h("main", { tabindex: -1 });
  const enter = () => {
    leave?.();
    leave = undefined;
    document.documentElement.lang = prefs.lang;
    document.querySelector("main")?.replaceWith(root);
    if (visit > 1) root.focus({ preventScroll: true });
  };
  try {
    const found = route(location.pathname);
    loadDeck();
    const [page] = await Promise.all([Promise.resolve(pagesLoaded).then(() => found?.load()), loadStrings()]);
    if (visit !== visits) return;
    enter();
    if (!found || !page) return root.append(notice(t("error.not_found")));
    const cleanup = await page.mount(root, found.params);
    if (visit === visits) leave = cleanup;
    else cleanup?.();
  } catch (error) {
    if (visit !== visits) return;
    if (!root.isConnected) enter();
    if (mayPass(error)) return waitForSignal(root, visit);
    const retry = h("button", { class: "button", onclick: () => location.reload() }, t("common.retry"));
    root.replaceChildren(notice(failureText(error), retry));
  } finally {
    if (!pagesLoaded) loadTheRest();
  }
}

/** @param {HTMLElement} root @param {number} visit */
async function waitForSignal(root, visit) {
  document.title = "Scopa";
  root.className = "";
  root.replaceChildren(
    h("div", { class: "notice" }, h("h1", {}, t("common.no_signal")), h("p", {}, t("common.no_signal.line"))),
  );
  do await pause();
  while (visit === visits && !(await get("/readyz").catch(() => null)));
  if (visit === visits) show();
}

/** @param {string} text @param {...Node} actions */
function notice(text, ...actions) {
  document.title = "Scopa";
  const home = h("a", { class: "button primary", href: "/" }, t("common.home"));
  return h("div", { class: "notice" }, h("h1", {}, text), home, actions);
}

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || link.target) return;
  if (link.origin !== location.origin || !route(link.pathname)) return;
  event.preventDefault();
  navigate(link.href);
});

addEventListener("popstate", () => {
  closeDialogs();
  show();
});
onPrefs((key) => (key === "lang" || key === "deck") && show());
if (!("tooOld" in document.documentElement.dataset)) show();
