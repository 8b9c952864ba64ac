/** @import { DouDizhuInfo, DouDizhuOptions, DouDizhuStatistics, DouDizhuView as State } from "#api" */
/** @import { Game } from "../../table/game.js" */
import { number } from "../../i18n.js";
import { chipsWon } from "../../review/parts.js";
import { Choice, chosenBots } from "../../table/choices.js";
import { buyInStakes, listed } from "../../table/terms.js";
import { cardFace } from "../../ui/card.js";
import { net, stat, winnings } from "../../ui/controls.js";
import { deal } from "./deal.js";
import { playInWords } from "./order.js";
import { named, t, words } from "./phrases.js";
import { review } from "./review.js";
import { DouDizhuView } from "./view.js";

/** @typedef {{id: "dou_dizhu", options: DouDizhuOptions, state: State, info: DouDizhuInfo, statistics: DouDizhuStatistics}} Wire */

const stake = new Choice("stake", 0);
const bidding = new Choice("bidding", "points");
const doubling = new Choice("doubling", false);

const chosen = () => ({ stake: stake.value, bidding: bidding.value, doubling: doubling.value });

/** @param {DouDizhuOptions} options */
function terms({ stake = 0, bidding = "", doubling }) {
  const stakes = t("terms.stake", { stake: number(stake) });
  return listed(stakes, named("bidding", bidding), doubling && t("choose.doubling"));
}

/** @type {Game<Wire>} */
export const douDizhu = {
  id: "dou_dizhu",
  words,
  styleSheet: new URL("style.css", import.meta.url),
  chips: "buy_in",
  hasBots: true,

  cover: () => ["2S", "BJ", "RJ"].map(cardFace),
  setup({ dou_dizhu: { buy_in_stakes, public_stakes } }, allowance) {
    // The operator may have withdrawn the stake that is remembered.
    if (!public_stakes.includes(stake.value)) stake.value = public_stakes[0];
    const buyIn = () => stake.value * buy_in_stakes.max;
    return {
      pickers: () => [
        stake.picker(t("choose.stake"), public_stakes, number),
        bidding.picker(t("choose.bidding"), ["points", "rob"], (kind) => named("bidding", kind)),
        doubling.picker(t("choose.doubling"), [false, true], (isOn) => t(`doubling.${isOn}`)),
      ],
      request: (company) => ({ options: chosen(), bots: chosenBots(company, 3) }),
      together: {
        summary: () => [terms(chosen()), buyInStakes("alone", buyIn(), allowance)],
        stakes: (company) => buyInStakes(company, buyIn(), allowance),
      },
    };
  },
  options: ({ dou_dizhu: { stake, bidding, doubling } }) => ({ stake, bidding, doubling }),
  terms: ({ dou_dizhu }) => terms(dou_dizhu),

  View: DouDizhuView,
  awaitsReady: ({ dou_dizhu }) => dou_dizhu.phase === "ready",
  isUnused: ({ dou_dizhu }) => dou_dizhu.phase === "ready",

  deal,
  narration: {
    deed({ type, points = 0, cards = [] }, action) {
      if (type === "bid") return t("deed.bid", { points });
      if (type === "played") return t("deed.played", { cards: playInWords(cards) });
      // The choice is secret until all have made it, so only the action tells what it was.
      if (type === "double_chosen") return t(action === "double" ? "deed.double" : "deed.no_double");
    },
    upshot(events, { dou_dizhu: { result } }) {
      const types = events.map(({ type }) => type);
      if (types.includes("dealt")) return t(types.includes("passed") ? "ddz.redeal" : "replay.dealt");
      return result && listed(named("ddz.winner", result.winner), result.spring && `${t("ddz.spring")} ×2`);
    },
  },
  outcome: chipsWon,
  review,
  statistics: (record) => [winnings(record), stat(t("stats.rating"), record.rating ?? "–")],
  boards: () => ({
    dou_dizhu_rating: { title: t("board.dou_dizhu_rating"), value: number },
    dou_dizhu_winnings: { title: t("board.dou_dizhu_winnings"), value: net },
  }),
  tournament: { terms },
};
