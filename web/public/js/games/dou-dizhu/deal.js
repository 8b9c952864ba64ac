/** Seventeen cards each, the kitty and the first bidder, for the deal and for each redeal. */

/** @import { Proof, Session } from "#api" */
/** @import { Deal } from "../../table/game.js" */
import { sameCards } from "../../fair/check.js";
import { DECK_54, Shuffler } from "../../fair/shuffle.js";
import { DEALT_CARDS } from "./advance.js";

const BIDDING_EVENTS = ["bid", "called", "passed"];

/**
 * @param {Session} session
 * @param {Proof} round
 */
function matches({ events }, round) {
  const hands = events.filter(({ type }) => type === "dealt");
  const kitty = events.find(({ type }) => type === "landlord_chosen");
  /** @param {number} shuffle */
  const dealHolds = (shuffle) => {
    const shuffler = new Shuffler(round, shuffle);
    const deck = shuffler.shuffled(DECK_54);
    const deal = hands.slice(3 * shuffle, 3 * shuffle + 3);
    const opener = events.slice(events.indexOf(deal[0])).find(({ type }) => BIDDING_EVENTS.includes(type));
    const blocks = [0, 1, 2].map(() => deck.splice(0, DEALT_CARDS));
    const isLast = deal.includes(hands[hands.length - 1]);
    return (
      blocks.every((block, seat) => sameCards(deal.find((hand) => hand.seat === seat)?.cards, block)) &&
      (!opener || opener.seat === shuffler.below(3)) &&
      (!isLast || !kitty || sameCards(kitty.cards, deck))
    );
  };
  return Array.from({ length: Math.ceil(hands.length / 3) }).every((_, shuffle) => dealHolds(shuffle));
}

/** @type {Deal} */
export const deal = { event: "dealt", round: () => 1, matches };
