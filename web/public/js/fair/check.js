/** Deals every round of a replay again from its seeds, and compares the cards with those that were played. */

/** @import { Proof, Replay } from "#api" */
/** @import { Deal } from "../table/game.js" */
/** @import { Receipt } from "./receipts.js" */
import { commitmentOf, SHUFFLE_NAME } from "./shuffle.js";

/** @typedef {"shuffle" | "commitment" | "cards" | "saved_commitment" | "saved_seed"} Fault */

/**
 * @param {string[] | undefined} cards
 * @param {string[]} expected
 */
export const sameCards = (cards, expected) =>
  [...(cards ?? [])].sort().join() === [...expected].sort().join();

/**
 * @param {Deal} deal
 * @param {Replay} replay
 * @param {Proof} round
 * @param {Receipt | undefined} receipt
 * @returns {Fault | undefined}
 */
function faultIn(deal, replay, round, receipt) {
  if (replay.shuffle !== SHUFFLE_NAME) return "shuffle";
  if (commitmentOf(round.server_seed) !== round.commitment) return "commitment";
  if (receipt && receipt.commitment !== round.commitment) return "saved_commitment";
  if (receipt?.accepted && receipt.client_seed !== round.client_seeds[receipt.seat]) return "saved_seed";
  return deal.matches(replay.session, round) ? undefined : "cards";
}

/**
 * @param {Deal} deal
 * @param {Replay} replay at its last version
 * @param {Receipt[]} receipts what this browser saved while it played that session
 * @returns {{round: number, fault?: Fault, witnessed: boolean}[]} `witnessed` if this browser's seed took part
 */
export function checkDeals(deal, replay, receipts) {
  // A table that was cancelled before its deal still reveals a seed.
  if (!replay.session.events.some(({ type }) => type === deal.event)) return [];
  return replay.rounds.map((round) => {
    const receipt = receipts.find((saved) => saved.round === round.round);
    const witnessed = receipt !== undefined && receipt.client_seed === round.client_seeds[receipt.seat];
    return { round: round.round, fault: faultIn(deal, replay, round, receipt), witnessed };
  });
}
