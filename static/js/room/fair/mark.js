import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../region.js";
import { checkDeal } from "./check.js";

/** @import { MatchState } from "../../wire.js" */
/** @import { Room } from "../room.js" */

/** The small mark on the score sheet, which explains itself when tapped. @param {Room} room @param {MatchState} match */
export function fairMark(room, match) {
  const seen = room.witness.seen();
  if (!seen) return null;
  const verdict = checkDeal(seen, match, room.state.rules, room.game);
  const title = t(`fair.${verdict.mark}`);
  const company = room.players.filter(({ bot }) => !bot).length > 1;
  const explain = () =>
    openDialog(
      title,
      verdict.mark === "failed" && h("p", {}, h("b", {}, t(`fair.fault.${verdict.fault}`))),
      h("p", {}, t(`fair.${verdict.mark}.why`)),
      verdict.mark === "fair" && h("p", { class: "muted" }, company && `${t("fair.everyone")} `, t("fair.limit")),
    );
  const mark = button(title, explain, "fair-mark");
  mark.dataset.mark = verdict.mark;
  return mark;
}
