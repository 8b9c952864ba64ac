/** The example game. It shows only when the server was built with the `example-game` feature. */

/** @import { Game, SessionOf } from "../../table/game.js" */
import { sameCards } from "../../fair/check.js";
import { DECK_52, Shuffler } from "../../fair/shuffle.js";
import { chipsWon } from "../../review/parts.js";
import { Choice, chosenBots } from "../../table/choices.js";
import { buyInStakes } from "../../table/terms.js";
import { cardFace } from "../../ui/card.js";
import { net, stat, winnings } from "../../ui/controls.js";
import { t, words } from "./phrases.js";
import { HighCardView } from "./view.js";

/**
 * The OpenAPI document leaves this game out, so its types stand here.
 * @typedef {{seat: number, ready: boolean, stays?: boolean, card?: string, net?: number}} Hand
 * @typedef {object} Wire
 * @property {"high_card"} id
 * @property {{seats: number}} options
 * @property {{pot: number, hands: Hand[]}} state
 * @property {{ante: number}} info
 * @property {{played: number, won: number, net: number, folded: number}} statistics
 */

const seats = new Choice("high_card_seats", 2);

/** @param {SessionOf<Wire>} session */
const isUndealt = ({ high_card }) => high_card.pot === 0;

/** @type {Game<Wire>} */
export const highCard = {
  id: "high_card",
  words,
  styleSheet: new URL("style.css", import.meta.url),
  chips: "buy_in",
  hasBots: true,

  cover: () => ["KS", "AH", "2S"].map(cardFace),
  setup: ({ high_card: { ante } }, allowance) => ({
    pickers: () => seats.picker(t("seats"), [2, 3, 4], String),
    request: (company) => ({ options: { seats: seats.value }, bots: chosenBots(company, seats.value) }),
    together: {
      summary: () => [t("terms", { seats: seats.value }), buyInStakes("alone", 2 * ante, allowance)],
      stakes: (company) => buyInStakes(company, 2 * ante, allowance),
    },
  }),
  options: ({ seat_count }) => ({ seats: seat_count }),
  terms: ({ seat_count }) => t("terms", { seats: seat_count }),

  View: HighCardView,
  awaitsReady: isUndealt,
  isUnused: isUndealt,

  deal: {
    event: "dealt",
    round: () => 1,
    matches({ high_card, events }, round) {
      const deck = new Shuffler(round).shuffled(DECK_52);
      return (
        high_card.hands.every(({ seat, card }) => card === deck[seat]) &&
        events.every(({ type, seat = 0, cards }) => type !== "dealt" || sameCards(cards, [deck[seat]]))
      );
    },
  },
  narration: {
    upshot: (events) => (events.some(({ type }) => type === "dealt") ? t("replay.dealt") : undefined),
  },
  outcome: chipsWon,
  statistics: (record) => [winnings(record), stat(t("folded"), record.folded)],
  boards: () => ({ high_card_winnings: { title: t("board"), value: net } }),
  tournament: { terms: ({ seats }) => t("terms", { seats }) },
};
