/** @import { Bounds, SanGongInfo, SanGongOptions, SanGongStatistics, SanGongView as State } from "#api" */
/** @import { Game } from "../../table/game.js" */
import { sameCards } from "../../fair/check.js";
import { DECK_52, Shuffler } from "../../fair/shuffle.js";
import { highStakesNote, isAtDailyLimit } from "../../table/allowance.js";
import { Choice } from "../../table/choices.js";
import { listed } from "../../table/terms.js";
import { cardFace } from "../../ui/card.js";
import { net, winnings } from "../../ui/controls.js";
import { outcome } from "./outcome.js";
import { named, t, words } from "./phrases.js";
import { review } from "./review.js";
import { SanGongView } from "./view.js";

/** @typedef {{id: "san_gong", options: SanGongOptions, state: State, info: SanGongInfo, statistics: SanGongStatistics}} Wire */

const SHARED_SEATS = 6;

const rules = new Choice("rules", "");

/**
 * @param {string} rules
 * @param {Bounds} bets
 */
const terms = (rules, bets) => listed(named("sg.rules", rules), t("terms.bets", bets));

/** @type {Game<Wire>} */
export const sanGong = {
  id: "san_gong",
  words,
  styleSheet: new URL("style.css", import.meta.url),
  chips: "each_round",
  hasBots: false,

  cover: () => ["JC", "QH", "KS"].map(cardFace),
  setup({ san_gong: offered }, allowance) {
    // The operator may have switched off the rules that are remembered.
    if (!offered.rules.includes(rules.value)) rules.value = offered.rules[0];
    const atLimit = isAtDailyLimit(allowance);
    const ownLimit = highStakesNote(offered.bet.max, allowance);
    const caveat = atLimit ? t("terms.at_limit") : ownLimit;
    return {
      pickers: () => rules.picker(t("choose.rules"), offered.rules, (rules) => named("sg.rules", rules)),
      request: (company) => ({
        options: { rules: rules.value, seats: company === "alone" ? 1 : SHARED_SEATS },
        fits: ({ san_gong }) => san_gong?.min_bet === offered.bet.min && san_gong.max_bet === offered.bet.max,
      }),
      together: {
        summary: () => [terms(rules.value, offered.bet), ...(caveat ? [caveat] : [])],
        stakes(company) {
          if (company === "friends") return t("terms.no_chips");
          if (atLimit) return t(company === "alone" ? "terms.at_limit" : "sg.no_bets_at_limit");
          return listed(t("terms.for_chips"), ownLimit);
        },
      },
    };
  },
  options: ({ san_gong, seat_count }) => ({ rules: san_gong.rules, seats: seat_count }),
  terms: ({ san_gong }) => terms(san_gong.rules, { min: san_gong.min_bet, max: san_gong.max_bet }),

  View: SanGongView,
  awaitsReady: () => false,
  // Alone, each bet is settled at once, so nothing is ever under way.
  isUnused: ({ seat_count }) => seat_count === 1,

  deal: {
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
  },
  narration: {
    deed: ({ type, amount = 0 }) => (type === "bet_placed" ? t("deed.bet_placed", { amount }) : undefined),
  },
  outcome,
  review,
  statistics: winnings,
  boards: () => ({ san_gong_winnings: { title: t("board.san_gong_winnings"), value: net } }),
  tournament: { terms: ({ rules }) => named("sg.rules", rules) },
};
