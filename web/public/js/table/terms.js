/** What a table costs and how it is played, in the same words wherever a seat is offered or held. */

/** @import { Session } from "#api" */
/** @import { Allowance } from "./allowance.js" */
/** @import { Company, Game } from "./game.js" */
import { named, number, t } from "../i18n.js";
import { highStakesNote, isAtDailyLimit } from "./allowance.js";
import { botLevel } from "./choices.js";
import { humansAt } from "./live-session.js";

/** @param {(string | false | undefined)[]} parts */
export const listed = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {number | undefined} percent */
const fee = (percent) => (percent ? t("terms.fee", { percent }) : undefined);

/**
 * Whom the player would meet, and whether for chips, in a game with bots and a buy-in.
 * @param {Company} company
 * @param {number} buyIn the most that the table would hold
 * @param {Allowance} allowance
 */
export function buyInStakes(company, buyIn, allowance) {
  const level = company === "match" ? "medium" : botLevel.value;
  const bots = t(company === "alone" ? "terms.bots" : "terms.bots_fill", { level: named("level", level) });
  if (company === "friends" || level === "easy") return listed(t("terms.no_chips"), bots);
  if (company === "alone" && isAtDailyLimit(allowance)) return listed(t("terms.at_limit"), bots);
  return listed(
    t("terms.buy_in_up_to", { amount: number(buyIn) }),
    highStakesNote(buyIn, allowance),
    fee(allowance.policy.table_fee_percent),
    bots,
  );
}

/** @param {Session} session */
export const ownSeat = ({ seats, seat: own }) => seats.find(({ seat }) => seat === own);

/**
 * The chips that the table holds for the viewer until the game is settled.
 * @param {Session} session
 */
export function heldBuyIn(session) {
  const isHeld = session.ranked && (session.status === "waiting" || session.status === "active");
  return isHeld ? ownSeat(session)?.buy_in : undefined;
}

/**
 * A table's options, and whether it is for chips.
 * @param {Game} game
 * @param {Session} session
 */
export function tableTerms(game, session) {
  const { ranked, terms, unranked_because } = session;
  const options = game.terms(session);
  if (!options) return undefined;
  if (ranked) return listed(t("terms.for_chips"), options, fee(terms?.fee_percent));
  if (terms?.tournament) return listed(t("tournament.chips"), options);
  return listed(t(unranked_because === "daily_winnings" ? "terms.at_limit" : "terms.no_chips"), options);
}

/**
 * A game's rules or warning, as they are for the variant at this table.
 * @param {Game} game
 * @param {Session} session
 * @param {"game.rules" | "game.leave_warning"} phrase
 */
export const ownWords = ({ words, variant }, session, phrase) =>
  words.named(phrase, variant?.(session) ?? "", words.t(phrase));

/** @param {Session} session */
export const whyUnranked = ({ unranked_because }) =>
  unranked_because && named("unranked", unranked_because, t("unranked"));

/**
 * Whether hints are only the legal plays. Alone with bots, outside a tournament, they are still the best.
 * @param {Session} session
 */
export const hasPlainHints = (session) =>
  Boolean(session.terms?.legal_hints && (session.terms.tournament || humansAt(session) > 1));

/**
 * The table's terms that are too long for a button, as sentences.
 * @param {Game} game
 * @param {Session} session
 */
export function finePrint(game, session) {
  const { ranked, terms = {} } = session;
  const { house_winnings_a_day: most, high_stakes, least_ms_per_move: ms } = terms;
  return [
    whyUnranked(session),
    ranked && most && t("policy.winnings", { amount: number(most) }),
    ranked && high_stakes && highStakesRule(high_stakes.over_chips, high_stakes.assurance),
    ms && t("policy.pace", { ms: number(ms) }),
    game.hasBots && hasPlainHints(session) && t("terms.legal_hints"),
  ].flatMap((line) => line || []);
}

/**
 * @param {number} over
 * @param {string} assurance
 */
export const highStakesRule = (over, assurance) =>
  t("policy.high_stakes", { amount: number(over), account: named("assurance", assurance) });
