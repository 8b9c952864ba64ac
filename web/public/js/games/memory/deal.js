/** @import { Deal } from "../../table/game.js" */
/** @import { Wire } from "./index.js" */
import { Shuffler } from "../../fair/shuffle.js";

/** @param {number} pairs */
export const memoryDeck = (pairs) => Array.from({ length: 2 * pairs }, (_, index) => index % pairs);

/** @type {Deal<Wire>} */
export const deal = {
  event: "flipped",
  round: () => 1,
  matches({ memory: { cards, pairs = [] }, events }, round) {
    const shuffler = new Shuffler(round);
    const deck = shuffler.shuffled(memoryDeck(cards.length / 2));
    // Among several players, the next number after the shuffle draws who begins.
    const first = pairs.length > 0 ? pairs[shuffler.below(pairs.length)].seat : undefined;
    return (
      events.find(({ type }) => type === "laid")?.seat === first &&
      cards.every(({ symbol }, index) => symbol === deck[index]) &&
      events.every(({ type, index = 0, symbol }) => type !== "flipped" || symbol === deck[index])
    );
  },
};
