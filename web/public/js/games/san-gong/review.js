/** The review: which step of the comparison with the dealer decided each hand. */

/** @import { SanGongReviewedHand as Hand, Session } from "#api" */
/** @import { Reviewing, Tone } from "../../review/game.js" */
import { nameAt, tallyBox, verdictTag } from "../../review/parts.js";
import { listed } from "../../table/terms.js";
import { h } from "../../ui/dom.js";
import { words } from "./phrases.js";
import { named, t } from "./review-phrases.js";

/** @type {Record<string, Tone | undefined>} */
const TONES = { win: "good", loss: "grave", tie: undefined };

const DECIDED_BY_KIND = ["kind", "three_faces", "faces"];

/**
 * The step, with what it compared where the server names that.
 * @param {Session} step
 * @param {Hand} hand
 */
function comparison({ san_gong }, { seat, decided_by }) {
  const step = named("decider", decided_by);
  const dealer = san_gong?.last_round?.dealer;
  const own = san_gong?.last_round?.hands.find((hand) => hand.seat === seat);
  if (!own || !dealer) return step;
  if (decided_by === "points") return t("review.against", { step, own: own.points, dealer: dealer.points });
  if (!DECIDED_BY_KIND.includes(decided_by)) return step;
  const [ours, theirs] = [own, dealer].map(({ kind }) => words.named("kind", kind));
  return t("review.against", { step, own: ours, dealer: theirs });
}

/** @param {Hand} hand */
const outcomeTag = ({ outcome }) => verdictTag(named("outcome", outcome), TONES[outcome]);

/**
 * A full table has no room for a line each, so hands that went the same way share one.
 * @param {Session} step
 * @param {Hand[]} round
 */
function roundNote(step, round) {
  if (round.length === 1) return [outcomeTag(round[0]), ` ${comparison(step, round[0])}`];
  const way = (/** @type {Hand} */ { outcome, decided_by }) => `${outcome} ${decided_by}`;
  return [...new Set(round.map(way))].map((shared) => {
    const hands = round.filter((hand) => way(hand) === shared);
    const names = hands.map(({ seat }) => [" · ", nameAt(step, seat)]);
    return h("p", {}, outcomeTag(hands[0]), ` ${named("decider", hands[0].decided_by)}`, names);
  });
}

/**
 * @param {string} decider
 * @param {Hand[]} hands
 */
function deciderTally(decider, hands) {
  const decided = hands.filter(({ decided_by }) => decided_by === decider);
  const outcomes = Object.entries(TONES).map(([outcome, tone]) => {
    const count = decided.filter((hand) => hand.outcome === outcome).length;
    return count > 0 && verdictTag(`${named("outcome", outcome)} ${count}`, tone);
  });
  return tallyBox(named("decider", decider), t("review.hands", { count: decided.length }), outcomes);
}

/** @type {Reviewing["comment"]} */
function comment({ hands = [] }, end) {
  const deciders = new Set(hands.map(({ decided_by }) => decided_by));
  const onTable = (/** @type {Session} */ { san_gong }) =>
    hands.filter(({ round }) => round === san_gong?.last_round?.round);
  return {
    note: (step) => roundNote(step, onTable(step)),
    jump: { label: t("review.next"), versions: [...new Set(hands.map(({ version }) => version))] },
    summary: () => [
      [...deciders].map((decider) => deciderTally(decider, hands)),
      h("p", "muted", named("review.how", end.san_gong?.rules ?? "", "")),
    ],
    moments: hands.map(({ version, seat, round, outcome, decided_by }) => ({
      version,
      seat,
      label: named("outcome", outcome),
      tone: TONES[outcome],
      detail: listed(t("review.round", { round }), named("decider", decided_by)),
    })),
  };
}

/** @type {Reviewing} */
export const review = { covers: ({ san_gong }) => Boolean(san_gong?.last_round), comment };
