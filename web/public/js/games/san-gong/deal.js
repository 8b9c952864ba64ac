/** @import { Deal } from "../../table/game.js" */
/** @import { Wire } from "./index.js" */
import { sameCards } from "../../fair/check.js";
import { DECK_52, Shuffler } from "../../fair/shuffle.js";

/** @type {Deal<Wire>} */
export const deal = {
  event: "shown",
  round: ({ san_gong }) => san_gong.round,
  matches({ events }, round) {
    const deck = new Shuffler(round).shuffled(DECK_52);
    const hands = events.filter((event) => event.type === "shown" && event.round === round.round);
    // The dealer, who has no seat, takes the first three.
    return (
      hands.length > 0 &&
      hands.every(({ seat = -1, cards }) => sameCards(cards, deck.slice(3 + 3 * seat, 6 + 3 * seat)))
    );
  },
};
