/** "My matches". The filters live in the address, so a reload or the back button keeps them. */

import { get, mayPass } from "../lib/api.js";
import { dropdown } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { pause } from "../lib/files.js";
import { GAMES } from "../lib/games.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { failureText, toastError } from "../lib/toast.js";
import { backLink, downloadLink, frame, nothingYet } from "./frame.js";
import { caption, outcome, resumeLink, scoreboard, swapMark } from "./summary.js";

/** @import { MatchPage, MatchSummary, Statistics } from "../wire.js" */

const TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const PAGE_SIZE = 20;
const RESULTS = ["won", "lost", "unfinished", "abandoned", "left"];

/** @param {HTMLElement} root */
export async function mount(root) {
  /** @type {Statistics} */
  const { opponents } = await get("/api/stats");
  const options = {
    opponent: opponents.map(({ player, name }) => [player, name || t("common.nameless")]),
    preset: Object.keys(GAMES).map((preset) => [preset, t(`preset.${preset}`)]),
    result: RESULTS.map((result) => [result, t(`result.${result}`)]),
  };
  const offered = (/** @type {string[]} */ [key, value]) =>
    Object.entries(options).some(([name, items]) => name === key && items.some(([item]) => item === value));
  const filters = new URLSearchParams([...new URLSearchParams(location.search)].filter(offered));

  const list = h("ol", { class: "history-list" });
  const end = h("div", { class: "history-end", "aria-live": "polite" });
  let loads = 0;

  /** @param {string} [cursor] where the list goes on from; without one it starts again */
  async function load(cursor) {
    const thisLoad = ++loads;
    const query = new URLSearchParams({
      ...Object.fromEntries(filters),
      limit: `${PAGE_SIZE}`,
      ...(cursor && { cursor }),
    });
    /** @type {MatchPage} */
    const { matches, next } = await get(`/api/matches?${query}`);
    if (thisLoad !== loads) return;
    const items = matches.map(item);
    if (cursor) list.append(...items);
    else list.replaceChildren(...items);
    fill(
      end,
      next && h("button", { class: "button", onclick: () => load(next).catch(toastError) }, t("matches.more")),
      !list.children.length && h("p", {}, t("matches.none_fit")),
    );
    if (cursor) items[0]?.querySelector("a")?.focus({ preventScroll: true });
  }

  /** The old rows go at once, so that they never stand under a filter that they do not fit. */
  async function reload() {
    const thisLoad = loads + 1;
    list.replaceChildren();
    end.replaceChildren();
    try {
      await load();
    } catch (error) {
      if (thisLoad === loads) fill(end, h("p", {}, failureText(error)));
      await pause();
      if (mayPass(error) && thisLoad === loads && list.isConnected) reload();
    }
  }

  const menus = Object.entries(options).map(([key, items]) =>
    dropdown(t(`filter.${key}`), [["", t("matches.any")], ...items], filters.get(key) ?? "", (value) => {
      if (value) filters.set(key, value);
      else filters.delete(key);
      history.replaceState(null, "", `/matches?${filters}`.replace(/\?$/, ""));
      reload();
    }),
  );

  await load();
  const content = [
    h("div", { class: "history-filters" }, menus),
    list,
    end,
    h(
      "div",
      { class: "row history-actions" },
      downloadLink(`/api/me/matches.csv?tz=${encodeURIComponent(TIME_ZONE)}`, "scopa-matches.csv", t("matches.csv")),
      downloadLink("/api/me/matches.json", "scopa-matches.json", t("matches.json")),
      h("a", { class: "button", href: "/stats" }, icon("chart"), t("common.stats")),
    ),
  ];
  const neverPlayed = !list.children.length && !`${filters}`;
  frame(
    root,
    t("common.matches"),
    backLink("/", t("common.home")),
    neverPlayed ? nothingYet(t("matches.none")) : content,
  );
}

/** @param {MatchSummary} match */
function item(match) {
  const title = h("span", {}, h("h2", {}, outcome(match), swapMark(match)), h("small", {}, caption(match)));
  return h(
    "li",
    { class: "panel stack", "data-result": match.result },
    h("a", { class: "history-open", href: `/m/${match.id}` }, title, icon("next")),
    scoreboard(match),
    resumeLink(match),
  );
}
