/** "My matches". The filters live in the address, so a reload or the back button keeps them. */

import { remember } from "../../app/navigation.js";
import { get, mayPass } from "../../lib/api.js";
import { myZone } from "../../lib/dates.js";
import { pause } from "../../lib/files.js";
import { GAMES } from "../../lib/games.js";
import { t } from "../../lib/i18n.js";
import { toldApart } from "../../lib/names.js";
import { whosePage } from "../../lib/people/whose-page.js";
import { button, dropdown } from "../../lib/ui/controls.js";
import { h } from "../../lib/ui/dom.js";
import { backLink, downloadLink, frame, nothingYet } from "../../lib/ui/frame.js";
import { icon } from "../../lib/ui/icons.js";
import { redraw } from "../../lib/ui/redraw.js";
import { failureText, toastError } from "../../lib/ui/toast.js";
import { caption } from "../../room/score/past-match.js";
import { marks, outcome, resultLine, resumeLink, scoreboard } from "./summary.js";

/** @import { Screen } from "../../app/router.js" */
/** @import { MatchPage, MatchSummary, Statistics } from "../../wire.js" */
/** @typedef {{ filters: Record<string, string>, matches?: MatchSummary[], next?: string | null, problem?: string }} Listing */

const PAGE_SIZE = 20;
/** So few are seen at a glance, and need no filters. */
const FEW = 3;
const RESULTS = ["won", "lost", "unfinished", "abandoned", "left", "absent"];

/** Adds the next page, unless a second tap has added it meanwhile. @param {Listing} listing @param {(path: string, query: Record<string, string>) => string} address */
async function extend(listing, address) {
  const cursor = listing.next;
  const query = { ...listing.filters, limit: `${PAGE_SIZE}`, ...(cursor && { cursor }) };
  /** @type {MatchPage} */
  const { matches, next } = await get(address("/api/matches", query));
  if (listing.next === cursor) Object.assign(listing, { matches: [...(listing.matches ?? []), ...matches], next });
}

/** @param {string[]} _ @param {AbortSignal} left @returns {Promise<Screen>} */
export async function mount(_, left) {
  const { name: guest, address } = await whosePage();
  /** @type {Statistics} */
  const { opponents, partners } = await get(address("/api/stats"));
  const options = () => ({
    opponent: toldApart([...opponents, ...partners])
      .slice(0, opponents.length)
      .map(({ player, name }) => [player, name || t("common.nameless")]),
    preset: Object.keys(GAMES).map((preset) => [preset, t(`preset.${preset}`)]),
    result: RESULTS.map((result) => [result, t(`result.${result}`)]),
  });
  const offered = (/** @type {string[]} */ [key, value]) =>
    Object.entries(options()).some(([name, items]) => name === key && items.some(([item]) => item === value));
  /** The rows belong to their filters, so they can never stand under others. @type {Listing} */
  let listing = { filters: Object.fromEntries([...new URLSearchParams(location.search)].filter(offered)) };
  do await extend(listing, address);
  while (listing.next && (listing.matches?.length ?? 0) < history.state?.rows);
  const cameFiltered = Object.keys(listing.filters).length > 0;
  const neverPlayed = !listing.matches?.length && !cameFiltered;
  const hasFilters = cameFiltered || (listing.matches?.length ?? 0) > FEW;
  let firstAdded = -1;

  /** @param {string} key @param {string} value */
  async function filter(key, value) {
    const filters = Object.fromEntries(Object.entries({ ...listing.filters, [key]: value }).filter(([, set]) => set));
    /** @type {Listing} */
    const mine = { filters };
    [listing, firstAdded] = [mine, -1];
    remember({ rows: 0 }, address("/matches", filters));
    while (listing === mine && !left.aborted) {
      try {
        return await extend(mine, address);
      } catch (error) {
        mine.problem = failureText(error);
        redraw();
        if (!mayPass(error)) return;
        await pause();
      }
    }
  }

  async function showMore() {
    firstAdded = listing.matches?.length ?? 0;
    await extend(listing, address).catch(toastError);
    if (!left.aborted) remember({ rows: listing.matches?.length });
  }

  function content() {
    const { filters, matches, next, problem } = listing;
    const menus = Object.entries(options()).map(([key, items]) =>
      dropdown(t(`filter.${key}`), [["", t("matches.any")], ...items], filters[key] ?? "", (value) =>
        filter(key, value),
      ),
    );
    const found = (Object.keys(filters).length > 0 && !next && matches?.length) || 0;
    return [
      h(
        "div",
        { class: "row history-actions" },
        h("a", { class: "button", href: address("/stats") }, icon("chart"), t("common.stats")),
        !guest && h("a", { class: "button", href: "/puzzles" }, t("puzzle.title")),
      ),
      hasFilters &&
        h(
          "details",
          { class: "history-fold", open: cameFiltered },
          h("summary", {}, t("matches.find")),
          h("div", { class: "history-filters" }, menus),
        ),
      h(
        "ol",
        { class: "history-list" },
        matches?.map((match, index) => item(match, index === firstAdded, !guest)),
      ),
      h(
        "div",
        { class: "history-end", "aria-live": "polite" },
        next && button(t("matches.more"), showMore),
        matches ? !matches.length && h("p", {}, t("matches.none_fit")) : problem && h("p", {}, problem),
        found > 0 && h("p", {}, t("stats.matches", { count: found })),
      ),
      !guest &&
        h(
          "details",
          { class: "history-fold", key: "downloads" },
          h("summary", {}, t("matches.download")),
          h(
            "div",
            { class: "row history-actions" },
            downloadLink(
              `/api/me/matches.csv?tz=${encodeURIComponent(myZone())}`,
              "scopa-matches.csv",
              t("matches.csv"),
            ),
            downloadLink("/api/me/matches.json", "scopa-matches.json", t("matches.json")),
          ),
        ),
    ];
  }

  const none = () => (guest ? h("p", {}, t("guest.matches.none", { name: guest })) : nothingYet(t("matches.none")));
  const body = () => (neverPlayed ? none() : content());
  const title = () => (guest ? t("guest.matches.of", { name: guest }) : t("common.matches"));
  return { view: () => frame(title(), backLink("/", t("common.home")), body()) };
}

/** @param {MatchSummary} match @param {boolean} focused @param {boolean} mine */
function item(match, focused, mine) {
  // Whoever goes from heading to heading by ear would otherwise hear only "Won, Lost, Won".
  const heard = h("span", { class: "visually-hidden" }, `. ${resultLine(match)}. `);
  const title = h("span", {}, h("h2", {}, outcome(match), heard, marks(match)), h("small", {}, caption(match)));
  /** @param {HTMLElement} link @param {boolean} first */
  const drawn = (link, first) => first && focused && link.focus({ preventScroll: true });
  return h(
    "li",
    { key: match.id, class: "panel stack", "data-result": match.result },
    h("a", { class: "history-open", href: `/m/${match.id}`, drawn }, title, icon("next")),
    scoreboard(match),
    mine && resumeLink(match),
  );
}

/** To this page and to Statistics, for someone in the reader's care. @param {string} id */
export const guestLinks = (id) => [
  h("a", { class: "button", href: `/matches?player=${id}` }, t("guest.matches")),
  h("a", { class: "button", href: `/stats?player=${id}` }, t("common.stats")),
];
