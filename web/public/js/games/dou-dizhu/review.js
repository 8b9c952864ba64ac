/** The review (复盘): the chances after each turn, and the better play where one was missed. */

/** @import { DouDizhuReviewedSeat, DouDizhuReviewedTurn as Turn, Session } from "#api" */
/** @import { Commentary, Mark, Reviewing, Tone } from "../../review/game.js" */
import { isFinished, nameAt, percent, tallyBox, verdictTag } from "../../review/parts.js";
import { tag } from "../../table/parts.js";
import { listed } from "../../table/terms.js";
import { h } from "../../ui/dom.js";
import { asHand, playInWords } from "./order.js";
import { named, t } from "./review-phrases.js";

const SEATS = 3;

/** @type {Record<string, Tone>} */
const TONES = { inaccuracy: "slight", mistake: "serious", blunder: "grave" };

/** @param {Turn} turn */
const toneOf = ({ verdict }) => (verdict ? (TONES[verdict] ?? "slight") : undefined);

/** @param {Turn} turn */
const verdictOf = ({ verdict }) => (verdict ? named("verdict", verdict) : "");

/** @param {Turn} turn */
function betterPlay({ best_cards, best_win_permille }) {
  const values = { cards: playInWords(best_cards), chance: percent(best_win_permille) };
  return t(best_cards.length > 0 ? "review.better_play" : "review.better_pass", values);
}

/**
 * @param {Session} end
 * @param {DouDizhuReviewedSeat} summed
 */
function seatTally(end, { seat, side, given_away_permille, inaccuracies, mistakes, blunders }) {
  const counts = Object.entries({ inaccuracy: inaccuracies, mistake: mistakes, blunder: blunders });
  return tallyBox(
    [nameAt(end, seat), tag(named("role", side), side === "landlord" ? "gold" : undefined)],
    t("review.given_away", { chance: percent(given_away_permille) }),
    counts.map(([verdict, count]) =>
      verdictTag(`${named("verdicts", verdict)} ${count}`, count > 0 ? TONES[verdict] : undefined),
    ),
  );
}

/**
 * Puts the turn's cards back in the hand, since the better play may need some of them.
 * @param {Session} step
 * @param {Turn} turn
 * @returns {Session}
 */
function withHandBefore(step, { seat, cards }) {
  const game = step.dou_dizhu;
  const hands = game?.hands?.map((hand) =>
    hand.seat === seat ? { seat, cards: [...hand.cards, ...cards] } : hand,
  );
  return { ...step, dou_dizhu: game && { ...game, hands } };
}

/**
 * @param {Session} step
 * @param {Turn} turn
 * @param {HTMLElement} table
 * @returns {Mark[]}
 */
function handMarks(step, { seat, cards, best_cards }, table) {
  const left = step.dou_dizhu?.hands?.find((hand) => hand.seat === seat)?.cards ?? [];
  const hand = asHand([...left, ...cards]);
  const faces = table.querySelectorAll(`.open[data-seat="${seat}"] .card`);
  /** @type {(cards: string[], as: Mark[1]) => Mark[]} */
  const mark = (cards, as) => cards.map((card) => [faces[hand.indexOf(card)], as]);
  return [...mark(cards, "spent"), ...mark(best_cards, "better")];
}

/**
 * Each seat sees other cards, so the turns' own figures make a saw. This takes the mean of each seat's latest.
 * @param {number[]} views the landlord's chance after each turn, as its mover saw it. The last is certain
 */
function pooled(views) {
  return views.map((_, index) => {
    const latest = views.slice(
      index === views.length - 1 ? index : Math.max(0, index + 1 - SEATS),
      index + 1,
    );
    return latest.reduce((total, view) => total + view) / latest.length;
  });
}

/** @type {Reviewing["comment"]} */
function comment({ turns = [], seats = [], turning_point = 0 }, end) {
  const faults = turns.filter(({ verdict }) => verdict);
  /** @type {(among: Turn[], step: Session) => Turn | undefined} */
  const turnAt = (among, step) => among.find(({ version }) => version === step.version);
  const isLandlord = (/** @type {Turn} */ { seat }) => seat === end.dou_dizhu?.landlord;
  const chance = (/** @type {Turn} */ turn) =>
    t(isLandlord(turn) ? "review.landlord_chance" : "review.peasants_chance", {
      chance: percent(turn.win_permille),
    });
  const curve = pooled(
    turns.map((turn) => (isLandlord(turn) ? turn.win_permille : 1000 - turn.win_permille)),
  );

  /** @type {Commentary["note"]} */
  function note(step) {
    const turn = turnAt(turns, step);
    if (!turn) return undefined;
    return [
      turn.version === turning_point && [tag(t("review.turning_point"), "gold"), " "],
      turn.verdict && [verdictTag(verdictOf(turn), toneOf(turn)), " "],
      h("span", {}, chance(turn)),
      turn.verdict && [" ", h("b", "gain", betterPlay(turn))],
    ];
  }

  return {
    note,
    jump: { label: t("review.turning_point"), versions: [turning_point] },
    summary: () => [seats.map((seat) => seatTally(end, seat)), h("p", "muted", t("review.how"))],
    moments: faults.map((turn) => ({
      version: turn.version,
      seat: turn.seat,
      label: verdictOf(turn),
      tone: toneOf(turn),
      detail: listed(
        playInWords(turn.cards) || t("review.pass"),
        `−${percent(turn.best_win_permille - turn.win_permille)}`,
      ),
    })),
    chances: {
      sides: [t("side.landlord"), t("side.peasants")],
      turningPoint: turning_point,
      points: turns.map((turn, index) => ({
        version: turn.version,
        permille: curve[index],
        text: listed(chance(turn), verdictOf(turn)),
        tone: toneOf(turn),
      })),
    },
    restage(step) {
      const fault = turnAt(faults, step);
      return fault ? withHandBefore(step, fault) : step;
    },
    marks(step, table) {
      const fault = turnAt(faults, step);
      return fault ? handMarks(step, fault, table) : [];
    },
  };
}

/** @type {Reviewing} */
export const review = {
  covers: isFinished,
  comment,
  givenAway: ({ seats = [] }) =>
    seats.map((each) => ({ seat: each.seat, permille: each.given_away_permille })),
};
