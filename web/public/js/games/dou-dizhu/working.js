/** A result's working, line by line. Every figure in it is the server's. */

/** @import { DouDizhuPayment, DouDizhuStep, DouDizhuView as DouDizhu, Session, SettledSeat } from "#api" */
/** @import { Child } from "../../ui/dom.js" */
import { number } from "../../i18n.js";
import { nameAt } from "../../review/parts.js";
import { net } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { named, t } from "./phrases.js";

/** @param {DouDizhuStep} step */
export const stepName = ({ type, factor }) => `${named("step", type)} ×${factor}`;

/** @param {Session} session */
export const ownSettlement = ({ results, seat }) => results?.find((settled) => settled.seat === seat);

/**
 * @param {Child} label
 * @param {Child} figure
 * @param {string} [look]
 */
const line = (label, figure, look) => h("li", { class: look }, h("span", {}, label), h("b", {}, figure));

/**
 * @param {Child} title
 * @param {Child[]} lines
 */
const part = (title, ...lines) => h("section", "working", h("h3", {}, title), h("ul", {}, lines));

/**
 * @param {Session} session
 * @param {DouDizhu} game
 * @param {DouDizhuPayment} payment
 */
function paymentPart(session, { stake = 0, multiplier }, payment) {
  const { from_seat, to_seat, amount, doubled_by, due, paid, capped } = payment;
  return part(
    [nameAt(session, from_seat), t("working.pays"), nameAt(session, to_seat)],
    line(t("working.amount", { stake: number(stake), multiplier }), number(amount)),
    doubled_by.map((seat) => line([t("ddz.double"), nameAt(session, seat)], "×2")),
    capped && line(t("working.due"), number(due)),
    line(t(capped ? "ddz.capped" : "working.paid"), number(paid), "total"),
  );
}

/**
 * @param {Session} session
 * @param {SettledSeat} settled
 */
function ownPart(
  { ranked },
  { net: amount = 0, fee, withheld, kept = amount, rating_before, rating_change },
) {
  const rating = rating_change !== undefined && [
    rating_before !== undefined && `${number(rating_before)} → ${number(rating_before + rating_change)} `,
    net(rating_change),
  ];
  return part(
    t("working.own"),
    kept !== amount && line(t("working.net"), net(amount)),
    fee ? line(t("reason.fee"), net(-fee)) : undefined,
    withheld ? line(t("reason.over_limit"), net(-withheld)) : undefined,
    line(t(ranked ? "chips" : "working.notional"), net(kept), "total"),
    rating && line(t("stats.rating"), rating, "total"),
  );
}

/**
 * @param {Session} session
 * @param {DouDizhu} game
 */
export function working(session, game) {
  const { steps = [], payments = [] } = game.result ?? {};
  const own = ownSettlement(session);
  return [
    part(
      t("ddz.multiplier"),
      steps.map((step) =>
        line([stepName(step), !step.type.endsWith("spring") && nameAt(session, step.seat)], step.multiplier),
      ),
    ),
    payments.map((payment) => paymentPart(session, game, payment)),
    own && ownPart(session, own),
    own?.voided && h("p", "loss", t("working.voided")),
  ];
}
