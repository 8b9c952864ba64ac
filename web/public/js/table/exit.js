/** Leaving a table. The screen goes at once, network or not, and the request follows it. */

/** @import { Session } from "#api" */
import { dropReceipts } from "../fair/receipts.js";
import { dateTime, t } from "../i18n.js";
import { go, ROUTES } from "../routes.js";
import { button, DANGER, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { sheet } from "../ui/sheet.js";
import { keepsOthersWaiting, LiveSession } from "./live-session.js";

/** @type {Promise<unknown>} */
let departure = Promise.resolve();

/** Resolves when every seat that was given up is free. A screen waits for it, so as to show none of them. */
export const departures = () => departure;

/** @param {Session} session */
const wayOut = ({ terms }) => (terms?.tournament ? ROUTES.tournament(terms.tournament.id) : ROUTES.lobby);

/**
 * @param {LiveSession} table
 * @param {(session: Session) => unknown} [provided] if this changes before the request lands, the seat is kept
 */
function leave({ game, session }, provided) {
  const live = new LiveSession(game, session, new AbortController().signal);
  const left = () => game.awaitsReady(live.session) && dropReceipts(session.id);
  departure = live.act({ type: "leave" }, provided).then(left, complain);
  go(wayOut(session));
}

/** @param {LiveSession} live */
function warnings({ game, session }) {
  const tournament = session.terms?.tournament;
  if (tournament) {
    const deadline = t("tournament.finish_by", { time: dateTime(tournament.closes_at) });
    return [h("p", {}, t("tournament.leave_warning")), h("p", "muted", deadline)];
  }
  const stakes = t(session.ranked ? "table.chips_at_stake" : "table.nothing_at_stake");
  return [h("p", {}, game.words.t("game.leave_warning")), game.chips === "buy_in" && h("p", "muted", stakes)];
}

/**
 * Gives up the seat at once where that costs nothing, and otherwise asks.
 * @param {LiveSession} live
 */
export function exit(live) {
  const { game, session } = live;
  const costsNothing = (/** @type {Session} */ now) =>
    !now.terms?.tournament && (now.status === "waiting" || game.isUnused(now));
  if (!session.allowed.includes("leave")) return go(wayOut(session));
  if (costsNothing(session)) return leave(live, costsNothing);
  const isShared = keepsOthersWaiting(game, session);
  const dialog = sheet(
    t("table.exit"),
    isShared && h("p", {}, t("table.no_pause")),
    warnings(live),
    isShared ? button(t("table.stay"), () => dialog.close()) : link(t("table.later"), wayOut(session)),
    button(
      t("table.leave"),
      () => (live.session.allowed.includes("leave") ? leave(live) : go(wayOut(session))),
      DANGER,
    ),
  );
}
