/** @import { Deal } from "../../table/game.js" */
/** @import { Wire } from "./index.js" */
import { Shuffler } from "../../fair/shuffle.js";

/** @param {number} pairs */
export const memoryDeck = (pairs) => Array.from({ length: 2 * pairs }, (_, index) => index % pairs);

/** @type {Deal<Wire>} */
export const deal = {
  event: "flipped",
  round: () => 1,
  matches({ memory: { cards }, events }, round) {
    const deck = new Shuffler(round).shuffled(memoryDeck(cards.length / 2));
    return (
      cards.every(({ symbol }, index) => symbol === deck[index]) &&
      events.every(({ type, index = 0, symbol }) => type !== "flipped" || symbol === deck[index])
    );
  },
};
