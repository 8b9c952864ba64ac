/** How a game of Dou Dizhu ended, with every factor behind its amounts. */

/** @import { DouDizhuView as DouDizhu, Session } from "#api" */
/** @import { LiveSession } from "../../table/live-session.js" */
import { number } from "../../i18n.js";
import { nameAt } from "../../review/parts.js";
import { tag } from "../../table/parts.js";
import { resultOverlay } from "../../table/result.js";
import { fan } from "../../ui/card.js";
import { button, net } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { sheet } from "../../ui/sheet.js";
import { isBomb } from "./advance.js";
import { asPlay } from "./order.js";
import { named, t } from "./phrases.js";
import { ownSettlement, stepName, working } from "./working.js";

/**
 * @param {Session} session
 * @param {DouDizhu} game
 */
export function viewerWon({ seat }, { result, landlord }) {
  return seat !== undefined && (seat === landlord) === (result?.winner === "landlord");
}

/**
 * What a peasant played for. A replay has no payments.
 * @param {number} seat
 * @param {DouDizhu} game
 */
function sum(seat, { stake = 0, multiplier, result }) {
  const payment = result?.payments?.find(({ from_seat, to_seat }) => seat === from_seat || seat === to_seat);
  if (!payment) return undefined;
  return h("small", "sum muted", `${number(stake)}×${multiplier}${"×2".repeat(payment.doubled_by.length)}`);
}

/**
 * The working in short, and the way to all of it.
 * @param {Session} session
 * @param {DouDizhu} game
 */
function factors(session, game) {
  const { steps = [], capped } = game.result ?? {};
  const { fee, withheld, rating_change } = ownSettlement(session) ?? {};
  /** @type {(label: string, amount: number) => Element} */
  const change = (label, amount) => h("span", "tag", `${label} `, net(amount));
  return h(
    "div",
    "tags",
    steps.map((step) =>
      tag(stepName(step), isBomb(step.type) ? "red" : step.type.endsWith("spring") ? "gold" : undefined),
    ),
    capped && tag(t("ddz.capped")),
    fee ? change(t("reason.fee"), -fee) : undefined,
    withheld ? change(t("reason.over_limit"), -withheld) : undefined,
    rating_change !== undefined && change(t("stats.rating"), rating_change),
    !session.ranked && !session.terms?.tournament && tag(t("ddz.no_chips_moved")),
    button(t("working"), () => sheet(t("working.title"), working(session, game)), {
      class: "tag working-link",
    }),
  );
}

/**
 * @param {Session} session
 * @param {DouDizhu} game
 */
export function settlement(session, game) {
  const rows = game.result?.net.map(({ seat, net: amount }) =>
    h(
      "li",
      classes(seat === session.seat && "mine"),
      nameAt(session, seat),
      game.doubled.includes(seat) && tag(t("ddz.doubled"), "red"),
      seat === game.landlord ? tag(t("ddz.landlord"), "gold") : sum(seat, game),
      net(amount),
    ),
  );
  return rows && h("ul", "settlement", rows);
}

/**
 * @param {LiveSession} live
 * @param {Session} session
 * @param {DouDizhu} game
 */
export function ending(live, session, game) {
  const { result, last_turns } = game;
  if (!result) return undefined;
  const won = viewerWon(session, game);
  const title = session.seat === undefined ? named("ddz.winner", result.winner) : t(won ? "won" : "lost");
  const winningPlay = { class: "winning-play", role: "group", "aria-label": t("ddz.winning_play") };
  const details = [
    h("div", winningPlay, fan(asPlay(last_turns.at(-1)?.cards ?? []))),
    factors(session, game),
    settlement(session, game),
  ];
  return resultOverlay(live.game, session, { title, won, details });
}
