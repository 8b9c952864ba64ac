/** The places at a San Gong table, each drawn from a snapshot. */

/** @import { SanGongView as SanGong, SanGongSettledHand as SanGongHand, Seat } from "#api" */
import { tag } from "../../table/parts.js";
import { cardFace, flipper } from "../../ui/card.js";
import { chips, net } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { nameTag } from "../../ui/people.js";
import { named, t } from "./phrases.js";

/** @typedef {Pick<SanGongHand, "cards" | "kind" | "points">} Cards */

/**
 * @typedef {object} Spot
 * @property {string} name
 * @property {SanGongHand} [hand] the seat's cards in the last round
 * @property {number} [bet] its bet on the next
 * @property {"left" | "sat_out" | "timed_out"} [absence]
 */

/** @param {Cards} hand */
export function handName({ kind, points }) {
  const name = named("kind", kind);
  return kind === "san_gong" || kind === "san_tiao" ? name : t("sg.hand", { name, points });
}

/**
 * The step of the comparison with the dealer that decided a seat's last hand.
 * @param {SanGong} game
 * @param {number | undefined} seat
 */
export function decidingStep({ last_round: round }, seat) {
  const hand = round?.hands.find((hand) => hand.seat === seat);
  if (!round || !hand?.decided_by) return "";
  if (hand.decided_by !== "points") return named("sg.decided", hand.decided_by, "");
  return t("sg.decided.points", { own: hand.points, dealer: round.dealer.points });
}

/** @param {Cards | undefined} hand */
function threeCards(hand) {
  const cards =
    hand?.cards.map((card) => flipper(cardFace(card))) ?? [0, 1, 2].map(() => h("span", "card outline"));
  return h("div", "three", cards);
}

/**
 * Why a seat is out of play: it is out of this round, or was out of the last and has not bet since.
 * @param {number} number
 * @param {Seat | undefined} seat
 * @param {SanGong} game
 * @param {Set<number | undefined>} timedOut the seats that the clock sat out of the last round
 * @returns {Spot["absence"]}
 */
export function absence(number, seat, { sat_out, bets, last_round }, timedOut) {
  if (!seat || seat.left) return "left";
  if (sat_out.includes(number)) return "sat_out";
  if (!last_round || [...bets, ...last_round.hands].some(({ seat }) => seat === number)) return undefined;
  return timedOut.has(number) ? "timed_out" : "sat_out";
}

/** @param {Spot} spot */
export function seatSpot({ name, hand, bet, absence }) {
  const verdict = hand && [h("b", "hand-name", handName(hand)), net(hand.net)];
  const away = absence && tag(t(`seat.${absence}`));
  return h(
    "div",
    classes("spot", hand?.outcome === "win" && "winner", absence && "absent"),
    threeCards(hand),
    h("div", "verdict", verdict ?? away),
    h("div", "owner", nameTag(name), bet !== undefined && chips(bet), verdict && away),
  );
}

/**
 * @param {SanGong} game
 * @param {number} seat whose result decides whether the dealer is shown as the winner
 */
export function dealerSpot({ last_round: round }, seat) {
  const hands = round?.hands ?? [];
  const dealt = hands.length > 0 ? round?.dealer : undefined;
  const own = hands.filter((hand) => hand.seat === seat);
  const won = dealt && (own.length > 0 ? own : hands).every((hand) => hand.outcome === "loss");
  return h(
    "div",
    classes("spot", won && "winner"),
    h("div", "owner", t("sg.dealer")),
    threeCards(dealt),
    h("div", "verdict", dealt ? h("b", "hand-name", handName(dealt)) : round && tag(t("sg.no_bets"))),
  );
}
