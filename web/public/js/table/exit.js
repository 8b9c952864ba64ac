/** Leaving a table. The screen goes at once, network or not, and the request follows it. */

/** @import { Session } from "#api" */
import { dropReceipts } from "../fair/receipts.js";
import { named, t } from "../i18n.js";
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
function costsNothing({ status, dou_dizhu, memory, seat_count }) {
  if (status === "waiting") return true;
  if (dou_dizhu) return dou_dizhu.phase === "ready";
  return memory ? memory.moves === 0 : seat_count === 1;
}

/**
 * @param {Session} session
 * @param {(session: Session) => unknown} [provided] if this changes before the request lands, the seat is kept
 */
function leave(session, provided) {
  const live = new LiveSession(session, new AbortController().signal);
  const left = () => live.session.dou_dizhu?.phase === "ready" && dropReceipts(session.id);
  departure = live.act({ type: "leave" }, provided).then(left, complain);
  go(ROUTES.lobby);
}

/**
 * Gives up the seat at once where that costs nothing, and otherwise asks.
 * @param {LiveSession} live
 */
export function exit(live) {
  const { session } = live;
  if (!session.allowed.includes("leave")) return go(ROUTES.lobby);
  if (costsNothing(session)) return leave(session, costsNothing);
  const isShared = keepsOthersWaiting(session);
  const dialog = sheet(
    t("table.exit"),
    isShared && h("p", {}, t("table.no_pause")),
    h("p", {}, named("leave_warning", session.game)),
    session.dou_dizhu &&
      h("p", "muted", t(session.ranked ? "table.chips_at_stake" : "table.nothing_at_stake")),
    isShared ? button(t("table.stay"), () => dialog.close()) : link(t("table.later"), ROUTES.lobby),
    button(
      t("table.leave"),
      () => (live.session.allowed.includes("leave") ? leave(live.session) : go(ROUTES.lobby)),
      DANGER,
    ),
  );
}
