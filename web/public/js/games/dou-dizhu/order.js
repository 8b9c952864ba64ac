/** How cards are laid out. Whether they make a play is for the server to say. */

import { named } from "../../i18n.js";
import { rankLabel, rankOf } from "../../ui/card.js";

export const RANKS_HIGH_TO_LOW = ["RJ", "BJ", ..."2AKQJT9876543"];

/** @param {string} card */
const place = (card) => 4 * RANKS_HIGH_TO_LOW.indexOf(rankOf(card)) + Math.max(0, "SHCD".indexOf(card[1]));

/** @param {string[]} cards */
export const asHand = (cards) => [...cards].sort((a, b) => place(a) - place(b));

/**
 * The body before its kickers.
 * @param {string[]} cards
 */
export function asPlay(cards) {
  const copies = (/** @type {string} */ card) =>
    cards.filter((other) => rankOf(other) === rankOf(card)).length;
  return asHand(cards).sort((a, b) => copies(b) - copies(a));
}

/** @param {string[]} cards */
export const playInWords = (cards) =>
  asPlay(cards)
    .map((card) => named("card", card, rankLabel(rankOf(card))))
    .join(" ");
