/** The stages, for whoever wants to set them one by one. Each shows only what its format can have. */

import { lengthWords } from "../../../lib/goal.js";
import { t } from "../../../lib/i18n.js";
import { button, dropdown, toggle } from "../../../lib/ui/controls.js";
import { h } from "../../../lib/ui/dom.js";
import { icon } from "../../../lib/ui/icons.js";
import { lengthFields } from "../../../room/lobby/rule-fields.js";
import { capitalised, rulesOf, sizesOf } from "./sentences.js";

/** @import { RulesState, StagePlan } from "../../../wire.js" */
/** @typedef {{ rules: RulesState, entrants: number, mixer: boolean, online: boolean }} Setting */

const MOST_STAGES = 8;
const MOST_ROUNDS = 30;
const USUAL_ROUNDS = 4;
const USUAL_DEALS = 4;
const FORMATS = /** @type {const} */ (["round_robin", "knockout", "swiss"]);

/** @param {StagePlan["format"]} format @returns {StagePlan} */
const plainStage = (format) => ({
  format,
  groups: 1,
  advance: null,
  legs: 1,
  best_of: 1,
  rounds: format === "swiss" || format === "mixer" ? USUAL_ROUNDS : null,
  rank_by: "wins",
  third_place: false,
  rules: {},
});

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);

/** Whatever is chosen stays on the list, though fewer may now be coming. @param {number[]} numbers @param {number | null} chosen */
const including = (numbers, chosen) => [...new Set(chosen ? [...numbers, chosen] : numbers)].sort((a, b) => a - b);

/** @param {string} label @param {number} most @param {number | null} chosen @param {(count: number) => unknown} choose */
function countMenu(label, most, chosen, choose) {
  const counts = including(range(1, most), chosen).map((count) => [count, count]);
  return dropdown(label, chosen ? counts : [[0, t("tournament.choose")], ...counts], chosen ?? 0, (count) =>
    choose(Number(count)),
  );
}

/** For a stage that another has come to follow. @param {StagePlan} stage @param {number} size */
const usualAdvance = ({ groups }, size) => (groups > 1 || size <= 4 ? 2 : 4);

/** @param {StagePlan} stage */
function meetings(stage) {
  const series = stage.format === "knockout" ? [3, 5] : [];
  const all = [
    ["1 1", t("tournament.stages.once")],
    ["2 1", capitalised(t("tournament.plan.legs"))],
    ...series.map((count) => [`1 ${count}`, capitalised(t("tournament.plan.best_of", { count }))]),
  ];
  return dropdown(t("tournament.stages.meetings"), all, `${stage.legs} ${stage.best_of}`, (chosen) => {
    [stage.legs, stage.best_of] = chosen.split(" ").map(Number);
  });
}

/** @param {StagePlan} stage @param {Setting} setting */
function ranking(stage, { rules, online }) {
  const ways = ["wins", "points", "duplicate"];
  /** @param {string} rank_by */
  function choose(rank_by) {
    Object.assign(stage, { rank_by });
    if (rank_by === "duplicate" && !rulesOf(stage, rules).deals) Object.assign(stage.rules, { deals: USUAL_DEALS });
  }
  const named = ways.map((way) => [way, t(`tournament.stages.by.${way}`)]);
  return [
    dropdown(t("tournament.stages.rank_by"), named, stage.rank_by, choose),
    stage.rank_by === "duplicate" &&
      h(
        "p",
        { class: "tournament-note" },
        t("tournament.stages.duplicate"),
        !online && [" ", t("tournament.stages.stacked")],
      ),
  ];
}

/** @param {StagePlan} stage @param {number} size */
function goingOn(stage, size) {
  const knockout = stage.format === "knockout";
  const possible = knockout
    ? range(1, Math.ceil(Math.log2(size)) - 1).map((power) => 2 ** power)
    : range(1, size / stage.groups);
  const counts = including(possible, stage.advance).map((count) => [count, count]);
  const label = t(
    knockout
      ? "tournament.stages.left"
      : stage.groups > 1
        ? "tournament.stages.each_advance"
        : "tournament.stages.advance",
  );
  const all = knockout ? counts : [...counts, [0, t("tournament.stages.all")]];
  return dropdown(label, all, stage.advance ?? 0, (count) => Object.assign(stage, { advance: Number(count) || null }));
}

/** A stage keeps only what differs from the tournament's rules. @param {StagePlan} stage @param {RulesState} rules */
function length(stage, rules) {
  /** @param {Partial<RulesState>} change */
  function amend(change) {
    const usual = new Map(Object.entries(rules));
    const own = Object.entries({ ...stage.rules, ...change });
    stage.rules = Object.fromEntries(own.filter(([name, value]) => value !== usual.get(name)));
  }
  const own = rulesOf(stage, rules);
  const summary = h("summary", {}, t("tournament.stages.length", { length: lengthWords(own) }));
  return h("details", {}, summary, h("div", { class: "stack" }, lengthFields(own, amend)));
}

/** @param {StagePlan[]} stages is changed in place @param {Setting} setting */
export function stagesForm(stages, setting) {
  const sizes = sizesOf(stages, setting.entrants);

  function add() {
    const last = stages[stages.length - 1];
    // The game for third place goes with the final.
    const next = { ...plainStage(setting.mixer ? "mixer" : "knockout"), third_place: last.third_place };
    Object.assign(last, { advance: usualAdvance(last, sizes[stages.length - 1]), third_place: false });
    stages.push(next);
  }

  /** @param {number} at */
  function drop(at) {
    const [gone] = stages.splice(at, 1);
    const last = stages[stages.length - 1];
    last.advance = null;
    if (last.format === "knockout" && gone.third_place) last.third_place = true;
  }

  /** @param {StagePlan} stage @param {number} at */
  function fields(stage, at) {
    const { format } = stage;
    const [last, title] = [at + 1 === stages.length, t("tournament.stages.number", { number: at + 1 })];
    /** @param {Partial<StagePlan>} change */
    const set = (change) => Object.assign(stage, change);
    /** @param {any} chosen */
    function switchFormat(chosen) {
      set({ ...plainStage(chosen), rules: stage.rules });
      if (!last) set({ advance: usualAdvance(stage, sizes[at]) });
    }
    const formats = [...new Set([...FORMATS, format])].map((each) => [each, t(`tournament.format.${each}`)]);
    return h(
      "fieldset",
      { class: "stack tournament-stage-fields", key: at },
      h("legend", {}, title),
      !setting.mixer && dropdown(t("tournament.new.format"), formats, format, switchFormat),
      format === "round_robin" &&
        countMenu(t("tournament.stages.groups"), sizes[at] / 2, stage.groups, (groups) => set({ groups })),
      format === "swiss" || format === "mixer"
        ? countMenu(t("tournament.stages.rounds"), MOST_ROUNDS, stage.rounds, (rounds) => set({ rounds }))
        : meetings(stage),
      format !== "knockout" && ranking(stage, setting),
      !last && goingOn(stage, sizes[at]),
      last &&
        format === "knockout" &&
        toggle(t("tournament.stages.third"), "", stage.third_place, (third_place) => set({ third_place })),
      length(stage, setting.rules),
      stages.length > 1 &&
        button([icon("close"), t("tournament.stages.remove")], () => drop(at), "quiet", {
          "aria-label": `${t("tournament.stages.remove")}: ${title}`,
        }),
    );
  }

  return [
    stages.map(fields),
    stages.length < MOST_STAGES && button(t("tournament.stages.add"), add),
    stages.at(-1)?.format === "knockout" && h("p", { class: "tournament-note" }, t("tournament.stages.add.line")),
  ];
}
