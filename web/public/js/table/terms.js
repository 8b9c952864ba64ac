/** What a table costs and how it is played, in the same words wherever a seat is offered or held. */

/** @import { Session } from "#api" */
/** @import { Company, Game } from "./game.js" */
import { named, number, t } from "../i18n.js";
import { botLevel } from "./choices.js";

/** @param {(string | false | undefined)[]} parts */
export const listed = (...parts) => parts.filter(Boolean).join(" · ");

/**
 * Whom the player would meet, and whether for chips, in a game with bots and a buy-in.
 * @param {Company} company
 * @param {number} buyIn the most that the table would hold
 */
export function buyInStakes(company, buyIn) {
  const level = company === "match" ? "medium" : botLevel.value;
  const bots = t(company === "alone" ? "terms.bots" : "terms.bots_fill", { level: named("level", level) });
  const amount = number(buyIn);
  const isFree = company === "friends" || level === "easy";
  return listed(isFree ? t("terms.no_chips") : t("terms.buy_in_up_to", { amount }), bots);
}

/**
 * The chips that the table holds for the viewer until the game is settled.
 * @param {Session} session
 */
export function heldBuyIn({ ranked, status, seats, seat: own }) {
  const isHeld = ranked && (status === "waiting" || status === "active");
  return isHeld ? seats.find(({ seat }) => seat === own)?.buy_in : undefined;
}

/**
 * A table's options, and whether it is for chips.
 * @param {Game} game
 * @param {Session} session
 */
export function tableTerms(game, session) {
  const options = game.terms(session);
  return options && listed(t(session.ranked ? "terms.for_chips" : "terms.no_chips"), options);
}
