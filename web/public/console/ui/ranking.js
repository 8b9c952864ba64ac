/** @import { LeaderboardEntry } from "#api" */
/** @import { Measure, Result } from "../../js/table/game.js" */
/** @import { Column } from "./table.js" */
import { number } from "../../js/i18n.js";
import { t } from "../phrases.js";
import { playerLink } from "./parts.js";

/**
 * A result as its game puts it.
 * @param {Measure} measure
 * @param {Result} result
 */
export const measured = (measure, result) =>
  "value" in measure ? measure.value(result.value) : measure.columns(result).join(" · ");

/**
 * What a board and a tournament's standings share.
 * @param {Measure} measure
 * @returns {Column<LeaderboardEntry>[]}
 */
export const rankingColumns = (measure) => [
  [t("column.rank"), ({ rank }) => number(rank)],
  [t("column.player"), ({ player_id, name }) => playerLink(player_id, name), "prose"],
  [t("result"), (entry) => measured(measure, entry), "figure"],
];
