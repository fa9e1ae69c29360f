/** The form's fields, above its shapes and below them. Each changes the draft in place. */

import { GAMES } from "../../../lib/games.js";
import { lengthWords } from "../../../lib/goal.js";
import { dotted, t } from "../../../lib/i18n.js";
import { choices, dropdown, toggle } from "../../../lib/ui/controls.js";
import { h } from "../../../lib/ui/dom.js";
import { clockWords } from "../../../room/chat/events.js";
import { CLOCKS } from "../../../room/lobby/options.js";
import { houseFields, lengthFields } from "../../../room/lobby/rule-fields.js";
import { departures } from "../../../room/rules-words.js";
import { dateField } from "../../evenings/when.js";
import { fewestFor, isTimed, MOST_ENTRANTS, rulesFor, seats } from "./draft.js";
import { rulesOf, timeWords } from "./sentences.js";

/** @import { FieldEvent } from "../../../lib/ui/controls.js" */
/** @import { RuleChoice, StagePlan } from "../../../wire.js" */
/** @import { Draft } from "./draft.js" */

const MINUTES = [60, 90, 120, 180, 240, 360, 480, 600];
const NAME_LENGTH = 40;

/** @param {Draft} draft @param {RuleChoice} usual @param {string} kind */
function chooseKind(draft, usual, kind) {
  const [players, mixer] = [kind === "singles" ? 2 : 4, kind === "mixer"];
  // A mixer's stages are of no use to anything else, nor the other way round.
  if (mixer !== draft.mixer) Object.assign(draft, { mixer, shape: "", stages: [] });
  draft.rules = seats(draft.rules.preset, players) ? { ...draft.rules, players } : rulesFor("scopa", players, usual);
}

/** @param {Draft} draft @param {boolean} pairs */
function howMany(draft, pairs) {
  /** @param {FieldEvent} event */
  const oninput = (event) => Object.assign(draft, { entrants: event.currentTarget.valueAsNumber });
  const range = { type: "number", inputmode: "numeric", min: fewestFor(draft), max: MOST_ENTRANTS };
  const count = h("input", { ...range, value: draft.entrants || "", oninput });
  const times = [...MINUTES.map((minutes) => [minutes, timeWords(minutes)]), [0, t("tournament.new.no_limit")]];
  return h(
    "div",
    { class: "tournament-how-many" },
    h("label", { class: "field" }, t(pairs ? "tournament.new.how_many.pairs" : "tournament.new.how_many"), count),
    isTimed(draft) &&
      dropdown(t("tournament.new.how_long"), times, draft.minutes, (minutes) =>
        Object.assign(draft, { minutes: Number(minutes) }),
      ),
  );
}

/** @param {Draft} draft @param {RuleChoice} usual */
export function firstFields(draft, usual) {
  /** @param {FieldEvent} event */
  const oninput = (event) => Object.assign(draft, { name: event.currentTarget.value });
  const name = h("input", { maxlength: NAME_LENGTH, dir: "auto", value: draft.name, oninput });
  const kind = draft.mixer ? "mixer" : draft.rules.players === 4 ? "pairs" : "singles";
  /** @type {[string, string][]} */
  const kinds = ["singles", "pairs", "mixer"].map((each) => [each, t(`tournament.new.${each}`)]);
  /** @type {[string, string][]} */
  const packs = ["online", "real"].map((each) => [each, t(`tournament.new.cards.${each}`)]);
  return [
    h("label", { class: "field" }, t("tournament.new.name"), name),
    choices(t("tournament.new.cards"), packs, draft.cards, (cards) => Object.assign(draft, { cards })),
    choices(t("game.players"), kinds, kind, (chosen) => chooseKind(draft, usual, chosen)),
    howMany(draft, kind === "pairs"),
  ];
}

/** @param {Draft} draft */
function paceFields(draft) {
  const clocks = CLOCKS[draft.pace].map((seconds) => [seconds, clockWords(seconds)]);
  return [
    toggle(t("options.pace.slow"), t("options.pace.line"), draft.pace === "slow", (slow) =>
      Object.assign(draft, { pace: slow ? "slow" : "live", clock: 0 }),
    ),
    dropdown(t("options.clock"), clocks, draft.clock, (clock) => Object.assign(draft, { clock: Number(clock) })),
  ];
}

/** @param {Draft} draft @param {RuleChoice} usual @param {StagePlan[]} stages */
function game(draft, usual, stages) {
  const { rules } = draft;
  const games = Object.keys(GAMES)
    .filter((name) => seats(name, rules.players))
    .map((name) => [name, t(`preset.${name}`)]);
  const played = stages.length ? stages.map((stage) => rulesOf(stage, rules)) : [rules];
  const summary = [
    t(`preset.${rules.preset}`),
    ...new Set(played.map(lengthWords)),
    !isTimed(draft) && t("options.pace.slow"),
    ...departures(rules),
  ];
  /** @param {object} change */
  const amend = (change) => Object.assign(rules, change);
  const fields = [
    dropdown(t("tournament.new.game"), games, rules.preset, (preset) =>
      Object.assign(draft, { rules: rulesFor(preset, rules.players, usual) }),
    ),
    lengthFields(rules, amend),
    draft.cards === "online" && paceFields(draft),
    h("details", {}, h("summary", {}, t("house.title")), h("div", { class: "stack" }, houseFields(rules, amend))),
  ];
  return h(
    "details",
    { class: "tournament-game-fields" },
    h("summary", {}, dotted(summary)),
    h("div", { class: "stack" }, fields),
  );
}

/** @param {Draft} draft @param {RuleChoice} usual @param {StagePlan[]} stages each may have its own length */
export function lastFields(draft, usual, stages) {
  const seedings = ["draw", "ratings", "listed"].map((each) => [each, t(`tournament.new.seeding.${each}`)]);
  return [
    game(draft, usual, stages),
    dateField(t("tournament.new.date"), draft.starts_at, (starts_at) => Object.assign(draft, { starts_at })),
    !draft.mixer &&
      dropdown(t("tournament.new.seeding"), seedings, draft.seeding, (seeding) => Object.assign(draft, { seeding })),
  ];
}
