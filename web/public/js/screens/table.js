/** A live table, and the queue that acts out its updates one after another. */

/** @import { Session, GameEvent } from "#api" */
/** @import { Game } from "../table/game.js" */
import { call } from "../api/auth.js";
import { relabel } from "../place.js";
import { t } from "../room/phrases.js";
import { isRemoved, roomTerms } from "../room/terms.js";
import { redraw, ROUTES } from "../routes.js";
import { tableBar } from "../table/bar.js";
import { isOver, LiveSession } from "../table/live-session.js";
import { lostSeatPanel, noteSeat } from "../table/lost-seat.js";
import { tickCountdown } from "../table/parts.js";
import { cancelledPanel } from "../table/result.js";
import { waitingRoom } from "../table/waiting-room.js";
import { every, syncClock } from "../time.js";
import { h, paint } from "../ui/dom.js";
import { shortcutKeys } from "../ui/keys.js";
import { complain, toast } from "../ui/notices.js";
import { unknownTable } from "./failure.js";
import { gameOf } from "./known-games.js";
import { roomScreen } from "./room.js";

const CLOCK_TICK_MS = 250;

/**
 * @param {AbortSignal} signal
 * @param {string} id
 */
export async function tableScreen(signal, id) {
  const session = await call("GET", `sessions/${encodeURIComponent(id)}`, { signal });
  const game = gameOf(session.game);
  if (!game) return unknownTable(session);
  if (session.room && (await wasRemoved(session, signal))) {
    relabel(ROUTES.room(session.room.id));
    return roomScreen(signal, session.room.id);
  }
  return (await lostSeatPanel(game, session, signal)) ?? openTable(game, session, signal);
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 */
async function wasRemoved(session, signal) {
  if (isOver(session) || session.allowed.includes("leave") || !session.room?.removed.length) return false;
  return isRemoved(session, (await call("GET", "me", { signal })).id);
}

/**
 * @param {Session} session
 * @param {GameEvent[]} events
 */
function missedTurn({ seat, status, allowed }, events) {
  const timedOut = events.some((event) => event.type === "timed_out" && event.seat === seat);
  return timedOut && status === "active" && allowed.includes("leave");
}

/**
 * @param {Game} game
 * @param {Session} first
 * @param {AbortSignal} signal
 */
function openTable(game, first, signal) {
  syncClock(first.server_time);
  const live = new LiveSession(game, first, signal);
  const view = new game.View(signal, live);
  const bar = tableBar(live, signal);
  const felt = h("div", "felt");

  /** @param {Session} session */
  function draw(session) {
    bar.draw(session);
    if (session.status === "waiting") {
      paint(felt, [session.version, session.deadline], () => waitingRoom(session, live));
    } else if (session.status === "cancelled") {
      paint(felt, ["cancelled"], () => cancelledPanel(game, session, signal));
    } else {
      paint(felt, ["game"], () => view.element);
      view.draw(session);
    }
  }

  /**
   * @param {Session} session
   * @param {GameEvent[]} events
   */
  async function play(session, events) {
    if (view.element.isConnected && !document.hidden && !signal.aborted) await view.animate(events, session);
    if (!signal.aborted) draw(session);
  }

  let queue = Promise.resolve();
  live.onUpdate = (session, events) => {
    // A view is built for one seat, or for none.
    if (session.seat !== first.seat) return redraw();
    if (events.some(({ type, seat }) => type === "removed" && seat === session.seat)) return redraw();
    noteSeat(game, session);
    if (missedTurn(session, events)) toast(t("table.missed_turn"));
    if (session.room && session.seat !== session.host && events.some(({ type }) => type === "room_set")) {
      toast(t("room.changed", { terms: roomTerms(game, session.room) }));
    }
    queue = queue.then(() => play(session, events)).catch(complain);
  };
  noteSeat(game, first);
  draw(first);
  live.watch().catch(() => signal.aborted || redraw());
  shortcutKeys(felt, signal);
  every(CLOCK_TICK_MS, signal, () => {
    for (const clock of felt.querySelectorAll("span")) if (clock.dataset.deadline) tickCountdown(clock);
  });
  return h("div", "table", bar.element, felt);
}
