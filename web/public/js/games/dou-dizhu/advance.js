/**
 * One answer can hold several turns, since bots reply at once. This rebuilds the table between them, for
 * show only: the server's snapshot always has the last word.
 */

/** @import { DouDizhuView as DouDizhu, GameEvent } from "#api" */
import { rankOf } from "../../ui/card.js";

export const DEALT_CARDS = 17;

/** @type {Record<string, string>} The action behind each bidding event. */
const BID_TYPES = { bid: "bid", called: "call", robbed: "rob", passed: "pass" };

/** @param {string | undefined} kind */
export const isBomb = (kind) => kind === "bomb" || kind === "rocket";

/**
 * Whether all three have just passed, with the cards to be dealt again.
 * @param {DouDizhu} game as it stands after the event
 * @param {GameEvent} event
 * @param {GameEvent[]} events those that came with it
 */
export function isRedeal({ phase, bids }, { type, version }, events) {
  const allPassed = phase === "bidding" && bids.length === 3 && bids.every((bid) => bid.type === "pass");
  const crowned = events.some((other) => other.version === version && other.type === "landlord_chosen");
  return type === "passed" && allPassed && !crowned;
}

/**
 * @param {DouDizhu} game
 * @param {GameEvent} event
 * @param {number | undefined} viewer
 * @returns {DouDizhu}
 */
export function advance(game, event, viewer) {
  const { type, seat = 0, cards = [], kind, points } = event;
  const mine = seat === viewer;
  const hand = game.hand ?? [];
  /** @param {number} change */
  const counts = (change) =>
    game.card_counts.map((held) => (held.seat === seat ? { seat, count: held.count + change } : held));

  if (type === "dealt") {
    const card_counts = [0, 1, 2].map((seat) => ({ seat, count: DEALT_CARDS }));
    return { ...game, phase: "bidding", bids: [], card_counts, hand: mine ? cards : hand };
  }
  if (type === "landlord_chosen") {
    return {
      ...game,
      phase: game.doubling ? "doubling" : "playing",
      landlord: seat,
      kitty: cards,
      card_counts: counts(cards.length),
      hand: mine ? [...hand, ...cards] : hand,
    };
  }
  if (game.phase === "bidding" && type in BID_TYPES) {
    const multiplier = points ?? game.multiplier * (type === "robbed" ? 2 : 1);
    return { ...game, multiplier, bids: [...game.bids, { seat, type: BID_TYPES[type], points }] };
  }
  if (type === "doubled") return { ...game, doubled: [...game.doubled, seat] };
  if (type !== "played" && type !== "passed") return game;

  const seen = mine ? [] : cards.map(rankOf);
  return {
    ...game,
    phase: "playing",
    hand: hand.filter((card) => !cards.includes(card)),
    card_counts: counts(-cards.length),
    last_turns: [...game.last_turns.filter((turn) => turn.seat !== seat), { seat, cards }],
    last_play: kind ? { seat, cards, kind } : game.last_play,
    multiplier: game.multiplier * (isBomb(kind) ? 2 : 1),
    unseen: game.unseen?.map(({ rank, count }) => ({
      rank,
      count: count - seen.filter((r) => r === rank).length,
    })),
  };
}
