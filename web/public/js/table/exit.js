/** Leaving a table. The screen goes at once, network or not, and the request follows it. */

/** @import { Session } from "#api" */
/** @import { Game } from "./game.js" */
import { dropReceipts } from "../fair/receipts.js";
import { dateTime } from "../i18n.js";
import { readLatestHand } from "../room/follow.js";
import { t } from "../room/phrases.js";
import { hasNextHand } from "../room/terms.js";
import { go, ROUTES } from "../routes.js";
import { button, DANGER, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { sheet } from "../ui/sheet.js";
import { keepsOthersWaiting, LiveSession } from "./live-session.js";
import { ownSeat, ownWords } from "./terms.js";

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

/** @param {Session} session */
function roomWarning({ seats }) {
  const staying = seats.filter(({ bot, left }) => !bot && !left);
  return h("p", {}, t(staying.length > 1 ? "room.leave_warning" : "room.leave_last"));
}

/**
 * Asks, and then gives up the seat that the room has kept for the player at its next hand.
 * @param {Game} game
 * @param {Session} finished
 */
export function leaveRoom(game, finished) {
  /** @param {Session} latest */
  const giveUp = async (latest) =>
    latest.allowed.includes("leave") &&
    new LiveSession(game, latest, new AbortController().signal).act({ type: "leave" });
  const depart = () => {
    departure = readLatestHand(finished.id).then(giveUp).catch(complain);
    go(ROUTES.lobby);
  };
  const dialog = sheet(
    t("room.leave_room"),
    roomWarning(finished),
    button(t("room.stay"), () => dialog.close()),
    button(t("room.leave_room"), depart, DANGER),
  );
}

/** @param {LiveSession} live */
function warnings({ game, session }) {
  const tournament = session.terms?.tournament;
  if (tournament) {
    const deadline = t("tournament.finish_by", { time: dateTime(tournament.closes_at) });
    return [h("p", {}, t("tournament.leave_warning")), h("p", "muted", deadline)];
  }
  const ofGame = h("p", {}, ownWords(game, session, "game.leave_warning"));
  if (session.room) {
    const isInHand = session.status === "active" && !game.isUnused(session) && game.chips !== "each_round";
    return [isInHand && ofGame, roomWarning(session)];
  }
  const stakes = t(session.ranked ? "table.chips_at_stake" : "table.nothing_at_stake");
  return [ofGame, game.chips === "buy_in" && h("p", "muted", stakes)];
}

/**
 * Gives up the seat at once where that costs nothing, and otherwise asks.
 * @param {LiveSession} live
 */
export function exit(live) {
  const { game, session } = live;
  const costsNothing = (/** @type {Session} */ now) =>
    !now.terms?.tournament && !now.room?.hands_played && (now.status === "waiting" || game.isUnused(now));
  if (hasNextHand(session) && ownSeat(session)?.left === false) return leaveRoom(game, session);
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
