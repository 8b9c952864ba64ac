/** Reporting a player or a game to the operator. */

/** @import { ReportRequest, Seat, Session } from "#api" */
/** @import { Child } from "./dom.js" */
import { post } from "../api/auth.js";
import { isRefusal } from "../api/http.js";
import { named, t } from "../i18n.js";
import { h } from "./dom.js";
import { choiceField, form } from "./form.js";
import { explain, toast } from "./notices.js";
import { nameTag } from "./people.js";
import { sheet } from "./sheet.js";

const LONGEST_COMMENT = 500;
const CATEGORIES = ["cheating", "collusion", "stalling", "name", "other"];
/** In a game with nobody else, no player can be at fault. */
const SOLO_CATEGORIES = ["cheating", "other"];

/**
 * The seats of other people who still have an account.
 * @param {Session} session
 * @param {string} [viewerId] for a replay, which does not say whose seat is the viewer's
 * @returns {Seat[]}
 */
export const reportable = ({ seats, seat: own }, viewerId) =>
  seats.filter(
    ({ seat, player_id, deleted }) => player_id && !deleted && seat !== own && player_id !== viewerId,
  );

/**
 * @param {ReportRequest} report
 * @param {AbortSignal} signal
 */
async function send(report, signal) {
  try {
    await post("reports", report, signal);
  } catch (error) {
    if (!(isRefusal(error, "invalid_request") && report.player_id && report.session_id)) throw error;
    // The player may have given up their seat while the report was being written.
    await post("reports", { ...report, session_id: undefined }, signal);
  }
}

/** @param {unknown} error */
function describe(error) {
  if (isRefusal(error, "invalid_request")) return t("report.bad_comment");
  return isRefusal(error, "not_found") ? t("player.unknown") : explain(error);
}

/**
 * @param {Child} subject names what is reported, or offers a choice of `player_id`
 * @param {string[]} categories
 * @param {ReportRequest} about
 */
function reportSheet(subject, categories, about) {
  const comment = h("textarea", { name: "comment", rows: 2, maxlength: LONGEST_COMMENT });
  const fields = [
    subject,
    choiceField(
      t("report.why"),
      "category",
      categories.map((value) => [value, named("report.category", value)]),
    ),
    h("label", "field", t("report.comment", { longest: LONGEST_COMMENT }), comment),
  ];
  /** @type {(values: Record<string, string>, signal: AbortSignal) => Promise<void>} */
  const submit = async ({ player_id, ...rest }, signal) => {
    await send({ ...about, ...rest, ...(player_id && { player_id }) }, signal);
    dialog.close();
    toast(t("report.thanks"));
  };
  const dialog = sheet(t("report"), form(fields, { label: t("report.send"), submit, describe }));
}

/** @param {{id: string, name: string}} player */
export const reportPlayer = ({ id, name }) =>
  reportSheet(h("b", {}, nameTag(name)), CATEGORIES, { player_id: id });

/**
 * Reports a game, or one of the people in it.
 * @param {Session} session
 * @param {string} [viewerId]
 */
export function reportSession(session, viewerId) {
  const about = { session_id: session.id };
  /** @type {[string, Child][]} */
  const people = reportable(session, viewerId).map(({ player_id = "", name }) => [player_id, nameTag(name)]);
  if (people.length === 0) return reportSheet(h("b", {}, t("report.game")), SOLO_CATEGORIES, about);
  reportSheet(
    choiceField(t("report.whom"), "player_id", [...people, ["", t("report.game")]]),
    CATEGORIES,
    about,
  );
}
