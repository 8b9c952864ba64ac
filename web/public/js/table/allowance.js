/** What the operator's policy leaves this player today. A limit that is not set is never mentioned. */

/** @import { GameList, MyLimits, Policy } from "#api" */
/** @import { Game } from "./game.js" */
import { call } from "../api/auth.js";
import { dateTime, number, t } from "../i18n.js";

/** @typedef {{policy: Policy, limits: MyLimits}} Allowance */

/**
 * @param {AbortSignal} signal
 * @returns {Promise<GameList & Allowance>} the catalogue too, since the policy comes with it
 */
export async function readAllowance(signal) {
  const [catalogue, limits] = await Promise.all([
    call("GET", "games", { signal }),
    call("GET", "me/limits", { signal }),
  ]);
  return { ...catalogue, limits };
}

/** @param {Allowance} allowance */
export const isAtDailyLimit = ({ limits }) => limits.winnings_left === 0;

/**
 * @param {Game} game
 * @param {Allowance} allowance
 */
const attemptsLeft = ({ id }, { limits }) => limits.attempts.find(({ game }) => game === id)?.ranked_left;

/**
 * The `unranked_because` that the player's day would give a new table with no other human.
 * @param {Game} game
 * @param {Allowance} allowance
 */
export function dailyBar(game, allowance) {
  if (game.chips !== "none" && isAtDailyLimit(allowance)) return "daily_winnings";
  return attemptsLeft(game, allowance) === 0 ? "daily_attempts" : undefined;
}

/**
 * @param {Game} game
 * @param {Allowance} allowance
 */
export function attemptsNote(game, allowance) {
  const count = attemptsLeft(game, allowance);
  if (count === undefined) return undefined;
  const time = dateTime(allowance.limits.resets_at);
  return count > 0 ? t("limits.attempts", { count: number(count) }) : t("limits.no_attempts", { time });
}

/** @param {Allowance} allowance */
export function winningsNote({ limits: { winnings_left: left, resets_at } }) {
  if (left === undefined) return undefined;
  const time = dateTime(resets_at);
  return left > 0 ? t("limits.winnings", { amount: number(left) }) : t("limits.no_winnings", { time });
}

/**
 * @param {number} amount the largest buy-in or bet on offer
 * @param {Allowance} allowance
 */
export function highStakesNote(amount, { policy, limits }) {
  const isBarred = !limits.high_stakes && amount > policy.high_stakes_over_chips;
  return isBarred && t("terms.your_limit", { amount: number(policy.high_stakes_over_chips) });
}
