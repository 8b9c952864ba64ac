/** The operator's policy in words, and what a player can do about it. */

/** @import { Policy } from "#api" */
/** @import { Allowance } from "../table/allowance.js" */
/** @import { Game } from "../table/game.js" */
import { named, number, t } from "../i18n.js";
import { winningsNote } from "../table/allowance.js";
import { highStakesRule } from "../table/terms.js";
import { button, SMALL } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { sheet } from "../ui/sheet.js";
import { registerButton } from "./account-forms.js";
import { GAMES } from "./known-games.js";

/** @param {Policy} policy */
const boardsRule = ({ boards_for }) => t("policy.boards", { account: named("assurance", boards_for) });

/**
 * @param {Game} game
 * @param {Policy} policy
 */
function gameRules({ id, words }, policy) {
  /** @type {{ranked_attempts_a_day?: number, least_ms_per_move?: number}} */
  const own = Object(policy)[id] ?? {};
  const { ranked_attempts_a_day: count, least_ms_per_move: ms } = own;
  return [count && t("policy.attempts", { count: number(count) }), ms && t("policy.pace", { ms: number(ms) })]
    .flatMap((rule) => rule || [])
    .map((rule) => t("policy.of_game", { game: words.t("game.name"), rule }));
}

/** @param {Policy} policy */
function rulesInForce(policy) {
  const { table_fee_percent: percent, house_winnings_a_day: most, high_stakes_for } = policy;
  return [
    percent && t("policy.fee", { percent }),
    most && t("policy.winnings", { amount: number(most) }),
    policy.boards_for !== "anyone" && boardsRule(policy),
    high_stakes_for !== "anyone" && highStakesRule(policy.high_stakes_over_chips, high_stakes_for),
    policy.hints_among_humans === "legal" && t("policy.hints"),
    ...GAMES.flatMap((game) => gameRules(game, policy)),
  ].flatMap((rule) => rule || []);
}

/**
 * @param {string[]} rules those that keep the player out
 * @param {string[]} needed the assurances that they ask for
 */
function barrier(rules, needed) {
  // This page cannot verify anyone, and a username is no help where only that will do.
  const way = needed.includes("registered") && registerButton(SMALL);
  const sentences = [...rules, ...(needed.includes("verified") ? [t("limits.how_to_verify")] : [])];
  return h(
    "aside",
    "row notice",
    h("div", "caption", ...sentences.map((sentence) => h("p", {}, sentence))),
    way,
  );
}

/** @param {Allowance} allowance */
const takenOffNotice = ({ limits }) => limits.off_boards && barrier([t("limits.off_boards")], []);

/**
 * No kind of account helps a player whom an operator has taken off the boards.
 * @param {Allowance} allowance
 */
const boardsNeedAccount = ({ limits }) => !limits.on_boards && !limits.off_boards;

/** @param {Allowance} allowance */
export function offBoardsNotice(allowance) {
  const { policy } = allowance;
  if (!boardsNeedAccount(allowance)) return takenOffNotice(allowance);
  return barrier([boardsRule(policy), t("limits.results_kept")], [policy.boards_for]);
}

/**
 * Whether the lobby has a rule to give as the reason to register.
 * @param {Allowance} allowance
 */
export const isHeldBack = (allowance) => boardsNeedAccount(allowance) || !allowance.limits.high_stakes;

/** @param {Allowance} allowance */
function heldBackNotice(allowance) {
  const { policy, limits } = allowance;
  const { boards_for, high_stakes_for, high_stakes_over_chips } = policy;
  const stakesRule = highStakesRule(high_stakes_over_chips, high_stakes_for);
  if (!boardsNeedAccount(allowance)) return barrier([stakesRule], [high_stakes_for]);
  if (limits.high_stakes) return barrier([boardsRule(policy)], [boards_for]);
  if (boards_for !== high_stakes_for)
    return barrier([boardsRule(policy), stakesRule], [boards_for, high_stakes_for]);
  const both = { amount: number(high_stakes_over_chips), account: named("assurance", boards_for) };
  return barrier([t("policy.boards_and_stakes", both)], [boards_for]);
}

/**
 * What the lobby says of the policy, which is nothing while it limits nothing.
 * @param {Allowance} allowance
 */
export function policyNotices(allowance) {
  const rules = rulesInForce(allowance.policy);
  if (rules.length === 0) return takenOffNotice(allowance);
  const showRules = () => sheet(t("policy"), ...rules.map((rule) => h("p", {}, rule)));
  const today = h("p", {}, winningsNote(allowance) ?? t("policy.in_force"));
  return [
    takenOffNotice(allowance),
    isHeldBack(allowance) && heldBackNotice(allowance),
    h("div", "row notice", today, button(t("policy"), showRules, SMALL)),
  ];
}
