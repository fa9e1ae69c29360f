/** The first screen: every way into a game is one tap from here. */

import { get } from "../lib/api.js";
import { cardFace } from "../lib/cards.js";
import { choices } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { listed, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { navigate } from "../lib/navigation.js";
import { LEVELS, prefs, setPref } from "../lib/prefs.js";
import { failureText, toastError } from "../lib/toast.js";
import { inviteFriends, playBot, practise } from "../room/start.js";
import { nameField } from "./name-field.js";
import { openSettings } from "./settings.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { MatchPage, MatchSummary } from "../wire.js" */

const FAN = ["1S", "7D", "10H"];
const UNFINISHED_SHOWN = 3;

/** @param {HTMLElement} root */
export async function mount(root) {
  /** @type {MatchPage} Asked for before drawing, so that no button moves under a finger. */
  const page = await get(`/api/matches?result=unfinished&limit=${UNFINISHED_SHOWN}`);
  const name = nameField();
  document.title = "Scopa";
  root.className = "home";
  root.append(
    h(
      "header",
      {},
      name.element,
      h("button", { class: "button quiet", onclick: openSettings }, icon("settings"), t("common.settings")),
    ),
    hero(),
    h("div", { class: "stack" }, unfinished(page), waysToPlay(), joinForm(), links()),
  );
  return name.stop;
}

function hero() {
  const cards = FAN.map((card, index) => h("span", { style: { "--place": index - 1 } }, cardFace(card)));
  return h(
    "div",
    { class: "home-hero" },
    h("div", { class: "home-fan" }, cards),
    h("h1", {}, "Scopa"),
    h("p", {}, t("home.tagline")),
  );
}

function waysToPlay() {
  let starting = false;
  /** A second tap while a room is being made would make another. @param {string} kind @param {() => Promise<unknown>} start @param {...Child} label */
  const starter = (kind, start, ...label) => {
    const onclick = async () => {
      if (starting) return;
      starting = true;
      await start().catch(toastError);
      starting = false;
    };
    return h("button", { class: `button ${kind}`, onclick }, ...label);
  };
  const levels = choices(
    t("home.level"),
    LEVELS.map((level) => [level, t(`level.${level}`)]),
    prefs.level,
    (level) => setPref("level", level),
  );
  return h(
    "div",
    { class: "panel stack home-play" },
    starter("primary", inviteFriends, icon("friends"), t("home.friends")),
    h(
      "div",
      { class: "home-bot" },
      starter("", () => playBot(prefs.level), icon("bot"), t("home.bot")),
      levels,
    ),
    starter("quiet", practise, t("home.practice")),
  );
}

/** @param {MatchPage} page */
function unfinished({ matches, next }) {
  if (!matches.length) return null;
  const more = next && h("a", { class: "button quiet", href: "/matches?result=unfinished" }, t("home.all_unfinished"));
  return h("nav", { class: "home-resume", "aria-label": t("home.unfinished") }, matches.map(resumeLink), more);
}

/** @param {MatchSummary} match */
function resumeLink({ room, seats, you, totals }) {
  const others = seats.filter((_, seat) => seat !== you).map(({ name }) => name || t("common.nameless"));
  const side = seats[you ?? 0].side;
  return h(
    "a",
    { class: "button", href: `/r/${room}` },
    icon("play"),
    h("span", {}, t("home.resume", { names: listed(others) })),
    h("b", {}, [totals[side], ...totals.filter((_, other) => other !== side)].join("–")),
  );
}

function joinForm() {
  const input = h("input", {
    "aria-label": t("home.code"),
    placeholder: t("home.code"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
    oninput: () => problem.replaceChildren(),
  });
  const problem = h("p", { role: "alert" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    // An app on the home screen has no address bar, so a link from another device is pasted here too.
    const handover = /\/continue#\S+/.exec(input.value)?.[0];
    if (handover) return navigate(handover);
    const code = (/\/r\/([\w-]+)/i.exec(input.value)?.[1] ?? input.value).replace(/[\s-]/g, "");
    if (!/^\w{1,32}$/.test(code)) return problem.replaceChildren(t("home.no_code"));
    try {
      navigate(`/r/${(await get(`/api/rooms/${code}`)).code}`);
    } catch (error) {
      problem.replaceChildren(failureText(error));
    }
  };
  return h("form", { class: "home-join", onsubmit }, input, h("button", { class: "button" }, t("home.join")), problem);
}

function links() {
  return h(
    "div",
    { class: "row home-links" },
    h("a", { class: "button quiet", href: "/matches" }, icon("history"), t("common.matches")),
    h("a", { class: "button quiet", href: "/stats" }, icon("chart"), t("common.stats")),
  );
}
