/** Deals every round of a replay again from its seeds, and compares the cards with those that were played. */

/** @import { Replay, GameEvent } from "#api" */
/** @import { Receipt } from "./receipts.js" */
import { commitmentOf, DECK_52, DECK_54, memoryDeck, SHUFFLE_NAME, Shuffler } from "./shuffle.js";

/** @typedef {Replay["rounds"][number]} Round */
/** @typedef {"shuffle" | "commitment" | "cards" | "saved_commitment" | "saved_seed"} Fault */

const DOU_DIZHU_HAND = 17;
const DEALING_EVENTS = ["dealt", "shown", "flipped"];
const BIDDING_EVENTS = ["bid", "called", "passed"];

/**
 * @param {string[] | undefined} cards
 * @param {string[]} expected
 */
const sameCards = (cards, expected) => [...(cards ?? [])].sort().join() === [...expected].sort().join();

/**
 * @param {GameEvent[]} events
 * @param {Round} round
 */
function douDizhuDealt(events, round) {
  const hands = events.filter(({ type }) => type === "dealt");
  const kitty = events.find(({ type }) => type === "landlord_chosen");
  /** @param {number} shuffle */
  const dealHolds = (shuffle) => {
    const shuffler = new Shuffler(round, shuffle);
    const deck = shuffler.shuffled(DECK_54);
    const deal = hands.slice(3 * shuffle, 3 * shuffle + 3);
    const opener = events.slice(events.indexOf(deal[0])).find(({ type }) => BIDDING_EVENTS.includes(type));
    const blocks = [0, 1, 2].map(() => deck.splice(0, DOU_DIZHU_HAND));
    const isLast = deal.includes(hands[hands.length - 1]);
    return (
      blocks.every((block, seat) => sameCards(deal.find((hand) => hand.seat === seat)?.cards, block)) &&
      (!opener || opener.seat === shuffler.below(3)) &&
      (!isLast || !kitty || sameCards(kitty.cards, deck))
    );
  };
  return Array.from({ length: Math.ceil(hands.length / 3) }).every((_, shuffle) => dealHolds(shuffle));
}

/**
 * @param {GameEvent[]} events
 * @param {Round} round
 */
function sanGongDealt(events, round) {
  const deck = new Shuffler(round).shuffled(DECK_52);
  const hands = events.filter((event) => event.type === "shown" && event.round === round.round);
  // The dealer, who has no seat, takes the first three.
  return (
    hands.length > 0 &&
    hands.every(({ seat = -1, cards }) => sameCards(cards, deck.slice(3 + 3 * seat, 6 + 3 * seat)))
  );
}

/**
 * @param {Replay["session"]} session
 * @param {Round} round
 */
function memoryDealt({ memory, events }, round) {
  const cards = memory?.cards ?? [];
  const deck = new Shuffler(round).shuffled(memoryDeck(cards.length / 2));
  return (
    cards.every(({ symbol }, index) => symbol === deck[index]) &&
    events.every(({ type, index = 0, symbol }) => type !== "flipped" || symbol === deck[index])
  );
}

/**
 * @param {Replay["session"]} session
 * @param {Round} round
 */
function dealtFrom(session, round) {
  if (session.game === "memory") return memoryDealt(session, round);
  return (session.game === "san_gong" ? sanGongDealt : douDizhuDealt)(session.events, round);
}

/**
 * @param {Replay} replay
 * @param {Round} round
 * @param {Receipt | undefined} receipt
 * @returns {Fault | undefined}
 */
function faultIn(replay, round, receipt) {
  if (replay.shuffle !== SHUFFLE_NAME) return "shuffle";
  if (commitmentOf(round.server_seed) !== round.commitment) return "commitment";
  if (receipt && receipt.commitment !== round.commitment) return "saved_commitment";
  if (receipt?.accepted && receipt.client_seed !== round.client_seeds[receipt.seat]) return "saved_seed";
  return dealtFrom(replay.session, round) ? undefined : "cards";
}

/**
 * @param {Replay} replay at its last version
 * @param {Receipt[]} receipts what this browser saved while it played that session
 * @returns {{round: number, fault?: Fault, witnessed: boolean}[]} `witnessed` if this browser's seed took part
 */
export function checkDeals(replay, receipts) {
  // A table that was cancelled before its deal still reveals a seed.
  if (!replay.session.events.some(({ type }) => DEALING_EVENTS.includes(type))) return [];
  return replay.rounds.map((round) => {
    const receipt = receipts.find((saved) => saved.round === round.round);
    const witnessed = receipt !== undefined && receipt.client_seed === round.client_seeds[receipt.seat];
    return { round: round.round, fault: faultIn(replay, round, receipt), witnessed };
  });
}
