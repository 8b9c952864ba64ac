/** Keeps up with a room as it goes from one hand's table to the next. */

/** @import { Hand } from "./terms.js" */
import { call } from "../api/auth.js";
import { isOver, LiveSession } from "../table/live-session.js";
import { complain } from "../ui/notices.js";
import { hasNextHand } from "./terms.js";

/**
 * @param {string} id the room's, or that of any of its hands
 * @param {AbortSignal} [signal]
 * @returns {Promise<Hand>}
 */
export const readLatestHand = (id, signal) => call("GET", `rooms/${encodeURIComponent(id)}`, { signal });

/**
 * Shows a hand now and at each change, and then each hand after it.
 * @param {LiveSession} live one that is over, or that the caller keeps up to date
 * @param {AbortSignal} signal
 * @param {(hand: Hand, live: LiveSession) => void} show
 */
export function followRoom(live, signal, show) {
  const shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort(), { signal: shown.signal });
  const moveOn = async () => {
    shown.abort();
    watchRoom(
      new LiveSession(live.game, await readLatestHand(live.session.id, signal), signal),
      signal,
      show,
    );
  };
  const changed = () => {
    show(/** @type {Hand} */ (live.session), live);
    if (hasNextHand(live.session)) moveOn().catch(complain);
  };
  live.changes.addEventListener("change", changed, { signal: shown.signal });
  changed();
}

/**
 * The same, for a hand that nobody else keeps up to date.
 * @type {typeof followRoom}
 */
export function watchRoom(live, signal, show) {
  followRoom(live, signal, show);
  live.watch(isOver).catch(complain);
}
