/** What was settled off the table, and by whom. Everybody sees it. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { folded, when } from "../clubs/parts.js";
import { panel } from "./controls.js";
import { entrantNames, personOf, roundName } from "./words.js";

/** @import { Decision, Tournament } from "../../wire.js" */

const FEW = 5;

/** @param {Tournament} cup @param {Decision} decision */
function decisionWords(cup, { what, by, round, entrants, players, corrected }) {
  const [out, substitute] = players.map((id) => personOf(cup, id).name);
  const words = t(`cup.did.${what}`, { names: entrantNames(cup, entrants), out, substitute });
  const notes = [
    round && roundName(cup, round),
    corrected && t("cup.decision.corrected"),
    by && t("cup.decision.by", { name: personOf(cup, by).name }),
  ];
  return { words, note: notes.filter(Boolean).join(" · ") };
}

/** @param {Tournament} cup @param {Decision} decision */
export function decisionLine(cup, decision) {
  const { words, note } = decisionWords(cup, decision);
  return [words, " ", h("small", {}, note, note && " · ", when(decision.at))];
}

export function createDecisions() {
  const fold = folded(FEW);
  return (/** @type {Tournament} */ cup) => {
    const rows = fold.some(cup.decisions.toReversed()).map((each) => h("li", {}, decisionLine(cup, each)));
    return (
      rows.length > 0 && panel("decisions", t("cup.decisions"), h("ul", {}, rows), fold.more(cup.decisions.length))
    );
  };
}
