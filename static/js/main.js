/** The router: one lazily loaded page at a time. */

import { closeDialogs } from "./lib/dialog.js";
import { h } from "./lib/dom.js";
import { loadStrings, t } from "./lib/i18n.js";
import { navigate } from "./lib/navigation.js";
import { onPrefs, prefs } from "./lib/prefs.js";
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
    const [page] = await Promise.all([found?.load(), loadStrings("common")]);
    if (visit !== visits) return;
    enter();
    if (!found || !page) return root.append(notice(t("error.not_found")));
    const cleanup = await page.mount(root, found.params);
    if (visit === visits) leave = cleanup;
    else cleanup?.();
  } catch (error) {
    if (visit !== visits) return;
    if (!root.isConnected) enter();
    const retry = h("button", { class: "button", onclick: () => location.reload() }, t("common.retry"));
    root.replaceChildren(notice(failureText(error), retry));
  }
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
show();
