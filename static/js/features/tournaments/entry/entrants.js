/** Before the start: who has signed up, and the organiser's way to begin. */

import { post } from "../../../lib/api.js";
import { listed, t } from "../../../lib/i18n.js";
import { button } from "../../../lib/ui/controls.js";
import { confirmDialog } from "../../../lib/ui/dialog.js";
import { h } from "../../../lib/ui/dom.js";
import { panel } from "../../../lib/ui/frame.js";
import { icon } from "../../../lib/ui/icons.js";
import { faces } from "../controls.js";
import { explain } from "../live.js";
import { alone, fieldSize } from "../organiser/members.js";
import { toolsButton } from "../organiser/tools.js";
import { isAboutPlan, refusalText } from "../plan/answers.js";
import { openChanges } from "../plan/form.js";
import { sentence } from "../plan/sentences.js";
import { playersOf } from "../words.js";
import { openPaste } from "./paste.js";
import { askToWithdraw, openAdding } from "./sign-up.js";

/** @import { Identity, Tournament } from "../../../wire.js" */
/** @import { Live } from "../live.js" */

/** @param {Live} live @param {boolean} tools whether anyone can be taken off the list from here */
export function entrantsPanel(live, tools) {
  const { tournament } = live;
  /** @param {Identity} person */
  const player = (person) =>
    h(
      "span",
      { class: "tournament-player", key: person.id },
      faces([person]),
      h("bdi", {}, person.name),
      tools &&
        button(icon("close"), () => askToWithdraw(live, person.id), "quiet", {
          "aria-label": `${t("tournament.withdraw")}: ${person.name}`,
        }),
    );
  const seeded = tournament.seeding === "listed" && tournament.stages[0].format !== "mixer";
  const rows = tournament.entrants.map((players, entrant) =>
    h(
      "li",
      { key: players.join(), "data-mine": entrant === tournament.you.entrant },
      seeded && h("span", { class: "muted" }, entrant + 1),
      playersOf(tournament, [entrant]).map(player),
      players.length < tournament.entry_size && h("small", {}, t("tournament.needs_partner")),
    ),
  );
  return panel(
    "tournament-entrants",
    [t("tournament.entrants"), " ", h("small", {}, rows.length)],
    seeded && rows.length > 0 && h("p", { class: "muted" }, t("tournament.entrants.seeded")),
    rows.length ? h("ol", {}, rows) : h("p", { class: "muted" }, t("tournament.entrants.none")),
  );
}

/** @param {Tournament} tournament */
function obstacle(tournament) {
  const count = tournament.entry_size === 1 && tournament.rules.players === 4 ? 3 : 2;
  if (fieldSize(tournament) < count)
    return t(tournament.entry_size > 1 ? "tournament.start.few_pairs" : "tournament.start.few", { count });
  const names = alone(tournament).map(({ name }) => name);
  return names.length % 2 ? t("tournament.start.odd", { names: listed(names) }) : "";
}

/** @param {Live} live */
export function startPanel(live) {
  function question() {
    const { tournament } = live;
    const words = t(tournament.entry_size > 1 ? "tournament.start.pairs" : "tournament.start.players", {
      count: fieldSize(tournament),
    });
    const plan = `${sentence(tournament.stages, tournament.rules, fieldSize(tournament))}.`;
    return (
      tournament.status === "open" &&
      [words, alone(tournament).length > 0 && t("tournament.start.draw"), plan].filter(Boolean).join(" ")
    );
  }
  /** The plan may have been made for more than have come. @param {unknown} error */
  async function refused(error) {
    if (!isAboutPlan(error)) return explain(error);
    if (await confirmDialog(t("tournament.start"), () => refusalText(error), t("tournament.change"))) openChanges(live);
  }
  async function start() {
    if (await confirmDialog(t("tournament.start"), question, t("tournament.start.yes")))
      await live.act(
        () => post(`${live.path}/start`),
        (error) => void refused(error),
      );
  }
  const why = obstacle(live.tournament);
  return panel(
    "tournament-running",
    t("tournament.tools"),
    h("p", { class: "muted" }, why || t("tournament.start.ready")),
    button(t("tournament.start"), start, "primary", { disabled: Boolean(why) }),
    button(t("tournament.paste"), () => openPaste(live)),
    button([icon("friends"), t("tournament.add")], () => openAdding(live)),
    toolsButton(live),
  );
}
