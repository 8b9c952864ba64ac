/** The review: the flips that forgot a card which had already been seen. */

/** @import { MemoryReviewedFlip as Flip, Session } from "#api" */
/** @import { Reviewing, Tone } from "../../review/game.js" */
import { isFinished, nameAt, tallyBox, verdictTag } from "../../review/parts.js";
import { h } from "../../ui/dom.js";
import { named, t } from "./review-phrases.js";

/** @type {Record<string, Tone>} */
const TONES = { missed_pair: "grave", seen_before: "serious" };

/** @param {Flip} lapse */
function lapseNote({ verdict = "", forgot_index = 0 }) {
  const why =
    verdict === "missed_pair"
      ? t("review.missed_pair", { number: forgot_index + 1 })
      : named("review", verdict, "");
  return [verdictTag(named("lapse", verdict), TONES[verdict]), " ", why];
}

/**
 * @param {Session} end
 * @param {number} seat
 * @param {Flip[]} own
 */
function seatTally(end, seat, own) {
  const kinds = Object.entries(TONES).map(([kind, tone]) => {
    const count = own.filter(({ verdict }) => verdict === kind).length;
    return count > 0 && verdictTag(`${named("lapse", kind)} ×${count}`, tone);
  });
  return tallyBox(
    nameAt(end, seat),
    t("review.lapses", { count: own.filter(({ verdict }) => verdict).length }),
    verdictTag(t("review.flips", { count: own.length })),
    kinds,
  );
}

/** @type {Reviewing["comment"]} */
function comment({ flips = [] }, end) {
  const lapses = flips.filter(({ verdict }) => verdict);
  const lapseAt = (/** @type {Session} */ step) => lapses.find(({ version }) => version === step.version);
  const flipsOf = (/** @type {number} */ seat) => flips.filter((flip) => flip.seat === seat);
  return {
    note(step) {
      const lapse = lapseAt(step);
      if (lapse) return lapseNote(lapse);
      return lapses.length > 0 ? t("review.lapses", { count: lapses.length }) : t("review.perfect");
    },
    jump: { label: t("review.next"), versions: lapses.map(({ version }) => version) },
    summary: () => [
      end.seats.map(({ seat }) => seatTally(end, seat, flipsOf(seat))),
      h("p", "muted", t("review.how")),
    ],
    moments: lapses.map(({ version, seat, index, verdict = "" }) => ({
      version,
      seat,
      label: named("lapse", verdict),
      tone: TONES[verdict],
      detail: t("review.card", { number: index + 1 }),
    })),
    marks(step, table) {
      const lapse = lapseAt(step);
      if (!lapse) return [];
      const card = (/** @type {number | undefined} */ index) =>
        table.querySelector(`[data-index="${index}"]`);
      // A card that was seen before is itself the one forgotten, and the later mark stands.
      return [
        [card(lapse.forgot_index), "better"],
        [card(lapse.index), "fault"],
      ];
    },
  };
}

/** @type {Reviewing} */
export const review = { covers: isFinished, comment };
