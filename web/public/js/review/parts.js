/** Pieces that every game's review uses. */

/** @import { HistoryRow, Session } from "#api" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Tone } from "./game.js" */
import { locale } from "../i18n.js";
import { net } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { nameTag, seatName } from "../ui/people.js";

/** @param {number} permille */
export const percent = (permille) => (permille / 1000).toLocaleString(locale(), { style: "percent" });

/** @param {Session} session */
export const isFinished = ({ status }) => status === "finished";

/**
 * @param {Session} session
 * @param {number} number
 */
export const nameAt = ({ seats }, number) => nameTag(seatName(seats.find(({ seat }) => seat === number)));

/**
 * @param {string} label
 * @param {Tone} [tone]
 */
export const verdictTag = (label, tone) => h("span", { class: "tag", "data-tone": tone }, label);

/**
 * A box in a summary.
 * @param {Child} title
 * @param {Child} figure
 * @param {Child[]} tags
 */
export const tallyBox = (title, figure, ...tags) =>
  h("div", "review-tally", h("header", {}, title, h("b", {}, figure)), h("div", "tags", tags));

/**
 * The history's figure in a game for chips. Those of an unranked game were never paid.
 * @param {HistoryRow} row
 */
export const chipsWon = (row) => row.ranked && row.net !== undefined && net(row.net);
