/** What a table costs and how it is played, in the same words wherever a seat is offered or held. */

/** @import { GameInfo, Session } from "#api" */
/** @import { Company } from "./seating.js" */
import { named, number, t } from "../i18n.js";
import { choices } from "./choices.js";

/** @param {(string | false | undefined)[]} parts */
export const listed = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {{stake?: number, bidding?: string, doubling?: boolean}} options */
function douDizhuOptions({ stake = 0, bidding = "", doubling }) {
  const stakes = t("terms.stake", { stake: number(stake) });
  return listed(stakes, named("bidding", bidding), doubling && t("choose.doubling"));
}

/**
 * @param {string} rules
 * @param {{min: number, max: number}} bets
 */
const sanGongOptions = (rules, bets) => listed(named("sg.rules", rules), t("terms.bets", bets));

/**
 * The options that the player has chosen.
 * @param {GameInfo} info
 */
export function chosenOptions({ dou_dizhu, san_gong }) {
  return dou_dizhu ? douDizhuOptions(choices) : san_gong && sanGongOptions(choices.rules, san_gong.bet);
}

/**
 * Whom the player would meet, and whether for chips.
 * @param {GameInfo} info
 * @param {Company} company
 */
export function chosenStakes({ dou_dizhu }, company) {
  if (!dou_dizhu) return t("terms.for_chips");
  const level = company === "match" ? "medium" : choices.level;
  const bots = t(company === "alone" ? "terms.bots" : "terms.bots_fill", { level: named("level", level) });
  const amount = number(choices.stake * dou_dizhu.buy_in_stakes.max);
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
 * @param {Session} session
 */
export function tableTerms({ dou_dizhu, san_gong, ranked }) {
  const options = san_gong
    ? sanGongOptions(san_gong.rules, { min: san_gong.min_bet, max: san_gong.max_bet })
    : dou_dizhu && douDizhuOptions(dou_dizhu);
  return options && listed(t(ranked ? "terms.for_chips" : "terms.no_chips"), options);
}
