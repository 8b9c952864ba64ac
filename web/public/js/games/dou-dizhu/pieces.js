/** The parts of a Dou Dizhu table, each drawn from a snapshot. */

/** @import { DouDizhuView as DouDizhu, Seat, Session } from "#api" */
import { tag } from "../../table/parts.js";
import { cardBack, cardFace, fan, rankLabel } from "../../ui/card.js";
import { classes, h } from "../../ui/dom.js";
import { nameTag, seatAvatar, seatName } from "../../ui/people.js";
import { asPlay, RANKS_HIGH_TO_LOW } from "./order.js";
import { named, t } from "./phrases.js";

/** A seat this close to going out is shown in red. */
const FEW_CARDS = 2;

/**
 * @param {Session} session
 * @param {DouDizhu} game
 */
export function stakes({ ranked, terms }, { stake, multiplier, kitty }) {
  const cards = kitty?.length ? kitty.map(cardFace) : [cardBack(), cardBack(), cardBack()];
  return [
    h("span", {}, ranked || terms?.tournament ? t("stake") : t("ddz.unranked"), h("b", {}, stake)),
    h("div", { class: "kitty", role: "group", "aria-label": t("ddz.kitty") }, cards),
    h("span", {}, t("ddz.multiplier"), h("b", "multiplier", `×${multiplier}`)),
  ];
}

/** @param {DouDizhu} game */
export function cardCounter({ unseen }) {
  if (!unseen?.length) return undefined;
  const cells = RANKS_HIGH_TO_LOW.map((rank) => {
    const count = unseen.find((entry) => entry.rank === rank)?.count ?? 0;
    const label = named("ddz.rank", rank, rankLabel(rank));
    return h("div", { "data-count": count, "data-rank": rank }, h("dt", {}, label), h("dd", {}, count));
  });
  return h("dl", { "aria-label": t("ddz.counter") }, cells);
}

/**
 * @param {Seat} seat
 * @param {DouDizhu} game
 */
export function player(seat, game) {
  const count = game.card_counts.find((held) => held.seat === seat.seat)?.count;
  const isLandlord = game.landlord === seat.seat;
  const tags = [
    game.landlord !== undefined && (isLandlord ? tag(t("ddz.landlord"), "gold") : tag(t("ddz.peasant"))),
    game.doubled.includes(seat.seat) && tag("×2", "red"),
    seat.autoplay && tag(t(seat.left ? "seat.left" : "autoplay"), "red"),
    seat.bot && game.landlord === undefined && tag(named("level", seat.bot)),
  ];
  const held = { class: classes("held", Number(count) <= FEW_CARDS && "few"), title: t("ddz.cards_left") };
  return [
    h(
      "div",
      classes("portrait", isLandlord && "crowned"),
      seatAvatar(seat),
      Boolean(count) && h("b", held, count),
    ),
    h("div", "about", nameTag(seatName(seat)), h("div", "tags", tags)),
  ];
}

/**
 * What a seat last did: the cards it played, or the words it said.
 * @param {number} seat
 * @param {DouDizhu} game
 * @returns {string[] | string | undefined}
 */
export function lastTurn(seat, game) {
  if (game.phase === "ready") return game.ready.includes(seat) ? t("ready") : undefined;
  // The bids stay up until the first card, or the closing one would never be seen.
  if (game.last_turns.length > 0) {
    const cards = game.last_turns.find((turn) => turn.seat === seat)?.cards;
    return cards?.length === 0 ? t("ddz.pass") : cards;
  }
  const index = game.bids.findLastIndex((bid) => bid.seat === seat);
  if (index < 0) return undefined;
  const { type, points = 0 } = game.bids[index];
  if (type === "bid") return t("ddz.points", { points });
  if (type !== "pass") return named("ddz", type);
  return t(game.bids.slice(0, index).some((bid) => bid.type === "call") ? "ddz.no_rob" : "ddz.no_bid");
}

/** @param {ReturnType<typeof lastTurn>} turn */
export const turnPiece = (turn) =>
  Array.isArray(turn) ? fan(asPlay(turn)) : turn && h("span", "speech", turn);
