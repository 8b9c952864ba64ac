/** @import { Outcome } from "../../review/game.js" */
import { h } from "../../ui/dom.js";
import { t } from "./review-phrases.js";

/** @type {Outcome} */
export function outcome({ score, points }) {
  if (points !== undefined) return h("b", {}, t("outcome.pairs", { count: points }));
  return score !== undefined && h("b", {}, t("outcome.score", { score }));
}
