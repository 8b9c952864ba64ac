/** @import { Replay } from "#api" */
/** @import { Deal } from "../table/game.js" */
import { t } from "../i18n.js";
import { stat } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { checkDeals } from "./check.js";
import { receiptsFor } from "./receipts.js";

/**
 * @param {boolean} passed
 * @param {string} text
 */
const finding = (passed, text) =>
  h("p", `finding ${passed ? "gain" : "loss"}`, icon(passed ? "check" : "close"), text);

/**
 * Checks a replay's deals, and says what that does and does not show.
 * @param {Deal} deal
 * @param {Replay} replay
 */
export function dealReport(deal, replay) {
  const rounds = checkDeals(deal, replay, receiptsFor(replay.session.id));
  if (rounds.length === 0) return h("p", {}, t("fair.nothing"));
  const failed = rounds.find(({ fault }) => fault);
  const witnessed = rounds.filter((round) => round.witnessed).length;
  const counts = { count: rounds.length, witnessed };
  const findings = failed?.fault
    ? finding(false, t("fair.failed", { round: failed.round, fault: t(`fair.fault.${failed.fault}`) }))
    : [
        finding(true, t("fair.commitments", counts)),
        finding(true, t("fair.cards")),
        witnessed > 0 ? finding(true, t("fair.witnessed", counts)) : h("p", "muted", t("fair.not_witnessed")),
      ];
  const shown = replay.rounds[failed ? rounds.indexOf(failed) : rounds.length - 1];
  const seeds = [
    stat(t("fair.commitment"), shown.commitment),
    stat(t("fair.server_seed"), shown.server_seed),
    stat(t("fair.client_seeds"), JSON.stringify(shown.client_seeds)),
  ];
  return [
    findings,
    h("details", {}, h("summary", {}, t("fair.seeds", { round: shown.round })), h("dl", "seeds", seeds)),
  ];
}
